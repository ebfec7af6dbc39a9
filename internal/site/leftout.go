package site

// The first clue waits only for the games' worker, so its program does without all that thinks.
// The compiler is shown a copy of each such function that starts with a panic, and the linker
// then drops whatever only they reach: the search, the books, the record reader. A request that
// comes to one is made again in the coach's worker, whose program is whole.
//
// Nothing that checks a stored play or puts it into words may be left out,
// or a plain guess would wait for the coach.

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/moo/moo/internal/worker"
)

// leftOut has, for some files, a pattern for the signatures of
// the functions that only the coach needs.
var leftOut = map[string]string{
	"internal/engine/*.go":   `context\.Context`,
	"internal/logic/*.go":    `context\.Context`,
	"internal/coach/*.go":    `context\.Context`,
	"internal/learn/*.go":    `context\.Context`,
	"internal/notation/*.go": `Draft|^func\(\)`, // such literals fill a variable when it is first used
	"internal/api/coach.go":  `call`,
}

// writeOverlay writes the copies into a folder, and returns the file for go build's -overlay.
func (b *builder) writeOverlay(folder string) string {
	write := func(name string, content []byte) string {
		file := filepath.Join(folder, strings.ReplaceAll(name, "/", "-"))
		b.check(os.WriteFile(file, content, 0o644))
		return file
	}
	copies := map[string]string{}
	for files, signature := range leftOut {
		for _, name := range b.glob(files) {
			file := b.path(name)
			copies[file] = write(name, without(b.read(file), regexp.MustCompile(signature)))
		}
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": copies})
	return write("overlay.json", overlay)
}

// without returns a Go file in which the functions with such a signature start with a panic.
func without(source []byte, signature *regexp.Regexp) []byte {
	// The compiler will tell of any error.
	parsed, _ := parser.ParseFile(token.NewFileSet(), "", source, 0)
	for _, node := range slices.Backward(slices.Collect(ast.Preorder(parsed))) {
		var body *ast.BlockStmt
		switch f := node.(type) {
		case *ast.FuncDecl:
			body = f.Body
		case *ast.FuncLit:
			body = f.Body
		}
		if body == nil {
			continue
		}
		start, brace := int(node.Pos()-parsed.FileStart), int(body.Pos()-parsed.FileStart)
		if signature.Match(source[start:brace]) {
			source = slices.Insert(source, brace+1, fmt.Appendf(nil, "panic(%q);", worker.LeftOut)...)
		}
	}
	return source
}
