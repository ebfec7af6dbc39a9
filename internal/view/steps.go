package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
func (n Narrator) Steps(steps []logic.Step) []Step { return each(steps, n.step) }

func (n Narrator) step(s logic.Step) Step {
	s.Pattern = n.Clues.PatternOf(s) // a stored step may lack it
	worded := Step{Step: s, Symbols: s.Symbols(n.Rules)}
	if s.Assume == nil {
		worded.Text = n.say("step.named", "pattern", n.T("pattern."+string(s.Pattern)),
			"argument", n.argument(s))
		return worded
	}
	worded.Opening = n.say("step.suppose", "fact", n.statement(*s.Assume))
	worded.Steps = n.Steps(s.Steps)
	worded.Closing = n.say("step.refuted", "facts", n.statement(s.Facts...))
	worded.Text = n.Sentences(worded.Opening, n.paragraph(worded.Steps), worded.Closing)
	return worded
}

// untold returns the steps that the player has not had yet.
func untold(steps []Step) []Step {
	return slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Told })
}

// paragraph runs those steps together.
func (v *View) paragraph(steps []Step) string {
	return v.Sentences(each(untold(steps), func(s Step) string { return s.Text })...)
}

// StepLines gives each step a line, and sets those inside a what-if on lines of their own.
func StepLines(steps ...Step) (lines []string) {
	for _, s := range steps {
		lines = append(lines, cmp.Or(s.Opening, s.Text))
		for _, inner := range s.Steps {
			lines = append(lines, "- "+inner.Text)
		}
		lines = append(lines, Lines(s.Closing)...)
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
	return &Explained{n.Steps(e.Steps), n.reached(e)}
}

// reached says where an explanation has led.
func (n Narrator) reached(e logic.Explanation) string {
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

// Lines is the steps under their numbers, and then the conclusion.
func (e *Explained) Lines() (lines []string) {
	for i, step := range e.Steps {
		label := fmt.Sprintf("(%d) ", i+1)
		for _, line := range StepLines(step) {
			lines = append(lines, label+line)
			label = strings.Repeat(" ", len(label))
		}
	}
	return append(lines, e.Conclusion)
}
