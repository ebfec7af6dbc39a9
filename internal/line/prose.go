package line

import (
	"strings"

	"github.com/moo/moo/internal/match"
)

// prose narrates a game to a person.
type prose struct{ *Console }

func (p prose) start(m *match.Match) {
	s := m.State()
	if s.Date != "" || len(s.Turns) > 0 {
		p.Say(p.T("play.title", "title", p.Title(s)))
	}
	if !s.Over() {
		how := p.T("play.how", "help", p.Word(match.Help, s.Rules), "hint", p.Word(match.Hint, s.Rules), "exit", match.Typed("exit", s.Rules))
		p.Say(p.Goal(s), p.Legend(p.StyleOf(s)), how)
	}
	answers := m.Answers()
	retell := func(after int) {
		for _, a := range answers {
			if a.After == after {
				p.Say(p.Answer(a, s))
			}
		}
	}
	retell(0)
	for i, turn := range s.Turns {
		p.turn(s, match.Clued{Number: i + 1, Turn: turn})
		retell(i + 1)
	}
}

func (p prose) tell(s match.State, event match.Event) {
	switch event := event.(type) {
	case match.Clued:
		p.turn(s, event)
	case match.Rejected:
		p.Say(p.T("play.refused", "cause", p.Error(event.Err)))
	case match.Answered:
		p.Say(p.Answer(event.Answer, s))
	case match.HelpWanted:
		p.Say(p.helpLines(s)...)
	}
}

func (p prose) turn(s match.State, clued match.Clued) {
	line := p.Turn(clued.Number, clued.Turn, p.StyleOf(s))
	if !s.Over() && clued.Number == len(s.Turns) {
		line += "  " + p.T("play.reminder", "standing", p.Standing(s), "exit", match.Typed("exit", s.Rules))
	}
	p.Say(line)
}

func (c *Console) helpLines(s match.State) []string {
	lines := c.Rules(s)
	for _, command := range match.GameCommands {
		words := match.Typed(string(command), s.Rules)
		if word := c.Word(command, s.Rules); word != words {
			words = word + " " + words
		}
		lines = append(lines, "  "+words+strings.Repeat(" ", 8-len(command))+c.T("does."+string(command)))
	}
	return lines
}

func (p prose) end(s match.State) { p.Say(p.Ending(s)...) }
