package notation

// Some lines have a code or a clue and are still no turn. This file names each such
// kind of line, and errs towards keeping a line, which then becomes an error.

import (
	"slices"
	"strings"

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
}

// withoutAsides drops the pieces that are no part of a turn, and marks those that may be none.
func withoutAsides(pieces []piece, s shape) []piece {
	f := asideFinder{shape: s, played: map[game.Code]bool{}}
	f.isOwn = slices.ContainsFunc(pieces, func(p piece) bool { return p.part == wholeTurn && ownTurn().MatchString(p.raw) })
	kept := pieces[:0]
	for _, p := range pieces {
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
		f.begun = f.begun || p.part == clueAlone && len(kept) > 0 && !p.optional
		if p.part != talk || !isAside && p.tokens.has(placeNoun) || p.hasLoneCode(s) {
			kept = append(kept, p)
		}
	}
	return kept
}

func isShareRow(p piece) bool {
	return !strings.ContainsFunc(p.text, func(r rune) bool { return isDigit(r) || isLetter(r) })
}

func (f asideFinder) isAside(p piece) bool {
	switch {
	case p.part == wholeTurn && ownTurn().MatchString(p.raw) && !strings.HasPrefix(p.text, "#"):
		return false
	case f.sharing:
		return true
	case comment().MatchString(p.raw), comment().MatchString(p.text):
		return p.part != loneGuess && !(p.part == wholeTurn && p.guess.start == 0)
	case f.isOwn && f.isCommentary(p):
		return true
	case p.part == spoiled && (isPrompt(p) || isAboutSecret(p) && !p.tokens.looksLikeClue()):
		return true
	case p.part == wholeTurn && p.clue.isLoneNumber() && p.guess.class == letters && p.tokens.after(p.guess.start).at(0).is(counter):
		return p.clue.counts[0].n > 0 || !f.begun // Round 2
	}
	return !f.begun && !f.prompted && !f.opensWithWord(p.line) && isPreamble(p)
}

// isPrompt finds one word that was typed at a prompt.
func isPrompt(p piece) bool {
	return strings.HasPrefix(p.text, ">") && (len(strings.Fields(p.text[1:])) <= 1 || p.part == loneGuess) && !p.tokens.hasTally()
}

func isAboutSecret(p piece) bool {
	before := p.tokens
	if p.guess.text != "" {
		before = before.before(p.guess.start)
	}
	return before.has(secretWord|winWord) || len(p.speaker) > 0 && lex(p.speaker).has(secretWord|winWord)
}

// isCommentary finds moo's sentences, which quote any clue that they speak of.
func (f asideFinder) isCommentary(p piece) bool {
	if p.part != loneGuess && slices.ContainsFunc(p.codes, func(c code) bool { return f.played[c.text] }) && !p.tokens.hasTally() && p.clue.style != listed && p.clue.style != pegged && p.clue.style != bare {
		return true
	}
	unquoted := quoted().ReplaceAllString(p.text, "")
	ts := lex(unquoted)
	if p.part == wholeTurn && unquoted == p.text && !f.played[p.guess.text] && (p.clue.style == tallied || p.clue.rest == 0 && p.clue.style != bare) {
		return false
	}
	isProse := ts.has(unknown|copula|andWord|filler) && ts.has(unknown|verdict) || unquoted != p.text || p.speaker != "" && lex(p.speaker).has(unknown|secretWord)
	opensWithNumber := ts.at(0).is(numeral|longNumber) && len(ts) < 6 && !f.played[game.Code(ts[0].text)]
	return isProse && !opensWithNumber && !ts.hasTally()
}

// isPreamble finds the titles and rules above the first turn.
func isPreamble(p piece) bool {
	words := p.tokens.withoutOtherNumbers().keep(^punctuation)
	if words.has(legendWord) || lex(p.speaker).has(legendWord) {
		return p.part != loneGuess && !(p.part == wholeTurn && p.guess.start <= p.body+1)
	}
	announcesGuess := words.at(0).is(guessWord) && (p.body > 0 || p.tokens.after(words[0].end).at(0).is(colon))
	announcesGuess = announcesGuess || lex(p.speaker).has(guessWord) || p.guess.text != "" && p.tokens.before(p.guess.start).after(p.body).allAre(punctuation)
	hasColours := (words.count(colourName) > 1 && words.count(colourName) > words.count(peg) || p.guess.isStrong()) && words.has(counting) && words.has(verdict|placeNoun)
	if p.part != clueAlone && p.part != spoiled || announcesGuess || hasColours || words.has(doubt) && words.looksLikeClue() && !words.has(guessWord) {
		return false
	}
	if title := strings.Replace(p.text, "1A2B", "", 1); title != p.text && lex(title).has(unknown|counter|symbolNoun) && !strings.ContainsFunc(title, isDigit) {
		return !strings.ContainsAny(title, "?�") && (strings.HasPrefix(p.text, "1A2B") || len(words) > 5) // the game's other name
	}
	subject := words.keep(meaningful).at(0)
	namesLabel := subject.is(label) && !subject.is(number) || lex(p.speaker).has(label) && !p.stamped
	explainsLabel := namesLabel && words.has(placeNoun|verdict) && !slices.ContainsFunc(p.codes, code.isStrong)
	switch {
	case explainsLabel, p.clue.style == pegged && words.has(andWord) && !words.has(number), !words.has(numeral|longNumber) && p.part == clueAlone && p.clue.style != worded && p.optional:
		return true
	case p.part == clueAlone && (p.clue.style != worded || p.clue.rest < 2):
		return false
	case p.clue.found() || words.looksLikeClue():
		if slices.ContainsFunc(p.codes, func(c code) bool {
			return c.isStrong() || p.body > 0 && c.start <= p.body+1 && strings.HasPrefix(p.text[c.end:], ":")
		}) {
			return false
		}
	}
	// A sentence about the game has more words before its count than a spoiled guess would make.
	first := words.index(number | longNumber)
	hasOneNumber := words.count(numeral|longNumber) <= 1
	if p.part == spoiled && !words.looksLikeClue() {
		return p.guess.text == "" && !words.has(doubt) && (first != 0 || words[0].is(numeral) && words.at(1).is(unknown|symbolNoun|filler) && words.count(numeral) == 1) ||
			p.guess.text != "" && first > 0 && !words.has(guessWord)
	}
	return first >= 2 && hasOneNumber && !words.has(longNumber) && !words.hasTally() && !words[:first].has(doubt)
}

// mayBeMention reports whether a code with no clue on its line need not be a guess.
func (f asideFinder) mayBeMention(p piece) bool {
	before := p.tokens.before(p.guess.start).after(p.body).keep(^punctuation)
	isTitle := !f.begun && before.has(^guessWord) && !before.has(guessWord) && !p.stamped
	heading := slices.Concat(lex(p.speaker), before)
	name := heading.at(len(heading) - 1)
	isCount := name.is(counter) && !name.is(guessWord) && !isDigit(rune(name.text[0])) || name.text == "SCORE" || p.tokens.after(p.guess.end).at(0).is(counter)
	isDiscussed := f.played[p.guess.text] && !p.isAlone(p.guess)
	return isTitle && p.speaker == "" || isCount || isDiscussed || isAboutSecret(p) || strings.HasPrefix(p.text, ">") || comment().MatchString(p.text)
}
