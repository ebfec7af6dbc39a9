package match

import (
	"cmp"
	"context"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// solo is the plain game: one player guesses, and each guess earns a clue.
type solo struct{}

func (solo) draft(s Setup, p *play.Play) (err error) {
	p.Challenge, err = s.challengeIn(cmp.Or(s.Game, setup.DefaultGame))
	if err != nil || !s.Evil {
		return err
	}
	if p.Rules.Secrets() > solver.MaxSecrets {
		return refuse.EvilTooLarge
	}
	p.Mode = play.Evil
	return nil
}

func (solo) begin(context.Context, Host, Setup, *play.Play) error { return nil }

func (solo) meaning(_ *Match, line Line) (Action, error) {
	if strings.HasPrefix(string(game.Clean(line.Text)), "/") { // which no alphabet has
		return nil, refuse.UnknownCommand
	}
	return Guess{Text: line.Text, Fresh: line.Fresh}, nil
}

func (solo) side(m *Match, rival bool) ([]game.Code, bool) { return m.play.Guesses, !rival }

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

func (solo) describe(m *Match, s *State) {
	s.Reviewed = []coach.Record{m.record()}
	s.Again.Evil = s.Mode == play.Evil
}
