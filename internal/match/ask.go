package match

import (
	"context"
	"encoding/json"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
)

// A Question is a copy of the game for the coach, so that it can think while the player goes on.
type Question struct {
	kind      Command
	record    coach.Record
	after     int
	stepsOnly bool
	told      []string
	queue     Queue
}

// An Answer is what the coach said after so many turns.
type Answer struct {
	After int     `json:"after"`
	Kind  Command `json:"kind"`
	Said
	err error // why it has nothing to say
}

// Said has the field that its answer's kind names, a Fact for any hint in a puzzle, or none if nothing new was certain.
// Its JSON is stored with the play.
type Said struct {
	Left *coach.Left `json:"left,omitempty"`
	Fact *coach.Fact `json:"fact,omitempty"`
	Hint *coach.Hint `json:"hint,omitempty"`
}

func (m *Match) question(kind Command, record coach.Record) Question {
	q := Question{kind: kind, record: record, after: len(m.turns), queue: m.host.Coaching}
	for _, help := range m.play.Help {
		q.told = append(q.told, help.Fact)
	}
	return q
}

// Answer does the thinking. Any goroutine may call it. If that fails, taking the answer is refused with the cause.
func (q Question) Answer(ctx context.Context) Answer {
	said, err := Queued(ctx, q.queue, q.think)
	return Answer{After: q.after, Kind: q.kind, Said: said, err: err}
}

func (q Question) think(ctx context.Context) (Said, error) {
	if q.stepsOnly {
		return q.nextStep(ctx)
	}
	switch q.kind {
	case Left:
		left, err := q.record.Left(ctx)
		return Said{Left: &left}, err
	case Deduce:
		fact, err := q.record.Deduce(ctx, q.told)
		return Said{Fact: fact}, err
	}
	hint, err := q.record.Hint(ctx)
	return Said{Hint: &hint}, err
}

func (q Question) nextStep(ctx context.Context) (Said, error) {
	next, err := q.record.Clues().Hint(ctx, q.told)
	if err != nil || len(next.Steps) == 0 {
		return Said{}, err
	}
	return Said{Fact: &coach.Fact{Steps: next.Steps}}, nil
}

// accept keeps an answer with the game, which marks that as assisted.
func (m *Match) accept(a Answer) error {
	if a.err != nil {
		return a.err
	}
	if a.After != len(m.turns) {
		return ErrMovedOn
	}
	help := play.Help{After: a.After, Kind: string(a.Kind)}
	help.Answer, _ = json.Marshal(a.Said) // plain data, which can't fail
	if a.Fact != nil {
		help.Fact = a.Fact.Key()
	}
	return m.change(func(p *play.Play) { p.AddHelp(help) })
}

// Answers returns what the coach has said in this game, the oldest first.
func (m *Match) Answers() []Answer {
	var answers []Answer
	for _, help := range m.play.Help {
		a := Answer{After: help.After, Kind: Command(help.Kind)}
		unreadable := json.Unmarshal(help.Answer, &a.Said)
		if unreadable == nil && m.couldHaveGiven(a) {
			answers = append(answers, a)
		}
	}
	return answers
}

// couldHaveGiven reports whether an answer, which may come from an import, can be put into words.
func (m *Match) couldHaveGiven(a Answer) bool {
	switch {
	case a.After < 0 || a.After > len(m.turns):
		return false
	case a.Kind == Left:
		return a.Left != nil && a.Said == Said{Left: a.Left}
	case a.Kind == Hint && a.Hint != nil:
		return a.Said == Said{Hint: a.Hint} && m.play.Rules.CheckGuess(a.Hint.Guess) == nil
	}
	known := coach.Record{Rules: m.play.Rules, Turns: m.State().Known()}
	wellFormed := a.Fact == nil || known.Clues().WellFormed(a.Fact.Steps)
	return a.Kind.AsksCoach() && a.Said == Said{Fact: a.Fact} && wellFormed
}
