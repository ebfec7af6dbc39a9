package notation

import (
	"cmp"
	"slices"
	"strings"
)

// byPlainness returns the codes that may be guesses, the likeliest first.
func (l *line) byPlainness(o Options, answers bool) []weighed {
	var all []weighed
	for i := range l.codes {
		c := &l.codes[i]
		if l.mayBeGuess(*c, o) {
			all = append(all, weighed{c, l.plainness(*c, answers)})
		}
	}
	slices.SortStableFunc(all, func(a, b weighed) int {
		return cmp.Or(min(len(b.clue.counts), 1)-min(len(a.clue.counts), 1), b.weight-a.weight)
	})
	return all
}

func (l *line) mayBeGuess(c code, o Options) bool {
	if c.isLabel {
		return false
	}
	if !c.clue.found() {
		return l.mayBeLoneGuess(c, o)
	}
	if c.needsClue && c.class == colourSymbols && strings.Trim(string(c.text), "⚫⚪⬛⬜") == "" {
		return false // the first pegs of a clue
	}
	pegsAreSymbols := o.Alphabet == "" || strings.ContainsAny(o.Alphabet, strings.TrimSpace(l.text[c.end:]))
	if c.isCutForPegs() && o.Length == 0 && pegsAreSymbols {
		return false
	}
	if c.clue.style == bare {
		wanted := len(rolesByOrder[o.Order])
		if wanted == 0 {
			wanted = len(l.columns)
		}
		isZero := c.clue.isLoneNumber() && c.clue.counts[0].n == 0
		hasOtherCounts := wanted != 0 && len(c.clue.counts) != wanted && !isZero
		isCutInVain := c.needsClue && c.clue.exceeds(c.length) && o.Length == 0
		if c.spaced && hasOtherCounts || isCutInVain {
			return false
		}
		isTitle := c.isWord() && c.clue.isLoneNumber() && !l.wordOf(c).is(unknown)
		isTooShort := c.length == 1 && o.Length != 1
		if isTitle && !o.OnlyTurns || isTooShort {
			return false
		}
	}
	return true
}

func (l *line) mayBeLoneGuess(c code, o Options) bool {
	if c.length == 1 {
		return o.Length == 1 && len(l.tokens) == 1
	}
	if l.clue != nil {
		isPair := l.clue.style == bare && c.length == 2
		mayBeBoth := isPair || mixesDigits(o.Alphabet) && l.isRatherGuess(c)
		if !mayBeBoth || !l.isAlone(c) {
			return false
		}
	}
	hasClue := l.hasPlainTurn() || l.tokens.after(c.end).has(label|placeNoun)
	return !hasClue && !c.needsClue && l.standsOut(c)
}

// plainness says how much a code looks like a guess. Only the differences matter.
func (l *line) plainness(c code, answers bool) int {
	weight := 20 - c.flaws
	switch {
	case !c.clue.found():
		weight -= 3 * min(l.tokens.after(c.end).count(number), 2)
	case c.clue.exceeds(c.length):
		weight -= 6
	case c.clue.style == pegged && c.clue.words.has(number) && l.runsIntoClue(c):
		weight -= 6 // the row's last symbol is rather the count that the clue lacks
	case c.clue.style == worded && c.clue.opensWithHeading() && l.runsIntoClue(c):
		weight -= 2 // likewise
	case c.clue.style == pegged && c.clue.words.has(number):
		weight -= 3
	case c.clue.style == pegged && !c.clue.words.hasPegSigns():
		weight--
	case c.clue.words.hasPegSigns() && c.clue.words[0].is(number) && c.spaced:
		weight -= 2
	}
	if c.clue.precedes {
		weight--
	}
	if c.length < 3 && c.start < l.body {
		weight -= 2
	}
	endsInTwoCounts := c.spaced && c.clue.style == bare && len(c.clue.counts) == 2
	if c.length < 3 && !endsInTwoCounts {
		weight -= 4
	}
	if c.length == 1 {
		weight -= 2
	}
	if c.isWord() {
		weight -= 2
		if !l.wordOf(c).is(unknown) {
			weight -= 2
		}
		answersAbove := answers && c.clue.found() && l.colonFollows(c)
		if answersAbove || l.namesGuesser(c) {
			weight -= 3
		}
	}
	return weight
}

// opensWithHeading finds what is left of "2 correct: 1 in the right spot" without its first count.
func (c clue) opensWithHeading() bool { return c.words.at(0).is(verdict) && c.words.at(1).is(colon) }
