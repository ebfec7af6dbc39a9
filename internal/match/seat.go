package match

import (
	"errors"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// ErrSealed refuses the coach and the review while a room's round goes on.
var ErrSealed = errors.New("the round is not over")

// A Referee watches over the games of rooms while they are sealed.
type Referee interface {
	// MayGuess returns why the game's next turn can't be played now, or nil.
	MayGuess(State) error
	// Moved is told of each change once it is saved, and reports whether the game has been unsealed by now.
	Moved(State) (unsealed bool)
}

// Seat begins the player's sealed game in a room, or returns it if it has been begun under that key.
func (h Host) Seat(room, key string, c setup.Challenge) (*Match, error) {
	now := h.Now()
	p := play.Play{Key: key, Challenge: c, Mode: play.Practice, Player: h.Player, Started: now, Updated: now}
	p.Room = room
	p.Sealed = true
	if err := h.History.Save(&p); err != nil {
		return h.Open(key)
	}
	return h.open(p, nil)
}

// Unseal ends a game whose round is over, as a loss if it is unfinished, and lets its secret be seen.
func (h Host) Unseal(key string) (*Match, error) { return h.endSealed(key, false) }

// Forfeit ends a game whose round goes on, as a loss if it is unfinished.
func (h Host) Forfeit(key string) (*Match, error) { return h.endSealed(key, true) }

func (h Host) endSealed(key string, staysSealed bool) (*Match, error) {
	for {
		p, err := h.History.Load(h.Player, key)
		if err != nil || !p.Sealed {
			return h.open(p, err)
		}
		p.Sealed = staysSealed
		p.GaveUp = p.GaveUp || !p.Over()
		if err := h.History.Save(&p); err == nil {
			return h.open(p, nil)
		}
	}
}

// CheckQuota refuses a player who may store no other game.
func (h Host) CheckQuota() error {
	allowance, _ := h.History.Allowance(h.Player, h.Quota) // with a fault, nothing is stored
	return allowance.Take(new(play.Play))
}

func (m *Match) refereed() bool { return m.play.Sealed && m.host.Referee != nil }

func (m *Match) askReferee() error {
	if !m.refereed() {
		return nil
	}
	return m.host.Referee.MayGuess(m.State())
}

func (m *Match) tellReferee() {
	if !m.refereed() {
		return
	}
	unsealed := m.host.Referee.Moved(m.State())
	if unsealed {
		_ = m.catchUp() // after a fault, the player sees the secret with the next look
	}
}
