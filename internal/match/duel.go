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

// The reasons to refuse a duel, or a move in one.
var (
	ErrDuelChanged   = errors.New("a duel is not evil, a daily or from an id")
	ErrTwoOwnSecrets = errors.New("a secret in the head excludes a typed one and a friend")
	ErrClueAwaited   = errors.New("the rival's guess has no clue yet")
	ErrCluesClash    = errors.New("the rival's clues must be corrected first")
	ErrNoCoach       = errors.New("two people have no coach")
)

// In a duel a rival, the computer or a friend, seeks the player's secret by the same rules.
// reply.go has the clues of a player who keeps that secret in their head.
type duel struct{ solo }

func (k duel) draft(s Setup, p *play.Play) error {
	switch {
	case s.Evil, s.Daily, s.ID != nil:
		return ErrDuelChanged
	case s.InHead && (s.Mine != nil || s.Friend):
		return ErrTwoOwnSecrets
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

func (duel) begin(_ context.Context, h Host, s Setup, p *play.Play) (err error) {
	if !s.Friend && p.Rules.Secrets() > solver.MaxSecrets {
		return solver.ErrTooManySecrets
	}
	d := p.Duel
	if last, err := h.History.Load(h.Player, s.Rematch); err == nil && last.Duel != nil {
		d.Before = last.Duel.Before.With(last.Result(), 1)
	}
	d.Seed, err = h.seed(s)
	if s.Mine == nil && !s.InHead {
		d.Mine = setup.DuelSecret(p.Rules, d.Seed)
	}
	return err
}

func (k duel) meaning(m *Match, line Line) (Action, error) {
	reply, err := m.parseReply(line)
	if reply == nil && err == nil {
		return k.solo.meaning(m, line)
	}
	return reply, err
}

func (k duel) check(m *Match, guess game.Code) (coach.Record, error) {
	record, err := k.solo.check(m, guess)
	switch m.play.Awaits() {
	case play.PlayerReplies:
		err = ErrClueAwaited
	case play.PlayerCorrects:
		err = ErrCluesClash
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

// events go round by round, and a corrected turn is told again.
func (duel) events(m *Match, before *play.Play) (events []Event) {
	if reflect.DeepEqual(before.Duel, m.play.Duel) && len(before.Guesses) == len(m.turns) {
		return nil
	}
	old := cmp.Or(before.Duel, new(play.Duel)).Turns()
	rival := duelState(m)
	for i, turn := range m.turns {
		if i >= len(before.Guesses) {
			events = append(events, Clued{i + 1, turn})
		}
		isNews := i < len(rival.Turns) && (i >= len(old) || old[i] != rival.Turns[i])
		if isNews {
			events = append(events, RivalClued{i + 1, rival.Turns[i]})
		}
	}
	switch rival.Awaits {
	case play.PlayerReplies:
		events = append(events, RivalAsked{len(m.turns), rival.Pending})
	case play.PlayerCorrects:
		events = append(events, Doubted{rival.Doubted})
	}
	return events
}

func (k duel) ask(m *Match, command Command) (Question, error) {
	if twoPeople(m) {
		return Question{}, ErrNoCoach
	}
	return k.solo.ask(m, command)
}

func (k duel) reviewed(m *Match) ([]coach.Record, error) {
	if twoPeople(m) {
		return []coach.Record{m.record(), rivalRecord(m)}, nil
	}
	return k.solo.reviewed(m)
}

func (duel) describe(m *Match, s *State) {
	s.Duel = duelState(m)
	s.again.Duel = true
	s.again.InHead = s.Duel.InHead
	s.again.Rematch = s.Key
	if twoPeople(m) {
		s.again.Friend = true
		s.commands = withoutCoach
	} else {
		s.again.Level = s.Level
	}
}

// A DuelState is the part of a state that only a duel has. In a duel of two people, the player is the one who goes first.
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

func duelState(m *Match) *DuelState {
	p, d := &m.play, m.play.Duel
	s := &DuelState{
		Turns:       d.Turns(),
		InHead:      d.Mine == "",
		GaveUp:      p.GaveUp,
		Series:      d.Before.With(p.Result(), 1),
		Retractable: m.retractable(),
	}
	if m.Over() || !twoPeople(m) {
		s.Mine = d.Mine
	}
	if m.Over() {
		return s
	}
	s.Awaits = p.Awaits()
	s.Doubted = d.Doubted
	if len(s.Turns) < len(d.Guesses) {
		s.Pending = d.Guesses[len(s.Turns)]
	}
	return s
}

func twoPeople(m *Match) bool { return m.play.Duel.Level == play.Friend }

// rivalRecord is all that the rival knows.
func rivalRecord(m *Match) coach.Record {
	return coach.Record{Rules: m.play.Rules, Turns: m.play.Duel.Turns(), Hard: m.play.Hard}
}

// guessesOf returns those of one side.
func (m *Match) guessesOf(rival bool) []game.Code {
	if rival && m.play.Duel != nil {
		return m.play.Duel.Guesses
	}
	return m.play.Guesses
}
