package view

import (
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
)

// A Fact is the answer to deduce, with the text of its steps.
type Fact struct {
	Steps []Step `json:"steps"`
}

// A Step is a step as programs and the page get it.
type Step struct {
	logic.Step
	Text    string `json:"text"`    // the whole argument
	Symbols string `json:"symbols"` // those that it speaks of

	// A what-if's text is these three in turn.
	Opening string `json:"opening,omitempty"`
	Steps   []Step `json:"steps,omitempty"`
	Closing string `json:"closing,omitempty"`
}

// Steps gives each step its text.
func (n Narrator) Steps(steps []logic.Step) []Step {
	worded := make([]Step, len(steps))
	for i, s := range steps {
		worded[i] = n.step(s)
	}
	return worded
}

func (n Narrator) step(s logic.Step) Step {
	s.Pattern = n.Clues.PatternOf(s) // a stored step may lack it
	worded := Step{Step: s, Symbols: s.Symbols(n.Clues.Rules)}
	if s.Assume == nil {
		worded.Text = n.say("step.named", "pattern", n.PatternName(s.Pattern), "argument", n.argument(s))
		return worded
	}
	worded.Opening = n.say("step.suppose", "fact", n.statement(*s.Assume))
	worded.Steps = n.Steps(s.Steps)
	worded.Closing = n.say("step.refuted", "facts", n.statement(s.Facts...))
	worded.Text = n.Sentences(worded.Opening, n.paragraph(s.Steps), worded.Closing)
	return worded
}

// PatternName is what a pattern is called.
func (v *View) PatternName(p logic.Pattern) string { return v.T("pattern." + string(p)) }

// HowToSpot says in a few words what to look for.
func (v *View) HowToSpot(p logic.Pattern) string { return v.T("spot." + string(p)) }

// paragraph tells the steps that the player has not had yet.
func (n Narrator) paragraph(steps []logic.Step) string {
	var texts []string
	for _, s := range steps {
		if !s.Told {
			texts = append(texts, n.step(s).Text)
		}
	}
	return n.Sentences(texts...)
}

// numbered gives each step a line, and sets those inside a what-if on lines of their own.
func (n Narrator) numbered(steps []logic.Step) []string {
	var lines []string
	for i, s := range n.Steps(steps) {
		lines = append(lines, s.lines(fmt.Sprintf("(%d) ", i+1))...)
	}
	return lines
}

func (s Step) lines(label string) []string {
	if s.Assume == nil {
		return []string{label + s.Text}
	}
	margin := strings.Repeat(" ", len(label))
	lines := []string{label + s.Opening}
	for _, inner := range s.Steps {
		lines = append(lines, margin+"- "+inner.Text)
	}
	return append(lines, margin+s.Closing)
}

// Lines is an answer's message, with each step that is new on a line of its own.
func (t Told) Lines() []string {
	if t.Fact == nil {
		return []string{t.Message}
	}
	lines := Lines(t.Lead)
	for _, s := range t.Fact.Steps {
		if !s.Told {
			lines = append(lines, s.lines("")...)
		}
	}
	return lines
}

// An Explained is an explanation as programs and the page get it.
type Explained struct {
	Steps      []Step `json:"steps"`
	Conclusion string `json:"conclusion"`
}

// Explained gives an explanation its words.
func (n Narrator) Explained(e logic.Explanation) *Explained {
	return &Explained{n.Steps(e.Steps), n.outcome(e)}
}

// NarratorOf returns one for a game from elsewhere.
func (v *View) NarratorOf(r coach.Reading) Narrator { return v.narrator(v.StyleOfReading(r), r.Turns) }

// outcome says where an explanation has led.
func (n Narrator) outcome(e logic.Explanation) string {
	switch {
	case e.Secret != "":
		return n.say("explain.secret", "secret", n.code(e.Secret))
	case e.Contradiction():
		return n.say("explain.contradiction")
	case len(e.Words) > 0:
		return n.say("explain.words", "words", locale.List(n.Locale, e.Words))
	case len(e.Steps) == 0:
		return n.say("explain.nothing")
	}
	return n.say("explain.all")
}

// Explanation is the steps and then the conclusion.
func (n Narrator) Explanation(e logic.Explanation) []string {
	return append(n.numbered(e.Steps), n.outcome(e))
}

// lockClue says a clue as the "crack the lock" puzzles do.
func (n Narrator) lockClue(clue game.Clue) string {
	misplaced := clue.Present - clue.Placed
	switch {
	case clue.Present == 0:
		return n.say("lock.none")
	case misplaced == 0:
		return n.say("lock.placed", "amount", n.amount(clue.Present), "n", clue.Present)
	case clue.Placed == 0:
		return n.say("lock.misplaced", "amount", n.amount(clue.Present), "n", clue.Present)
	}
	return n.say("lock.mixed", "amount", n.amount(clue.Present), "placed", n.number(clue.Placed), "n", clue.Placed)
}
