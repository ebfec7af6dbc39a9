package tui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// A board is a game in progress.
type board struct {
	snapshot
	row   row
	line  field // in place of the row, for a clue or a correction in a duel
	turns scroller
	notes notepad

	thinking context.CancelFunc // nil unless the coach is
}

// A shortcut has no letter or digit. Its sign gives way to an alphabet that has it, and then its F key remains.
type shortcut struct {
	sign, key string
	command   match.Command // unless it is about the notes or the screen
}

var (
	helpKey     = shortcut{"?", "f1", match.Help}
	leftKey     = shortcut{"#", "f2", match.Left}
	deduceKey   = shortcut{"=", "f3", match.Deduce}
	tipKey      = shortcut{"!", "f4", match.Tip}
	crossOutKey = shortcut{"-", "f5", ""}
	noteKey     = shortcut{"+", "f6", ""}
	answersKey  = shortcut{"*", "f7", ""}
	checkKey    = shortcut{"~", "f8", match.Check}

	shortcuts = []shortcut{helpKey, leftKey, deduceKey, tipKey, crossOutKey, noteKey, answersKey, checkKey}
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
		a.push(&board{snapshot: a.snapshotOf(m), row: row{rules: m.State().Rules}})
	}
}

func (a *app) unwind() {
	at := slices.IndexFunc(a.stack, func(s screen) bool {
		_, isHistory := s.(*history)
		return isHistory
	})
	a.stack = a.stack[:max(at, 0)+1]
}

func (a *app) start(setup match.Setup) {
	await(a, func(ctx context.Context) (*match.Match, error) { return a.host.Start(ctx, setup) }, a.open)
}

func (b *board) typed(text string) {
	rules := b.state.Rules
	at := slices.IndexFunc(shortcuts, func(k shortcut) bool {
		return k.sign == game.Fold(text) && k.in(rules) == k.sign
	})
	switch {
	case at >= 0 && b.line.text == "":
		b.use(shortcuts[at])
	case b.notes.open:
		b.do(b.notes.typed(rules, b.drawn.Notes.Marks, text))
	case b.typingLine():
		b.refusal = b.line.add(text)
	case b.beginsCorrection(text):
		b.refusal = b.line.add(b.row.text() + text)
		b.row.set("")
	default:
		b.refusal = b.row.add(text)
	}
}

func (b *board) typingLine() bool {
	return b.line.text != "" || b.drawn.Prompt.Wants != view.WantsGuess
}

// beginsCorrection reports whether a text is no guess, and has a space, which the row would drop from “fix 2 1A2B”.
func (b *board) beginsCorrection(text string) bool {
	hasSpace := strings.ContainsFunc(text, unicode.IsSpace)
	return b.drawn.Correctable() && hasSpace && b.match.Check(match.Guess{Text: b.row.text() + text}) != nil
}

func (b *board) typedText() string {
	if b.typingLine() {
		return strings.TrimSpace(b.line.text)
	}
	return b.row.text()
}

// recallable returns the earlier guesses of whoever is to guess now.
func (b *board) recallable() []game.Turn {
	if b.drawn.Given {
		return nil
	}
	return b.drawn.Sides[b.drawn.Prompt.Side].Turns()
}

func (b *board) press(key string) {
	at := slices.IndexFunc(shortcuts, func(k shortcut) bool { return k.key == key })
	switch {
	case at >= 0:
		b.use(shortcuts[at])
	case b.notes.open:
		b.notes.press(b.state.Rules, key)
	case key == "tab":
		b.notes.open = b.drawn.Notes != nil
	case key == "enter":
		b.submit()
	case key == "esc":
		b.leave()
	case b.typingLine():
		b.line.edit(key)
		b.turns.scrollUp(key)
	default:
		b.pressInRow(key)
	}
}

func (b *board) pressInRow(key string) {
	atEnd := b.row.cursor == len(b.row.symbols)
	switch {
	case key == "right" && atEnd && b.hinted() != "":
		b.row.set(string(b.hinted()))
	case vertical[key] != 0 && !b.drawn.Given:
		b.recall(b.recallable(), vertical[key])
	default:
		b.row.edit(key)
		b.turns.scrollUp(key)
	}
}

// recall brings an earlier guess into the row, and its turn into sight.
func (b *board) recall(turns []game.Turn, by int) {
	b.row.recall(turns, by)
	b.turns.offset = 0
	if b.row.recalled > 0 {
		b.turns.offset = max(len(turns)-b.row.recalled+1-b.turns.rows, 0)
	}
}

func (b *board) use(key shortcut) {
	notes := cmp.Or(b.drawn.Notes, new(view.Notes))
	switch key {
	case crossOutKey:
		b.do(notes.CrossOut)
	case noteKey:
		b.do(notes.Deduced)
	case answersKey:
		b.readOn()
	default:
		b.do(key.command)
	}
}

func (b *board) submit() {
	text := b.typedText()
	command := b.match.Parse(text)
	switch {
	case command == match.GiveUp:
		b.clear()
		b.push(b.surrender())
	case text != "", b.drawn.Teaching != nil:
		b.do(match.Line{Text: text, Fresh: true, Bare: b.grid().style.Bare()})
	}
}

func (b *board) clear() {
	b.row.set("")
	b.line.text = ""
}

// surrender asks whether the player means it.
func (b *board) surrender() *menu {
	giveUp := func() {
		b.back()
		b.do(match.GiveUp)
	}
	return newMenu(b.app, func() (string, [][]item) {
		return b.T("tui.giveup_ask"), [][]item{{
			{"n", b.T("tui.keep_playing"), "", b.back},
			{"y", b.T("tui.giveup"), b.drawn.Command(match.GiveUp).Does, giveUp},
		}}
	})
}

// leave goes back, and drops a game that was only glanced at.
func (b *board) leave() {
	b.stopThinking()
	if b.state.Mode == play.Random && b.drawn.OwnRows() && b.untouched() {
		b.discard(b.state.Key)
	}
	b.back()
}

func (b *board) untouched() bool { return b.state.Guesses == 0 && !b.state.Assisted && !b.hasMarks() }

func (b *board) hasMarks() bool {
	return slices.ContainsFunc(b.drawn.Notes.Marks, func(n play.Notes) bool { return len(n) > 0 })
}

// do carries out an action, and shows what comes of it.
func (b *board) do(action match.Action) {
	b.act(action, func(outcome match.Outcome) {
		if b.match.Over() {
			b.stopThinking()
			b.open(b.match)
			return
		}
		b.snapshot = b.snapshotOf(b.match)
		b.take(outcome)
		_, wasTyped := action.(match.Line)
		_, falseClue := errors.AsType[*match.FalseClue](b.refusal)
		if wasTyped && (b.refusal == nil || falseClue) { // that is quoted in the refusal, and may have to wait for a correction
			b.clear()
		}
	})
}

func (b *board) take(outcome match.Outcome) {
	switch {
	case outcome.Command == match.Help:
		b.push(newHelp(b.app, b.state))
	case outcome.Command == match.Exit:
		b.quit()
	case outcome.Question != nil:
		b.ask(*outcome.Question)
	case outcome.Moved:
		b.stopThinking()
		b.turns.offset = 0
	}
}
