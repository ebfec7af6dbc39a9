// Package room is where friends meet on a server: seats, rounds, ranks, and who
// may see what. It knows neither HTTP nor SQL.
//
// Each player's game in a round is an ordinary play in that player's history,
// sealed until the round is over. While it goes on, a room stores only what those
// plays can't say. At its end the round becomes its placings, which never change.
//
//	room.go     what is stored of a room, and its limits
//	hub.go      all rooms: making, finding, loading, saving and expiring them
//	actions.go  who may do what, and what that does to the seats
//	name.go     codes, and players' names
//	start.go    choosing a round's game and secrets, and starting it
//	games.go    the players' games: beginning, reading and unsealing them
//	referee.go  the order of turns, and news of each move
//	end.go      ending a round, and the results of all that are over
//	rank.go     who won
//	sight.go    what a player may see, and word of each change
package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// docs/hosting.md states these limits.
const (
	raceSeats   = 60
	longestName = 40 // characters
	mostVacant  = 200
	mostRounds  = 500
	mostTurns   = 100 // of a game whose rules allow more, as all boards go to everyone
	mostRooms   = 10_000
	longestIdle = 14 * 24 * time.Hour
	longestAway = 5 * time.Minute // of the host, before another may take over
)

// A Kind is what is played in a room.
type Kind string

// The kinds.
const (
	Race Kind = "race" // everyone finds the same secret
	Duel Kind = "duel" // each of two finds the other's
)

// A Game is what a round is played with.
type Game struct {
	Name  string     `json:"game"`
	Rules game.Rules `json:"rules"`
}

// A record is what is stored of a room, as JSON.
type record struct {
	Code  string  `json:"code"`
	Kind  Kind    `json:"kind"`
	Game          // of the next round
	Host  int     `json:"host"`  // a seat
	Seats []*seat `json:"seats"` // a vacant one stays, so a seat's number is its place from 1
	Round round   `json:"round"` // the newest
}

type seat struct {
	Number  int       `json:"number"`
	Player  string    `json:"player"`
	Name    string    `json:"name"`
	Vacant  bool      `json:"vacant,omitempty"`
	Removed bool      `json:"removed,omitempty"` // so its player can't take it again
	Hidden  game.Code `json:"hidden,omitempty"`  // for the next duel
	Total   Total     `json:"earlier,omitzero"`
}

// A Total is what a seat has got in the rounds that are over.
type Total struct {
	Wins  int `json:"wins"`
	Draws int `json:"draws"`
	Score int `json:"score"`
}

type round struct {
	Number int `json:"number"` // 0 before the first
	Game
	Secret   game.Code     `json:"secret,omitempty"`
	Puzzle   *setup.Puzzle `json:"puzzle,omitempty"`
	Watcher  int           `json:"watcher,omitempty"` // a seat that may know the secret, and so never enters
	KeepOpen bool          `json:"keep_open,omitempty"`
	Entries  []*entry      `json:"entries"`

	Ending   bool      `json:"ending,omitempty"` // it takes no more guesses, and its games are being unsealed
	CutShort bool      `json:"cut_short,omitempty"`
	Over     bool      `json:"over,omitempty"`
	Placings []Placing `json:"placings,omitempty"`
}

// An entry is one seat's game in a round.
type entry struct {
	Seat   int       `json:"seat"`
	Key    string    `json:"key"`
	Secret game.Code `json:"secret"`
	Began  time.Time `json:"began,omitzero"` // with the first clue that its player got
	Found  time.Time `json:"found,omitzero"`
	GaveUp bool      `json:"gave_up,omitempty"` // by itself, and not by the end of the round
	Struck bool      `json:"struck,omitempty"`  // from a race, as it was removed before it had finished

	state match.State // read from the play
}

// upgrade reads a room of the first format, which had one game and one host, and kept no placings.
func (r *room) upgrade() {
	r.Host = 1
	r.Round.Game = r.Game
	r.Round.Ending = r.Round.Over
	r.Round.Over = false
	if r.Round.Number > 0 && r.entryOf(r.Host) == nil {
		r.Round.Watcher = r.Host
	}
	for _, s := range r.Seats {
		s.Vacant = s.Removed
	}
	for _, e := range r.Round.Entries {
		e.Struck = r.seat(e.Seat).Removed
	}
}

func (r round) isOpen() bool { return r.Number > 0 && !r.Over }

func (r round) isLive() bool { return r.Number > 0 && !r.Ending }

func (e *entry) found() bool { return !e.Found.IsZero() }

func (r *room) seat(number int) *seat { return r.Seats[number-1] }

// seatOf returns a player's seat.
// A stranger's is the next one, which is vacant and not yet in the room.
func (r *room) seatOf(player string) *seat {
	own := find(r.Seats, func(s *seat) bool { return s.Player == player })
	return cmp.Or(own, &seat{Number: len(r.Seats) + 1, Player: player, Vacant: true})
}

func (r *room) seated() []*seat {
	return slices.DeleteFunc(slices.Clone(r.Seats), func(s *seat) bool { return s.Vacant })
}

// entryOf returns a seat's game in the newest round, or nil.
func (r *room) entryOf(seat int) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e.Seat == seat })
}

func (r *room) entryWithKey(key string) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e.Key == key })
}

// rivalOf returns the other side of a duel.
func (r *room) rivalOf(own *entry) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e != own })
}

func (r *room) contenders() []*entry {
	return slices.DeleteFunc(slices.Clone(r.Round.Entries), func(e *entry) bool { return e.Struck })
}

func find[T any](items []*T, matches func(*T) bool) *T {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at]
	}
	return nil
}
