package tui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// A board is a game in progress.
type board struct {
	*app
	match *match.Match
	row   row
	line  field // in place of the row, for a clue or a correction in a duel
	turns scroller
	notes notepad

	// These are kept from one change to the next, as every frame needs them.
	state   match.State
	drawn   view.Board
	answers []match.Answer

	refusal  error              // of the last key
	thinking context.CancelFunc // nil unless the coach is
}

func newBoard(a *app, m *match.Match) *board {
	b := &board{app: a, match: m, row: row{rules: m.State().Rules}}
	b.redraw()
	return b
}

func (b *board) redraw() {
	b.state = b.match.State()
	b.answers = b.match.Answers()
	b.drawn = b.Board(b.state, b.answers, logic.Explanation{})
}

// A shortcut has no letter or digit. Its sign gives way to an alphabet that has it, and then its F key remains.
type shortcut struct{ sign, key string }

var (
	helpKey     = shortcut{"?", "f1"}
	leftKey     = shortcut{"#", "f2"}
	deduceKey   = shortcut{"=", "f3"}
	tipKey      = shortcut{"!", "f4"}
	crossOutKey = shortcut{"-", "f5"}
	noteKey     = shortcut{"+", "f6"}
	answersKey  = shortcut{"*", "f7"}
	checkKey    = shortcut{"~", "f8"}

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
		a.push(newBoard(a, m))
	}
}

func (a *app) unwind() {
	at := slices.IndexFunc(a.stack, func(s screen) bool {
		_, isHistory := s.(*history)
		return isHistory
	})
	a.stack = a.stack[:max(at, 0)+1]
}

// start begins a game, or returns why it can't. A fault that takes time to find is shown later.
func (a *app) start(setup match.Setup) error {
	if _, err := setup.Challenge(); err != nil {
		return err
	}
	a.await(func(ctx context.Context) thought {
		m, err := a.host.Start(ctx, setup)
		return func() {
			if err == nil {
				a.open(m)
			} else if !errors.Is(err, context.Canceled) {
				a.refusal = err
			}
		}
	})
	return nil
}

func (b *board) typed(text string) {
	b.refusal = nil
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
	b.refusal = nil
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
	case helpKey:
		b.do(match.Help)
	case leftKey:
		b.do(match.Left)
	case deduceKey:
		b.do(match.Deduce)
	case tipKey:
		b.do(match.Tip)
	case checkKey:
		b.do(match.Check)
	case crossOutKey:
		b.do(notes.CrossOut)
	case noteKey:
		b.do(notes.Deduced)
	case answersKey:
		b.push(b.said())
	}
}

func (b *board) submit() {
	text := b.typedText()
	command, _ := b.match.Parse(text)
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
	stay := func() error {
		b.back()
		return nil
	}
	giveUp := func() error {
		b.back()
		b.do(match.GiveUp)
		return nil
	}
	return newMenu(b.app, func() (string, [][]item) {
		return b.T("tui.giveup_ask"), [][]item{{
			{"n", b.T("tui.keep_playing"), "", stay},
			{"y", b.T("tui.giveup"), b.drawn.Command(match.GiveUp).Does, giveUp},
		}}
	})
}

// leave goes back, and drops a game that was only glanced at.
func (b *board) leave() {
	b.stopThinking()
	if b.state.Mode == play.Random && b.hasOwnRows() && b.untouched() {
		b.discard(b.state.Key)
	}
	b.back()
}

func (b *board) hasOwnRows() bool { return len(b.drawn.Sides) == 1 && !b.drawn.Given }

func (b *board) untouched() bool { return b.state.Guesses == 0 && !b.state.Assisted && !b.hasMarks() }

func (b *board) hasMarks() bool {
	return slices.ContainsFunc(b.drawn.Notes.Marks, func(n play.Notes) bool { return len(n) > 0 })
}

// do carries out an action, and shows what comes of it.
func (b *board) do(action match.Action) {
	b.act(b.match, action, func(events []match.Event) {
		b.redraw()
		for _, event := range events {
			b.take(event)
		}
		_, wasTyped := action.(match.Line)
		_, falseClue := errors.AsType[*match.FalseClue](b.refusal)
		if wasTyped && (b.refusal == nil || falseClue) { // that is quoted in the refusal, and may have to wait for a correction
			b.clear()
		}
	})
}

// act plays on a copy of a match, so that the screen can be drawn meanwhile.
func (a *app) act(m *match.Match, action match.Action, then func([]match.Event)) {
	next := m.Copy()
	a.await(func(ctx context.Context) thought {
		events := next.Do(ctx, action)
		return func() {
			*m = *next
			then(events)
		}
	})
}

func (b *board) take(event match.Event) {
	switch event := event.(type) {
	case match.Rejected:
		b.refusal = event.Err
	case match.HelpWanted:
		b.push(newHelp(b.app, b.state))
	case match.Leaving:
		b.quit()
	case match.Asked:
		b.ask(event.Question)
	case match.Clued, match.Missed, match.Taught, match.RivalClued:
		b.stopThinking()
		b.turns.offset = 0
	case match.Ended:
		b.stopThinking()
		b.open(b.match)
	}
}
