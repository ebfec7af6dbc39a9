package tui

import (
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A form sets up a game with rules of the player's own.
type form struct {
	*app
	name       string
	rules      game.Rules
	alphabet   field
	hard, evil bool
	chosen     int
}

// A setting is one row of the form. The alphabet's has no step, as it is typed.
type setting struct {
	label, value string
	step         func(by int)
	number       *int
}

func newForm(a *app) *form {
	f := &form{app: a}
	f.startFrom(setup.DefaultGame)
	return f
}

func (f *form) startFrom(name string) {
	f.name = name
	f.rules, _ = game.Named(name)
	f.alphabet.text = f.rules.Alphabet
}

func (f *form) settings() []setting {
	number := func(label string, n *int) setting {
		return setting{label, strconv.Itoa(*n), func(by int) { *n = max(*n+by, 0) }, n}
	}
	toggle := func(label string, on *bool) setting {
		return setting{label: label, value: f.T("tui." + strconv.FormatBool(*on)), step: func(int) {
			*on = !*on
			f.rules = setup.Guessable(f.rules)
		}}
	}
	return []setting{
		{label: "game", value: f.T("game." + f.name), step: func(by int) { f.startFrom(next(game.Names(), f.name, by)) }},
		{label: "alphabet"},
		number("length", &f.rules.Length), number("tries", &f.rules.Tries),
		toggle("repeats", &f.rules.Repeats), toggle("guess_repeats", &f.rules.GuessRepeats), toggle("leading_zero", &f.rules.LeadingZero),
		toggle("hard", &f.hard), toggle("evil", &f.evil),
	}
}

func (f *form) setup() match.Setup {
	rules := f.rules
	rules.Alphabet = f.alphabet.text
	return match.Setup{Game: f.name, Changes: setup.ChangesTo(rules), Hard: f.hard, Evil: f.evil}
}

func (f *form) press(key string) {
	settings := f.settings()
	switch s := settings[f.chosen]; {
	case key == "esc":
		f.back()
	case key == "enter":
		_ = f.start(f.setup()) // the form shows any fault already
	case key == "up", key == "shift+tab":
		f.chosen = (f.chosen + len(settings) - 1) % len(settings)
	case key == "down", key == "tab":
		f.chosen = (f.chosen + 1) % len(settings)
	case s.step == nil:
		f.alphabet.edit(key)
	case key == "left":
		s.step(-1)
	case key == "right":
		s.step(1)
	case key == "backspace" && s.number != nil:
		*s.number /= 10
	}
}

func (f *form) typed(text string) {
	const mostTyped = 9999
	switch s := f.settings()[f.chosen]; {
	case s.step == nil:
		_ = f.alphabet.add(string(game.Clean(text))) // too long for a line is far too long for an alphabet
	case text == " ":
		s.step(1)
	case s.number != nil:
		if n, err := strconv.Atoi(strconv.Itoa(*s.number) + game.Fold(text)); err == nil && n <= mostTyped {
			*s.number = n
		}
	}
}

func (f *form) page() page {
	keys := []string{"enter", f.T("ui.start"), "←→", f.T("tui.change"), "esc", f.T("tui.back"), "↑↓", f.T("tui.choose")}
	p := page{title: f.T("ui.custom"), keys: keys}
	settings := f.settings()
	if settings[f.chosen].step == nil {
		p.cursor = &tea.Position{}
	}
	p.body = func(rows int) []string {
		verdict := f.verdict()
		verdict = verdict[:min(len(verdict), rows-1)]
		shown := min(len(settings), rows-len(verdict))
		first, labels := max(f.chosen+1-shown, 0), 0
		for _, s := range settings {
			labels = max(labels, ansi.StringWidth(f.T("form."+s.label))+4)
		}
		var lines []string
		for i, s := range settings[first : first+shown] {
			pointer, style, value := "  ", plain, "‹ "+s.value+" ›"
			if s.step == nil {
				value = tail(f.alphabet.text, f.column()-labels-1)
			}
			if first+i == f.chosen {
				pointer, style = "› ", accent.Bold(true)
			}
			if lines = append(lines, style.Render(pad(pointer+f.T("form."+s.label), labels)+value)); p.cursor != nil && s.step == nil {
				*p.cursor = tea.Position{X: ansi.StringWidth(lines[i]), Y: i}
			}
		}
		if len(lines)+len(verdict) < rows {
			lines = append(lines, "")
		}
		return append(lines, verdict...)
	}
	return p
}

// verdict says what the rules come to, or why they can't work.
func (f *form) verdict() []string {
	p, err := f.setup().Challenge()
	if err != nil {
		return f.paragraphs(problem, "! "+f.Error(err))
	}
	s := match.State{Rules: p.Rules, Hard: f.hard}
	if f.evil {
		s.Mode = play.Evil
	}
	if !f.roomy() {
		return f.paragraphs(muted, f.T("tui.secrets", "n", p.Rules.Secrets()))
	}
	return f.paragraphs(muted, f.Goal(s), f.T("tui.secrets", "n", p.Rules.Secrets()))
}
