package notation

import "unicode/utf8"

// Each line has its cost in every stage, and a record could have half a million.
// No chat or log comes near this many.
const mostLines = 100_000

// A thinner thins out a record that has more than mostLines, nearly all of which must be short.
type thinner struct {
	isThinned bool
	kept      map[shortLine]int
}

// A shortLine is what short lines with no sign of a clue are told apart by.
type shortLine struct {
	bytes, characters int
}

func newThinner(lines int) thinner {
	return thinner{isThinned: lines > mostLines, kept: map[shortLine]int{}}
}

// admits is false for a short line that is no clue, once more are like it than a record can have guesses.
// If it was a guess after all, its clue is left alone, and is an error.
func (th thinner) admits(text string) bool {
	const longestShortLine = MaxBytes / mostLines
	if !th.isThinned || len(text) > longestShortLine {
		return true
	}
	for at := 0; at < len(text); {
		t := nextToken(text[at:])
		if t.is(counting|longNumber|verdict|placeNoun) || t.text == "+" || isPegRun(t.text) {
			return true
		}
		at += len(t.text)
	}
	like := shortLine{len(text), utf8.RuneCountInString(text)}
	th.kept[like]++
	return th.kept[like] <= 2*MaxTurns
}
