package match

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/store"
)

// A Question is a copy of the game for the coach, so that it can think while the player goes on.
type Question struct {
	kind   Command
	record coach.Record
	told   []string
}

// An Answer has the field that its Kind names. A Fact is nil if nothing new is certain.
type Answer struct {
	Kind  Command
	Left  coach.Left
	Hint  coach.Hint
	Fact  *coach.Fact
	after int
}

// Question prepares Left, Deduce or Hint.
func (m *Match) Question(kind Command) Question {
	q := Question{kind: kind, record: m.Record()}
	for _, help := range m.play.Help {
		q.told = append(q.told, help.Fact)
	}
	return q
}

// Answer does the thinking. Any goroutine may call it.
func (q Question) Answer(ctx context.Context) (a Answer, err error) {
	a = Answer{Kind: q.kind, after: len(q.record.Turns)}
	switch q.kind {
	case Left:
		a.Left, err = q.record.Left(ctx)
	case Deduce:
		a.Fact, err = q.record.Deduce(ctx, q.told)
	case Hint:
		a.Hint, err = q.record.Hint(ctx)
	default:
		err = ErrUnknownCommand
	}
	return a, err
}

// Accept marks the game as assisted. The answer may be shown only if that succeeds.
func (m *Match) Accept(a Answer) error {
	if a.after != len(m.play.Guesses) {
		return ErrMovedOn
	}
	help := store.Help{After: a.after, Kind: string(a.Kind)}
	if a.Fact != nil {
		help.Fact = a.Fact.Key()
	}
	return m.change(func(p *store.Play) {
		if !slices.Contains(p.Help, help) {
			p.Help = append(p.Help, help)
		}
	})
}

// Ask is Question, Answer and Accept, for a front end that can wait.
func (m *Match) Ask(ctx context.Context, kind Command) (Answer, error) {
	if m.Over() {
		return Answer{}, &game.Error{Reason: game.GameOver}
	}
	a, err := m.Question(kind).Answer(ctx)
	if err != nil {
		return Answer{}, err
	}
	return a, m.Accept(a)
}
