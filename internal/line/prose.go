package line

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// prose narrates a game to a person.
type prose struct{ *Console }

func (p prose) start(m *match.Match) {
	s := m.State()
	if s.Date != "" || s.Guesses > 0 || s.Kind != "" {
		p.Say(p.T("play.title", "title", p.Title(s)))
	}
	p.introduce(s)
	past := m.Past()
	for _, event := range past {
		p.tell(s, event)
	}
	if s.Duel != nil && len(past) == 0 {
		p.sayAny(p.Awaited(s))
	}
}

func (p prose) sayAny(line string) {
	if line != "" {
		p.Say(line)
	}
}

func (p prose) introduce(s match.State) {
	help := p.Word(match.Help, s.Rules)
	hint := p.Word(match.Hint, s.Rules)
	exit := match.Typed("exit", s.Rules)
	if s.Kind == play.PuzzleKind {
		p.Say(p.Goal(s))
		p.Say(p.Given(s.Given, s.Game, s.Rules)...)
	}
	switch {
	case s.Over():
	case s.Kind == play.PuzzleKind:
		p.Say(p.T("puzzle.how", "hint", hint, "exit", exit))
	case s.Duel != nil:
		p.Say(p.Goal(s), p.Legend(p.StyleOf(s)))
		p.sayAny(p.Mine(s))
		if s.Duel.InHead {
			p.Say(p.HowToReply(p.StyleOf(s)))
		}
		p.Say(p.T("duel.how", "help", help, "exit", exit))
	default:
		p.Say(p.Goal(s), p.Legend(p.StyleOf(s)), p.T("play.how", "help", help, "hint", hint, "exit", exit))
	}
}

func (p prose) tell(s match.State, event match.Event) {
	switch event := event.(type) {
	case match.Clued:
		p.turn(s, event)
	case match.RivalClued:
		p.duelTurn(s, match.Clued(event), true)
	case match.RivalAsked:
		p.Say(p.Awaited(s))
	case match.Missed:
		p.Say(p.Wrong(event.Wrong, s))
	case match.Rejected:
		p.Say(p.T("play.refused", "cause", p.Error(event.Err)))
	case match.Answered:
		p.Say(p.Told(event.Answer, s).Lines()...)
	case match.HelpWanted:
		p.Say(p.helpLines(s)...)
	}
}

func (p prose) turn(s match.State, clued match.Clued) {
	switch s.Kind {
	case play.PuzzleKind: // the ending says it
	case play.DuelKind:
		p.duelTurn(s, clued, false)
	default:
		p.Say(p.Turn(clued.Number, clued.Turn, p.StyleOf(s)) + p.reminder(s, clued.Number))
	}
}

// reminder follows the newest turn of a game that goes on.
func (p prose) reminder(s match.State, number int) string {
	if s.Over() || number != s.Guesses {
		return ""
	}
	return "  " + p.T("play.reminder", "standing", p.Standing(s), "exit", match.Typed("exit", s.Rules))
}

func (p prose) duelTurn(s match.State, clued match.Clued, rivals bool) {
	name, other := p.Sides(s)
	line := p.Turn(clued.Number, clued.Turn, p.StyleOf(s))
	if rivals {
		name, other = other, name
		line += p.reminder(s, clued.Number)
	}
	p.Say(name + strings.Repeat(" ", 2+max(ansi.StringWidth(other)-ansi.StringWidth(name), 0)) + line)
	isNewest := clued.Number == s.Guesses && rivals == (len(s.Duel.Turns) == s.Guesses)
	if isNewest && s.Level == play.Friend {
		p.sayAny(p.Awaited(s))
	}
}

func (c *Console) helpLines(s match.State) []string {
	lines := c.Rules(s)
	for _, command := range s.Commands() {
		words := match.Typed(string(command), s.Rules)
		if word := c.Word(command, s.Rules); word != words {
			words = word + " " + words
		}
		lines = append(lines, "  "+words+strings.Repeat(" ", 8-len(command))+c.Does(command, s))
	}
	return lines
}

func (p prose) end(s match.State, solution logic.Explanation) {
	lines := p.Ending(s)
	p.Say(lines[0])
	if s.Over() && s.Duel != nil {
		p.Say(p.Series(s))
	}
	p.Say(p.PuzzleSolution(solution, s)...)
	p.Say(lines[1:]...)
}
