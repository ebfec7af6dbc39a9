package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A form is a list of settings, with the game that they come to below it.
type form struct {
	list
	title, action string
	settings      func() []setting
	submit        func()

	wanted  match.Setup // but for its rules
	rules   game.Rules
	symbols field
}

// openForm shows one that starts such a game, and has no settings yet.
func (a *app) openForm(title string, wanted match.Setup) *form {
	f := &form{list: a.newList(), title: title, action: a.T("ui.start"), wanted: wanted}
	f.submit = func() { a.start(f.setup()) }
	f.wanted.Game = setup.DefaultGame
	f.resetRules()
	a.push(f)
	return f
}

func (f *form) resetRules() {
	f.rules, _ = game.Named(f.wanted.Game)
	f.symbols.set(view.Alphabet(f.rules.Alphabet))
}

func (f *form) setup() match.Setup {
	s := f.wanted
	s.Changes = setup.ChangesTo(f.rules)
	s.Alphabet = nil
	s.Symbols = new(f.symbols.text())
	return s
}

// A setting is one row of a form.
type setting struct {
	label, value string
	press        func(key string)
	text         *field // nil unless that holds the value
}

var steps = map[string]int{"left": -1, "right": 1, " ": 1}

func choice[T comparable](label string, value *T, values []T, name func(T) string) setting {
	return setting{label: label, value: "‹ " + name(*value) + " ›", press: func(key string) {
		*value = next(values, *value, steps[key])
	}}
}

func (a *app) toggle(label string, on *bool) setting {
	name := func(on bool) string { return a.T("tui." + strconv.FormatBool(on)) }
	return choice(label, on, []bool{false, true}, name)
}

// number is stepped through, or typed.
func number(label string, n *int) setting {
	const mostTyped = 9999
	digits := strconv.Itoa(*n)
	return setting{label: label, value: "‹ " + digits + " ›", press: func(key string) {
		switch typed, err := strconv.Atoi(digits + key); {
		case err == nil && typed <= mostTyped:
			*n = typed
		case key == "backspace":
			*n /= 10
		default:
			*n = max(*n+steps[key], 0)
		}
	}}
}

func (f *form) page() page {
	settings := f.settings()
	var items []item
	for _, s := range settings {
		items = append(items, item{"", s.label + "  ", s.value, func() { f.press(s, " ") }})
	}
	chosen := settings[f.chosen]
	if chosen.text != nil {
		items[f.chosen].detail = "  " + chosen.text.line(f.column-labelWidth(items)-5)
	}

	verdict, err := f.verdict()
	p := f.offer(f.title, [][]item{items}, verdict)
	p.keys = []binding{
		{"enter", f.action, f.submit},
		{"←→", f.T("tui.change"), nil},
		{"esc", f.T("tui.back"), f.back},
		{"↑↓", f.T("tui.choose"), nil},
	}
	if err != nil {
		p.keys[0].do = nil
	}
	p.press = func(key string) {
		f.press(chosen, key)
		f.move(key, len(items))
	}
	if chosen.text != nil {
		p.hasField = true
		p.typed = func(text string) { f.refusal = chosen.text.insert(text, game.Fold) }
	}
	return p
}

// press changes a setting, and what follows from it.
func (f *form) press(s setting, key string) {
	named := f.wanted.Game
	s.press(key)
	f.rules = setup.Guessable(f.rules)
	if f.wanted.Game != named {
		f.resetRules()
	}
}

// verdict says what the settings come to, or why they can't work.
func (f *form) verdict() ([]string, error) {
	s, err := f.setup().Blank()
	if err != nil {
		return f.complaint(err), err
	}
	secrets := f.T("tui.secrets", "n", s.Secrets())
	if !f.roomy() {
		return f.paragraphs(muted, secrets), nil
	}
	return f.paragraphs(muted, f.Board(s).Goal, secrets), nil
}

func (f *form) gameSetting(label string) setting {
	return choice(label, &f.wanted.Game, game.Names(), func(name string) string { return f.T("game." + name) })
}

func (f *form) levelSetting() setting {
	return choice(f.T("tui.level"), &f.wanted.Level, setup.Levels, f.Level)
}

// secretSettings are the rules that say what the secret can be.
func (f *form) secretSettings() []setting {
	if f.rules.Words {
		return []setting{f.gameSetting(f.T("form.game")), f.toggle(f.T("form.rare_words"), &f.rules.RareWords)}
	}
	return []setting{
		f.gameSetting(f.T("form.game")),
		{label: f.T("form.alphabet"), value: "  " + f.symbols.text(), press: f.symbols.edit, text: &f.symbols},
		number(f.T("form.length"), &f.rules.Length),
		f.toggle(f.T("form.repeats"), &f.rules.Repeats),
		f.toggle(f.T("form.leading_zero"), &f.rules.LeadingZero),
	}
}

func (f *form) ruleSettings() []setting {
	return append(f.secretSettings(),
		number(f.T("form.tries"), &f.rules.Tries),
		f.toggle(f.T("form.guess_repeats"), &f.rules.GuessRepeats),
		f.toggle(f.T("form.hard"), &f.wanted.Hard),
	)
}

func (a *app) customForm() {
	f := a.openForm(a.T("ui.custom"), match.Setup{})
	f.settings = func() []setting { return append(f.ruleSettings(), f.toggle(f.T("form.evil"), &f.wanted.Evil)) }
}

func (a *app) puzzleForm() {
	f := a.openForm(a.T("tui.puzzle"), match.Setup{Puzzle: true, Level: setup.Easy})
	f.settings = func() []setting { return slices.Insert(f.secretSettings(), 1, f.levelSetting()) }
}

// challengeForm leads to an invitation, which also stays in the scrollback.
func (a *app) challengeForm() {
	f := a.openForm(a.T("tui.make_challenge"), match.Setup{})
	f.action = a.T("tui.next")
	f.settings = f.ruleSettings
	f.submit = func() {
		c, _ := f.setup().Challenge() // the form has checked it
		question := a.T("tui.challenge_secret", "secret", a.Secret(c.Choosable()))
		a.askSecret(f.title, question, c.Choosable(), func(secret game.Code) {
			c.Choose(secret)
			var s match.State
			s.ID = c.ID()
			s.Hard = f.wanted.Hard
			invitation := a.Invitation(s)
			a.invitations = append(a.invitations, invitation)
			a.replace(a.share(invitation))
		})
	}
}

// A hiding is how a player's secret is chosen.
type hiding string

const (
	drawnSecret  hiding = "drawn"
	typedSecret  hiding = "typed"
	secretInHead hiding = "in_head"
)

func (a *app) duelForm() {
	duel := match.Setup{Duel: true, Level: setup.Medium}
	a.anyDuelForm(a.T("tui.duel"), duel, drawnSecret, typedSecret, secretInHead)
}

func (a *app) friendDuelForm() {
	duel := match.Setup{Duel: true, Friend: true}
	a.anyDuelForm(a.T("tui.duel_for_two"), duel, typedSecret, drawnSecret)
}

// anyDuelForm takes the first hiding for the usual one.
func (a *app) anyDuelForm(title string, wanted match.Setup, hidings ...hiding) {
	f := a.openForm(title, wanted)
	how := hidings[0]
	f.settings = func() (settings []setting) {
		if wanted.Level != "" {
			settings = append(settings, f.levelSetting())
		}
		name := func(h hiding) string { return a.T("tui.secret_" + string(h)) }
		return append(settings, choice(a.T("tui.own_secret"), &how, hidings, name), f.gameSetting(a.T("tui.game")))
	}
	f.submit = func() {
		f.wanted.InHead = how == secretInHead
		var asked []view.Hiding
		if how == typedSecret {
			asked = a.Hidings(wanted, f.rules)
		}
		a.askSecrets(title, f.setup(), f.rules, asked)
	}
}

// askSecrets has each person type a secret, and then starts the game.
func (a *app) askSecrets(title string, s match.Setup, rules game.Rules, hidings []view.Hiding) {
	if len(hidings) == 0 {
		a.start(s)
		return
	}
	first := hidings[0]
	heading := strings.Join(view.Lines(title, first.Name), " · ")
	a.askSecret(heading, first.Question, rules, func(secret game.Code) {
		a.back() // so that Esc can't lead the second player to the first one's secret
		*first.In(&s) = new(string(secret))
		a.askSecrets(title, s, rules, hidings[1:])
	})
}
