package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Told is an answer with its words, as programs and the page get it.
type Told struct {
	match.Answer
	Fact    *Fact  `json:"fact,omitempty"`
	Lead    string `json:"lead,omitempty"` // what the message says before the steps
	Message string `json:"message"`
}

// Told returns an answer with its words.
func (v *View) Told(a match.Answer, s match.State) Told {
	n := v.NarratorOfGame(s)
	told := Told{Answer: a}
	switch {
	case a.Left != nil:
		told.Message = v.left(a.Left.Candidates, a.Left.Examples, nil)
	case a.Hint != nil:
		told.Message = n.hint(*a.Hint)
	case a.Nudge != nil:
		told.Message = n.nudge(*a.Nudge)
	case a.Fact != nil:
		told.Fact = &Fact{n.Steps(a.Fact.Steps)}
		told.Lead = n.checked(a.Checked)
		told.Message = v.Sentences(told.Lead, v.paragraph(told.Fact.Steps))
	default:
		told.Message = cmp.Or(n.checked(a.Checked), v.T("deduce.nothing"))
	}
	return told
}

// News returns the answer's steps that the player had not had before.
func (t Told) News() []Step { return untold(cmp.Or(t.Fact, new(Fact)).Steps) }

// Lines is an answer's message, with each step that is new on a line of its own.
func (t Told) Lines() []string {
	if t.Fact == nil {
		return []string{t.Message}
	}
	return append(Lines(t.Lead), StepLines(t.News()...)...)
}

// AllTold is Told for many answers.
func (v *View) AllTold(answers []match.Answer, s match.State) []Told {
	all := []Told{}
	for _, a := range answers {
		all = append(all, v.Told(a, s))
	}
	return all
}

func (n Narrator) nudge(to coach.Nudge) string {
	where := n.T("nudge.turns", "turns", locale.List(n.Locale, to.Turns), "n", len(to.Turns))
	if len(to.Turns) == 0 {
		where = n.T("nudge.known")
	}
	return n.say("nudge.look", "where", where, "pattern", n.T("pattern."+string(to.Pattern)), "how", n.T("spot."+string(to.Pattern)))
}

// checked says which marks are wrong, if any were checked.
func (n Narrator) checked(c *coach.Checked) string {
	switch {
	case c == nil:
		return ""
	case c.Marks == 0:
		return n.T("check.no_marks", "check", match.Typed(n.T("word.check"), n.Clues.Rules), "example", n.exampleMarks())
	case len(c.Wrong) == 0:
		return n.T("check.sound", "n", c.Marks)
	}
	var wrong []string
	for _, mark := range c.Wrong {
		wrong = append(wrong, n.T("list.quoted", "text", n.statement(mark)))
	}
	return n.say("check.wrong", "n", len(wrong), "marks", n.and(wrong))
}

func (n Narrator) exampleMarks() string {
	symbols := strings.Split(n.Clues.Rules.Alphabet, "")
	first, last := symbols[0], symbols[len(symbols)-1]
	return "-" + first + " +" + last + " " + last + strings.Repeat("_", n.Clues.Rules.Length-1)
}

// A Ladder is the one button for help.
type Ladder struct {
	Ask    match.Command `json:"ask"` // the next rung
	Label  string        `json:"label"`
	Notice string        `json:"notice,omitempty"` // until the game is assisted
}

// ladder returns nil if there is no coach to ask.
func (v *View) ladder(s match.State) *Ladder {
	if s.Over() || !slices.Contains(s.Commands(), match.Tip) {
		return nil
	}
	l := &Ladder{Ask: s.Rung, Label: v.T("rung." + string(s.Rung))}
	if len(s.Known()) == 0 {
		l.Label = v.T("rung.nudge") // as the button is known by
	}
	if !s.Assisted {
		l.Notice = v.T("rung.notice")
	}
	return l
}

// left counts the candidates, and lists the first few. Those in names are several words each, so they are fewer.
func (v *View) left(candidates int, examples []game.Code, names notation.Names) string {
	const mostInSymbols, mostInNames = 10, 5
	most, gap := mostInSymbols, " "
	if names != nil {
		most = mostInNames
		gap = v.T("record.codes_gap")
	}
	var list []string
	for _, code := range examples[:min(len(examples), most)] {
		list = append(list, names.Spell(code))
	}
	if candidates > len(list) {
		list = append(list, "…")
	}
	return v.T("left.count", "n", candidates, "list", strings.Join(list, gap))
}
