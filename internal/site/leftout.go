package site

// The first clue waits only for the games' worker, so its program does without all that thinks.
// The compiler is shown a copy of each such function that starts with a panic, and the linker
// then drops whatever only they reach: the search, the books, the record reader. A request that
// comes to one is made again in the coach's worker, whose program is whole.
//
// Nothing that reads or checks a stored play may be left out, as the coach reads through the games' worker.

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moo/moo/internal/worker"
)

// A function is declared, or else a literal with no name.
type function struct {
	name string
	*ast.FuncType
}

// leftOut says which functions of which files.
var leftOut = map[string]func(function) bool{
	"internal/engine/*.go":    takesContext,
	"internal/logic/*.go":     takesContext,
	"internal/coach/*.go":     takesContext,
	"internal/learn/*.go":     takesContext,
	"internal/notation/*.go":  isWayIn,
	"internal/api/records.go": all,
	"internal/view/stats.go":  all,
}

func all(function) bool { return true }

// takesContext tells the functions that may take long.
func takesContext(f function) bool {
	return slices.ContainsFunc(f.Params.List, func(p *ast.Field) bool { return types.ExprString(p.Type) == "context.Context" })
}

// isWayIn tells what another package may call, and the literals that fill a package's variables when they are first used.
func isWayIn(f function) bool { return f.name == "" || token.IsExported(f.name) || takesContext(f) }

// writeOverlay writes the copies into a folder, and returns the file for go build's -overlay.
func (s source) writeOverlay(folder string) (string, error) {
	copies := map[string]string{}
	for pattern, chosen := range leftOut {
		names, _ := fs.Glob(os.DirFS(s.root), pattern)
		if len(names) == 0 {
			return "", fmt.Errorf("there is no %s to leave out", pattern)
		}
		for _, name := range names {
			text, err := without(s.path(name), chosen)
			if err != nil {
				return "", err
			}
			file := filepath.Join(folder, strings.ReplaceAll(name, "/", "-"))
			if err := os.WriteFile(file, text, 0o644); err != nil {
				return "", err
			}
			copies[s.path(name)] = file
		}
	}
	overlay := filepath.Join(folder, "overlay.json")
	text, _ := json.Marshal(map[string]any{"Replace": copies}) // strings, which can't fail
	return overlay, os.WriteFile(overlay, text, 0o644)
}

// without returns a Go file in which the chosen functions start with a panic.
func without(file string, chosen func(function) bool) ([]byte, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, text, 0)
	if err != nil {
		return nil, err
	}
	var bodies []token.Pos
	for node := range ast.Preorder(parsed) {
		switch f := node.(type) {
		case *ast.FuncDecl:
			if f.Body != nil && chosen(function{f.Name.Name, f.Type}) {
				bodies = append(bodies, f.Body.Lbrace)
			}
		case *ast.FuncLit:
			if chosen(function{"", f.Type}) {
				bodies = append(bodies, f.Body.Lbrace)
			}
		}
	}
	for _, brace := range slices.Backward(bodies) {
		text = slices.Insert(text, int(brace-parsed.FileStart)+1, fmt.Appendf(nil, "panic(%q);", worker.LeftOut)...)
	}
	return text, nil
}
