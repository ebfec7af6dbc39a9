package tui

import (
	"context"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
)

// slowly holds each job until the gate is closed, or the job is called off.
func slowly(gate chan struct{}) match.Queue {
	return func(ctx context.Context, job func(context.Context) error) error {
		select {
		case <-gate:
			return job(ctx)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestKeysWaitForASlowRival(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	gate := make(chan struct{})
	p.host.Dodging = slowly(gate)
	p.begin(match.Setup{Duel: true})
	p.patience = 0
	p.keys("0123\r04").step().sees("Working…", "10 tries left")
	close(gate)
	p.wait().sees("no Working…", "9 tries left", "›  0   4   _")
}

func TestEscCallsOffAPuzzleThatIsBeingMade(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	p.host.Coaching = slowly(nil)
	p.patience = 0
	p.keys("p1⎋").wait().sees("one clue at a time", "no Working…", "no busy")
}

func TestEscCallsOffAMoveWithNoComplaint(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	p.host.Dodging = slowly(nil)
	p.begin(match.Setup{Duel: true})
	p.patience = 0
	p.keys("0123\r⎋").wait().sees("10 tries left", "›  0   1   2   3", "no "+p.T("denied.busy"))
}

func TestExitLeavesFromAQuestionThatIsSlowToRefuseIt(t *testing.T) {
	p := newGame(t, 80, 24).keys("1259\r7408\rra")
	p.patience = 0
	quits := false
	for p.keys("exit\r"); len(p.pending) > 0; p.pending = p.pending[1:] {
		msg := p.pending[0]()
		quits = quits || msg == tea.Quit()
		p.deliver(msg)
	}
	if !quits {
		t.Error(p.text())
	}
}
