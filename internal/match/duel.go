package match

import (
	"cmp"
	"context"
	"errors"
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

// A player who keeps their secret in their head gives the clues, and may slip.
// A new clue with which no secret fits is refused.
// A correction is always taken, as it may be the first of two,
// and the duel then waits until the clues fit.

// A Reply is the clue for one of the rival's guesses.
type Reply struct {
	Turn int `json:"turn"` // an earlier one corrects its clue; 0 is the one that waits
	game.Clue
}

// A FalseClue refuses a reply with which no secret would fit.
type FalseClue struct {
	coach.Reading       // the rival's turns, with the reply
	Suspects      []int // the turns to check, from 1
}

func (*FalseClue) Error() string { return "no secret gives these clues" }

func (m *Match) givesClues() bool { return m.play.Duel != nil && m.play.Duel.Mine == "" }

// retractable reports whether the duel was ended by the player's saying that all was placed.
func (m *Match) retractable() bool {
	clues := m.play.Duel.Clues
	allPlaced := len(clues) > 0 && clues[len(clues)-1].Placed == m.play.Rules.Length
	return m.Over() && !m.play.GaveUp && allPlaced
}

func (r Reply) do(ctx context.Context, m *Match, _ *Outcome) error {
	if !m.givesClues() {
		return refuse.NoSuchTurn
	}
	d := *m.play.Duel
	at := cmp.Or(r.Turn, len(d.Clues)+1) - 1
	corrects := at < len(d.Clues)
	isLast := at+1 == len(d.Guesses)
	retracts := isLast && m.retractable()
	switch {
	case at < 0 || at >= len(d.Guesses):
		return refuse.NoSuchTurn
	case corrects && d.Clues[at] == r.Clue: // a retry
		return nil
	case m.Over() && !retracts:
		return errOver
	case r.Placed == m.play.Rules.Length && !isLast:
		return refuse.EndedEarlier
	}

	d.Clues = slices.Replace(slices.Clone(d.Clues), at, min(at+1, len(d.Clues)), r.Clue)
	d.Doubted = nil
	err := m.checkClues(ctx, d.Turns())
	if clash, ok := errors.AsType[*FalseClue](err); ok && corrects {
		d.Doubted = clash.Suspects
	} else if err != nil {
		return err
	}
	return m.save(func(p *play.Play) {
		p.Duel = &d
		if retracts && !p.Found() { // the ending has shown the rival's secret
			p.Mode = play.Practice
		}
	})
}

func (m *Match) source() coach.Source {
	return coach.Source{Game: m.play.Game, Changes: setup.ChangesTo(m.play.Rules)}
}

// checkClues refuses turns that no secret fits.
// The suspects are those that alone could be wrong, or else all.
func (m *Match) checkClues(ctx context.Context, turns []game.Turn) error {
	reading, err := m.source().FromTurns(turns, "")
	if err != nil {
		return err
	}
	left, err := Queued(ctx, m.host.Dodging, reading.Left)
	if err != nil || left.Candidates > 0 {
		return err
	}
	solution, err := Queued(ctx, m.host.Dodging, reading.Solve)
	if err != nil {
		return err
	}
	clash := &FalseClue{reading, solution.Suspects}
	if len(clash.Suspects) == 0 {
		for i := range turns {
			clash.Suspects = append(clash.Suspects, i+1)
		}
	}
	return clash
}

// Corrects reports whether a typed line is meant to correct a clue.
func Corrects(line string) bool {
	command, _ := assistantCommand(line)
	return command == Fix
}

// meaning reads a clue for the guess that waits, or "fix" with a turn's number and its clue.
// Any other line is a guess.
func (k duel) meaning(m *Match, line Line) (Action, error) {
	command, rest := assistantCommand(line.Text)
	isReply := command == Fix || m.play.Awaits() == play.PlayerReplies
	if !m.givesClues() || !isReply {
		return k.solo.meaning(m, line)
	}
	guesses := m.play.Duel.Guesses
	number := len(guesses)
	if command == Fix {
		number, rest = coach.CutTurnNumber(rest)
	}
	if number < 1 || number > len(guesses) {
		return nil, refuse.NoSuchTurn
	}
	clue, ok := m.source().ReadClue(rest, guesses[number-1], line.Bare)
	if !ok {
		return nil, refuse.ClueAwaited
	}
	return Reply{number, clue}, nil
}
