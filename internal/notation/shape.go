package notation

import (
	"cmp"
	"context"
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
		isAnyWord := v.class == letters && !o.OnlyTurns && !v.suits
		mayBeTalk := isAnyWord || v.length < 3
		hasOtherLength := o.Length != 0 && v.length != o.Length
		return hasOtherLength || turns(v) == 0 && mayBeTalk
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
		areSpaced := v.spaced && best.spaced
		hasAsManyTurns := v.turns == best.turns && v.turns > 0
		if rank(best, v) == 0 && areSpaced && hasAsManyTurns {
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
	lastClue := len(lines) - 1
	for lastClue >= 0 && !lines[lastClue].hasAnyClue() {
		lastClue--
	}
	for i, l := range untilDone(ctx, lines) {
		answers := i > 0 && lines[i-1].speaker != ""
		clueFollows := i+1 < len(lines) && lines[i+1].clue != nil
		isAfterGame := 0 <= lastClue && lastClue < i
		isOtherThanGuess := func(c code) bool {
			// A number within a sentence is no sign of a guess, unless a clue comes next.
			isInProse := !clueFollows && l.hasOtherUseFor(c)
			isAnswer := l.clue != nil && i > 0 && lines[i-1].asksWithLonger(c)
			isLastWord := isAfterGame && c.isWord()
			return isInProse || isAnswer || isLastWord
		}
		var voted []shape
		for _, c := range l.byPlainness(o, answers) {
			isNoGuess := !c.clue.found() && isOtherThanGuess(*c.code)
			if isNoGuess || slices.Contains(voted, c.shape) || l.setsAside(*c.code) {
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
			opensTurn := c.clue.found() && c.start == l.body+1 && !c.needsClue
			if opensTurn && ownTurn().MatchString(l.raw) {
				v.own++
			}
		}
	}
	return votes
}

func (l *line) hasAnyClue() bool {
	return l.clue != nil || slices.ContainsFunc(l.codes, func(c code) bool { return c.clue.found() })
}

func (l *line) hasOtherUseFor(c code) bool {
	return l.tokens.after(c.end).count(^punctuation) > 2 || isAboutSecret(piece{line: l})
}

// asksWithLonger reports whether the line may be a guess whose clue is the code, as "0, 2" could be.
func (l *line) asksWithLonger(c code) bool {
	return c.length == 2 && l.clue == nil && slices.ContainsFunc(l.codes, func(above code) bool {
		return above.isGuessLike() && above.spaced && !above.needsClue
	})
}

// setsAside reports whether the words before a code make it an example or a score.
func (l *line) setsAside(c code) bool {
	name := l.wordBefore(c)
	return name.text == "EXAMPLE" || name.text == "SCORE" && !c.clue.found()
}

func countLoneClues(lines []*line) (all, plain int) {
	for i, l := range lines {
		followsNumber := i > 0 && len(lines[i-1].tokens) == 1 && lines[i-1].tokens[0].is(longNumber)
		if l.clue == nil {
			continue
		}
		hasOwnGuess := l.clue.rest > 0 && l.hasPlainTurn()
		if hasOwnGuess || l.isWordWithClue() && !followsNumber {
			continue
		}
		all++
		if l.clue.rest == 0 && l.clue.style != bare {
			plain++
		}
	}
	return all, plain
}

// A weighed code has its plainness.
type weighed struct {
	*code
	weight int
}

func (v *vote) add(c weighed, o Options) {
	// A word that comes again is scaffolding, or at best an echo.
	if c.class == letters {
		hadClue, seen := v.words[c.text]
		if seen && (hadClue || !c.clue.found()) {
			return
		}
		if seen {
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
	suits := o.Alphabet != "" && (c.class == colourSymbols || strings.Trim(string(c.text), o.Alphabet) == "")
	v.suits = v.suits || suits
}

func (l *line) hasPlainTurn() bool {
	return slices.ContainsFunc(l.codes, func(c code) bool { return c.isGuessLike() && c.clue.found() && !c.needsClue })
}
