package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"strings"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// Options are the streams and choices of a run.
type Options struct {
	Host         match.Host
	Settings     Settings // nil if nothing is to be remembered
	View         *view.View
	KeepLanguage bool // it was asked for, so a remembered one does not replace it
	In           io.Reader
	Out, Err     io.Writer
}

// Settings keep the menu's choices for the next run.
type Settings interface {
	Setting(name string) string
	Remember(name, value string)
}

// Menu runs from the menu.
func Menu(ctx context.Context, o Options) error { return newApp(ctx, o).run(o) }

// Play runs from a game.
func Play(ctx context.Context, o Options, m *match.Match) error {
	a := newApp(ctx, o)
	a.open(m)
	return a.run(o)
}

// Assist runs from the assistant.
func Assist(ctx context.Context, o Options, assistant coach.Assistant) error {
	a := newApp(ctx, o)
	a.assist(assistant)
	return a.run(o)
}

// A screen takes keys and draws itself. Keys come as their names, such as "enter".
type screen interface {
	press(key string)
	typed(text string)
	page() page
}

// words gives the embedded view a name, as Bubble Tea needs View for a method.
type words = *view.View

type app struct {
	words
	theme
	ctx           context.Context
	host          match.Host
	settings      Settings
	width, height int
	drawnWidth    int      // of the column being drawn, if a page has two
	bodyTop       int      // the row where the body was last drawn
	stack         []screen // the menu first
	queued        []tea.Cmd
	task          *task         // nil unless keys are waiting
	patience      time.Duration // for a task, before the screen goes on without it
	refusal       error         // of the last key, on any screen
	lastTyped     string        // on the top screen
	wideSigns     bool          // the terminal draws ambiguous characters two cells wide
	played        []*match.Match
	invitations   []string
	assisted      *coach.Assistant
}

// The names of the remembered choices.
const (
	languageSetting = "language"
	showSetting     = "show"
)

func newApp(ctx context.Context, o Options) *app {
	a := &app{words: o.View, ctx: ctx, host: o.Host, settings: o.Settings, patience: oneFrame}
	if a.settings != nil {
		a.recall(o.KeepLanguage)
	}
	a.stack = []screen{newHome(a)}
	return a
}

// recall takes the remembered choices, where the command line made none.
func (a *app) recall(keepLanguage bool) {
	language, remembered := locale.Parse(a.settings.Setting(languageSetting))
	if remembered && !keepLanguage {
		a.Locale = locale.Load(language)
	}
	a.Show = cmp.Or(a.Show, view.ParseShow(a.settings.Setting(showSetting)))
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
	if list, ok := a.top().(refresher); ok {
		list.refresh()
	}
}

// A refresher is a screen that lists what the screens above it may have changed.
type refresher interface{ refresh() }

func (a *app) Init() tea.Cmd {
	// Nothing waits for the answers.
	a.send(tea.Sequence(measureSigns, tea.RequestBackgroundColor, tea.ClearScreen))
	return a.flush()
}

func (a *app) flush() tea.Cmd {
	cmds := a.queued
	a.queued = nil
	return tea.Batch(cmds...)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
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
	case tea.PasteMsg, tea.KeyPressMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		a.receive(msg)
	}
	return a, a.flush()
}

func (a *app) View() tea.View {
	view := tea.View{AltScreen: true, WindowTitle: "moo"}
	if a.width == 0 {
		return view
	}
	p := a.top().page()
	if p.click != nil { // elsewhere the mouse is left to select text
		view.MouseMode = tea.MouseModeCellMotion
	}
	lines, cursor := a.frame(p)
	view.Content = strings.Join(lines, "\n")
	view.Cursor = cursor
	if a.wideSigns {
		view.Content = narrowSigns.Replace(view.Content)
	}
	return view
}
