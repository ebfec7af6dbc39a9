package notation

// A line that can't be read is either a title, which is skipped, or a spoiled
// turn, which must not be. This file tells them apart, and errs towards a turn.

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

var (
	cluelike = pattern(`\b\d ?[ABHSC]$|\d\s*[ABHS]\s*\d\s*[ABCW]\b|\d\s*(BULL|COW|BLACK|WHITE|HIT|BLOW|STRIKE|BALL)S?\b|` +
		`\d\s*(볼|스트라이크|ヒット|ブロー)|猜中了|位置[对對]\S*\s*\d|PLACED\W*\d`)
	// Comments, rules, what was typed at a prompt, and those of moo's own lines that resemble a turn.
	aside = pattern(`^(#($|\D)|//|[-=_*]{3,}$|>\s*\S*$|EXAMPLE\b|例如|MOO\b)`)
)

// isTitle tells "Round 2" from a turn, where the record's clues are not single numbers.
func (p *parser) isTitle(e entry) bool {
	numbered := words()[string(e.guess)].role == turnLabel || slices.Contains([]game.Code{"GAME", "LEVEL", "PUZZLE"}, e.guess)
	return numbered && len(e.clue) == 1 && e.clue.bare() && e.clue[0].count > 0 && p.options.Order != PlacedOnly && !p.options.OnlyTurns
}

func (p *parser) looksLikeTurn(l line) bool {
	begun := len(p.entries) > 0
	if rest, named := strings.CutPrefix(l.folded, "1A2B"); named && !begun && rest != "" && !strings.ContainsFunc(rest, isDigit) {
		return false // a title with the game's other name
	}
	startsWithDigit := span(splitter{}.trim(l.folded), isDigit) > 0 && !date().MatchString(l.folded)
	if cluelike().MatchString(l.folded) || begun && (startsWithDigit || IsClue(l.folded)) {
		return true
	}
	return slices.ContainsFunc(l.splits, func(s split) bool {
		switch found := shapeOf(s.guess); {
		case s.clue != nil && (len(s.clue) > 1 || !s.clue.bare()):
			return found.length > 1
		case !found.letters:
			return p.near(found) || s.clue != nil
		}
		return p.mayBeLetters() && p.wordLooksLikeGuess(s, begun)
	})
}

// near reports whether a guess is at most one symbol too long or short.
func (p *parser) near(found shape) bool {
	if p.shape.length == 0 {
		return found.length >= 3
	}
	return found.length > 1 && found.length >= p.shape.length-1 && found.length <= p.shape.length+1
}

func (p *parser) mayBeLetters() bool {
	return p.shape.letters || p.shape.length == 0 || strings.ContainsFunc(p.options.Alphabet, func(r rune) bool { return !isDigit(r) })
}

// wordLooksLikeGuess goes by what follows the word, since any sentence starts with one.
func (p *parser) wordLooksLikeGuess(s split, begun bool) bool {
	const mostWordsInClue = 4
	if !begun && (s.clue != nil || !strings.ContainsFunc(s.rest, isDigit)) {
		return false // such as "Puzzle 7" or "Lunch puzzle"
	}
	found, after := shapeOf(s.guess), strings.Fields(s.rest)
	if tokens, _ := lex(s.rest); len(tokens) > 0 && tokens[0].role != turnLabel && tokens[0].role != guessLabel {
		return p.near(found) && len(after) <= mostWordsInClue
	}
	return begun && found.length == p.shape.length && len(after) == 1 && s.rest[0] == ' ' && span(after[0], isDigit) < 3
}

// refuse says what is wrong with a line that should have been a turn.
func (p *parser) refuse(l line, here entry) error {
	if IsClue(l.folded) {
		return here.fail(NoGuess)
	}
	for _, s := range l.splits {
		if p.shapeOf(s.guess) == p.shape && !s.alone() {
			break // the guess is sound, so the fault is in the clue
		}
		if got := shapeOf(s.guess).length; s.clue != nil && got != p.shape.length && p.shape.length > 0 {
			failure := here.fail(BadGuess)
			failure.Err = &game.Error{Reason: game.WrongLength, Got: got, Want: p.shape.length}
			return failure
		}
	}
	if len(l.splits) > 0 && l.splits[0].alone() {
		return here.fail(NoClue)
	}
	return here.fail(Unreadable)
}
