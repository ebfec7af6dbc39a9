package match

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// The reasons to refuse a move in a duel.
var (
	ErrClueAwaited = errors.New("the rival's guess has no clue yet")
	ErrNoCoach     = errors.New("two people have no coach")
)

// fillDuel gives a new play its rival.
func (h Host) fillDuel(p *play.Play, s Setup) (err error) {
	d := &play.Duel{Level: cmp.Or(s.Level, setup.Medium)}
	d.Seed, err = h.seed(s)
	switch {
	case err != nil:
		return err
	case s.Friend:
		d.Level = play.Friend
	case p.Rules.Secrets() > solver.MaxSecrets:
		return solver.ErrTooManySecrets
	}
	if last, err := h.History.Load(h.Player, s.Rematch); err == nil && last.Duel != nil {
		d.Before = last.Duel.Before.With(last.Result(), 1)
	}
	switch {
	case s.Mine != nil:
		d.Mine = game.Clean(*s.Mine)
	case !s.InHead:
		d.Mine = setup.DuelSecret(p.Rules, d.Seed)
	}
	p.Duel = d
	return nil
}

// A DuelState is the part of a state that only a duel has. In a duel of two people, the player is the one who goes first.
type DuelState struct {
	Turns   []game.Turn `json:"turns"`             // the rival's
	Awaits  play.Move   `json:"awaits,omitempty"`  // until the end
	Pending game.Code   `json:"pending,omitempty"` // the rival's guess that awaits its clue
	InHead  bool        `json:"in_head"`
	Mine    game.Code   `json:"mine,omitempty"` // hidden until the end if a friend shares the screen
	GaveUp  bool        `json:"gave_up"`
	Series  play.Series `json:"series"` // this duel included
}

func (m *Match) duelState() *DuelState {
	p, d := &m.play, m.play.Duel
	s := &DuelState{Turns: d.Turns(), InHead: d.Mine == "", GaveUp: p.GaveUp, Series: d.Before.With(p.Result(), 1)}
	if !m.Over() {
		s.Awaits = p.Awaits()
	}
	if s.Awaits == play.PlayerReplies {
		s.Pending = d.Guesses[len(d.Clues)]
	}
	if m.Over() || d.Level != play.Friend {
		s.Mine = d.Mine
	}
	return s
}

func (m *Match) friendly() bool { return m.play.Duel != nil && m.play.Duel.Level == play.Friend }

// rivalRecord is all that the rival knows.
func (m *Match) rivalRecord() coach.Record {
	return coach.Record{Rules: m.play.Rules, Turns: m.play.Duel.Turns(), Hard: m.play.Hard && m.friendly()}
}

// computersGuess returns its guess for this round, or "" if the computer is not playing.
func (m *Match) computersGuess(ctx context.Context) (game.Code, error) {
	if m.play.Duel == nil || m.friendly() {
		return "", nil
	}
	rival := coach.Rival{Level: m.play.Duel.Level, Seed: m.play.Duel.Seed}
	record := m.rivalRecord()
	return Queued(ctx, m.host.Dodging, func(ctx context.Context) (game.Code, error) { return rival.Guess(ctx, record) })
}

func addRivalGuess(p *play.Play, guess game.Code) {
	d := *p.Duel
	d.Guesses = append(slices.Clip(d.Guesses), guess)
	p.Duel = &d
}

// rivalEvents tells how the rival's side differs from what it was.
func (m *Match) rivalEvents(before *play.Duel) (events []Event) {
	if before == nil || before == m.play.Duel {
		return nil
	}
	old := before.Turns()
	s := m.duelState()
	for i, turn := range s.Turns {
		if i >= len(old) || turn != old[i] {
			events = append(events, RivalClued{i + 1, turn})
		}
	}
	if s.Pending != "" && !reflect.DeepEqual(before, m.play.Duel) {
		events = append(events, RivalAsked{len(s.Turns) + 1, s.Pending})
	}
	return events
}
