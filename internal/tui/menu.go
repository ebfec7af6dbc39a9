package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A menu is a list of things to do, each with a key of its own.
type menu struct {
	*app
	title, leave string
	items        []item
	chosen       int
	refusal      string
}

// No item's key is a letter of "exit", so that typing it leaves from here too.
type item struct {
	key, label, detail string
	do                 func() error
	startsGroup        bool
}

func newMenu(a *app) *menu {
	m := &menu{app: a, title: a.T("tui.title"), leave: a.T("tui.leave")}
	if unfinished, err := a.host.Resume(); err == nil {
		s := unfinished.State()
		m.items = append(m.items, item{key: "c", label: a.T("ui.continue"), detail: a.Title(s) + " · " + a.Standing(s), do: func() error {
			a.open(unfinished)
			return nil
		}})
	}
	var games []item
	for i, name := range game.Names() {
		games = append(games, item{key: strconv.Itoa(i + 1), label: a.T("game." + name), detail: a.T("about." + name), do: func() error {
			return a.start(match.Setup{Game: name})
		}})
	}
	open := func(key, label string, to func() screen) item {
		return item{key: key, label: a.T("ui." + label), do: func() error { a.push(to()); return nil }}
	}
	daily := open("d", "daily", func() screen { return newDailyMenu(a) })
	daily.detail = a.dailyStanding()
	custom := open("r", "custom", func() screen { return newForm(a) })
	custom.detail = a.T("tui.custom_about")
	assistant := item{key: "a", label: a.T("ui.assistant"), detail: a.T("tui.assistant_about"), do: func() error {
		assistant, err := a.NewAssistant(coach.Source{})
		a.assist(assistant)
		return err
	}}
	language := item{key: "l", label: a.T("ui.language"), detail: a.T("language.name"), do: a.nextLanguage}
	games[0].startsGroup, games[2].startsGroup, assistant.startsGroup, language.startsGroup = len(m.items) > 0, true, true, true
	m.items = slices.Concat(m.items, games[:2], []item{daily}, games[2:], []item{
		custom, assistant,
		open("f", "friend", func() screen { return &idPrompt{app: a} }),
		open("s", "stats", func() screen { return newStats(a) }),
		language,
		{key: "v", label: a.T("ui.show"), detail: a.T("show." + cmp.Or(string(a.Show), "usual")), do: a.nextShow},
	})
	return m
}

func (a *app) dailyStanding() string {
	results, done := a.host.Dailies(), []string{}
	for _, name := range game.Names() {
		if result := results[name]; result == game.Won || result == game.Lost {
			done = append(done, a.T("game."+name))
		}
	}
	if len(done) == 0 {
		return a.T("ui.not_done")
	}
	return a.T("tui.dailies_done", "games", locale.List(a.Locale, done))
}

func newDailyMenu(a *app) *menu {
	m := &menu{app: a, title: a.T("ui.daily") + " · " + a.host.Today(), leave: a.T("tui.back")}
	results := a.host.Dailies()
	for i, name := range game.Names() {
		detail := a.T("ui.not_done")
		if result, begun := results[name]; begun {
			detail = a.T("ui.daily_" + string(result))
		}
		m.items = append(m.items, item{key: strconv.Itoa(i + 1), label: a.T("game." + name), detail: detail, do: func() error {
			return a.start(match.Setup{Game: name, Daily: true})
		}})
	}
	return m
}

func (a *app) nextLanguage() error {
	a.Locale = locale.Load(next(locale.Languages, a.Language, 1))
	a.remember(languageSetting, string(a.Language))
	return nil
}

func (a *app) nextShow() error {
	a.Show = next(append([]view.Show{""}, view.Shows...), a.Show, 1)
	a.remember(showSetting, string(a.Show))
	return nil
}

// remember keeps a choice, and makes the menu anew to show it.
func (a *app) remember(setting, value string) {
	if a.settings != nil {
		a.settings.Remember(setting, value)
	}
	fresh := newMenu(a)
	fresh.chosen = min(a.stack[0].(*menu).chosen, len(fresh.items)-1)
	a.stack[0] = fresh
}

func (m *menu) press(key string) {
	m.chosen = (m.chosen + map[string]int{"up": -1, "down": 1, "tab": 1}[key] + len(m.items)) % len(m.items)
	switch key {
	case "enter":
		m.choose(m.chosen)
	case "esc":
		m.back()
	}
}

func (m *menu) typed(text string) {
	text = game.Fold(text)
	switch at := slices.IndexFunc(m.items, func(it item) bool { return game.Fold(it.key) == text }); {
	case at >= 0:
		m.choose(at)
	case text == "Q":
		m.back()
	case text == "?":
		rules, _ := game.Named(setup.DefaultGame)
		m.push(newHelp(m.app, match.State{Game: setup.DefaultGame, Rules: rules}))
	}
}

func (m *menu) choose(at int) {
	m.chosen, m.refusal = at, ""
	if err := m.items[at].do(); err != nil {
		m.refusal = m.Error(err)
	}
}

func (m *menu) page() page {
	keys := []string{"↑↓", m.T("tui.choose"), "enter", m.T("tui.open"), "esc", m.leave, "?", m.T("word.help")}
	return page{title: m.title, status: problem.Render(m.refusal), keys: keys, body: m.body}
}

func (m *menu) body(rows int) (lines []string) {
	labels, chosenLine := 0, 0
	for _, it := range m.items {
		labels = max(labels, ansi.StringWidth(it.label))
	}
	for i, it := range m.items {
		if (it.startsGroup || i == 0) && rows >= len(m.items)+5 {
			lines = append(lines, "")
		}
		pointer, style := "  ", plain
		if i == m.chosen {
			pointer, style, chosenLine = "› ", accent.Bold(true), len(lines)
		}
		lines = append(lines, style.Render(pointer)+strong.Render(it.key)+"  "+style.Render(pad(it.label, labels+2))+muted.Render(it.detail))
	}
	// The chosen line keeps clear of the last row, which may only say that there is more.
	list := scroller{offset: max(chosenLine+2-rows, 0)}
	return list.fromTop(lines, rows, m.T("tui.more"))
}
