package line

import (
	"io"
	"strings"
	"testing"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

func TestALineHasItsLimitWhateverEndsIt(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", ""} {
		for _, extra := range []int{0, 1, 2, 3, 100_000} {
			text := strings.Repeat("x", match.MaxLineBytes+extra)
			r := NewReader(strings.NewReader(text + ending + strings.Repeat("next", min(len(ending), 1))))
			line, err := r.Line(t.Context())
			if extra == 0 && line != text || (err == refuse.LineTooLong) != (extra > 0) {
				t.Errorf("%d over, and %q: %d bytes, %v", extra, ending, len(line), err)
			}
			line, err = r.Line(t.Context())
			if ending != "" && line != "next" || (err == io.EOF) != (ending == "") {
				t.Errorf("after %d over, and %q: %q, %v", extra, ending, line, err)
			}
		}
	}
}

func TestLinesThatAreNotAskedForStayInTheStream(t *testing.T) {
	in := strings.NewReader("one\ntwo\n")
	line, err := NewReader(in).Line(t.Context())
	if rest, _ := io.ReadAll(in); line != "one" || err != nil || string(rest) != "two\n" {
		t.Errorf("%q, %v, and then %q", line, err, rest)
	}
}
