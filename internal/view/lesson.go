package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Teaching is what a board says of its rows, and how they are answered.
type Teaching struct {
	Known string `json:"known,omitempty"`

	Choices    []game.Code `json:"choices,omitempty"`     // while one is wanted
	Mark       play.Mark   `json:"mark,omitempty"`        // while marks are wanted
	ByPosition bool        `json:"by_position,omitempty"` // they go on positions

	Verdict string `json:"verdict,omitempty"`
	Wrong   bool   `json:"wrong,omitempty"`
	Steps   []Step `json:"steps,omitempty"` // to the answer
}

// lesson words a worked example and its exercises.
type lesson struct{ solo }

func (k lesson) heading() Heading {
	l := k.s.Lesson
	h := Heading{Title: k.T("mode.lesson") + " · " + k.LessonTitle(l.Name), Status: []string{}}
	h.Result = k.T("learn.standing", "right", l.Right, "needed", learn.ToPass)
	switch {
	case k.s.Result == game.Won:
		h.Result = k.T("learn.done")
	case l.Answers == 0 && !l.Open:
		h.Status = []string{k.T("learn.example")}
	default:
		h.Status = []string{h.Result}
	}
	return h
}

func (k lesson) draw(b *Board) {
	l := k.s.Lesson
	b.Given = !k.s.Over()
	b.Goal = k.Messages["learn.idea_"+l.Name]
	b.Rules = Lines(b.Goal, b.Legend, k.T("learn.rules", "needed", learn.ToPass))
	b.Sides[0].Tries = len(l.Turns)
	b.Teaching = k.teaching(l.Shown, l.Open)
	if l.Verdict != nil {
		for _, number := range l.Verdict.Breaks {
			b.Sides[0].Rows[number-1].Doubted = true
		}
	}
	b.Notes.CrossOut = match.Notes{} // it would do the exercise
	if l.Marking == nil {
		b.Notes = nil
	}
}

func (k lesson) prompt() *Prompt {
	l := k.s.Lesson
	if !l.Open {
		return &Prompt{Wants: WantsOnward, Turn: l.Turn}
	}
	question, how := k.question(l.Exercise)
	return &Prompt{Wants: WantsAnswer, Turn: l.Turn, Text: question, How: how}
}

func (k lesson) end(e *Ending) {
	l := k.s.Lesson
	next := Next{Name: "again", Label: k.T("ui.rated"), Setup: match.Setup{Puzzle: true, Rated: true}}
	if following, ok := learn.Following(l.Name); ok {
		next.Label = k.T("learn.next", "title", k.LessonTitle(following.Name))
		next.Setup = match.Setup{Lesson: following.Name}
	}
	e.Next = []Next{next, {Name: "replay", Label: k.T("learn.again"), Setup: k.s.Again}}
	e.Offer = k.T("learn.offer", "next", next.Label)
	e.Outcome = k.T("learn.left")
	if e.Celebrate {
		e.Outcome = k.T("learn.passed", "right", l.Right, "answers", l.Answers)
	}
}

// news is what is now on the board. A lesson that goes on where it stood has shown its rows already.
func (k lesson) news(before match.State) []News {
	l := k.s.Lesson
	if k.s.Over() {
		return nil
	}
	var lines []string
	if l.Open && before.Lesson != nil {
		lines = append([]string{"", k.T("learn.exercise", "number", l.Answers+1)}, k.Record(l.Turns)...)
	}
	t := k.teaching(l.Shown, l.Open)
	if l.Verdict != nil {
		t.Known = "" // it was told with the question
	}
	lines = append(lines, t.lines()...)
	return []News{{Lines: lines, Event: "lesson", Fields: []any{l, Message{strings.Join(lines, "\n")}}}}
}

func (t *Teaching) lines() []string {
	return append(Lines(t.Known, t.Verdict), StepLines(t.Steps...)...)
}

// ExerciseLines writes an exercise and its answer as plain lines.
func (v *View) ExerciseLines(e learn.Exercise, number int) []string {
	n := v.narrator(e.Game, e.Record().Rules, e.Turns)
	t := n.teaching(match.Shown{Exercise: e}, false)
	t.Verdict, _ = n.question(e)
	return slices.Concat([]string{v.T("learn.exercise", "number", number)}, n.Record(e.Turns), t.lines())
}

func (n Narrator) teaching(shown match.Shown, isOpen bool) *Teaching {
	e := shown.Exercise
	t := &Teaching{Verdict: n.judged(shown), Wrong: shown.Verdict != nil && !shown.Verdict.Right}
	switch {
	case e.Marking != nil && len(e.Known) > 0:
		t.Known = n.known(e.Briefly())
	case e.Choosing != nil && len(e.Candidates) > 0:
		t.Known = n.say("learn.candidates", "codes", locale.List(n.Locale, e.Candidates))
	}
	switch {
	case e.Marking != nil && isOpen:
		t.Mark = match.NotesOf(e.Facts)[0].Mark
		t.ByPosition = learn.HasPosition(e.Asks())
	case e.Marking != nil:
		t.Verdict = cmp.Or(t.Verdict, n.T("learn.worked"))
		t.Steps = n.Steps([]logic.Step{e.Step})
	case e.Choosing != nil && isOpen:
		t.Choices = e.Choices
	case e.Choosing != nil:
		question, _ := n.question(e)
		t.Verdict = cmp.Or(t.Verdict, n.Sentences(n.T("learn.worked"), question))
		for _, p := range e.Prospects {
			t.Steps = append(t.Steps, Step{Text: n.weigh(e, p)})
		}
	}
	return t
}

// known keeps the kinds apart, or their lists of symbols would run together.
func (n Narrator) known(facts []logic.Fact) string {
	var parts []string
	for _, kind := range []logic.Kind{logic.In, logic.Out, logic.At, logic.NotAt} {
		parts = append(parts, n.statement(ofKind(facts, kind)...))
	}
	return n.say("learn.known", "facts", strings.Join(Lines(parts...), n.T("learn.between_facts")))
}

// question returns what an exercise asks, and how to type the answer.
func (n Narrator) question(e learn.Exercise) (question, how string) {
	switch {
	case e.Marking != nil:
		kind := e.Asks()
		question = n.say("learn.ask_"+string(kind), "amount", n.amount(len(e.Facts)), "n", len(e.Facts))
		if !learn.HasPosition(kind) {
			return question, n.T("learn.type_symbols", "n", len(e.Facts))
		}
		row := "_7" + strings.Repeat("_", n.Rules.Length-2)
		meant := n.statement(logic.Fact{Kind: kind, Symbol: "7", Position: 2})
		return question, n.say("learn.type_row", "row", row, "fact", meant)
	case e.Choosing == nil: // only in a history that was damaged
		return "", ""
	case e.AsSecret:
		question = n.T("learn.ask_secret", "choices", locale.Choice(n.Locale, e.Choices))
	default:
		question = n.T("learn.ask_guess", "choices", locale.Choice(n.Locale, e.Choices))
	}
	return question, n.T("learn.type_choice")
}

func (n Narrator) judged(shown match.Shown) string {
	switch v := shown.Verdict; {
	case v == nil:
		return ""
	case v.Right:
		return n.T("learn.right")
	case v.Mark == nil:
		return n.T("learn.wrong_choice", "guess", v.Guess, "best", shown.Best)
	case len(v.Breaks) > 0:
		return n.T("learn.breaks", "mark", n.statement(*v.Mark),
			"turns", locale.List(n.Locale, v.Breaks), "n", len(v.Breaks))
	default:
		return n.T("learn.uncertain", "mark", n.statement(*v.Mark), "code", v.Despite)
	}
}

// weigh says what speaks for a choice or against it, and what it costs if that is worth a word.
func (n Narrator) weigh(e learn.Exercise, p learn.Prospect) string {
	const leastCost = 0.1
	wrong := match.WrongBy(e.Record(), p.Guess)
	alike := e.Alike(p.Guess)
	var text string
	switch {
	case e.AsSecret && wrong.Breaks == 0:
		text = n.T("learn.fits", "guess", p.Guess)
	case e.AsSecret:
		text = n.miss(wrong)
	case len(alike) == 1:
		text = n.T("learn.tells_apart", "guess", p.Guess)
	case len(alike) > 1:
		text = n.T("learn.confuses", "guess", p.Guess, "codes", locale.List(n.Locale, alike))
	default:
		text = n.T("learn.leaves", "guess", p.Guess, "average", int(p.Average+0.5))
	}
	if p.Cost < leastCost {
		return text
	}
	return n.Sentences(text, n.T("learn.costs", "cost", hundredths(p.Cost)))
}
