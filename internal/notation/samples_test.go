package notation

import (
	"cmp"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// wordings returns the clues of testdata/wordings.txt, by their result.
func wordings(t testing.TB) map[string][]string {
	text, err := os.ReadFile("testdata/wordings.txt")
	if err != nil {
		t.Fatal(err)
	}
	byResult := map[string][]string{}
	for _, section := range strings.Split(string(text), "\n= ")[1:] {
		lines := strings.Split(strings.TrimSpace(section), "\n")
		byResult[lines[0]] = lines[1:]
	}
	return byResult
}

func isRefusal(result string) bool { return strings.Contains(result, "@") }

func TestWordings(t *testing.T) {
	for want, clues := range wordings(t) {
		for _, clue := range clues {
			for _, layout := range []string{"5678: CLUE", "5 6 7 8 CLUE", "5678\nCLUE"} {
				text := "9012 1A1B\n" + strings.Replace(layout, "CLUE", clue, 1)
				got := read(text, given{})
				isWrong := want != "refused" && got != "9012=1A1B 5678="+want
				if want == "refused" && !isRefusal(got) || isWrong {
					t.Errorf("%q got %s, want %s", text[10:], strings.TrimPrefix(got, "9012=1A1B "), want)
					break
				}
			}
		}
	}
}

func layouts(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/layouts.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestSamples(t *testing.T) {
	usual := map[string]string{
		"digits": "1234=1A2B 0567=0A1B 8901=0A0B",
		"lock":   "682=1A0B 614=0A1B 738=0A0B",
		"words":  "MOUSE=1A2B TIGER=0A1B PLANK=0A0B",
	}
	for _, file := range layouts(t) {
		want, _, _ := strings.Cut(file.Name, ":")
		if got := read(string(file.Data), given{}); got != cmp.Or(usual[want], want) {
			t.Errorf("%s got %s", file.Name, got)
		}
	}
}
