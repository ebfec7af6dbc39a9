package match

import (
	"context"
	"errors"
	"fmt"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
)

// A HardError refuses a guess that could not be the secret.
type HardError struct {
	Number int       // of the turn that it breaks
	Turn   game.Turn // that turn
	Would  game.Clue // what the turn would have got, were the guess the secret
}

func (e *HardError) Error() string { return fmt.Sprintf("the guess breaks turn %d", e.Number) }

// A RepeatedGuess refuses a guess that is on the board. It is the number of that turn.
type RepeatedGuess int

func (turn RepeatedGuess) Error() string {
	return fmt.Sprintf("the guess is that of turn %d", int(turn))
}

func (m *Match) guess(ctx context.Context, g Guess) error {
	guess := m.play.Rules.Clean(g.Text)
	rivalsMove := m.play.Awaits() == play.RivalGuesses
	isNext := g.Rival == rivalsMove && g.Turn == len(m.guessesOf(g.Rival))+1
	err := ErrMovedOn
	if g.Turn == 0 || isNext {
		err = m.playTurn(ctx, guess, g.Fresh)
	}
	// The first sending has got through, though its answer may not have.
	guesses := m.guessesOf(g.Rival)
	played := g.Turn > 0 && g.Turn <= len(guesses) && guesses[g.Turn-1] == guess
	if errors.Is(err, ErrMovedOn) && played {
		return nil
	}
	return err
}

func (m *Match) playTurn(ctx context.Context, guess game.Code, fresh bool) error {
	if err := m.check(guess, fresh); err != nil {
		return inGame(m.play.Challenge, err)
	}
	move, err := m.kind().move(ctx, m, guess)
	if err != nil {
		return err
	}
	return m.change(move)
}

func (m *Match) check(guess game.Code, fresh bool) error {
	if m.Over() {
		return errOver
	}
	record, err := m.kind().check(m, guess)
	if err != nil {
		return err
	}
	if fresh && record.TurnOf(guess) > 0 {
		return RepeatedGuess(record.TurnOf(guess))
	}
	return checkHard(record, guess)
}

func checkHard(record coach.Record, guess game.Code) error {
	if !record.Hard {
		return nil
	}
	if number, would := record.Broken(guess); number > 0 {
		return &HardError{number, record.Turns[number-1], would}
	}
	return nil
}

// Check returns what is wrong so far with a guess that is still being typed, or nil.
func (m *Match) Check(g Guess) error {
	guess := m.play.Rules.Clean(g.Text)
	err := m.check(guess, g.Fresh)
	short, ok := errors.AsType[*game.Error](err)
	if ok && short.Reason == game.WrongLength && short.Got < short.Want {
		sofar := m.play.Rules
		sofar.Length = short.Got
		sofar.Words = false
		err = sofar.CheckGuess(guess)
	}
	return inGame(m.play.Challenge, err)
}
