package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A menu is a list of things to do, each with a key of its own.
type menu struct {
	*app
	build  func() (title string, groups [][]item)
	title  string
	groups [][]item
	hidden []item // these have only their keys
	chosen int
	list   scroller
	drawn  map[int]string // the key of the item on each line
}

// No item's key is a letter of "exit", so that typing it leaves from here too.
type item struct {
	key, label, detail string
	do                 func()
}

func newMenu(a *app, build func() (string, [][]item)) *menu {
	m := &menu{app: a, build: build}
	m.refresh()
	return m
}

// opens returns what an item does to lead to another screen, and starts what it does to start a game.
func opens[S screen](a *app, newScreen func(*app) S) func() { return func() { a.push(newScreen(a)) } }
func (a *app) starts(setup match.Setup) func()              { return func() { a.start(setup) } }

func (m *menu) items() []item { return slices.Concat(m.groups...) }

// refresh keeps the choice on its item, though others may have come or gone.
func (m *menu) refresh() {
	var key string
	if m.chosen > 0 {
		key = m.items()[m.chosen].key
	}
	m.title, m.groups = m.build()
	m.chosen = max(find(m.items(), key), 0)
}

func find(items []item, key string) int {
	return slices.IndexFunc(items, func(it item) bool { return game.Fold(it.key) == game.Fold(key) })
}

func (m *menu) press(key string) {
	m.chosen = around(m.chosen+nextRow[key], len(m.items()))
	switch key {
	case "enter":
		m.items()[m.chosen].do()
	case "esc":
		m.back()
	}
}

func (m *menu) typed(text string) {
	listed := find(m.items(), text)
	hidden := find(m.hidden, text)
	pasted := len([]rune(text)) > 1
	switch {
	case listed >= 0:
		m.chosen = listed
		m.press("enter")
	case hidden >= 0:
		m.hidden[hidden].do()
	case pasted:
		m.takeChallenge(text)
	case game.Fold(text) == "Q":
		m.back()
	case game.Fold(text) == helpKey.sign:
		usual, _ := match.Setup{}.Blank() // which is never refused
		m.push(newHelp(m.app, usual))
	}
}

func (m *menu) page() page {
	leave := m.T("tui.back")
	if len(m.stack) == 1 {
		leave = m.T("tui.leave")
	}
	keys := []keyHelp{{"↑↓", m.T("tui.choose")}, {"enter", m.T("tui.open")}, {"esc", leave}, {helpKey.sign, m.T("word.help")}}
	return page{title: m.title, keys: keys, body: m.body, isList: true, click: m.click}
}

func (m *menu) click(row int) {
	if key, ok := m.drawn[row+m.list.offset]; ok && row < m.list.rows {
		m.typed(key)
	}
}

func (m *menu) body(rows int) []string {
	items := m.items()
	labelWidth := 0
	for _, it := range items {
		labelWidth = max(labelWidth, ansi.StringWidth(it.label))
	}
	var lines []string
	chosenLine := 0
	m.drawn = map[int]string{}
	for _, group := range m.groups {
		if len(group) > 0 && rows >= len(items)+len(m.groups) {
			lines = append(lines, "")
		}
		for _, it := range group {
			chosen := it.key == items[m.chosen].key
			if chosen {
				chosenLine = len(lines)
			}
			m.drawn[len(lines)] = it.key
			pointer, style := m.pointer(chosen)
			line := pointer + strong.Render(it.key) + "  " + style.Render(pad(it.label, labelWidth+2))
			detail := shortened(it.detail, m.column()-ansi.StringWidth(line))
			lines = append(lines, line+muted.Render(detail))
		}
	}
	return m.list.following(chosenLine, lines, rows, m.T("tui.more"))
}
