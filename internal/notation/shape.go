package notation

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A shape is what the guesses of a record look like.
// It is found by trying: the one that reads the most turns is taken.
type shape struct {
	class    class
	length   int
	alphabet string // if one was given
	isBelow  bool   // each guess is under its clue

	frames map[string]bool // where the guesses stand
	usual  int             // the most wordiness of a turn's line
}

// bestShape returns a question if two lengths read the record equally well.
func bestShape(ctx context.Context, lines []line, o Options) (shape, error) {
	sample := sampleOf(lines)
	best := shape{length: cmp.Or(o.Length, 4), frames: map[string]bool{}}
	var bestWorth, lengths []int
	for _, s := range shapesIn(sample, o) {
		s.frames = map[string]bool{}
		r := readAs(ctx, s, slices.Clone(sample), o)
		switch worth := r.worth(); {
		case slices.Compare(worth, bestWorth) > 0:
			best, bestWorth = r.shape, worth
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

// What a turn is worth. Words are everywhere.
const (
	codePoints = 6
	wordPoints = 4
)

// worth scores a reading by its different guesses, since a name or a label is the same in each turn.
// Next come the order of the classes, and how many symbols and counts it explains.
func (r *reader) worth() []int {
	score, explained := 0, 0
	var symbols []string
	for _, t := range r.turns {
		own := strings.Fields(t.guess.text)
		symbols = append(symbols, own...)
		if r.played[t.guess.text] != t || len(own) != r.length || r.isBelow && t.line.Number >= t.guess.line.Number {
			continue
		}
		score += r.pointsFor(t)
		explained += len(own)
		if !t.isWeak {
			explained += len(t.counts)
		}
	}
	if r.hasLoneGuess {
		score = max(score, wordPoints+1)
	}
	if numbered := min(r.numbered, len(r.turns)); numbered > 1 {
		explained += numbered
	}
	isHalfNumbered := 0 < r.numbered && r.numbered < len(r.turns)
	if score == 0 || isHalfNumbered || r.class == wordClass && !r.areSymbols(symbols) {
		return []int{0, -int(r.class), min(r.length, 4), len(r.questions)} // the likeliest to ask about a guess
	}
	return []int{score, -int(r.class), explained, -len(r.questions)}
}

// pointsFor halves a turn's points for each sign that it may have come about by chance.
func (r *reader) pointsFor(t *turn) int {
	g, points := t.guess, codePoints
	isWord := r.class > colourClass && (r.alphabet == "" || !strings.ContainsFunc(g.text, isDigit))
	if isWord {
		points = wordPoints + min(g.number, 1)
	}
	mayBeName := isWord && g.number == 0 && g.frame == "" && g.line.tokens.at(1).text == ":"
	ts := t.lines[0].tokens
	words := ts[:ts.lastIndex(telling)+1].all(unknown).all(letters).join("")
	leavesWord := t.lines[0] != g.line && !g.line.tokens.has(colon) &&
		strings.Trim(words, g.text) != ""
	isShort := r.length == 2 && (isWord || g.frame != "")
	roles := rolesByOrder[r.options.Order]
	isOdd := t.style == bare && (t.counts[0].n > r.length || roles != nil && len(t.counts) != len(roles))
	for _, isDoubt := range []bool{g.is(nearCode), mayBeName, leavesWord, isShort, isOdd} {
		if isDoubt {
			points = (points + 1) / 2
		}
	}
	return points
}

// areSymbols reports whether the words of the guesses are a small set, and not colours with one misspelt.
func (r *reader) areSymbols(words []string) bool {
	colours := lex(strings.Join(words, "\t")).count(colour)
	different := len(sortedSet(words))
	return 2*colours < len(words) && different <= game.MaxSymbols && (different < len(words) || r.options.OnlyTurns)
}

func sortedSet[T cmp.Ordered](all []T) []T { return slices.Compact(slices.Sorted(slices.Values(all))) }

// sampleOf returns the start of a long record, without the talk that is far from any clue.
func sampleOf(lines []line) (sample []line) {
	const mostTokens = 2000
	mayHaveClue := func(l line) bool { return l.tokens.has(mayTell | digits) }
	for i, size := 0, 0; i < len(lines) && size < mostTokens; i++ {
		l, around := lines[i], lines[max(i-1, 0):min(i+2, len(lines))]
		if len(lines) < mostTokens/10 || slices.ContainsFunc(around, mayHaveClue) {
			l.tokens = l.tokens[:min(len(l.tokens), mostTokens)]
			sample = append(sample, l)
			size += len(l.tokens) + 1
		}
	}
	return sample
}

// shapesIn returns the shapes that the lines have runs for, in the order of the classes.
func shapesIn(lines []line, o Options) (shapes []shape) {
	for class := range wordClass + 1 {
		s := shape{class: class, alphabet: o.Alphabet}
		for _, s.length = range s.lengthsIn(lines, o.Length) {
			shapes = append(shapes, s)
			if class == digitClass {
				shapes = append(shapes, shape{length: s.length, isBelow: true})
			}
		}
	}
	return shapes
}

// lengthsIn returns those of the runs, or the given one.
// A row may have a number before it, and counts or pegs after it.
func (s shape) lengthsIn(lines []line, given int) (lengths []int) {
	if given > 0 {
		return []int{given}
	}
	for _, l := range lines {
		for i := 0; i < len(l.tokens); i++ {
			found := s.runAt(l.tokens.at(i-1), l.tokens[i:])
			size := len(found.symbols)
			lengths = append(lengths, size)
			if found.mark != "" && size > 2 {
				lengths = append(lengths, size-1, size-2)
				i += found.ends[size-2]
			}
		}
	}
	return slices.DeleteFunc(sortedSet(lengths), func(n int) bool { return n < 2 || n > game.MaxLength })
}
