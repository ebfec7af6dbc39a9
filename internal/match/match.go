package match

import (
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
)

var (
	// ErrMovedOn refuses a move because the game was played further elsewhere. The match has caught up.
	ErrMovedOn = errors.New("the game has moved on")

	errOver = &game.Error{Reason: game.GameOver}
)

// A Match is a game in progress, or a finished one. One goroutine may use it at a time.
type Match struct {
	host  Host
	play  play.Play
	turns []game.Turn // the play's, kept so that a turn costs no more as the game grows
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.play.Over() }

// Unsaved returns the fault that keeps the game from the store, or nil.
func (m *Match) Unsaved() *play.Fault { return m.host.History.Unsaved(&m.play) }

// record returns the player's own turns.
func (m *Match) record() coach.Record {
	return coach.Record{Rules: m.play.Rules, Turns: slices.Clip(m.turns), Hard: m.play.Hard}
}

// Copy returns a match that another goroutine may play on, while this one is only read.
func (m *Match) Copy() *Match {
	return &Match{host: m.host, play: m.play, turns: slices.Clip(m.turns)}
}

// change is save for a game that must not be over.
func (m *Match) change(apply change) error {
	if m.Over() {
		return errOver
	}
	return m.save(apply)
}

// save stores a change before it takes effect. If another process has saved
// first, the change is made on top of that, unless that one moved the game on.
func (m *Match) save(apply change) error {
	for {
		changed := m.play
		changed.Guesses = slices.Clip(changed.Guesses)
		changed.Updated = m.host.Now()
		apply(&changed)
		conflict := m.host.History.Save(&changed)
		if conflict == nil {
			m.advance(changed)
			m.tellReferee()
			return nil
		}
		if err := m.catchUp(); err != nil {
			return err
		}
	}
}

// advance takes a later stage of the play. Even an evil secret gives the earlier clues as they were.
func (m *Match) advance(p play.Play) {
	for _, guess := range p.Guesses[len(m.turns):] {
		m.turns = append(m.turns, game.Turn{Guess: guess, Clue: game.Compare(p.Secret, guess)})
	}
	m.play = p
}

// catchUp reads the stored play, and gives ErrMovedOn if that has other moves or has ended.
func (m *Match) catchUp() error {
	stored, err := m.host.History.Load(m.play.Player, m.play.Key)
	if err != nil {
		return err
	}
	before := m.play
	m.play = stored
	m.turns = stored.Turns()
	if m.Over() || !slices.Equal(stored.Guesses, before.Guesses) || m.kind().events(m, &before) != nil {
		return ErrMovedOn
	}
	return nil
}
