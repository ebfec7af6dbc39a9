package match

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
)

// A Question is a copy of the game for the coach, so that it can think while the player goes on.
type Question struct {
	kind      Command
	record    coach.Record
	after     int
	stepsOnly bool
	told      []string
	marks     []logic.Fact
	queue     Queue
}

// An Answer is what the coach said after so many turns.
type Answer struct {
	After int     `json:"after"`
	Kind  Command `json:"kind"`
	Said
	free bool  // there was nothing to reason from, and so nothing to say
	err  error // why it has nothing to say
}

// Said has the field that its answer's kind names, or none if nothing new was certain.
// A hint in a puzzle is a Fact, and so is why a mark is wrong. Its JSON is stored with the play.
type Said struct {
	Left  *coach.Left  `json:"left,omitempty"`
	Fact  *coach.Fact  `json:"fact,omitempty"`
	Hint  *coach.Hint  `json:"hint,omitempty"`
	Nudge *coach.Nudge `json:"nudge,omitempty"`
	*coach.Checked
}

func (m *Match) question(kind Command, record coach.Record) Question {
	q := Question{kind: kind, record: record, after: len(m.turns), marks: m.marks(), queue: m.host.Coaching}
	for _, help := range m.play.Help {
		q.told = append(q.told, help.Fact)
	}
	return q
}

// Answer does the thinking. Any goroutine may call it. If that fails, taking the answer is refused with the cause.
func (q Question) Answer(ctx context.Context) Answer {
	said, err := Queued(ctx, q.queue, q.think)
	noClue := len(q.record.Turns) == 0 && q.kind != Left && q.kind != Hint
	free := noClue || q.kind == Check && len(q.marks) == 0
	return Answer{After: q.after, Kind: q.kind, Said: said, free: free, err: err}
}

func (q Question) think(ctx context.Context) (Said, error) {
	switch {
	case q.kind == Left:
		left, err := q.record.Left(ctx)
		return Said{Left: &left}, err
	case q.kind == Check:
		checked, why, err := q.record.CheckMarks(ctx, q.marks)
		return Said{Checked: &checked, Fact: why}, err
	case q.kind == Hint && !q.stepsOnly:
		hint, err := q.record.Hint(ctx)
		return Said{Hint: &hint}, err
	}
	next := q.record.Deduce
	if q.stepsOnly {
		next = q.record.NextStep
	}
	fact, err := next(ctx, q.told)
	if q.kind == Nudge && fact != nil {
		return Said{Nudge: new(fact.Nudge())}, err
	}
	return Said{Fact: fact}, err
}

// rung returns the help that comes after the last one of this turn. Where there is nothing to reason from, that is a guess.
func (m *Match) rung() Command {
	for _, help := range slices.Backward(m.play.Help) {
		switch kind := Command(help.Kind); {
		case help.After != len(m.turns), kind == Left, kind == Check:
		case kind == Nudge && help.Fact != "":
			return Deduce
		case kind == Hint && len(m.turns) > 0:
			return Nudge
		default:
			return Hint
		}
	}
	if len(m.turns) == 0 {
		return Hint
	}
	return Nudge
}

// accept keeps an answer with the game, which marks that as assisted unless it is free.
func (m *Match) accept(a Answer) error {
	if a.err != nil {
		return a.err
	}
	if a.After != len(m.turns) {
		return ErrMovedOn
	}
	help := play.Help{After: a.After, Kind: string(a.Kind), Free: a.free}
	help.Answer, _ = json.Marshal(a.Said) // plain data, which can't fail
	if a.Fact != nil {
		help.Fact = a.Fact.Key()
	} else if a.Nudge != nil {
		help.Fact = string(a.Nudge.Pattern)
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
	known := coach.Record{Rules: m.play.Rules, Turns: m.State().Known()}.Clues()
	switch {
	case a.Fact != nil && !known.WellFormed(a.Fact.Steps):
		return false
	case a.Kind == Nudge && a.Nudge != nil:
		return a.Said == Said{Nudge: a.Nudge} && slices.Contains(logic.Patterns, a.Nudge.Pattern) && known.HasTurns(a.Nudge.Turns)
	case a.Kind == Check:
		return a.Checked != nil && a.Said == Said{Checked: a.Checked, Fact: a.Fact} && known.HasFacts(a.Wrong...)
	}
	return a.Kind.AsksCoach() && a.Said == Said{Fact: a.Fact}
}
