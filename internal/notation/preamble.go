package notation

// Titles and rules come before the first turn, and may sound much like a clue.

import (
	"slices"
	"strings"
)

func isPreamble(p piece) bool {
	words := p.tokens.withoutOtherNumbers().keep(^punctuation)
	if words.has(legendWord) || lex(p.speaker).has(legendWord) {
		opensWithGuess := p.part == wholeTurn && p.guess.start <= p.body+1
		return p.part != loneGuess && !opensWithGuess
	}
	if p.part != clueAlone && p.part != spoiled || mayBeFirstTurn(p, words) {
		return false
	}
	switch {
	case namesGame(p, words), explainsLabel(p, words):
		return true
	case p.part == clueAlone && p.clue.style != worded:
		return p.optional && !words.has(numeral|longNumber)
	case p.part == clueAlone && p.clue.rest < 2:
		return false
	case p.clue.found() || words.looksLikeClue():
		return isInstruction(p, words)
	}
	first := words.index(number | longNumber)
	if p.guess.text != "" {
		return first > 0 && !words.has(guessWord)
	}
	isListedRule := words.at(0).is(numeral) && words.at(1).is(unknown|symbolNoun|filler) && words.count(numeral) == 1
	return !words.has(doubt) && (first != 0 || isListedRule)
}

// mayBeFirstTurn reports whether the line has the signs of a turn, though a spoiled one.
func mayBeFirstTurn(p piece, words tokens) bool {
	isLabelled := words.at(0).is(guessWord) && (p.body > 0 || p.tokens.after(words[0].end).at(0).is(colon))
	opensWithGuess := p.guess.text != "" && p.bodyBefore(p.guess).allAre(punctuation)
	if isLabelled || opensWithGuess || lex(p.speaker).has(guessWord) {
		return true
	}
	hasGuess := p.guess.isGuessLike() || words.count(colourName) > max(words.count(peg), 1)
	hasClueWords := words.has(counting) && words.has(verdict|placeNoun)
	isDamaged := words.has(doubt) && words.looksLikeClue() && !words.has(guessWord)
	return hasGuess && hasClueWords || isDamaged
}

// namesGame finds the titles "1A2B 游戏" and "Hit and Blow".
func namesGame(p piece, words tokens) bool {
	if p.clue.style == pegged && words.has(andWord) && !words.has(number) {
		return true
	}
	const longestReply = 5 // tokens of a clue with a word or two before it
	before, after, found := strings.Cut(p.text, "1A2B")
	if !found {
		return false
	}
	isTitle := lex(before+after).has(unknown|counter|symbolNoun) && !strings.ContainsAny(before+after, "0123456789?\uFFFD")
	opensTitle := before == "" && !strings.HasPrefix(after, ",")
	isInTitle := before != "" && len(words) > longestReply && !words.has(colourName)
	return isTitle && (opensTitle || isInTitle)
}

// explainsLabel finds "Pico: one digit is right, but in the wrong place".
func explainsLabel(p piece, words tokens) bool {
	subject := words.keep(meaningful).at(0)
	opensWithLabel := subject.is(label) && !subject.is(number)
	namesLabel := opensWithLabel || lex(p.speaker).has(label) && !p.stamped
	return namesLabel && words.has(placeNoun|verdict) && !slices.ContainsFunc(p.codes, code.isGuessLike)
}

// isInstruction finds "Guess the 4 digits in the right order", which has more words
// before its count than a spoiled guess would make.
func isInstruction(p piece, words tokens) bool {
	hasGuess := slices.ContainsFunc(p.codes, func(c code) bool {
		followsNumber := p.body > 0 && c.start <= p.body+1
		return c.isGuessLike() || followsNumber && p.colonFollows(c)
	})
	first := words.index(number | longNumber)
	hasOneCount := words.count(numeral) <= 1 && !words.has(longNumber) && !words.hasTally()
	opensWithWords := first >= 2 && !words[:first].has(doubt)
	return opensWithWords && hasOneCount && !hasGuess
}
