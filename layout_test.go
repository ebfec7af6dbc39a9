package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/moo/moo/"

// layers is the import order: a package may import only those in the rows below
// its own. A name that ends in /... covers a tree, whose packages may import each
// other. Programs, such as those in cmd, stand above all of it.
var layers = [][]string{
	{"internal/release", "internal/browser"}, // tests alone
	{"internal/cli", "internal/site"},
	{"internal/line", "internal/tui"},
	{"internal/web", "internal/worker"},
	{"internal/api"},
	{"internal/view"},
	{"internal/room"},
	{"internal/match"},
	{"internal/store/...", "internal/learn"},
	{"internal/play"},
	{"internal/coach", "internal/judge"},
	{"internal/logic"},
	{"internal/notation"},
	{"internal/setup"},
	{"internal/locale", "internal/refuse"},
	{"solver"},
	{"internal/engine"},
	{"game"},
	{"internal/fetched"},
}

var frontEnds = []string{"internal/line", "internal/tui", "internal/web", "internal/api"}

// place returns a package's row in layers, or -1, and the name that it has there.
func place(pkg string) (row int, name string) {
	for row, names := range layers {
		for _, name := range names {
			tree, isTree := strings.CutSuffix(name, "...")
			if name == pkg || isTree && strings.HasPrefix(pkg+"/", tree) {
				return row, name
			}
		}
	}
	return -1, ""
}

// objection says what is wrong with an import, if anything.
func objection(from, to string) string {
	fromRow, fromName := place(from)
	toRow, toName := place(to)
	switch {
	case from == "internal/locale" && to != "internal/fetched":
		return "locale imports nothing of ours but its files"
	case slices.Contains(frontEnds, from) && toName == "internal/store/...":
		return "a front end imports no store"
	case toRow <= fromRow && toName != fromName:
		return "imports point down the list in layout_test.go"
	}
	return ""
}

// sources lists the Go files for every system. Tests are left out, as they may import anything.
func sources(t *testing.T) (files []string) {
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		ignored := entry.Name()[0] == '.' || entry.Name() == "testdata" || entry.Name() == "node_modules"
		if entry.IsDir() && ignored {
			return fs.SkipDir
		}
		if strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go") {
			files = append(files, file)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestImportOrder(t *testing.T) {
	for _, file := range sources(t) {
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		if parsed.Name.Name == "main" {
			continue
		}
		from := path.Dir(file)
		if row, _ := place(from); row < 0 {
			t.Errorf("%s: layout_test.go gives %s no place", file, from)
			continue
		}
		for _, spec := range parsed.Imports {
			to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			if why := objection(from, to); ours && why != "" {
				t.Errorf("%s imports %s, but %s", file, to, why)
			}
		}
	}
}

func TestImportOrderRefusesWhatItShould(t *testing.T) {
	for _, c := range []struct {
		from, to string
		allowed  bool
	}{
		{"internal/cli", "internal/store/sqlite", true},
		{"internal/store/sqlite", "internal/store", true},
		{"internal/tui", "game", true},
		{"internal/tui", "internal/line", false},
		{"internal/play", "internal/match", false},
		{"internal/api", "internal/store", false},
		{"internal/web", "internal/store/memory", false},
		{"internal/locale", "game", false},
		{"solver", "internal/unlisted", false},
	} {
		if why := objection(c.from, c.to); (why == "") != c.allowed {
			t.Errorf("%s importing %s: %q", c.from, c.to, why)
		}
	}
}

func TestTheCoreNeedsNoServerInABrowser(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./cmd/wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, banned := range []string{"net/http", "database/sql"} {
		if slices.Contains(strings.Fields(string(out)), banned) {
			t.Errorf("the wasm, which has api and match, depends on %s", banned)
		}
	}
}
