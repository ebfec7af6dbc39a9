package notation

// The shape of a record's guesses is found by trying: the one that reads the most turns is taken.

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// bestShape returns a question if two lengths read the record equally well.
func bestShape(ctx context.Context, lines []*line, o Options) (shape, error) {
	lines = sampleOf(lines)
	best := shape{length: cmp.Or(o.Length, 4), alphabet: o.Alphabet}
	var bestWorth []int
	var lengths []int
	for _, s := range shapesIn(lines, o) {
		r := newReader(s, o)
		r.readAll(ctx, lines)
		switch worth := r.worth(); {
		case slices.Compare(worth, bestWorth) > 0:
			best, bestWorth = s, worth
			lengths = []int{s.length}
		case slices.Equal(worth, bestWorth) && worth[0] > 0 && !slices.Contains(lengths, s.length):
			lengths = append(lengths, s.length)
		}
	}
	if len(lengths) > 1 {
		return best, &Error{Reason: WhichLength, Lengths: lengths}
	}
	return best, nil
}

// worth scores a reading by its different guesses, since a name or a label is the same in each turn.
// Next come the order of the classes, the lines that it explains, and few questions.
func (r *reader) worth() []int {
	score, lines := 0, 0
	var symbols []string
	for i, t := range r.turns {
		if r.turnOf(t.guess.token) == i {
			score += r.pointsFor(t)
		}
		lines += len(slices.Compact(slices.Clone(t.lines)))
		symbols = append(symbols, strings.Fields(t.guess.text)...)
	}
	if score == 0 || r.class == wordClass && !r.areSymbols(symbols) {
		return []int{0, -int(r.class), min(r.length, 4), len(r.questions)} // the likeliest to ask about a guess
	}
	if r.stated.length == r.length {
		lines++
	}
	missing := r.length*len(r.turns) - len(symbols) // a guess is more often too short than too long, as when it has lost a 0
	return []int{score, -int(r.class), lines, -len(r.questions), missing}
}

// pointsFor is higher the less likely a turn is to have come about by chance.
func (r *reader) pointsFor(t turn) int {
	g, joined := t.guess.line.tokens, strings.ReplaceAll(t.guess.text, " ", "")
	hasDigit := strings.ContainsFunc(joined, isDigit)
	suitsOrder := t.style != bare || r.options.Order == "" || len(t.counts) == len(rolesByOrder[r.options.Order])
	mayBeName := !hasDigit && t.guess.number == 0 && g.at(1).is(colon) && g[0].text == joined
	isOtherWord := func(word token) bool {
		return word.is(unknown) && len(word.text) > 1 && word.is(letters) && word.text != joined
	}
	leavesWord := t.line != t.guess.line && !g.has(colon) && slices.ContainsFunc(t.line.tokens.upTo(clueStuff), isOtherWord)
	switch {
	case len(strings.Fields(t.guess.text)) != r.length, !suitsOrder, r.clueAbove && t.line.Number >= t.guess.line.Number:
		return 0
	case t.guess.is(nearCode), mayBeName, len(joined) == 2 && !hasDigit, r.class != digitClass && readClue(lex(joined)).found():
		return 1
	case t.isFar, leavesWord, r.length == 2 && t.guess.frame != "", hasDigit && t.weak && t.style == labelled:
		return 2
	case r.class != colourClass && !hasDigit: // words are everywhere
		return 3
	}
	return 4
}

// areSymbols reports whether the words of the guesses are a small set, and not colours with one misspelt.
func (r *reader) areSymbols(words []string) bool {
	colours := len(lex(strings.Join(words, "\t")).all(colour))
	different := len(slices.Compact(slices.Sorted(slices.Values(words))))
	return 2*colours < len(words) && different <= game.MaxSymbols && (different < len(words) || r.options.OnlyTurns)
}

// sampleOf returns the start of a long record, without the talk that is far from any clue.
func sampleOf(lines []*line) (sample []*line) {
	const mostTokens = 2000
	mayHaveClue := func(l *line) bool { return l.tokens.has(mayTell | digits) }
	size := 0
	for i := 0; i < len(lines) && size < mostTokens; i++ {
		if l := *lines[i]; len(lines) < mostTokens/10 || slices.ContainsFunc(lines[max(i-1, 0):min(i+2, len(lines))], mayHaveClue) {
			l.tokens = l.tokens[:min(len(l.tokens), mostTokens)]
			sample = append(sample, &l)
			size += len(l.tokens) + 1
		}
	}
	return sample
}

// shapesIn returns the shapes that the lines have runs for, in the order of the classes.
func shapesIn(lines []*line, o Options) (shapes []shape) {
	for class := range wordClass + 1 {
		s := shape{class: class, alphabet: o.Alphabet}
		for _, s.length = range s.lengthsIn(lines, o.Length) {
			shapes = append(shapes, s)
			if class == digitClass {
				shapes = append(shapes, shape{length: s.length, clueAbove: true})
			}
			if class == digitClass && countsUp(lines) {
				shapes = append(shapes, shape{length: s.length, numbered: true})
			}
		}
	}
	return shapes
}

// lengthsIn returns those of the runs, or the given one. A row may have a number before it, and counts or pegs after it.
func (s shape) lengthsIn(lines []*line, given int) (lengths []int) {
	if given > 0 {
		return []int{given}
	}
	for _, l := range lines {
		for i := 0; i < len(l.tokens); i++ {
			found := s.runAt(l.tokens, i)
			size := len(found.symbols)
			lengths = append(lengths, size)
			if found.spaced && size > 2 {
				lengths = append(lengths, size-1, size-2)
				i = found.ends[size-2]
			}
		}
	}
	slices.Sort(lengths)
	return slices.DeleteFunc(slices.Compact(lengths), func(n int) bool { return n < 2 || n > game.MaxLength })
}

// countsUp reports whether the lines that start with a row of digits start with 1, 2, 3 and so on.
func countsUp(lines []*line) bool {
	var firsts []int
	for _, l := range lines {
		if l.tokens.at(0).isFigure() && l.tokens.after(0, pause).isFigure() {
			firsts = append(firsts, l.tokens[0].n-len(firsts))
		}
	}
	return len(firsts) > 1 && slices.Equal(slices.Compact(firsts), []int{1})
}
