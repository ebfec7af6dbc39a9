package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
)

// A Told is an answer with its words, as programs and the page get it.
type Told struct {
	match.Answer
	Fact    *Fact  `json:"fact,omitempty"`
	Lead    string `json:"lead,omitempty"` // what the message says before the steps
	Message string `json:"message"`
}

// Told returns an answer with its words.
func (n Narrator) Told(a match.Answer) Told {
	told := Told{Answer: a}
	switch {
	case a.Left != nil:
		told.Message = n.left(a.Left.Candidates, a.Left.Examples)
	case a.Hint != nil:
		told.Message = n.hint(*a.Hint)
	case a.Nudge != nil:
		told.Message = n.nudge(*a.Nudge)
	case a.Fact != nil:
		told.Fact = &Fact{n.Steps(a.Fact.Steps)}
		told.Lead = n.checked(a.Checked)
		told.Message = n.Sentences(told.Lead, n.paragraph(told.Fact.Steps))
	default:
		told.Message = cmp.Or(n.checked(a.Checked), n.T("deduce.nothing"))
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

func (n Narrator) nudge(to coach.Nudge) string {
	where := n.T("nudge.turns", "turns", locale.List(n.Locale, to.Turns), "n", len(to.Turns))
	if len(to.Turns) == 0 {
		where = n.T("nudge.known")
	}
	name := string(to.Pattern)
	return n.say("nudge.look", "where", where, "pattern", n.T("pattern."+name), "how", n.T("spot."+name))
}

// checked says which marks are wrong, if any were checked.
func (n Narrator) checked(c *coach.Checked) string {
	switch {
	case c == nil:
		return ""
	case c.Marks == 0:
		return n.T("check.no_marks", "check", n.word(match.Check), "example", n.exampleMarks())
	case len(c.Wrong) == 0:
		return n.T("check.sound", "n", c.Marks)
	}
	wrong := each(c.Wrong, func(mark logic.Fact) string { return n.quoted(n.statement(mark)) })
	return n.say("check.wrong", "n", len(wrong), "marks", n.and(wrong))
}

func (n Narrator) exampleMarks() string {
	symbols := strings.Split(n.Rules.Alphabet, "")
	first, last := symbols[0], symbols[len(symbols)-1]
	return "-" + first + " +" + last + " " + last + strings.Repeat("_", n.Rules.Length-1)
}

// A Ladder is the one button for help.
type Ladder struct {
	Ask    match.Command `json:"ask"` // the next rung
	Label  string        `json:"label"`
	Notice string        `json:"notice,omitempty"` // until the game is assisted
}

// ladder returns nil if there is no coach to ask.
func (v *View) ladder(s match.State) *Ladder {
	if s.Over() || !slices.Contains(s.Commands, match.Tip) {
		return nil
	}
	l := &Ladder{Ask: s.Rung, Label: v.T("rung." + string(s.Rung))}
	if len(s.Known) == 0 {
		l.Label = v.T("rung.nudge") // as the button is known by
	}
	if !s.Assisted {
		l.Notice = v.T("rung.notice")
	}
	return l
}

// left counts the candidates, and lists the first few.
// Those in names are several words each, so they are fewer.
func (n Narrator) left(candidates int, examples []game.Code) string {
	const mostInSymbols, mostInNames = 10, 5
	most, gap := mostInSymbols, " "
	if n.Names != nil {
		most = mostInNames
		gap = n.T("record.codes_gap")
	}
	list := each(examples[:min(len(examples), most)], n.code)
	if candidates > len(list) {
		list = append(list, "…")
	}
	return n.T("left.count", "n", candidates, "list", strings.Join(list, gap))
}

func (n Narrator) hint(h coach.Hint) string {
	if h.Candidates == 1 {
		return n.T("hint.only", "guess", n.code(h.Guess))
	}
	key := "hint.found"
	if h.Proved {
		key = "hint.proved"
	}
	caveat := ""
	if !h.CanWin {
		caveat = n.T("hint.cannot_win", "clues", h.Clues)
	}
	return n.Sentences(n.T(key, "guess", n.code(h.Guess)), n.purpose(h.Purpose), n.outlook(h), caveat)
}

// outlook gives the chance to win where the tries could run out,
// and otherwise the candidates that will be left.
func (n Narrator) outlook(h coach.Hint) string {
	const fewTries = 3
	switch {
	case h.TriesLeft == 1:
		return n.T("hint.last_chance", "n", h.Candidates)
	case h.Chance == 1 && h.TriesLeft <= fewTries:
		return n.T("hint.sure", "n", h.Candidates, "tries", h.TriesLeft)
	case h.Worst == 1 && (h.Chance == 1 || h.Chance == 0): // a win leaves none, so the average would be under one
		return n.T("hint.settles", "n", h.Candidates)
	case h.Chance == 1 || h.Chance == 0:
		return n.T("hint.leaves", "n", h.Candidates, "average", h.Average, "worst", h.Worst)
	}
	key := "hint.chance_about"
	if h.Proved {
		key = "hint.chance"
	}
	return n.T(key, "n", h.Candidates, "tries", h.TriesLeft, "percent", chancePercent(h.Chance))
}

// chancePercent has as many decimals as it takes not to look like 0 or 100.
func chancePercent(chance float64) string {
	percent := 100 * chance
	nearestEnd := min(percent, 100-percent)
	decimals := max(int(math.Ceil(-math.Log10(nearestEnd))), 0)
	return strconv.FormatFloat(percent, 'f', decimals, 64)
}

// purpose says in a sentence what a hint's guess is for. It is empty for the only candidate.
func (n Narrator) purpose(p coach.Purpose) string {
	switch questions := n.questions(p); {
	case p.LastTry:
		return n.say("purpose.last_try")
	case p.Decisive:
		return n.say("purpose.decisive")
	case questions != "":
		return n.say("purpose.tests", "questions", questions)
	}
	return ""
}

func (n Narrator) questions(p coach.Purpose) string {
	questions := Lines(n.all("purpose.symbols", n.listOf(p.Symbols)), n.all("purpose.copies", n.listOf(p.Copies)))
	if len(p.Places) > 0 {
		places := each(p.Places, func(f logic.Fact) string {
			return n.T("purpose.place", "symbol", n.symbol(f.Symbol), "place", n.place(f.Position))
		})
		questions = append(questions, n.T("purpose.places", "places", n.nor(places)))
	}
	return n.Join(questions, "step.comma", "step.comma_and")
}
