package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// In a duel a rival, the computer or a friend, seeks the player's secret by the same rules.
type duel struct{ solo }

func (k duel) draft(s Setup, p *play.Play) error {
	switch {
	case s.Evil, s.Daily, s.ID != nil:
		return refuse.DuelChanged
	case s.InHead && (s.Mine != nil || s.Friend):
		return refuse.TwoOwnSecrets
	}
	p.Duel = &play.Duel{Level: cmp.Or(s.Level, setup.Medium)}
	if s.Friend {
		p.Duel.Level = play.Friend
	}
	err := k.solo.draft(s, p)
	if err != nil || s.Mine == nil {
		return err
	}
	p.Duel.Mine = p.Rules.Clean(*s.Mine)
	return CheckSecret(p.Rules, p.Duel.Mine)
}

func (duel) begin(_ context.Context, h Host, s Setup, p *play.Play) error {
	if !s.Friend && p.Rules.Secrets() > solver.MaxSecrets {
		return solver.ErrTooManySecrets
	}
	d := p.Duel
	if last, err := h.History.Load(h.Player, s.Rematch); err == nil && last.Duel != nil {
		d.Before = last.Duel.Before.With(last.Result(), 1)
	}
	d.Seed = h.seed(s)
	if s.Mine == nil && !s.InHead {
		d.Mine = setup.DuelSecret(p.Rules, d.Seed)
	}
	return nil
}

func (duel) side(m *Match, rival bool) ([]game.Code, bool) {
	toMove := rival == (m.play.Awaits() == play.RivalGuesses)
	if rival {
		return m.play.Duel.Guesses, toMove
	}
	return m.play.Guesses, toMove
}

func (k duel) check(m *Match, guess game.Code) (coach.Record, error) {
	record, err := k.solo.check(m, guess)
	switch m.play.Awaits() {
	case play.PlayerReplies:
		err = refuse.ClueAwaited
	case play.PlayerCorrects:
		err = refuse.CluesClash
	case play.RivalGuesses:
		record = rivalRecord(m)
	}
	return record, err
}

func (k duel) move(ctx context.Context, m *Match, guess game.Code) (change, error) {
	if m.play.Awaits() == play.RivalGuesses {
		return func(p *play.Play) { addRivalGuess(p, guess) }, nil
	}
	addGuess, err := k.solo.move(ctx, m, guess)
	if err != nil || twoPeople(m) {
		return addGuess, err
	}

	rival := coach.Rival{Level: m.play.Duel.Level, Seed: m.play.Duel.Seed}
	record := rivalRecord(m)
	computers, err := Queued(ctx, m.host.Dodging, func(ctx context.Context) (game.Code, error) {
		return rival.Guess(ctx, record)
	})
	return func(p *play.Play) {
		addGuess(p)
		addRivalGuess(p, computers)
	}, err
}

func addRivalGuess(p *play.Play, guess game.Code) {
	d := *p.Duel
	d.Guesses = append(slices.Clip(d.Guesses), guess)
	p.Duel = &d
}

func (k duel) describe(m *Match, s *State) {
	k.solo.describe(m, s)
	d := m.play.Duel
	s.Duel = &DuelState{
		Turns:       d.Turns(),
		InHead:      d.Mine == "",
		GaveUp:      m.play.GaveUp,
		Series:      d.Before.With(s.Result, 1),
		Retractable: m.retractable(),
	}
	if !s.Over() {
		s.Duel.Awaits = m.play.Awaits()
		s.Duel.Doubted = d.Doubted
		s.Duel.Pending = cmp.Or(d.Guesses[len(s.Duel.Turns):]...)
	}
	if s.Over() || !twoPeople(m) {
		s.Duel.Mine = d.Mine
	}

	s.Again.Duel = true
	s.Again.InHead = s.Duel.InHead
	s.Again.Rematch = s.Key
	if twoPeople(m) {
		s.Again.Friend = true
		s.Commands = withoutCoach
		s.lacking = refuse.NoCoach
		s.Reviewed = append(s.Reviewed, rivalRecord(m))
	} else {
		s.Again.Level = s.Level
	}
}

// A DuelState is the part of a state that only a duel has.
// In a duel of two people, the player is the one who goes first.
type DuelState struct {
	Turns       []game.Turn `json:"turns"`             // the rival's
	Awaits      play.Move   `json:"awaits,omitempty"`  // until the end
	Pending     game.Code   `json:"pending,omitempty"` // the rival's guess that awaits its clue
	Doubted     []int       `json:"doubted,omitempty"` // the turns to check, while no secret fits the player's clues
	InHead      bool        `json:"in_head"`
	Mine        game.Code   `json:"mine,omitempty"` // hidden until the end if a friend shares the screen
	GaveUp      bool        `json:"gave_up"`
	Series      play.Series `json:"series"` // this duel included
	Retractable bool        `json:"-"`      // it was ended by a clue that the player may take back
}

func twoPeople(m *Match) bool { return m.play.Duel.Level == play.Friend }

// rivalRecord is all that the rival knows.
func rivalRecord(m *Match) coach.Record {
	return coach.Record{Rules: m.play.Rules, Turns: m.play.Duel.Turns(), Hard: m.play.Hard}
}
