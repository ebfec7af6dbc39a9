package release

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/internal/cli"
)

var released = flag.String("record", "", "rewrite the transcripts' answers from this released binary")

// asMoo, in the environment, makes the test binary be the program.
const asMoo = "RELEASE_TEST_AS_MOO"

func TestMain(m *testing.M) {
	if os.Getenv(asMoo) != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

// A step is a command or a request, with the lines that follow it.
type step struct {
	line     int
	comments []string // those above it, and blank lines
	source   []string // its own lines, but for the answer
	answer   []string
}

// marked returns the rest of each of the step's lines that starts with these words.
func (s step) marked(mark string) (rests []string) {
	for _, line := range s.source {
		if rest, ok := strings.CutPrefix(line+" ", mark+" "); ok {
			rests = append(rests, strings.TrimSuffix(rest, " "))
		}
	}
	return rests
}

func (s step) has(mark string) bool { return len(s.marked(mark)) > 0 }

func (s step) words(mark string) []string {
	return strings.Fields(strings.Join(s.marked(mark), " "))
}

var knownLine = regexp.MustCompile(`^(<$|(<<?|[:~+]) |! (interrupt$|until refused$|keep |show ))`)

func readTranscript(t *testing.T, path string) (steps []step) {
	text, err := os.ReadFile(path)
	must(t, err)
	var comments []string
	for i, line := range lines(string(text)) {
		last := len(steps) - 1
		switch {
		case line == "" || line[0] == '#':
			comments = append(comments, line)
		case strings.ContainsAny(line[:1], "$&>"):
			steps = append(steps, step{line: i + 1, comments: comments, source: []string{line}})
			comments = nil
		case strings.HasPrefix(line, "= "):
			steps[last].answer = append(steps[last].answer, line[2:])
		case knownLine.MatchString(line):
			steps[last].source = append(steps[last].source, line)
		default:
			t.Fatalf("%s:%d: can't read %q", path, i+1, line)
		}
	}
	return steps
}

func writeTranscript(t *testing.T, path string, steps []step) {
	var all []string
	for _, s := range steps {
		all = append(all, slices.Concat(s.comments, s.source)...)
		for _, line := range s.answer {
			all = append(all, "= "+line)
		}
	}
	must(t, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666))
}

func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			if *released != "" {
				record(t, path)
			}
			replay(t, path)
		})
	}
}

func record(t *testing.T, path string) {
	steps := readTranscript(t, path)
	user := newUser(t)
	for i, s := range steps {
		steps[i].answer = masked(user.do(s), s.words("~"), s.words("+"))
	}
	writeTranscript(t, path, steps)
}

// replay also follows a recording, to show that nothing recorded is a matter of chance.
func replay(t *testing.T, path string) {
	user := newUser(t)
	for _, s := range readTranscript(t, path) {
		got := user.do(s)
		if found := breaks(s.answer, got); len(found) > 0 {
			t.Errorf("%s:%d: %s\n%s\nThe answer was:\n%.2000s",
				path, s.line, s.source[0], strings.Join(found, "\n"), strings.Join(got, "\n"))
		}
	}
}

func lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
