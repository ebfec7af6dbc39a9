package line

import (
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// prose narrates a game to a person.
type prose struct{ *Console }

func (p prose) start(m *match.Match) {
	s := m.State()
	b := p.Bare(s)
	if s.Date != "" || s.Guesses > 0 || !b.OwnRows() { // a plain new game needs no title
		p.Say(p.T("play.title", "title", b.Title))
	}
	if b.Given || !s.Over() {
		p.Say(view.Lines(b.Goal, b.Legend)...)
	}
	if b.Given {
		p.Say(p.Rows(b.Sides[0].Rows, p.StyleOf(s))...)
	}
	if !s.Over() {
		p.Say(view.Lines(append(b.Intro, b.How)...)...)
	}
	if b.Ladder != nil {
		p.Say(view.Lines(b.Ladder.Notice)...)
	}
	p.tell(s, m.Past())
}

// tell ends with what the game now asks for.
func (p prose) tell(s match.State, events []match.Event) {
	moved := len(events) == 0
	for _, event := range events {
		switch event := event.(type) {
		case match.Rejected:
			p.Say(p.T("play.refused", "cause", p.Error(event.Err)))
		case match.Answered:
			p.Say(p.Told(event.Answer, s).Lines()...)
		case match.HelpWanted:
			p.Say(p.helpLines(s)...)
		default:
			p.Say(p.Tell(s, event)...)
			moved = true
		}
	}
	if prompt := p.Prompt(s); moved && prompt != nil {
		p.Say(view.Lines(prompt.Text, prompt.How)...)
	}
}

func (c *Console) helpLines(s match.State) []string {
	b := c.Bare(s)
	lines := b.Rules
	for _, command := range b.Commands {
		typed := match.Typed(string(command.Name), s.Rules)
		words := typed + strings.Repeat(" ", 8-len(typed))
		if command.Word != typed {
			words = command.Word + " " + words
		}
		lines = append(lines, "  "+words+command.Does)
	}
	return lines
}

func (p prose) end(_ match.State, b view.Board) { p.Say(p.Farewell(b)...) }
