package match

import (
	"cmp"
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// solo is the plain game: one player guesses, and each guess earns a clue.
type solo struct{}

func (solo) draft(s Setup, p *play.Play) (err error) {
	p.Challenge, err = s.challengeIn(cmp.Or(s.Game, setup.DefaultGame))
	if err == nil && s.Evil {
		err = makeEvil(p)
	}
	return err
}

func (solo) begin(context.Context, Host, Setup, *play.Play) error { return nil }

func (solo) meaning(_ *Match, line Line) (Action, error) {
	return Guess{Text: line.Text, Fresh: line.Fresh}, nil
}

func (solo) check(m *Match, guess game.Code) (coach.Record, error) {
	return m.record(), m.play.Rules.CheckGuess(guess)
}

func (solo) move(ctx context.Context, m *Match, guess game.Code) (change, error) {
	if err := m.host.Quota.CheckTurn(&m.play); err != nil {
		return nil, err
	}
	secret, err := m.secretFor(ctx, guess)
	return func(p *play.Play) {
		p.Guesses = append(p.Guesses, guess)
		p.Secret = secret
	}, err
}

func (solo) events(m *Match, before *play.Play) (events []Event) {
	for i := len(before.Guesses); i < len(m.turns); i++ {
		events = append(events, Clued{i + 1, m.turns[i]})
	}
	return events
}

func (solo) ask(m *Match, command Command) (Question, error) {
	return m.question(command, m.record()), nil
}

func (solo) reviewed(m *Match) ([]coach.Record, error) { return []coach.Record{m.record()}, nil }

func (solo) describe(_ *Match, s *State) { s.again.Evil = s.Mode == play.Evil }
