//go:build unix

package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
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

func TestDocumentedLinks(t *testing.T) {
	for path, text := range documents() {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
