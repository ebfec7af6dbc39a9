package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A board is a game in progress.
type board struct {
	*app
	match *match.Match
	row   row
	line  field // in place of the row, for a clue or a correction in a duel
	turns scroller
	notes notepad

	answers  []match.Answer     // kept, as every frame needs them and they are stored as JSON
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
		a.push(&board{app: a, match: m, answers: m.Answers()})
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
	case at >= 0 && b.line.text == "":
		b.use(shortcuts[at])
	case b.notes.open:
		b.do(b.notes.typed(s, text))
	case b.typingLine(s):
		b.refusal = b.line.add(text)
	case b.beginsCorrection(s, text):
		b.refusal = b.line.add(b.row.text() + text)
		b.row.set("")
	default:
		b.refusal = b.row.add(text)
	}
}

func (b *board) typingLine(s match.State) bool {
	return b.line.text != "" || awaits(s, play.PlayerReplies)
}

// beginsCorrection reports whether a text is no guess, and has a space, which the row would drop from “fix 2 1A2B”.
func (b *board) beginsCorrection(s match.State, text string) bool {
	givesClues := s.Duel != nil && s.Duel.InHead
	return givesClues && strings.ContainsFunc(text, unicode.IsSpace) && b.match.Check(match.Guess{Text: b.row.text() + text}) != nil
}

func (b *board) typedText(s match.State) string {
	if b.typingLine(s) {
		return strings.TrimSpace(b.line.text)
	}
	return b.row.text()
}

func (b *board) press(key string) {
	b.refusal = nil
	s := b.match.State()
	at := slices.IndexFunc(shortcuts, func(k shortcut) bool { return k.key == key })
	switch {
	case at >= 0:
		b.use(shortcuts[at])
	case b.notes.open:
		b.notes.press(s.Rules, key)
	case key == "tab":
		b.notes.open = !twoPeople(s)
	case key == "enter":
		b.submit(s)
	case key == "esc":
		b.leave(s)
	case b.typingLine(s):
		b.line.edit(key)
		b.turns.scrollUp(key)
	default:
		b.pressInRow(s, key)
	}
}

func (b *board) pressInRow(s match.State, key string) {
	atEnd := b.row.cursor == len(b.row.symbols)
	switch {
	case key == "right" && atEnd && b.hinted() != "":
		b.row.set(string(b.hinted()))
	case vertical[key] != 0 && s.PuzzleState == nil:
		b.recall(moversTurns(s), vertical[key])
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

func (b *board) submit(s match.State) {
	text := b.typedText(s)
	if text == "" {
		return
	}
	b.do(match.Line{Text: text, Fresh: true, Bare: b.boardsOf(s).style.Bare()})
	_, falseClue := errors.AsType[*match.FalseClue](b.refusal)
	if b.refusal == nil || falseClue { // that is quoted in the refusal, and may have to wait for a correction
		b.row.set("")
		b.line.text = ""
	}
}

// leave goes back, and drops a game that was only glanced at.
func (b *board) leave(s match.State) {
	b.stopThinking()
	if s.Mode == play.Random && s.Kind == "" && untouched(s) {
		b.discard(s.Key)
	}
	b.back()
}

func untouched(s match.State) bool {
	noted := len(s.Notes) > 0 || slices.ContainsFunc(s.PositionNotes, func(n play.Notes) bool { return len(n) > 0 })
	return s.Guesses == 0 && !s.Assisted && !noted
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
		case match.Clued, match.Missed, match.RivalClued:
			b.stopThinking()
			b.turns.offset = 0
		case match.Ended:
			b.stopThinking()
			b.open(b.match)
		}
	}
	b.answers = b.match.Answers()
}
