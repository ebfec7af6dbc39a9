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

// A board is a game, in progress or finished.
type board struct {
	*app
	scroller // of the turns
	match    *match.Match
	entry    field
	notes    notepad
	hasAside bool               // the notes and the coach are beside the turns
	thinking context.CancelFunc // nil unless the coach is

	// The match in words. They are kept from one change to the next, as every frame needs them.
	state match.State
	drawn view.Board
}

// newBoard may be slow, as a finished puzzle comes with its solution.
func (a *app) newBoard(ctx context.Context, m *match.Match) *board {
	b := &board{app: a, match: m}
	b.state, b.drawn = a.WholeBoard(ctx, m)
	return b
}

// load finds a game, and takes its board.
func (a *app) load(find func(context.Context) (*match.Match, error), take func(*board)) {
	await(a, func(ctx context.Context) (*board, error) {
		m, err := find(ctx)
		if err != nil {
			return nil, err
		}
		return a.newBoard(ctx, m), nil
	}, take)
}

func (a *app) start(s match.Setup) {
	a.load(func(ctx context.Context) (*match.Match, error) { return a.host.Start(ctx, s) }, a.open)
}

// open shows a game, and sees that it stays in the scrollback.
func (a *app) open(b *board) {
	a.keep(b)
	a.replace(b)
}

// do carries out an action, and shows what comes of it. It plays on a copy, so that the screen can be drawn meanwhile.
func (b *board) do(action match.Action) {
	m := b.match.Copy()
	var outcome match.Outcome
	var refusal error
	await(b.app, func(ctx context.Context) (*board, error) {
		outcome, refusal = m.Do(ctx, action)
		return b.newBoard(ctx, m), nil
	}, func(next *board) {
		b.match = m
		b.state = next.state
		b.drawn = next.drawn
		b.refusal = cmp.Or(refusal, b.refusal)
		b.take(outcome)

		_, wasTyped := action.(match.Line)
		// A false clue is quoted in the refusal, and may have to wait for a correction.
		_, falseClue := errors.AsType[*match.FalseClue](refusal)
		if wasTyped && (refusal == nil || falseClue) {
			b.entry.set("")
		}
	})
}

func (b *board) take(outcome match.Outcome) {
	switch {
	case outcome.Moved, b.state.Over():
		b.stopThinking()
		b.offset = 0
	case outcome.Command == match.Help:
		b.help(b.state)
	case outcome.Command == match.Exit:
		b.quit()
	case outcome.Question != nil:
		b.ask(*outcome.Question)
	}
}

// typingLine reports whether the entry is text, such as a clue or a correction in a duel, and not symbols on tiles.
func (b *board) typingLine() bool {
	return b.drawn.Prompt.Wants != view.WantsGuess || slices.Contains(b.entry.symbols, ' ')
}

func (b *board) typed(text string) {
	// The tiles would drop the spaces from “fix 2 1A2B”, which is no guess.
	mayCorrect := b.drawn.Correctable() && strings.ContainsFunc(text, unicode.IsSpace)
	if b.typingLine() || mayCorrect && b.match.Check(match.Guess{Text: b.entry.text() + text}) != nil {
		b.refusal = b.entry.insert(text, asTyped)
	} else {
		b.refusal = b.entry.overtype(text, b.state.Rules)
	}
}

// recallable returns the earlier guesses of whoever is to guess now.
func (b *board) recallable() []game.Turn {
	if b.drawn.Given || b.typingLine() {
		return nil
	}
	return b.drawn.Sides[b.drawn.Prompt.Side].Turns()
}

func (b *board) press(key string) {
	_, behind := b.entry.halves()
	switch turns := b.recallable(); {
	case key == "right" && behind == "" && b.hinted() != "":
		b.entry.set(b.hinted())
	case vertical[key] != 0 && turns != nil:
		b.entry.recall(turns, vertical[key])
		b.offset = 0
	default:
		b.entry.edit(key)
		b.scrollUp(key)
	}
}

func (b *board) submit() {
	text := strings.TrimSpace(b.entry.text())
	switch command := b.match.Parse(text); {
	case command == match.GiveUp:
		b.entry.set("")
		b.surrender()
	case text != "", b.drawn.Teaching != nil:
		b.do(match.Line{Text: text, Fresh: true, Bare: b.grid().style.Bare()})
	}
}

// surrender asks whether the player means it.
func (b *board) surrender() {
	giveUp := func() {
		b.back()
		b.do(match.GiveUp)
	}
	b.openMenu(b.T("tui.giveup_ask"), []item{
		{"n", b.T("tui.keep_playing"), "", b.back},
		{"y", b.T("tui.giveup"), b.drawn.Command(match.GiveUp).Does, giveUp},
	})
}

// leave goes back, and drops a game that was only glanced at.
func (b *board) leave() {
	b.stopThinking()
	isPlain := b.state.Mode == play.Random && b.drawn.OwnRows()
	untouched := isPlain && b.state.Guesses == 0 && !b.state.Assisted && !b.hasMarks()
	if untouched && b.host.Discard(b.state.Key) == nil {
		b.forget(b)
	}
	b.back()
}

func (b *board) hasMarks() bool {
	return slices.ContainsFunc(b.drawn.Notes.Marks, func(n play.Notes) bool { return len(n) > 0 })
}
