package notation

import (
	"slices"
	"strconv"

	"github.com/moo/moo/game"
)

// A gameWatcher notices turns that are guesses at a second secret.
type gameWatcher struct {
	exchanges [][2]string // who guessed, and who answered
	numbered  []numberedGuess
}

type numberedGuess struct {
	side   string
	number int
	guess  game.Code
}

func (w *gameWatcher) startsAnother(guess, clue *piece) bool {
	return w.swapsSides(guess.speaker, clue.speaker) || guess == clue && w.numbersAnew(guess)
}

// swapsSides reports whether each of two people has now answered a guess of the other's.
func (w *gameWatcher) swapsSides(guesser, answerer string) bool {
	if guesser == answerer || guesser == "" || answerer == "" {
		return false
	}
	if !slices.Contains(w.exchanges, [2]string{guesser, answerer}) {
		w.exchanges = append(w.exchanges, [2]string{guesser, answerer})
	}
	return slices.Contains(w.exchanges, [2]string{answerer, guesser})
}

// numbersAnew reports whether moo has given an earlier turn's number to another guess: on a second board, or in a next game.
func (w *gameWatcher) numbersAnew(turn *piece) bool {
	parts := ownTurn().FindStringSubmatch(turn.raw)
	if parts == nil {
		return false
	}
	number, _ := strconv.Atoi(parts[2])
	this := numberedGuess{parts[1], number, turn.guess.text}
	// A Markdown list may give every item the number 1.
	hasCounted := slices.ContainsFunc(w.numbered, func(n numberedGuess) bool { return n.number > number })
	clashes := slices.ContainsFunc(w.numbered, func(n numberedGuess) bool {
		isOtherTurn := n.side != this.side || hasCounted && n.guess != this.guess
		return n.number == number && isOtherTurn
	})
	w.numbered = append(w.numbered, this)
	return clashes
}
