package match

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A Referee watches over the games of rooms while they are sealed.
type Referee interface {
	// MayGuess returns why the game's next turn can't be played now, or nil.
	MayGuess(State) error
	// Moved is told of a game whenever its player opens it, and of each change once that is saved.
	// It reports whether the game has been unsealed by now.
	Moved(State) (unsealed bool)
}

// A seat guards a game of any kind while its room's round goes on.
// It has no coach, and keeps its secret past its end.
type seat struct{ kind }

func (k seat) move(ctx context.Context, m *Match, guess game.Code) (change, error) {
	if m.host.Referee != nil {
		if err := m.host.Referee.MayGuess(m.State()); err != nil {
			return nil, err
		}
	}
	return k.kind.move(ctx, m, guess)
}

func (k seat) describe(m *Match, s *State) {
	k.kind.describe(m, s)
	s.Sealed = true
	s.Secret = ""
	s.ID = ""
	s.Reviewed = nil
	s.Commands = withoutCoach
	s.lacking = refuse.Sealed
}

func (m *Match) tellReferee() {
	if !m.play.Sealed || m.host.Referee == nil {
		return
	}
	unsealed := m.host.Referee.Moved(m.State())
	if unsealed {
		_ = m.catchUp() // after a fault, the player sees the secret with the next look
	}
}

// Seat begins the player's sealed game in a room, or returns it if it has been begun under that key.
// It is a puzzle unless that is nil.
func (h Host) Seat(room, key string, c setup.Challenge, puzzle *setup.Puzzle) (*Match, error) {
	now := h.Now()
	p := play.Play{
		Key:       key,
		Challenge: c,
		Mode:      play.Practice,
		Player:    h.Player,
		Started:   now,
		Updated:   now,
	}
	p.Puzzle = puzzle
	p.Room = room
	p.Sealed = true
	if err := h.History.Save(&p); err != nil {
		return h.Open(key)
	}
	return h.open(p, nil)
}

// Unseal ends a game whose round is over, and lets its secret be seen.
// The room's verdict becomes its result.
// With none it keeps its own, which is a loss if it is unfinished.
func (h Host) Unseal(key string, verdict game.Result) (*Match, error) {
	return h.endSealed(key, func(p *play.Play) {
		p.Sealed = false
		p.Verdict = verdict
	})
}

// Forfeit ends a game whose round goes on, as a loss if it is unfinished.
func (h Host) Forfeit(key string) (*Match, error) { return h.endSealed(key, func(*play.Play) {}) }

func (h Host) endSealed(key string, end change) (*Match, error) {
	for {
		p, err := h.History.Load(h.Player, key)
		if err != nil || !p.Sealed {
			return h.open(p, err)
		}
		p.GaveUp = p.GaveUp || !p.Over()
		end(&p)
		if err := h.History.Save(&p); err == nil {
			return h.open(p, nil)
		}
	}
}

// CheckQuota refuses a player who may store no other game.
func (h Host) CheckQuota() error {
	return h.History.Admit(&play.Play{Player: h.Player}, h.Quota)
}
