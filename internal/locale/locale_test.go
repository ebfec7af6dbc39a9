package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{(\w+)(\|[^|{}]*\|[^|{}]*)?\}`)

// arguments returns the names that a message prints. One that only picks a plural is not among them.
func arguments(message string) []string {
	var names []string
	for _, found := range placeholder.FindAllStringSubmatch(message, -1) {
		if found[2] == "" {
			names = append(names, found[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestCataloguesAgree(t *testing.T) {
	english := Load(English).Messages
	for _, language := range Languages {
		messages := Load(language).Messages
		for key, message := range messages {
			if source, ok := english[key]; !ok || !slices.Equal(arguments(message), arguments(source)) || strings.ContainsAny(placeholder.ReplaceAllString(message, ""), "{}") {
				t.Errorf("%s: %s is %q, for %q", language, key, message, source)
			}
		}
		for key := range english {
			if _, ok := messages[key]; !ok {
				t.Errorf("%s lacks %s", language, key)
			}
		}
	}
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	messages := Load(English).Messages
	goFiles, _ := filepath.Glob("../*/*.go")
	scripts, _ := filepath.Glob("../web/static/*.js")
	var source strings.Builder
	for _, path := range slices.Concat(goFiles, scripts) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		text, _ := os.ReadFile(path)
		source.Write(text)
		if file, err := parser.ParseFile(token.NewFileSet(), path, text, 0); err == nil {
			checkCalls(t, file, messages)
		}
	}
	for _, call := range regexp.MustCompile(`\b[tT]\("([\w.-]+)"[,)]`).FindAllStringSubmatch(source.String(), -1) {
		if _, ok := messages[call[1]]; !ok {
			t.Errorf("no catalogue has %s", call[1])
		}
	}
	for key := range messages {
		key := strings.TrimSuffix(key, ".page")
		used := strings.Contains(source.String(), `"`+key+`"`)
		for end, r := range key { // or built from a prefix
			if r == '.' || r == '_' {
				used = used || strings.Contains(source.String(), `"`+key[:end+1]+`"`) || strings.Contains(source.String(), "`"+key[:end+1]+"${")
			}
		}
		if !used {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func checkCalls(t *testing.T, file *ast.File, messages map[string]string) {
	literal := func(e ast.Expr) (text string) {
		if l, ok := e.(*ast.BasicLit); ok {
			text, _ = strconv.Unquote(l.Value)
		}
		return text
	}
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "T" {
			for _, found := range placeholder.FindAllStringSubmatch(messages[literal(call.Args[0])], -1) {
				if !slices.ContainsFunc(call.Args[1:], func(e ast.Expr) bool { return literal(e) == found[1] }) {
					t.Errorf("%s is given no %s", literal(call.Args[0]), found[1])
				}
			}
		}
	}
}

func TestDetect(t *testing.T) {
	for settings, want := range map[string]Language{
		"LANG=zh_CN.UTF-8": Simplified, "LANG=zh_TW.Big5": Traditional, "LANG=zh-Hans-HK": Simplified, "LANG=zh_HK": Traditional, "LANG=de_DE": English,
		"LANG=zh_CN LC_MESSAGES=zh_TW": Traditional, "LANG=zh_CN LC_MESSAGES=zh_CN LC_ALL=C": English,
		"LANG=en_US LANGUAGE=zh_CN:en": Simplified, "LANG=en_US LANGUAGE=de:zh_TW": Traditional, "LANG=C LANGUAGE=zh_CN": English, "LANG=zh_CN LANGUAGE=de": Simplified,
	} {
		got := Detect(func(name string) string {
			_, rest, _ := strings.Cut(" "+settings, " "+name+"=")
			value, _, _ := strings.Cut(rest, " ")
			return value
		})
		if got != want {
			t.Errorf("%s: %s", settings, got)
		}
	}
}

func TestTheHeaviestAcceptedLanguageWins(t *testing.T) {
	for header, want := range map[string]Language{
		"en;q=0.5, zh-CN;q=0.9": Simplified, "de, zh-TW;q=0.8, en;q=0.8": Traditional, "zh;q=0, en;q=0.1": English, "zh;q=0": "", "": "",
	} {
		if got, _ := Accepted(header); got != want {
			t.Errorf("%q: %s", header, got)
		}
	}
}
