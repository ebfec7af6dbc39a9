package tui

import (
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A board is a game in progress.
type board struct {
	*app
	match *match.Match
	row   row
	turns scroller
	notes notepad

	refusal  error              // of the last key
	thinking context.CancelFunc // nil unless the coach is
}

// A shortcut has no letter or digit. Its sign gives way to an alphabet that has it, and then its F key remains.
type shortcut struct{ sign, key string }

var (
	helpKey     = shortcut{"?", "f1"}
	leftKey     = shortcut{"#", "f2"}
	deduceKey   = shortcut{"=", "f3"}
	hintKey     = shortcut{"!", "f4"}
	crossOutKey = shortcut{"-", "f5"}
	noteKey     = shortcut{"+", "f6"}
	answersKey  = shortcut{"*", "f7"}

	shortcuts = []shortcut{helpKey, leftKey, deduceKey, hintKey, crossOutKey, noteKey, answersKey}
)

// in returns the key to press in a game with these rules.
func (s shortcut) in(rules game.Rules) string {
	if strings.Contains(rules.Alphabet, s.sign) {
		return strings.ToUpper(s.key)
	}
	return s.sign
}

// open shows a game, and sees that it stays in the scrollback.
func (a *app) open(m *match.Match) {
	a.show(m)
	a.keep(m)
}

// show puts a game in place of the screens that led to it. Only the menu and the history are gone back to.
func (a *app) show(m *match.Match) {
	a.unwind()
	if m.Over() {
		a.push(newEnding(a, m))
	} else {
		a.push(&board{app: a, match: m})
	}
}

func (a *app) unwind() {
	at := slices.IndexFunc(a.stack, func(s screen) bool {
		_, isHistory := s.(*history)
		return isHistory
	})
	a.stack = a.stack[:max(at, 0)+1]
}

// start begins a game, or returns why it can't.
func (a *app) start(setup match.Setup) error {
	m, err := a.host.Start(a.ctx, setup)
	if err == nil {
		a.open(m)
	}
	return err
}

func (b *board) typed(text string) {
	b.refusal = nil
	s := b.match.State()
	at := slices.IndexFunc(shortcuts, func(k shortcut) bool {
		return k.sign == game.Fold(text) && k.in(s.Rules) == k.sign
	})
	switch {
	case at >= 0:
		b.use(shortcuts[at])
	case b.notes.open:
		b.do(b.notes.typed(s, text))
	default:
		b.refusal = b.row.add(text)
	}
}

func (b *board) press(key string) {
	b.refusal = nil
	at := slices.IndexFunc(shortcuts, func(k shortcut) bool { return k.key == key })
	switch {
	case at >= 0:
		b.use(shortcuts[at])
	case !b.notes.open:
		b.pressInRow(key)
	case key == "tab", key == "esc", key == "enter":
		b.notes = notepad{chosen: b.notes.chosen}
	default:
		b.notes.press(b.match.State().Rules, key)
	}
}

func (b *board) pressInRow(key string) {
	atEnd := b.row.cursor == len(b.row.symbols)
	switch {
	case key == "tab":
		b.notes.open = true
	case key == "enter":
		b.submit()
	case key == "esc":
		b.leave()
	case key == "right" && atEnd && b.hinted() != "":
		b.row.set(string(b.hinted()))
	case vertical[key] != 0:
		b.recall(vertical[key])
	default:
		b.row.edit(key)
		b.turns.scrollUp(key)
	}
}

// recall brings an earlier guess into the row, and its turn into sight.
func (b *board) recall(by int) {
	turns := b.match.State().Turns
	b.row.recall(turns, by)
	b.turns.offset = 0
	if b.row.recalled > 0 {
		b.turns.offset = max(len(turns)-b.row.recalled+1-b.turns.rows, 0)
	}
}

func (b *board) use(key shortcut) {
	switch key {
	case helpKey:
		b.do(match.Help)
	case leftKey:
		b.do(match.Left)
	case deduceKey:
		b.do(match.Deduce)
	case hintKey:
		b.do(match.Hint)
	case crossOutKey:
		b.do(crossings(b.match.State()))
	case noteKey:
		b.do(b.unnoted(b.match.State()))
	case answersKey:
		b.push(newAnswers(b.app, b.match))
	}
}

func (b *board) submit() {
	if b.row.text() == "" {
		return
	}
	b.do(match.Line{Text: b.row.text(), Fresh: true})
	if b.refusal == nil {
		b.row.set("")
	}
}

// leave goes back, and drops a game that was only glanced at.
func (b *board) leave() {
	b.stopThinking()
	s := b.match.State()
	if s.Mode == play.Random && untouched(s) {
		b.discard(s.Key)
	}
	b.back()
}

func untouched(s match.State) bool {
	noted := len(s.Notes) > 0 || slices.ContainsFunc(s.PositionNotes, func(n play.Notes) bool { return len(n) > 0 })
	return len(s.Turns) == 0 && !s.Assisted && !noted
}

// do carries out an action, and shows what comes of it.
func (b *board) do(action match.Action) {
	for _, event := range b.match.Do(b.ctx, action) {
		switch event := event.(type) {
		case match.Rejected:
			b.refusal = event.Err
		case match.HelpWanted:
			b.push(newHelp(b.app, b.match.State()))
		case match.Leaving:
			b.quit()
		case match.Asked:
			b.ask(event.Question)
		case match.Clued:
			b.stopThinking()
			b.turns.offset = 0
		case match.Ended:
			b.stopThinking()
			b.open(b.match)
		}
	}
}
