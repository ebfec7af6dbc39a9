package tui

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Nothing slow is done in the key loop. A thought runs beside the keys. A task is one that they have to wait for, such
// as a move: they are kept until it is done, and Esc calls it off.

const (
	oneFrame  = 16 * time.Millisecond
	spinEvery = 100 * time.Millisecond
)

// A thought is the result of slow work, ready to be applied between two keys.
type thought func()

// think does slow work while keys go on arriving.
func (a *app) think(work func() thought) { a.send(func() tea.Msg { return work() }) }

// A task is work that later keys depend on.
type task struct {
	cancel context.CancelFunc
	later  []thought // keys, and whatever else must not overtake it
	spins  int
}

// await does a task, and then takes its result or shows why there is none. Most are over within a frame.
func await[T any](a *app, work func(context.Context) (T, error), take func(T)) {
	ctx, cancel := context.WithCancel(a.ctx)
	done := make(chan thought, 1)
	go func() {
		defer cancel()
		defer func() {
			if cause := recover(); cause != nil { // only the key loop can restore the terminal
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				done <- func() { panic(report) }
			}
		}()
		if result, err := work(ctx); err != nil {
			done <- func() { a.refusal = err }
		} else {
			done <- func() { take(result) }
		}
	}()
	select {
	case apply := <-done:
		apply()
	case <-time.After(a.patience):
		a.task = &task{cancel: cancel}
		a.follow(done)
	}
}

// follow turns the spinner until the task is done, and then gives the screen the keys that have waited.
func (a *app) follow(done chan thought) {
	a.think(func() thought {
		select {
		case <-time.After(spinEvery):
			return func() {
				a.task.spins++
				a.follow(done)
			}
		case apply := <-done:
			return func() {
				later := a.task.later
				a.task = nil
				apply()
				for _, next := range later {
					a.after(next)
				}
			}
		}
	})
}

// after does something now, or once the task is done.
func (a *app) after(do thought) {
	if a.task == nil {
		do()
	} else {
		a.task.later = append(a.task.later, do)
	}
}

// spinner is empty until a task has taken long enough to be noticed.
func (a *app) spinner() string {
	frames := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
	if a.task == nil || a.task.spins == 0 {
		return ""
	}
	return a.accent().Render(string(frames[a.task.spins%len(frames)])) + " " + a.T("tui.working")
}
