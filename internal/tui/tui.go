package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"slices"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// Options are the streams and choices of a run.
type Options struct {
	Host     match.Host
	View     *view.View
	In       io.Reader
	Out, Err io.Writer

	// Remember keeps a choice of the menu's for the next run. It may be nil.
	Remember func(setting, value string)

	// It begins with one of these, or else with the menu.
	Match     *match.Match
	Assistant *coach.Assistant
}

// The settings that are remembered.
const (
	LanguageSetting = "language"
	ShowSetting     = "show"
)

// Run takes the terminal until the player leaves.
func Run(ctx context.Context, o Options) error { return newApp(ctx, o).run(o) }

type screen interface{ page() page }

// A lobby is a screen that games are entered from, and that lists what they may have changed.
type lobby interface{ refresh() }

// words gives the embedded view a name, as Bubble Tea needs View for a method.
type words = *view.View

type app struct {
	words
	theme
	ctx      context.Context
	host     match.Host
	remember func(setting, value string)
	stack    []screen // the menu first
	queued   []tea.Cmd

	width, height int
	column        int  // the width of the text, which is centred on a wide terminal
	bodyTop       int  // the row where the body was last drawn
	wideSigns     bool // the terminal draws ambiguous characters two cells wide

	task      *task         // nil unless keys are waiting
	patience  time.Duration // for a task, before the screen goes on without it
	refusal   error         // of the last key, on any screen
	lastTyped string        // on the top screen

	played      []*board
	invitations []string
	assisted    *coach.Assistant
}

func newApp(ctx context.Context, o Options) *app {
	a := &app{words: o.View, ctx: ctx, host: o.Host, remember: o.Remember, patience: oneFrame}
	a.openHome()
	switch {
	case o.Match != nil:
		a.open(a.newBoard(ctx, o.Match))
	case o.Assistant != nil:
		a.assist(*o.Assistant)
	}
	return a
}

func (a *app) run(o Options) error {
	ctx, stop := signal.NotifyContext(a.ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	program := tea.NewProgram(a, tea.WithInput(o.In), tea.WithOutput(o.Out), tea.WithoutSignalHandler())
	context.AfterFunc(ctx, program.Quit)
	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	for _, line := range a.scrollback() {
		fmt.Fprintln(o.Out, line)
	}
	if fault := a.unsaved(); fault != nil {
		fmt.Fprintln(o.Err, a.Warning(fault))
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return err
}

func (a *app) top() screen      { return a.stack[len(a.stack)-1] }
func (a *app) send(cmd tea.Cmd) { a.queued = append(a.queued, cmd) }
func (a *app) quit()            { a.send(tea.Quit) }

func (a *app) push(s screen) {
	a.stack = append(a.stack, s)
	a.lastTyped = ""
}

func (a *app) back() {
	a.lastTyped = ""
	if len(a.stack) == 1 {
		a.quit()
		return
	}
	a.stack = a.stack[:len(a.stack)-1]
	if l, ok := a.top().(lobby); ok {
		l.refresh()
	}
}

// replace puts a screen in place of those that led to it. Only a lobby is gone back to.
func (a *app) replace(s screen) {
	a.stack = slices.DeleteFunc(a.stack, func(s screen) bool {
		_, isLobby := s.(lobby)
		return !isLobby
	})
	a.push(s)
}

// Init waits for none of the terminal's answers.
func (a *app) Init() tea.Cmd {
	return tea.Batch(a.flush(), tea.Sequence(measureSigns, tea.RequestBackgroundColor, tea.ClearScreen))
}

func (a *app) flush() tea.Cmd {
	cmds := a.queued
	a.queued = nil
	return tea.Batch(cmds...)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.resize(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		a.background = light
		if msg.IsDark() {
			a.background = dark
		}
	case tea.CursorPositionMsg:
		a.signsMeasured(msg)
	case tea.ColorProfileMsg:
		a.profile = msg.Profile
	case thought:
		msg()
	case tea.PasteMsg:
		a.receive("", msg.Content)
	case tea.KeyPressMsg:
		a.receive(keyName(msg.Key()), msg.Text)
	case tea.MouseWheelMsg:
		a.receive(wheelKeys[msg.Button], "")
	case tea.MouseClickMsg:
		a.after(func() { a.click(msg) })
	}
	return a, a.flush()
}
