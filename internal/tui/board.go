package tui

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A board is a game in progress.
type board struct {
	*app
	match *match.Match
	row   field
	turns scroller
	notes notepad

	refusal  string // of the last key
	advice   string // from the coach, until the next turn
	hinted   game.Code
	thinking context.CancelFunc // nil unless the coach is
}

// No shortcut is a letter or a digit. A sign gives way to an alphabet that has it, and then its F key remains.
var shortcuts = []struct {
	sign, key string
	command   match.Command
}{{"?", "f1", match.Help}, {"!", "f4", match.Hint}, {"=", "f3", match.Deduce}, {"#", "f2", match.Left}}

// open shows a game, in place of any other, and sees that it stays in the scrollback.
func (a *app) open(m *match.Match) {
	a.stack = a.stack[:1]
	if m.Over() {
		a.push(&ending{app: a, match: m})
	} else {
		a.push(&board{app: a, match: m})
	}
	a.keep(m)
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
	b.refusal = ""
	cleaned, alphabet := string(game.Clean(text)), b.match.State().Alphabet
	for _, s := range shortcuts {
		if cleaned == s.sign && !strings.Contains(alphabet, s.sign) {
			b.do(s.command)
			return
		}
	}
	if b.notes.open {
		b.do(b.notes.typed(b.match.State(), cleaned))
	} else {
		b.refuse(b.row.add(cleaned))
	}
}

func (b *board) press(key string) {
	b.refusal = ""
	for _, s := range shortcuts {
		if key == s.key {
			b.do(s.command)
		}
	}
	switch {
	case key == "tab", b.notes.open && (key == "esc" || key == "enter"):
		b.notes.open = !b.notes.open
	case b.notes.open:
		b.notes.press(b.match, key)
	case key == "enter":
		b.submit()
	case key == "esc":
		b.stopThinking()
		b.back()
	case key == "right" && b.hinted != "":
		b.row.text = string(b.hinted)
	default:
		b.row.edit(key)
		b.turns.scroll(key, -1)
	}
}

func (b *board) submit() {
	if b.row.text == "" {
		return
	}
	typed := b.row.text
	b.row.text = ""
	b.do(match.Line{Text: typed, Fresh: true})
	if b.refusal != "" {
		b.row.text = typed
	}
}

// do carries out an action, and shows what comes of it.
func (b *board) do(action match.Action) {
	for _, event := range b.match.Do(b.ctx, action) {
		switch event := event.(type) {
		case match.Rejected:
			b.refuse(event.Err)
		case match.HelpWanted:
			b.push(newHelp(b.app, b.match.State()))
		case match.Leaving:
			b.quit()
		case match.Asked:
			b.ask(event.Question)
		case match.Answered:
			b.advice = b.Answer(event.Answer, b.match.State())
			if event.Hint != nil {
				b.hinted = event.Hint.Guess
			}
		case match.Clued:
			b.stopThinking()
			b.advice, b.hinted = "", ""
			b.turns.offset = 0
		case match.Ended:
			b.stopThinking()
			b.open(b.match)
		}
	}
}

func (b *board) refuse(err error) {
	if err != nil {
		b.refusal = b.Error(err)
	}
}

func (b *board) ask(question match.Question) {
	b.stopThinking()
	ctx, cancel := context.WithCancel(b.ctx)
	b.thinking = cancel
	b.think(func(context.Context) thought {
		answer := question.Answer(ctx)
		return func() {
			if ctx.Err() != nil {
				return // the player has gone on without it
			}
			b.stopThinking()
			b.do(answer)
		}
	})
}

func (b *board) stopThinking() {
	if b.thinking != nil {
		b.thinking()
		b.thinking = nil
	}
}

// message returns the one thing that the player most needs to read now.
func (b *board) message(s match.State) []string {
	command, _ := b.match.Parse(b.row.text)
	fault := b.match.Check(match.Guess{Text: b.row.text, Fresh: true})
	switch {
	case b.refusal != "":
		return b.paragraphs(problem, "! "+b.refusal)
	case b.notes.open:
		return b.paragraphs(muted, b.T("tui.notes_how"))
	case command != "":
		return b.paragraphs(accent, b.T("tui.enter_to", "action", b.T("does."+string(command))))
	case b.row.text != "" && fault != nil && !match.StartsCommand(b.row.text):
		return b.paragraphs(problem, "! "+b.Error(fault))
	case b.thinking != nil:
		return b.paragraphs(muted, b.T("ui.thinking"))
	case b.advice != "":
		return b.paragraphs(accent, b.advice)
	case len(s.Turns) == 0:
		return append(b.paragraphs(plain, b.Goal(s)), b.paragraphs(muted, b.Legend(b.StyleOf(s)))...)
	}
	return nil
}

func (b *board) keys(s match.State) []string {
	if b.notes.open {
		return []string{"tab", b.T("tui.done"), "←→", b.T("tui.choose"), "space", b.T("tui.mark")}
	}
	var keys []string
	if b.hinted != "" && b.row.text != string(b.hinted) {
		keys = []string{"→", b.T("ui.use_hint", "guess", b.hinted)}
	}
	for _, shortcut := range shortcuts {
		key := shortcut.sign
		if strings.Contains(s.Alphabet, key) {
			key = strings.ToUpper(shortcut.key)
		}
		keys = append(keys, key, b.T("word."+string(shortcut.command)))
	}
	return append(keys, "tab", b.T("tui.notes"), "esc", b.T("tui.menu"), match.Typed("exit", s.Rules), b.T("tui.leave"))
}

func (b *board) page() page {
	s := b.match.State()
	p := page{title: b.Title(s), status: b.Standing(s) + muted.Render(" · ") + b.T("ui.worth", "score", s.Worth), keys: b.keys(s)}
	if !b.notes.open {
		p.cursor = &tea.Position{}
	}
	p.body = func(rows int) []string { return b.body(s, rows, p.cursor) }
	return p
}

// body gives its rows first to the newest turn and the input, then to the message, the notes and older turns.
func (b *board) body(s match.State, rows int, cursor *tea.Position) []string {
	g := b.newGrid(b.StyleOf(s), len(s.Turns), s.Notes)
	turns, message, strip := g.turns(s.Turns), b.message(s), b.notes.draw(g, s.Alphabet)
	free := rows - 1 - min(len(turns), 1)
	take := func(lines []string) []string {
		lines = lines[:max(min(len(lines), free), 0)]
		free -= len(lines)
		return lines
	}
	if b.notes.open {
		strip, message = take(strip), take(message)
	} else if message = take(message); len(strip)+min(len(turns), 3)-min(len(turns), 1) > free {
		strip = nil
	} else {
		strip = take(strip)
	}
	var gap []string
	if b.roomy() && free >= 2 {
		// Room for a message is kept, so that the turns don't jump when one comes.
		gap, free = []string{""}, free-2
		message = append(message, take(make([]string, max(2-len(message), 0)))...)
	}
	entry, x := g.entry(b.row.text)
	free += min(len(turns), 1)
	lines := airy(append(b.turns.fromBottom(turns, max(free, 1)), entry), free+1)
	if cursor != nil {
		*cursor = tea.Position{X: x, Y: len(gap) + len(lines) - 1}
	}
	lines = slices.Concat(gap, lines, gap, message)
	return slices.Concat(lines, make([]string, max(rows-len(lines)-len(strip), 0)), strip)
}
