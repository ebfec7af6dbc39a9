package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A Reply is the clue for one of the rival's guesses, from a player who keeps the secret in their head.
type Reply struct {
	Turn int `json:"turn"` // an earlier one corrects its clue; 0 is the one that waits
	game.Clue
}

// A FalseClue refuses a reply with which no secret would fit.
type FalseClue struct {
	coach.Reading       // the rival's turns, with the reply
	Suspects      []int // those that alone could be the wrong one, from 1. The reply's is always among them
}

func (*FalseClue) Error() string { return "no secret gives these clues" }

func (m *Match) reply(ctx context.Context, r Reply) error {
	d := m.play.Duel
	if d == nil || d.Mine != "" {
		return coach.ErrNoSuchTurn
	}
	at := cmp.Or(r.Turn, len(d.Clues)+1) - 1
	switch {
	case at < 0 || at >= len(d.Guesses):
		return coach.ErrNoSuchTurn
	case at < len(d.Clues) && d.Clues[at] == r.Clue: // a retry
		return nil
	case m.Over():
		return errOver
	case r.Placed == m.play.Rules.Length && at+1 < len(d.Guesses): // the duel would have ended there
		return coach.ErrNoSuchTurn
	}
	replied := *d
	replied.Clues = slices.Replace(slices.Clone(d.Clues), at, min(at+1, len(d.Clues)), r.Clue)
	if err := m.checkClues(ctx, replied.Turns()); err != nil {
		return err
	}
	return m.change(func(p *play.Play) { p.Duel = &replied })
}

func (m *Match) source() coach.Source {
	return coach.Source{Game: m.play.Game, Changes: setup.ChangesTo(m.play.Rules)}
}

// checkClues refuses turns that no secret fits.
func (m *Match) checkClues(ctx context.Context, turns []game.Turn) error {
	reading, err := m.source().FromTurns(turns, false)
	if err != nil {
		return err
	}
	left, err := Queued(ctx, m.host.Dodging, reading.Left)
	if err != nil || left.Candidates > 0 {
		return err
	}
	solution, err := Queued(ctx, m.host.Dodging, reading.Solve)
	if err != nil {
		return err
	}
	return &FalseClue{reading, solution.Suspects}
}

// parseReply reads a clue for the guess that waits, or "fix" with a turn's number and its clue. It is nil for any other line.
func (m *Match) parseReply(line Line) (*Reply, error) {
	d := m.play.Duel
	if d == nil || d.Mine != "" || m.Over() {
		return nil, nil
	}
	command, rest := assistantCommand(line.Text)
	if command != Fix && m.play.Awaits() != play.PlayerReplies {
		return nil, nil
	}
	number := len(d.Guesses)
	if command == Fix {
		number, rest = coach.CutTurnNumber(rest)
	}
	if number < 1 || number > len(d.Guesses) {
		return nil, coach.ErrNoSuchTurn
	}
	guess := d.Guesses[number-1]
	typed, err := coach.NewAssistant(m.source(), line.Bare)
	if err == nil {
		typed, err = typed.Add(rest, guess)
	}
	if err != nil || typed.PlacedOnly || typed.Turns[0].Guess != guess {
		return nil, ErrClueAwaited
	}
	return &Reply{number, typed.Turns[0].Clue}, nil
}
