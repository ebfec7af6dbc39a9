package room

import (
	"errors"
	"slices"
	"time"

	"github.com/moo/moo/game"
)

// docs/rooms.md states these limits.
const (
	raceSeats   = 60
	longestName = 40 // characters
	mostRemoved = 200
	mostRounds  = 500
	mostTurns   = 100 // of a game whose rules allow more, as all boards go to everyone
	mostRooms   = 10_000
	longestIdle = 14 * 24 * time.Hour
)

// The reasons to refuse a player.
var (
	ErrNotFound   = errors.New("no such room")
	ErrTooMany    = errors.New("the server has no place for another room")
	ErrBadKind    = errors.New("a room is for a race or a duel")
	ErrBadName    = errors.New("not a name")
	ErrFull       = errors.New("the room is full")
	ErrRemoved    = errors.New("the host has removed this player")
	ErrNotHost    = errors.New("only the host may do that")
	ErrNoSeat     = errors.New("no such seat")
	ErrNoDuelist  = errors.New("only a player of a duel hides a secret")
	ErrNoRival    = errors.New("a duel needs two")
	ErrRoundOpen  = errors.New("the round goes on")
	ErrRoundOver  = errors.New("the round is over")
	ErrLastRound  = errors.New("the room has had all its rounds")
	ErrRivalsTurn = errors.New("the rival has yet to guess")
)

// A Kind is what is played in a room.
type Kind string

// The kinds.
const (
	Race Kind = "race" // everyone finds the same secret
	Duel Kind = "duel" // each of two finds the other's
)

// A room's JSON is what is stored of it. The unexported fields, here and below, are read from the plays.
type room struct {
	Code  string     `json:"code"`
	Kind  Kind       `json:"kind"`
	Game  string     `json:"game"`
	Rules game.Rules `json:"rules"`
	Seats []*seat    `json:"seats"` // the host's first; a removed one stays, so a seat's number is its place from 1
	Round round      `json:"round"` // the newest
}

const hostSeat = 1

type seat struct {
	Number  int       `json:"number"`
	Player  string    `json:"player"`
	Name    string    `json:"name"`
	Removed bool      `json:"removed,omitempty"`
	Hidden  game.Code `json:"hidden,omitempty"` // for the next duel
	Earlier Total     `json:"earlier,omitzero"` // before the newest round, whose ranks a removal can still change
}

// A Total is what a seat has got in the rounds that are over.
type Total struct {
	Wins  int `json:"wins"`
	Draws int `json:"draws"`
	Score int `json:"score"`
}

type round struct {
	Number   int       `json:"number"` // 0 before the first
	Secret   game.Code `json:"secret,omitempty"`
	KeepOpen bool      `json:"keep_open,omitempty"`
	Over     bool      `json:"over,omitempty"`
	Entries  []*entry  `json:"entries"`

	ending bool // some of its games may be unsealed, so it takes no more guesses
}

// An entry is one seat's game in a round.
type entry struct {
	Seat   int       `json:"seat"`
	Key    string    `json:"key"`
	Secret game.Code `json:"secret"`
	Began  time.Time `json:"began,omitzero"` // with the first guess
	Found  time.Time `json:"found,omitzero"`
	GaveUp bool      `json:"gave_up,omitempty"` // by itself, and not by the end of the round

	turns  []game.Turn
	result game.Result
	score  int
}

func (r round) isOpen() bool { return r.Number > 0 && !r.Over }

func (r *room) seat(number int) *seat { return r.Seats[number-1] }

// seatOf returns a player's seat, removed or not, or nil.
func (r *room) seatOf(player string) *seat {
	return find(r.Seats, func(s *seat) bool { return s.Player == player })
}

func (r *room) seated() []*seat {
	return slices.DeleteFunc(slices.Clone(r.Seats), func(s *seat) bool { return s.Removed })
}

// entryOf returns a seat's game in the newest round, or nil.
func (r *room) entryOf(s *seat) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e.Seat == s.Number })
}

func (r *room) entryWithKey(key string) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e.Key == key })
}

// rivalOf returns the other side of a duel.
func (r *room) rivalOf(own *entry) *entry {
	return find(r.Round.Entries, func(e *entry) bool { return e != own })
}

// contenders returns the entries of the seats that are not removed.
func (r *room) contenders() []*entry {
	return slices.DeleteFunc(slices.Clone(r.Round.Entries), func(e *entry) bool { return r.seat(e.Seat).Removed })
}

func find[T any](items []*T, matches func(*T) bool) *T {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at]
	}
	return nil
}
