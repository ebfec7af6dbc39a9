package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

// A source is what the product's Go and JavaScript say in quotes.
type source struct {
	quoted    map[string]bool
	constants map[string][]string // by type, as "play.Mark"
	calls     []*ast.CallExpr
}

func literal(e ast.Expr) (text string) {
	if l, ok := e.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(l.Value)
	}
	return text
}

func readSource(t *testing.T) *source {
	s := &source{quoted: map[string]bool{}, constants: map[string][]string{}}
	inQuotes := regexp.MustCompile("[\"`]([\\w.-]+)(?:[\"` ]|\\$\\{)")
	storageNames := regexp.MustCompile(`\b(choice|choose|kept|keep)\("[\w.]+"`) // of the page, which look like keys
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		isCode := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, ".js")
		isHidden := strings.HasPrefix(filepath.Base(path), ".") && path != "../.."
		switch {
		case err == nil && entry.IsDir() && isHidden:
			return fs.SkipDir
		case err != nil || !isCode:
			return err
		}
		text, err := os.ReadFile(path)
		for _, found := range inQuotes.FindAllSubmatch(storageNames.ReplaceAll(text, nil), -1) {
			s.quoted[string(found[1])] = true
		}
		if file, err := parser.ParseFile(token.NewFileSet(), path, text, 0); err == nil {
			s.add(file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *source) add(file *ast.File) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.CallExpr:
			method, ok := node.Fun.(*ast.SelectorExpr)
			if ok && (method.Sel.Name == "T" || method.Sel.Name == "say") {
				s.calls = append(s.calls, node)
			}
		case *ast.ValueSpec:
			if typ, ok := node.Type.(*ast.Ident); ok && len(node.Values) == 1 {
				name := file.Name.Name + "." + typ.Name
				s.constants[name] = append(s.constants[name], literal(node.Values[0]))
			}
		}
	}
}

// uses reports whether a key is in the code whole, or as a prefix and an ending that are both there.
func (s *source) uses(key string) bool {
	for end, r := range key {
		if r != '.' && r != '_' || !s.quoted[key[:end+1]] {
			continue
		}
		unknown := func(part string) bool { return !s.quoted[part] && strings.Trim(part, "0123456789") != "" }
		if !slices.ContainsFunc(strings.Split(key[end+1:], "."), unknown) {
			return true
		}
	}
	return s.quoted[key]
}

func TestEveryMessageIsUsed(t *testing.T) {
	s := readSource(t)
	for key := range Load(English).Messages {
		if !s.uses(strings.TrimSuffix(key, ".page")) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestEveryKeyHasAMessage(t *testing.T) {
	s := readSource(t)
	messages := Load(English).Messages
	groups := map[string]bool{}
	for key := range messages {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
	}
	var keys []string
	for text := range s.quoted {
		group, rest, _ := strings.Cut(text, ".")
		isPrefixOrFile := strings.TrimRight(text, "._") != text || slices.Contains([]string{"js", "css", "json", "txt", "go"}, rest)
		if groups[group] && rest != "" && !isPrefixOrFile {
			keys = append(keys, text)
		}
	}
	commands := strings.Fields("help left deduce hint giveup exit")
	for prefix, endings := range map[string][]string{
		"game.": game.Names(), "about.": game.Names(), "word.": commands, "does.": commands,
		"refused.": s.constants["game.Reason"], "result.": s.constants["game.Result"], "record.": s.constants["notation.Reason"],
		"fault.": s.constants["play.Cause"], "mark.": s.constants["play.Mark"], "level.": s.constants["setup.Level"],
		"legend.": s.constants["view.Show"], "mode.": slices.DeleteFunc(s.constants["play.Mode"], func(m string) bool { return m == "random" }),
		"nth.": strings.Fields("1 2 3 4 5 6 7 8 9 10"), "kind.": strings.Fields("custom evil hard assisted"),
	} {
		if len(endings) == 0 {
			t.Errorf("nothing ends %s", prefix)
		}
		for _, ending := range endings {
			keys = append(keys, prefix+ending)
		}
	}
	for _, key := range keys {
		if _, ok := messages[key]; !ok {
			t.Errorf("no catalogue has %s", key)
		}
	}
}

func TestEveryCallGivesItsMessagesArguments(t *testing.T) {
	messages := Load(English).Messages
	for _, call := range readSource(t).calls {
		key := literal(call.Args[0])
		if _, ok := messages[key]; key != "" && !ok {
			t.Errorf("no catalogue has %s", key)
		}
		if call.Ellipsis.IsValid() {
			continue // the transcripts of steps and reviews show these
		}
		for _, found := range placeholder.FindAllStringSubmatch(messages[key], -1) {
			if !slices.ContainsFunc(call.Args[1:], func(e ast.Expr) bool { return literal(e) == found[1] }) {
				t.Errorf("%s is given no %s", key, found[1])
			}
		}
	}
}
