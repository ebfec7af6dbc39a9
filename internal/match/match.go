// Package match is a play being played. A front end turns keys into actions,
// hands them to [Match.Do], and draws the state that they leave. All that has
// to be the same in every front end is decided here.
//
//	setup.go    the choices that start a game
//	link.go     inviting a friend to it
//	start.go    starting one, or going back to it
//	host.go     one player, and their games; stats.go has their results
//	match.go    saving a change before it takes effect
//	action.go   what a player can do, and which guesses are taken
//	command.go  the words that may be typed in place of a guess; assist.go has the assistant's
//	ask.go      questions to the coach, and its answers; review.go has those after the end
//	marks.go    the notes, and the marks that it checks
//	state.go    all that a player may see
//
// The ways to play:
//
//	kind.go     their interface
//	solo.go     the plain game; evil.go has its secret that dodges
//	puzzle.go   given clues, and the answers to them; worksheet.go makes many to print
//	duel.go     a rival's side; reply.go has the clues of a player who keeps their secret in their head
//	lesson.go   a worked example, and exercises
//	seat.go     the guard around any of them in a room
package match

import (
	"reflect"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

var errOver = &game.Error{Reason: game.GameOver}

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

// catchUp reads the stored play, and refuses the move if that has other moves or has ended.
func (m *Match) catchUp() error {
	stored, err := m.host.History.Load(m.play.Player, m.play.Key)
	if err != nil {
		return err
	}
	before := m.play
	m.play = stored
	m.turns = stored.Turns()
	if m.Over() || !slices.Equal(stored.Guesses, before.Guesses) || m.movedSince(&before) {
		return refuse.MovedOn
	}
	return nil
}

// movedSince reports whether anyone has made a move since an earlier stage of the play.
// Notes and help are none.
func (m *Match) movedSince(before *play.Play) bool {
	p := &m.play
	sameOtherwise := reflect.DeepEqual(p.Duel, before.Duel) && reflect.DeepEqual(p.Lesson, before.Lesson)
	return len(p.Guesses) != len(before.Guesses) || !sameOtherwise
}
