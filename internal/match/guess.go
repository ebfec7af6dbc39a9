package match

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/moo/moo/game"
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
	guess := game.Clean(g.Text)
	err := ErrMovedOn
	if g.Turn == 0 || g.Turn == len(m.turns)+1 {
		err = m.playTurn(ctx, guess, g.Fresh)
	}
	// The first sending has got through, though its answer may not have.
	played := g.Turn > 0 && g.Turn <= len(m.turns) && m.turns[g.Turn-1].Guess == guess
	if errors.Is(err, ErrMovedOn) && played {
		return nil
	}
	return err
}

func (m *Match) playTurn(ctx context.Context, guess game.Code, fresh bool) error {
	if err := m.check(guess, fresh); err != nil {
		return inGame(m.play.Challenge, err)
	}
	if err := m.askReferee(); err != nil {
		return err
	}
	secret, err := m.secretFor(ctx, guess)
	if err != nil {
		return err
	}
	return m.change(func(p *play.Play) {
		p.Guesses = append(p.Guesses, guess)
		p.Secret = secret
	})
}

func (m *Match) check(guess game.Code, fresh bool) error {
	if m.Over() {
		return errOver
	}
	if err := m.play.Rules.CheckGuess(guess); err != nil {
		return err
	}
	if at := slices.Index(m.play.Guesses, guess); fresh && at >= 0 {
		return RepeatedGuess(at + 1)
	}
	if m.play.Hard {
		if number, would := m.record().Broken(guess); number > 0 {
			return &HardError{number, m.turns[number-1], would}
		}
	}
	return m.host.Quota.CheckTurn(&m.play)
}

// Check returns what is wrong so far with a guess that is still being typed, or nil.
func (m *Match) Check(g Guess) error {
	guess := game.Clean(g.Text)
	err := m.check(guess, g.Fresh)
	short, ok := errors.AsType[*game.Error](err)
	if ok && short.Reason == game.WrongLength && short.Got < short.Want {
		sofar := m.play.Rules
		sofar.Length = short.Got
		err = sofar.CheckGuess(guess)
	}
	return inGame(m.play.Challenge, err)
}
