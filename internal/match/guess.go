package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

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

// board returns the record of one side. Only in a duel of two people is a guess typed for the rival's.
func (m *Match) board(rival bool) coach.Record {
	if rival && m.friendly() {
		return m.rivalRecord()
	}
	return coach.Record{Rules: m.play.Rules, Turns: m.turns, Hard: m.play.Hard}
}

func (m *Match) rivalsMove() bool { return m.play.Awaits() == play.RivalGuesses }

func (m *Match) guess(ctx context.Context, g Guess) error {
	guess := game.Clean(g.Text)
	isNext := g.Rival == m.rivalsMove() && g.Turn == len(m.board(g.Rival).Turns)+1
	err := ErrMovedOn
	if g.Turn == 0 || isNext {
		err = m.playTurn(ctx, guess, g.Fresh)
	}
	// The first sending has got through, though its answer may not have.
	turns := m.board(g.Rival).Turns
	played := g.Turn > 0 && g.Turn <= len(turns) && turns[g.Turn-1].Guess == guess
	if errors.Is(err, ErrMovedOn) && played {
		return nil
	}
	return err
}

func (m *Match) playTurn(ctx context.Context, guess game.Code, fresh bool) error {
	if err := m.check(guess, fresh); err != nil {
		return inGame(m.play.Challenge, err)
	}
	if m.rivalsMove() {
		return m.change(func(p *play.Play) { addRivalGuess(p, guess) })
	}
	if err := cmp.Or(m.host.Quota.CheckTurn(&m.play), m.askReferee()); err != nil {
		return err
	}
	secret, err := m.secretFor(ctx, guess)
	if err != nil {
		return err
	}
	computers, err := m.computersGuess(ctx)
	if err != nil {
		return err
	}
	return m.change(func(p *play.Play) {
		p.Guesses = append(p.Guesses, guess)
		p.Secret = secret
		if computers != "" {
			addRivalGuess(p, computers)
		}
	})
}

func (m *Match) check(guess game.Code, fresh bool) error {
	legal := m.play.Rules.CheckGuess
	switch {
	case m.Over():
		return errOver
	case m.play.Awaits() == play.PlayerReplies:
		return ErrClueAwaited
	case m.play.Puzzle != nil:
		legal = m.play.Rules.CheckSecret
	}
	if err := legal(guess); err != nil {
		return err
	}
	board := m.board(m.rivalsMove())
	if fresh {
		if at := slices.IndexFunc(board.Turns, func(turn game.Turn) bool { return turn.Guess == guess }); at >= 0 {
			return RepeatedGuess(at + 1)
		}
	}
	if board.Hard {
		if number, would := board.Broken(guess); number > 0 {
			return &HardError{number, board.Turns[number-1], would}
		}
	}
	return nil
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
