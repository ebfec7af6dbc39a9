package match

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// A kind is one way to play. Each embeds [solo], and says only how it differs.
type kind interface {
	// draft checks a setup, and gives a new play its rules. It is quick, and reads no history.
	draft(Setup, *play.Play) error
	// begin gives that play whatever else it needs, or puts one that must be finished first in its place.
	begin(context.Context, Host, Setup, *play.Play) error

	// meaning says what a typed line is, if it is no command.
	meaning(*Match, Line) (Action, error)
	// side returns the guesses of the player or of a rival, and whether the next is theirs.
	side(m *Match, rival bool) (guesses []game.Code, toMove bool)
	// check returns the record that a guess would join, or why it is not taken.
	check(*Match, game.Code) (coach.Record, error)
	// move works out what a checked guess does to the play, which may be slow.
	move(context.Context, *Match, game.Code) (change, error)

	// describe completes a state, which also says what the coach and a review may do.
	describe(*Match, *State)
}

// A change is made to a copy of the play, which is then saved.
type change func(*play.Play)

func (s Setup) kind() kind {
	switch {
	case s.Lesson != "":
		return lesson{}
	case s.Puzzle, s.Rated:
		return puzzle{}
	case s.Duel:
		return duel{}
	}
	return solo{}
}

func kindOf(p *play.Play) kind {
	var k kind = solo{}
	switch name, _ := p.Kind(); name {
	case play.PuzzleKind:
		k = puzzle{}
	case play.DuelKind:
		k = duel{}
	case play.LessonKind:
		k = lesson{}
	}
	if p.Sealed {
		return seat{k}
	}
	return k
}

func (m *Match) kind() kind { return kindOf(&m.play) }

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

// secretFor returns the secret that answers a guess.
// Only an evil one changes, and not for a guess whose clue is known.
func (m *Match) secretFor(ctx context.Context, guess game.Code) (game.Code, error) {
	if m.play.Mode != play.Evil || slices.Contains(m.play.Guesses, guess) {
		return m.play.Secret, nil
	}
	return Queued(ctx, m.host.Dodging, func(ctx context.Context) (game.Code, error) {
		return dodge(ctx, m.record(), guess)
	})
}

// dodge returns a secret whose clue to the guess keeps most candidates. Among
// equals it takes the fewest placed, which also avoids a win, then the fewest present.
func dodge(ctx context.Context, record coach.Record, guess game.Code) (game.Code, error) {
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	parts, err := p.Split(ctx, guess)
	if err != nil {
		return "", err
	}
	clue := slices.MinFunc(slices.Collect(maps.Keys(parts)), func(a, b game.Clue) int {
		return cmp.Or(parts[b]-parts[a], a.Placed-b.Placed, a.Present-b.Present)
	})
	p, err = p.After(ctx, game.Turn{Guess: guess, Clue: clue})
	if err != nil {
		return "", err
	}
	return p.Sample(1, uint64(p.Count()))[0], nil
}
