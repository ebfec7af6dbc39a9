package line

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// prose narrates a game to a person.
type prose struct {
	*Console
	host match.Host
}

func (p prose) start(s match.State) {
	if s.Date != "" || len(s.Turns) > 0 {
		p.Say(p.T("play.title", "title", p.Title(s)))
	}
	if s.Result == game.Playing {
		p.Say(p.Goal(s), p.Legend(s.Rules, p.Show.For(s.Game)), p.T("play.how",
			"help", p.Word(match.Help, s.Rules), "hint", p.Word(match.Hint, s.Rules), "exit", match.Typed("exit", s.Rules)))
	}
	for i := range s.Turns {
		p.turn(s, i+1)
	}
}

func (p prose) turn(s match.State, number int) {
	line := p.Turn(number, s.Turns[number-1], p.Show.For(s.Game))
	if s.Result == game.Playing && number == len(s.Turns) {
		line += "  " + p.T("play.reminder", "standing", p.Standing(s), "exit", match.Typed("exit", s.Rules))
	}
	p.Say(line)
}

func (p prose) refused(s match.State, err error) {
	p.Say(p.T("play.refused", "cause", p.Refusal(err, s.Rules, p.Show.For(s.Game))))
}

func (p prose) answer(s match.State, a match.Answer) { p.Say(p.Answer(a, s.Rules)) }

func (p prose) help(s match.State) { p.Say(p.helpLines(s)...) }

func (c *Console) helpLines(s match.State) []string {
	lines := c.Rules(s, c.Show.For(s.Game))
	for _, command := range match.GameCommands {
		words := match.Typed(string(command), s.Rules)
		if word := c.Word(command, s.Rules); word != words {
			words = word + " " + words
		}
		lines = append(lines, "  "+words+strings.Repeat(" ", 8-len(command))+c.T("does."+string(command)))
	}
	return lines
}

func (p prose) end(s match.State) { p.Say(p.Ending(s, p.host.Store.Saving())...) }
