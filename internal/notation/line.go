package notation

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// No turn is longer, in bytes, so a longer line is only searched for signs of one.
const longestTurn = 600

// A line is one line of a record, with what each stage has learnt about it.
type line struct {
	number int
	index  int    // among the lines that say something
	raw    string // as written, for an error
	text   string // folded, and without its time and speaker

	speaker  string // or the label of a prompt
	stamped  bool   // it had a time
	body     int    // where the text starts, after its turn number
	maybeOne bool   // its first symbol may be its turn number

	isRow   bool   // of a table or JSON, so it must be a turn
	given   *clue  // from cells of its own; the text is then the guess alone
	columns []role // of bare numbers

	tokens tokens
	codes  []code
	clue   *clue // the line's clue, if it is taken to have no guess
}

func (l *line) isTooLong() bool {
	const mostNumbers = 2 * game.MaxLength
	return len(l.text) > longestTurn || l.tokens.count(numeral) > mostNumbers
}

// isAllClue reports whether the line is a clue and nothing else.
func (l *line) isAllClue() bool { return l.clue != nil && l.clue.rest == 0 }

func (l *line) fail(reason Reason) *Error {
	if strings.ContainsRune(l.raw, utf8.RuneError) {
		reason = Encoding
	}
	return &Error{Reason: reason, Line: l.number, Text: l.raw}
}

// Patterns are compiled on first use, to keep them out of every start-up.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n")

// linesOf leaves out the lines that are blank or only a border.
func linesOf(ctx context.Context, text string) ([]*line, error) {
	text = lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF"))
	if lines, isJSON := jsonDocument(ctx, text); isJSON {
		return lines, nil
	}
	var lines []*line
	raws := strings.Split(text, "\n")
	thinner := newThinner(len(raws))
	hasSignPegs := slices.ContainsFunc(raws, isSignPegs) || slices.Contains(raws, "--")
	for i, raw := range untilDone(ctx, raws) {
		raw = strings.Trim(raw, " \uFEFF")
		fromJSON, isJSON := jsonLine(i+1, raw)
		lines = append(lines, fromJSON...)
		if isJSON {
			continue
		}
		folded := foldKeepingTabs(raw)
		isPegs := hasSignPegs && isRunOfDashes(folded)
		if isPegs || !isBorder(folded) && thinner.admits(folded) {
			lines = append(lines, &line{number: i + 1, raw: strings.TrimSpace(raw), text: withoutRules(folded)})
		}
		if len(lines) > mostLines {
			return nil, &Error{Reason: TooManyTurns}
		}
	}
	return lines, nil
}

// withoutRules takes the dashes off "--- Round 2 ---", which are no pegs.
func withoutRules(text string) string {
	rule := text[:len(text)-len(strings.TrimLeft(text, "-"))]
	if len(rule) < 2 || !strings.HasSuffix(text, " "+rule) {
		return text
	}
	return strings.TrimSpace(text[len(rule) : len(text)-len(rule)])
}

// isBorder is false for a few signs, such as +--, which may be pegs.
func isBorder(text string) bool {
	return span(text, isBorderSign) == len(text) && !isSignPegs(text)
}

func isSignPegs(text string) bool {
	dashes := strings.TrimLeft(text, "+")
	return dashes != text && len(text) <= game.MaxLength && strings.Trim(dashes, "-") == ""
}

func isRunOfDashes(text string) bool {
	return text != "" && len(text) <= game.MaxLength && strings.Trim(text, "-") == ""
}

func isBorderSign(r rune) bool {
	return strings.ContainsRune(" \t-+=*:,;\"'|_~`", r)
}
