package notation

// Some lines have a code or a clue and are still no turn. This file names each such
// kind of line, and errs towards keeping a line, which then becomes an error.

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/moo/moo/game"
)

var (
	comment = pattern(`^(#($|\D)|//|EXAMPLE\b|FOR EXAMPLE\b|例如|MOO\b)`)
	// As moo numbers a turn, with two spaces before the clue, and in a duel after the side's name.
	ownTurn = pattern(`^(?:> *)*(?:(\S+)  +)?(\d+)\. \S.*  \S`)
	quoted  = pattern(`“[^”]*”|「[^」]*」`)
)

// An asideFinder knows how far into the record it is.
type asideFinder struct {
	shape
	isOwn    bool // the record is moo's output, which has commentary
	begun    bool
	prompted bool // the line above is a code at a prompt, so this one may be its clue
	sharing  bool // within moo's share text, whose pegs have no guesses
	played   map[game.Code]bool
	labels   map[string]bool // that the turns have, without their numbers
}

// withoutAsides drops the pieces that are no part of a turn, and marks those that may be none.
func withoutAsides(ctx context.Context, pieces []piece, s shape) []piece {
	f := asideFinder{shape: s, played: map[game.Code]bool{}}
	f.isOwn = slices.ContainsFunc(pieces, func(p piece) bool { return p.part == wholeTurn && ownTurn().MatchString(p.raw) })
	f.labels = labelsOfTurns(pieces)
	kept := pieces[:0]
	for _, p := range untilDone(ctx, pieces) {
		f.sharing = strings.HasPrefix(p.text, "MOO ") || f.sharing && isShareRow(p)
		isAside := p.part != talk && !p.isRow && f.isAside(p)
		if isAside {
			p.part = talk
		}
		f.prompted = p.part == loneGuess && isPrompt(p)
		if p.part == loneGuess && f.mayBeMention(p) {
			p.optional = true
		}
		if p.part == wholeTurn || p.part == loneGuess && !p.optional {
			f.begun = true
			f.played[p.guess.text] = true
		}
		isAnswer := p.part == clueAlone && len(kept) > 0 && !p.optional
		f.begun = f.begun || isAnswer
		mayGoOn := !isAside && p.tokens.has(placeNoun)
		if p.part != talk || mayGoOn || p.hasLoneCode(s) {
			kept = append(kept, p)
		}
	}
	return kept
}

func isShareRow(p piece) bool {
	return !strings.ContainsFunc(p.text, func(r rune) bool { return isDigit(r) || isLetter(r) })
}

func (f asideFinder) isAside(p piece) bool {
	isWordAndNumber := p.part == wholeTurn && p.clue.isLoneNumber() && p.guess.class == letters
	switch {
	case p.part == wholeTurn && ownTurn().MatchString(p.raw) && !strings.HasPrefix(p.text, "#"):
		return false
	case f.sharing:
		return true
	case comment().MatchString(p.raw), comment().MatchString(p.text):
		return p.part != loneGuess && !(p.part == wholeTurn && p.guess.start == 0)
	case f.isOwn && f.isCommentary(p):
		return true
	case p.part == spoiled && (isPrompt(p) || revealsSecret(p)):
		return true
	case isWordAndNumber && p.wordOf(p.guess).is(counter):
		return p.clue.counts[0].n > 0 || !f.begun // Round 2
	}
	if f.begun || f.prompted {
		return false
	}
	return !f.labels[p.label()] && !f.opensWithWord(p.line) && isPreamble(p)
}

// labelsOfTurns returns the "Guess" of "Guess 2: 1234 1A2B", which no title has.
func labelsOfTurns(pieces []piece) map[string]bool {
	labels := map[string]bool{}
	for _, p := range pieces {
		isNumbered := p.body > 0 || p.part == wholeTurn && p.hasNumberedLabel()
		if p.part == wholeTurn && isNumbered && strings.ContainsFunc(p.label(), unicode.IsLetter) {
			labels[p.label()] = true
		}
	}
	return labels
}

// label returns the line's speaker and numbering, but for numbers and signs.
func (l *line) label() string { return strings.TrimFunc(l.frameOf(code{start: l.body}), isSeparator) }

// isPrompt finds one word that was typed at a prompt.
func isPrompt(p piece) bool {
	isTyped := strings.HasPrefix(p.text, ">") && (len(strings.Fields(p.text[1:])) <= 1 || p.part == loneGuess)
	return isTyped && !p.tokens.hasTally()
}

func isAboutSecret(p piece) bool {
	before := p.tokens
	if p.guess.text != "" {
		before = before.before(p.guess.start)
	}
	return before.has(secretWord|winWord) || lex(p.speaker).has(secretWord|winWord)
}

func revealsSecret(p piece) bool { return isAboutSecret(p) && !p.tokens.looksLikeClue() }

// isCommentary finds moo's sentences, which speak of guesses already made, or quote any clue that they have.
func (f asideFinder) isCommentary(p piece) bool {
	namesPlayed := slices.ContainsFunc(p.codes, func(c code) bool { return f.played[c.text] })
	isCorrection := p.tokens.hasTally() || slices.Contains([]style{listed, pegged, bare}, p.clue.style)
	if namesPlayed && !isCorrection && p.part != loneGuess {
		return true
	}
	unquoted := quoted().ReplaceAllString(p.text, "")
	isNewTurn := p.part == wholeTurn && unquoted == p.text && !f.played[p.guess.text]
	isPlain := p.clue.style == tallied || p.clue.rest == 0 && p.clue.style != bare
	if isNewTurn && isPlain {
		return false
	}
	ts := lex(unquoted)
	hasWords := ts.has(unknown) || ts.has(copula|andWord|filler) && ts.has(verdict)
	isProse := hasWords || unquoted != p.text || lex(p.speaker).has(unknown|secretWord)
	opensWithNumber := ts.at(0).is(numeral|longNumber) && len(ts) < 6 && !f.played[game.Code(ts[0].text)]
	return isProse && !opensWithNumber && !ts.hasTally()
}

// mayBeMention reports whether a code with no clue on its line need not be a guess.
func (f asideFinder) mayBeMention(p piece) bool {
	before := p.bodyBefore(p.guess).keep(^punctuation)
	inChat := p.stamped || p.speaker != ""
	followsOtherWords := len(before) > 0 && !before.has(guessWord)
	isTitle := !f.begun && !inChat && followsOtherWords
	isDiscussed := f.played[p.guess.text] && !p.isAlone(p.guess)
	isSetAside := isTitle || strings.HasPrefix(p.text, ">") || comment().MatchString(p.text)
	isOtherNumber := isAboutSecret(p) || isAmount(slices.Concat(lex(p.speaker), before), p.tokens.after(p.guess.end))
	return isDiscussed || isSetAside || isOtherNumber
}

// isAmount reports whether the number between these is one such as "Score: 380" or "380 points".
func isAmount(before, after tokens) bool {
	name := before.last()
	isTurn := name.is(guessWord) || before.at(len(before)-2).is(number|doubt) && !name.is(amountName) // 第3次
	isNamed := name.is(counter) && !isTurn && span(name.text, isDigit) == 0
	return isNamed || name.text == "SCORE" || after.at(0).is(counter)
}
