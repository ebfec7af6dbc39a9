package notation

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// Options are what is known about a record beforehand. Any may be left out.
type Options struct {
	Alphabet     string
	Length       int
	Order        Order
	Names        Names // that earlier turns gave their symbols
	Skip         []int // lines to leave out
	KnowsRepeats bool  // so that a line which leaves that open is no question
	OnlyTurns    bool  // every line is meant as a turn or a rule, so none is talk
}

// Parse finds the turns and rules of a record. It fails only if it can't read any turn before a question is answered.
func Parse(ctx context.Context, text string, o Options) (Draft, error) {
	// Decoding may have made a text of MaxBytes longer, but never with more characters.
	if utf8.RuneCountInString(text) > MaxBytes {
		return Draft{}, &Error{Reason: TooLarge}
	}
	o.Skip = slices.Sorted(slices.Values(o.Skip))
	lines, err := linesOf(ctx, text, o.Skip)
	if err != nil {
		return Draft{}, err
	}
	readTables(ctx, lines)
	openEnvelopes(ctx, lines)
	tokenize(ctx, lines)
	s, err := bestShape(ctx, lines, o)
	r := newReader(s, o)
	r.readAll(ctx, lines)
	switch {
	case ctx.Err() != nil:
		return Draft{}, ctx.Err()
	case len(r.turns) > MaxTurns:
		return Draft{}, &Error{Reason: TooManyTurns}
	case err != nil:
		return Draft{}, err
	}
	return r.draft(lines), nil
}

// ParseClue reads a text that is a clue and nothing else, as that of the guess.
func ParseClue(text string, guess game.Code) (Draft, bool) {
	ts := lex(fold(text))
	c := readClue(ts)
	// Some words of a clue can be guesses too, as in "white 1A2B".
	hasGuess := ts.has(longNumber) || ts.at(0).is(letters|colour|unknown) && !opensClue(ts)
	draft := Draft{Length: utf8.RuneCountInString(string(guess)), entries: []entry{{guess: guess, saying: saying{clue: c}}}}
	return draft, c.found() && (!hasGuess || ts[0].is(filler) && len(ts[0].text) != len(guess))
}

// draft returns what the reader has found, and lists the lines that gave nothing.
func (r *reader) draft(lines []*line) Draft {
	const mostSkipped = 1000
	d := Draft{Stated: Stated{Repeats: r.stated.repeats, LeadingZero: r.stated.leadingZero}}
	spelling := newSpelling(r.class, r.options)
	for _, t := range r.turns {
		t.isColumn = t.line.isRow && len(t.counts) == 1 && t.line.tokens.has(colon)
		d.entries = append(d.entries, entry{spelling.code(strings.Fields(t.guess.text)), t.saying, t.lines, t.repeats})
		d.Length = r.length
	}
	d.names = spelling.names
	d.Stated.Alphabet = r.stated.alphabetOf(d, spelling.code)
	if d.Stated.Repeats == nil && r.stated.colours > 0 {
		d.Stated.Repeats = new(true)
	}
	accounted := map[Line]bool{} // one line of JSON may have made several
	for _, l := range lines {
		if r.used[l] || l.isTaken {
			accounted[l.Line] = true
		}
	}
	for _, l := range lines {
		if len(d.Skipped) < mostSkipped && !accounted[l.Line] && strings.ContainsFunc(l.Text, isWordy) {
			accounted[l.Line] = true
			d.Skipped = append(d.Skipped, l.Line)
			if r.options.OnlyTurns && l.text != "" && !l.tokens.has(telling) {
				r.ask(Unreadable, l)
			}
		}
	}
	d.questions = r.questions
	return d
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
