package notation

// A line that can't be read is either talk, which is skipped, or a spoiled turn,
// which must not be. This file tells them apart, and errs towards a turn.

import (
	"context"
	"slices"
	"strings"
	"unicode"
)

// looksLikeClue reports whether the tokens count something that is right, wrong or in some place.
func (ts tokens) looksLikeClue() bool {
	opensAsClue := ts.at(0).is(number|every) && ts.at(1).is(copula)
	hasClueWords := ts.has(counting|placeNoun) && ts.has(verdict)
	isDoubtful := ts.has(doubt) && (opensAsClue || hasClueWords)
	if ts.hasTally() || isDoubtful && !ts.has(question) {
		return true
	}
	if tag := len(ts) - 3; ts.at(tag).is(comma) && ts[tag+1].is(good) && ts[tag+2].is(question) {
		ts = ts[:tag] // "At 7, right?"
	}
	const reach = 5 // tokens from a count to what is said of it
	for i, t := range ts {
		if !t.is(number) || t.text == "NO" || ts.at(i+1).is(counter) {
			continue
		}
		near := ts[i+1 : min(i+1+reach, len(ts))]
		isCount := t.text != "ONE" || near.count(verdict) > 1 // and not that of "the right one"
		leadsToVerdict := isCount && near.at(0).is(filler|verdict)
		isAboutSymbols := t.is(numeral) || near.has(symbolNoun|copula) || leadsToVerdict
		saysWhere := ts[i:].has(placeNoun) && ts.has(verdict|doubt)
		isLabelled := ts.at(i+1).is(label) && !ts[i+1].isLetterLabel()
		isJudged := isAboutSymbols && near.has(verdict)
		if isJudged || saysWhere || isLabelled {
			return true
		}
		heading := ts.at(i - 1)
		if heading.is(colon) {
			heading = ts.at(i - 2)
		}
		if t.is(numeral) && heading.is(label|placeNoun|verdict) && !heading.isLetterLabel() {
			return true
		}
	}
	return false
}

// judgesAll finds "all are wrong" and 没有数字正确, which have no number.
func (ts tokens) judgesAll() bool { return ts.has(every|lacking) && ts.has(verdict) }

func (ts tokens) isRowOfDigits() bool { return ts.count(numeral) > 2 && ts.allAre(numeral|comma) }

// opensWithDigits allows for one spoiled symbol before them.
func (l *line) opensWithDigits() bool {
	words := l.tokens.after(l.body).keep(^punctuation)
	isSpoiled := words.at(0).is(unknown|doubt) && words.at(1).start == words[0].end
	return words.at(0).is(numeral|longNumber) || isSpoiled && words.at(1).is(numeral|longNumber)
}

// framesOfTurns returns what the record says before the guesses that have their clues beside them, where it does so twice.
func framesOfTurns(ctx context.Context, lines []*line, s shape) map[string]bool {
	frames := map[string]bool{}
	for _, l := range untilDone(ctx, lines) {
		for _, c := range l.codes {
			if c.shape != s || !c.clue.found() {
				continue
			}
			frame := l.frameOf(c)
			_, again := frames[frame]
			frames[frame] = again && strings.ContainsFunc(frame, unicode.IsLetter)
		}
	}
	return frames
}

// hasFramedCode reports whether the line opens just as the turns do, and goes on to something like a clue.
func (l *line) hasFramedCode(s shape, frames map[string]bool) bool {
	return slices.ContainsFunc(l.codes, func(c code) bool {
		return c.shape == s && l.tokens.after(c.end).has(counting|verdict|placeNoun|doubt) && frames[l.frameOf(c)]
	})
}

// opensWithWord reports whether a word of the shape stands where a guess would, before some words of a clue.
func (s shape) opensWithWord(l *line) bool {
	return slices.ContainsFunc(l.codes, func(c code) bool {
		after := l.tokens.after(c.end)
		isStrange := c.shape == s && c.isWord() && l.wordOf(c).is(unknown)
		isSpoiledClue := after.has(counting) && after.has(doubt|question)
		opensSentence := after.at(0).is(filler|copula|article) && !(isSpoiledClue && after.at(1).is(number))
		clueFollows := !opensSentence && (isSpoiledClue || after.has(verdict|placeNoun|label))
		return isStrange && clueFollows && l.opensPhrase(c)
	})
}

// looksLikeTurn reports whether a line with no guess of the record's shape, and no clue, may be a spoiled turn.
func (r pieceReader) looksLikeTurn(l *line) bool {
	ts := l.tokens.withoutOtherNumbers()
	judgesDigits := ts.judgesAll() && (l.tokens.after(l.body).count(numeral) > 1 || l.opensWithDigits())
	if judgesDigits || ts.looksLikeClue() {
		return true
	}
	// A guess is no code if its line is too long, or if it runs into a word.
	isGuess := func(t token) bool { return t.is(longNumber) && len(t.text) == r.length }
	hasGuess := r.class == digits && slices.ContainsFunc(ts, isGuess)
	if l.isTooLong() || hasGuess && ts.has(verdict) {
		return hasGuess
	}
	if ts.count(label) == 1 && ts.at(ts.index(label)+1).is(colon) && len(ts) <= 4 {
		return true // Cows: x
	}
	if r.class == colourSymbols && ts.count(colourName) == r.length-1 && ts.count(unknown|doubt) == 1 {
		return true
	}
	if r.opensWithWord(l) {
		return true
	}
	if l.speaker != "" || l.stamped {
		return false
	}
	words := l.tokens[max(l.tokens.index(^punctuation), 0):]
	opensWithNumber := words.at(0).is(numeral|longNumber) && !words.at(1).is(counter|other)
	opensWithColours := r.class == colourSymbols && words.at(0).is(colourName) && words.at(1).is(colourName)
	if opensWithNumber || opensWithColours {
		return true
	}
	at := slices.IndexFunc(l.codes, func(c code) bool { return c.class == letters && c.start >= l.body })
	if r.class != letters || at < 0 {
		return false
	}
	// Any sentence starts with a word, so go by what follows it.
	first := l.codes[at]
	fields := strings.Fields(l.text[first.end:])
	isNear := differByOneAtMost(first.length, r.length)
	hasOneWordAfter := first.length == r.length && len(fields) == 1 && !ts.has(counter|fullStop)
	hasCountAfter := isNear && len(fields) <= 4 && ts.after(first.end).at(0).is(numeral)
	return first.start <= l.body+1 && (hasOneWordAfter || hasCountAfter)
}
