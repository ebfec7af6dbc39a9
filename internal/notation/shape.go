package notation

import (
	"context"
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A vote is how well one shape explains the record.
type vote struct {
	shape
	turns  int // lines that it reads as a guess with its clue
	alone  int // lines that it reads as a guess alone
	weight int // how plainly
	own    int // turns in moo's own form, whose commentary has many other codes
	spaced bool
	suits  bool // the alphabet
	words  map[game.Code]bool
}

// chooseShape takes the shape that gives most turns, and among those the one that reads them most plainly.
func chooseShape(ctx context.Context, lines []*line, o Options) (shape, error) {
	votes := votesOf(ctx, lines, o)
	loneClues, plainClues := countLoneClues(lines)
	// A clue that has nothing beside it can be explained in no other way, so it counts twice.
	turns := func(v *vote) int { return v.turns + min(v.alone, loneClues) + min(v.alone, plainClues) }
	votes = slices.DeleteFunc(votes, func(v *vote) bool {
		mayBeTalk := v.class == letters && !o.OnlyTurns && !v.suits || v.length < 3
		return o.Length != 0 && v.length != o.Length || turns(v) == 0 && mayBeTalk
	})
	if len(votes) == 0 {
		return shape{length: o.Length}, nil
	}
	rank := func(a, b *vote) int {
		suited := func(v *vote) int {
			if v.suits {
				return min(turns(v), 1)
			}
			return 0
		}
		return cmp.Or(b.own-a.own, suited(b)-suited(a), turns(b)-turns(a), b.weight-a.weight, int(a.class-b.class))
	}
	slices.SortStableFunc(votes, rank)
	best := votes[0]
	var lengths []int
	for _, v := range votes {
		if rank(best, v) == 0 && v.spaced && best.spaced && v.turns == best.turns && v.turns > 0 {
			lengths = append(lengths, v.length)
		}
	}
	if len(lengths) > 1 && overlap(lines, lengths) {
		slices.Sort(lengths)
		return shape{}, &Error{Reason: WhichLength, Lengths: lengths}
	}
	return best.shape, nil
}

// overlap reports whether some line is a turn with guesses of two of the lengths.
func overlap(lines []*line, lengths []int) bool {
	return slices.ContainsFunc(lines, func(l *line) bool {
		turns := 0
		for _, c := range l.codes {
			if c.spaced && c.clue.found() && slices.Contains(lengths, c.length) {
				turns++
			}
		}
		return turns > 1
	})
}

func votesOf(ctx context.Context, lines []*line, o Options) (votes []*vote) {
	byShape := map[shape]*vote{}
	for i, l := range untilDone(ctx, lines) {
		answers := i > 0 && lines[i-1].speaker != ""
		clueFollows := i+1 < len(lines) && lines[i+1].clue != nil
		var voted []shape
		for _, c := range l.byPlainness(o, answers) {
			// A number within a sentence is no sign of a guess, unless a clue comes next.
			hasOtherUse := l.tokens.after(c.end).count(^punctuation) > 2 || isAboutSecret(piece{line: l})
			isInProse := !c.clue.found() && hasOtherUse && !clueFollows
			if isInProse || slices.Contains(voted, c.shape) {
				continue
			}
			voted = append(voted, c.shape)
			v := byShape[c.shape]
			if v == nil {
				v = &vote{shape: c.shape, words: map[game.Code]bool{}}
				byShape[c.shape] = v
				votes = append(votes, v)
			}
			if !c.clue.found() && clueFollows {
				c.weight++
			}
			v.add(c, o)
			if c.clue.found() && c.start == l.body+1 && !c.needsClue && ownTurn().MatchString(l.raw) {
				v.own++
			}
		}
	}
	return votes
}

func countLoneClues(lines []*line) (all, plain int) {
	for i, l := range lines {
		followsNumber := i > 0 && len(lines[i-1].tokens) == 1 && lines[i-1].tokens[0].is(longNumber)
		if l.clue == nil || l.clue.rest > 0 && l.hasStrongTurn() || l.isWordWithClue() && !followsNumber {
			continue
		}
		all++
		if l.clue.rest == 0 && l.clue.style != bare {
			plain++
		}
	}
	return all, plain
}

type weighed struct {
	*code
	weight int
}

func (v *vote) add(c weighed, o Options) {
	// A word that comes again is scaffolding, or at best an echo.
	if c.class == letters {
		if hadClue, seen := v.words[c.text]; seen && (hadClue || !c.clue.found()) {
			return
		} else if seen {
			v.alone--
		}
		v.words[c.text] = c.clue.found()
	}
	if c.clue.found() {
		v.turns++
	} else {
		v.alone++
	}
	v.weight += c.weight
	v.spaced = c.spaced
	v.suits = v.suits || o.Alphabet != "" && (c.class == colourSymbols || strings.Trim(string(c.text), o.Alphabet) == "")
}

func (l *line) hasStrongTurn() bool {
	return slices.ContainsFunc(l.codes, func(c code) bool { return c.isStrong() && c.clue.found() && !c.needsClue })
}

// byPlainness returns the codes that may be guesses, the likeliest first.
func (l *line) byPlainness(o Options, answers bool) []weighed {
	var all []weighed
	for i := range l.codes {
		c := &l.codes[i]
		if l.couldGuess(*c, o) {
			all = append(all, weighed{c, l.plainness(*c, answers)})
		}
	}
	slices.SortStableFunc(all, func(a, b weighed) int {
		return cmp.Or(min(len(b.clue.counts), 1)-min(len(a.clue.counts), 1), b.weight-a.weight)
	})
	return all
}

func (l *line) couldGuess(c code, o Options) bool {
	if c.isLabel {
		return false
	}
	if !c.clue.found() {
		isPair := l.clue != nil && l.clue.style == bare && c.length == 2
		if c.length == 1 {
			return o.Length == 1 && len(l.tokens) == 1
		}
		hasClue := l.clue != nil && !isPair || l.hasStrongTurn() || l.tokens.after(c.end).has(label|placeNoun)
		return !hasClue && !c.needsClue && l.standsOut(c)
	}
	if c.clue.style == bare {
		wanted := len(rolesByOrder[o.Order])
		if wanted == 0 {
			wanted = len(l.columns)
		}
		isZero := c.clue.isLoneNumber() && c.clue.counts[0].n == 0
		if c.spaced && wanted != 0 && len(c.clue.counts) != wanted && !isZero {
			return false
		}
		isTitle := c.class == letters && c.clue.isLoneNumber() && !l.tokens.after(c.start).at(0).is(unknown)
		if isTitle && !c.spaced && !o.OnlyTurns || c.length == 1 && o.Length != 1 {
			return false
		}
	}
	return true
}

// plainness says how much a code looks like a guess. Only the differences matter.
func (l *line) plainness(c code, answers bool) int {
	weight := 20 - c.flaws
	switch {
	case !c.clue.found():
		weight -= 3 * min(l.tokens.after(c.end).count(number), 2)
	case c.clue.exceeds(c.length):
		weight -= 6
	case c.clue.style == pegged && c.clue.words.has(number):
		weight -= 3
	case c.clue.style == pegged && !c.clue.words.hasPegSigns():
		weight--
	case c.clue.words.hasPegSigns() && c.clue.words[0].is(number) && c.spaced:
		weight -= 2
	}
	if c.length < 3 && c.start < l.body {
		weight -= 2
	}
	if c.length < 3 {
		weight -= 4
	}
	if c.isWord() {
		weight -= 2
		if word := l.tokens.after(c.start).at(0); !word.is(unknown) {
			weight -= 2
		}
		if answers && c.clue.found() && strings.HasPrefix(l.text[c.end:], ":") {
			weight -= 3
		}
	}
	return weight
}
