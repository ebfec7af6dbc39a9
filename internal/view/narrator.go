package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Narrator puts the clues of one game, and the reasoning about them, into words.
type Narrator struct {
	*View
	logic.Clues
	Show    Show           // the way in force
	Names   notation.Names // of a record's colours
	Colours bool           // its symbols stand for pegs
}

func (v *View) narrator(name string, rules game.Rules, turns []game.Turn) Narrator {
	usual := Show(game.Style(name))
	hasPegs := usual == Pegs && strings.Trim(rules.Alphabet, "12345678") == ""
	return Narrator{
		View:    v,
		Clues:   logic.Clues{Rules: rules, Turns: turns},
		Show:    cmp.Or(v.Show, usual),
		Colours: hasPegs,
	}
}

// NarratorOfGame returns one for the clues that a game has given.
func (v *View) NarratorOfGame(s match.State) Narrator { return v.narrator(s.Game, s.Rules, s.Known) }

// NarratorOf returns one for a game from elsewhere.
func (v *View) NarratorOf(r coach.Reading) Narrator {
	n := v.narrator(r.Game, r.Rules, r.Turns)
	n.Names = r.Names
	n.Colours = n.Colours || r.Colours
	n.Show = cmp.Or(Show(r.Only()), n.Show)
	n.PlacedOnly = n.Show == PlacedOnly
	return n
}

func (n Narrator) code(code game.Code) string { return n.Names.Spell(code) }

func (n Narrator) symbol(s string) string { return n.code(game.Code(s)) }

func (n Narrator) symbols(all string) []string { return each(strings.Split(all, ""), n.symbol) }

// noun is what so many symbols are called.
func (n Narrator) noun(count int) string {
	key := bySymbols(n.Rules, "noun.digit", "noun.letter", "noun.symbol")
	switch {
	case n.Names != nil && n.Colours:
		key = "step.colour"
	case n.Names != nil: // other words, for which letters stand
		key = "noun.symbol"
	}
	return n.T(key, "n", count)
}

// number is a word, so that a count is never taken for a symbol.
func (v *View) number(count int) string {
	if count < 0 || count > game.MaxLength {
		return fmt.Sprint(count)
	}
	return v.T(fmt.Sprint("number.", count))
}

// amount is "two digits".
func (n Narrator) amount(count int) string {
	return n.T("step.amount", "count", n.number(count), "noun", n.noun(count))
}

func (n Narrator) place(position int) string { return n.T(fmt.Sprint("nth.", position)) }

func (n Narrator) and(items []string) string { return locale.List(n.Locale, items) }

func (n Narrator) quoted(text string) string { return n.T("list.quoted", "text", text) }

// nor lists what follows a "not".
func (n Narrator) nor(items []string) string { return n.Join(items, "list.comma", "step.nor") }

// clauses joins parts of a sentence, with a comma before the last unless they are two and short.
func (n Narrator) clauses(parts ...string) string {
	parts = Lines(parts...)
	hasList := func(s string) bool {
		return strings.Contains(s, n.T("list.and")) || strings.Contains(s, n.T("step.nor"))
	}
	if len(parts) == 2 && !hasList(parts[0]+parts[1]) {
		return n.Join(parts, "step.comma", "step.and")
	}
	return n.Join(parts, "step.comma", "step.comma_and")
}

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
