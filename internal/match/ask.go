package match

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// A Question has a copy of the game for the coach, so that it can think while the player goes on.
type Question struct {
	kind  Command
	state State
	marks []logic.Fact // to check
	queue Queue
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

// ask makes the question that a command puts, with the marks that a check is about.
func (m *Match) ask(command Command, marks []logic.Fact, o *Outcome) error {
	s := m.State()
	if command == Tip {
		command = s.Rung
	}
	isOffered := slices.Contains(s.Commands, command)
	isRung := command == Deduce && slices.Contains(s.Commands, Tip) // though a puzzle calls it a hint
	switch {
	case s.Over():
		return errOver
	case !command.AsksCoach():
		return refuse.UnknownCommand
	case !isOffered && !isRung:
		return s.lacking
	}
	o.Question = &Question{command, s, marks, m.host.Coaching}
	return nil
}

// Answer does the thinking. Any goroutine may call it.
// If that fails, taking the answer is refused with the cause.
func (q Question) Answer(ctx context.Context) Answer {
	said, err := Queued(ctx, q.queue, q.think)
	noClue := len(q.state.Known) == 0 && q.kind != Left && q.kind != Hint
	free := noClue || q.kind == Check && len(q.marks) == 0
	return Answer{After: q.state.Guesses, Kind: q.kind, Said: said, free: free, err: err}
}

func (q Question) think(ctx context.Context) (Said, error) {
	record := q.state.record()
	switch {
	case q.kind == Left:
		left, err := record.Left(ctx)
		return Said{Left: &left}, err
	case q.kind == Check:
		checked, why, err := record.CheckMarks(ctx, q.marks)
		return Said{Checked: &checked, Fact: why}, err
	case q.kind == Hint && !q.state.stepsOnly:
		hint, err := record.Hint(ctx)
		return Said{Hint: &hint}, err
	}
	next := record.Deduce
	if q.state.stepsOnly {
		next = record.NextStep
	}
	var told []string
	for _, help := range q.state.help {
		told = append(told, help.Fact)
	}
	fact, err := next(ctx, told)
	if q.kind == Nudge && fact != nil {
		return Said{Nudge: new(fact.Nudge())}, err
	}
	return Said{Fact: fact}, err
}

// rung returns the help that comes after the last one of this turn.
// Where there is nothing to reason from, that is a guess.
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

// do keeps an answer with the game, which marks that as assisted unless it is free.
func (a Answer) do(_ context.Context, m *Match, o *Outcome) error {
	if a.err != nil {
		return a.err
	}
	if a.After != len(m.turns) {
		return refuse.MovedOn
	}
	help := play.Help{After: a.After, Kind: string(a.Kind), Free: a.free}
	help.Answer, _ = json.Marshal(a.Said) // plain data, which can't fail
	if a.Fact != nil {
		help.Fact = a.Fact.Key()
	} else if a.Nudge != nil {
		help.Fact = string(a.Nudge.Pattern)
	}
	err := m.change(func(p *play.Play) { p.AddHelp(help) })
	if err == nil {
		o.Answer = &a
	}
	return err
}

// Answers returns what the coach has said in this game, the oldest first.
func (s State) Answers() (answers []Answer) {
	for _, help := range s.help {
		a := Answer{After: help.After, Kind: Command(help.Kind)}
		unreadable := json.Unmarshal(help.Answer, &a.Said)
		if unreadable == nil && s.canBeWorded(a.Said) {
			answers = append(answers, a)
		}
	}
	return answers
}

// canBeWorded reports whether an answer, which may come from an import,
// speaks only of this game's turns and symbols.
func (s State) canBeWorded(said Said) bool {
	known := s.record().Clues()
	hint := said.Hint == nil || s.CheckGuess(said.Hint.Guess) == nil
	fact := said.Fact == nil || known.WellFormed(said.Fact.Steps)
	nudge := said.Nudge == nil || slices.Contains(logic.Patterns, said.Nudge.Pattern) && known.HasTurns(said.Nudge.Turns)
	checked := said.Checked == nil || known.HasFacts(said.Wrong...)
	return hint && fact && nudge && checked
}
