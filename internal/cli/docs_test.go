//go:build unix

package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/pflag"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

func documents() map[string]string {
	texts := map[string]string{}
	for _, path := range append(must(filepath.Glob("../../*.md")), must(filepath.Glob("../../docs/*.md"))...) {
		texts[path] = string(must(os.ReadFile(path)))
	}
	return texts
}

// In a console block, $ starts a command, > is typed into it, and … stands for any text.
func TestDocumentedExamples(t *testing.T) {
	server := moo(t.TempDir(), "serve", "--addr", "127.0.0.1:0")
	url := bufio.NewScanner(must(server.StdoutPipe()))
	must(0, server.Start())
	url.Scan()
	defer func() {
		must(0, server.Process.Signal(syscall.SIGTERM))
		if server.Wait() != nil {
			t.Errorf("the server ended with %v", server.ProcessState)
		}
	}()
	for path, text := range documents() {
		for _, block := range regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(text, -1) {
			t.Run(filepath.Base(path), func(t *testing.T) {
				if _, err := exec.LookPath("curl"); err != nil && strings.Contains(block[1], "curl") && os.Getenv("MOO_REQUIRE_TOOLS") == "" {
					t.Skip("curl is not installed")
				}
				var script, typed, want string
				for line := range strings.Lines(block[1]) {
					switch {
					case strings.HasPrefix(line, "$ "):
						script += strings.ReplaceAll(line[2:], "127.0.0.1:8080", "--noproxy '*' "+url.Text())
					case strings.HasPrefix(line, "> "):
						typed += line[2:]
					case line == "…\n":
						want += `(?s:.*)`
					default:
						want += strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")
					}
				}
				shell := exec.Command("sh", "-c", script)
				shell.Env = moo(t.TempDir()).Env
				shell.Stdin = strings.NewReader(typed)
				if got, _ := shell.CombinedOutput(); !regexp.MustCompile("^" + want + "$").Match(got) {
					t.Errorf("%s\nprints\n%s", block[1], got)
				}
			})
		}
	}
}

func TestDocumentedNotations(t *testing.T) {
	_, table, _ := strings.Cut(documents()["../../docs/records.md"], "| notation | examples |")
	table, _, _ = strings.Cut(table, "\n\n")
	var record string
	for _, example := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(table, -1) {
		record = "1325 " + example[1]
		if !strings.Contains(output(t, t.TempDir(), record, "solve"), "1. 1325  1A2B") {
			t.Errorf("%s is another clue", example[1])
		}
	}
	if record == "" {
		t.Error("no examples")
	}
}

// anchors are those that GitHub gives to the headings of a document.
func anchors(text string) (all []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(text, -1) {
		words := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		all = append(all, strings.ReplaceAll(words, " ", "-"))
	}
	return all
}

func TestDocumentedLinks(t *testing.T) {
	texts := documents()
	for path, text := range texts {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]*)#?([^):]*)\)`).FindAllStringSubmatch(text, -1) {
			target, anchor := path, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if anchor != "" && !slices.Contains(anchors(texts[target]), anchor) {
				t.Errorf("%s: %s has no heading #%s", path, target, anchor)
			}
		}
	}
}

// A flag must stand in its command's row of docs/commands.md, or among those that commands share.
func TestEveryFlagIsDocumented(t *testing.T) {
	page := documents()["../../docs/commands.md"]
	_, shared, _ := strings.Cut(page, "## Shared flags")
	var a app
	a.View = view.New(locale.English)
	root := a.root()
	for _, command := range append(root.Commands(), root) {
		row := regexp.MustCompile("(?m)^\\| \\[?`" + command.CommandPath() + "[ `].*").FindString(page)
		if row == "" {
			t.Errorf("%s has no row", command.CommandPath())
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			name := regexp.MustCompile("`--" + flag.Name + "[ `]")
			if !flag.Hidden && !name.MatchString(row+shared) {
				t.Errorf("%s --%s is not documented", command.CommandPath(), flag.Name)
			}
		})
	}
}

func TestTheHelpFitsOneScreen(t *testing.T) {
	for _, language := range locale.Languages {
		help := output(t, t.TempDir(), "", "--help", "--lang", string(language))
		if lines := strings.Count(help, "\n"); lines >= 24 {
			t.Errorf("%s: %d lines leave no room for the prompt", language, lines)
		}
		for line := range strings.Lines(help) {
			if ansi.StringWidth(line) > 80 {
				t.Errorf("%s: too wide: %s", language, line)
			}
		}
	}
}
