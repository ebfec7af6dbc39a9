package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// The results that a seat can have, besides those of a play.
const (
	Watching game.Result = "watching" // it hosted the start, and does not race
	Waiting  game.Result = "waiting"  // for the next round
)

// A Standing is how far a seat is. It has nothing that would help to find the secret.
type Standing struct {
	Seat    int         `json:"seat"`
	Name    string      `json:"name"`
	Guesses int         `json:"guesses"`
	Result  game.Result `json:"result"`
	Rank    int         `json:"rank,omitempty"`
	Found   bool        `json:"found"`   // which a duel's result does not say
	Seconds int         `json:"seconds"` // that finding it took
	Score   int         `json:"score"`
	Ready   bool        `json:"ready,omitempty"` // it has hidden a secret for the next duel
	Total   Total       `json:"total"`
}

// seconds counts from a player's first clue, before which nothing is known.
// So it is no loss to play days after the others.
func (e *entry) seconds() int {
	if !e.found() {
		return 0
	}
	return max(int(e.Found.Sub(e.Began)/time.Second), 0)
}

// beats orders those who have found the secret of a race.
func (e *entry) beats(other *entry) bool {
	return cmp.Or(
		cmp.Compare(e.state.Guesses, other.state.Guesses),
		cmp.Compare(e.seconds(), other.seconds()),
		e.Found.Compare(other.Found),
	) < 0
}

// verdict returns the result of one side of a duel that is ending.
// In a race, a game's own result stands.
func (r *room) verdict(e *entry) game.Result {
	switch {
	case r.Kind == Race:
		return ""
	case r.Round.CutShort:
		return play.Void
	case e.merit() > r.rivalOf(e).merit():
		return game.Won
	case e.merit() < r.rivalOf(e).merit():
		return game.Lost
	}
	return play.Drawn
}

// merit needs no count of guesses: a duel ends with the turn in which a secret is found.
func (e *entry) merit() int {
	switch {
	case e.GaveUp:
		return -1
	case e.found():
		return 1
	}
	return 0
}

var duelRanks = map[game.Result]int{game.Won: 1, play.Drawn: 1, game.Lost: 2}

// outcome ranks a race's finders as they come.
// In the end the rest share the rank after them, if there are any.
func (r *room) outcome(e *entry) (result game.Result, rank int) {
	if r.Kind == Duel && r.Round.Over {
		return r.verdict(e), duelRanks[r.verdict(e)]
	}
	ahead := 0
	for _, other := range r.Round.Entries {
		if other.found() && !other.Struck && (!e.found() || other.beats(e)) {
			ahead++
		}
	}
	if r.Kind == Race && (e.found() || r.Round.Over && ahead > 0) {
		rank = ahead + 1
	}
	return e.state.Result, rank
}

// standingOf returns how a seat stands in the newest round, or how it stood at the end.
func (r *room) standingOf(own *seat) (s Standing) {
	placed := slices.IndexFunc(r.Round.Placings, func(p Placing) bool { return p.Seat == own.Number })
	switch e := r.entryOf(own.Number); {
	case placed >= 0:
		s = r.Round.Placings[placed].Standing
	case e != nil && !e.Struck:
		s = Standing{
			Guesses: e.state.Guesses,
			Score:   e.state.Score,
			Found:   e.found(),
			Seconds: e.seconds(),
		}
		s.Result, s.Rank = r.outcome(e)
	case own.Number == r.Round.Watcher:
		s.Result = Watching
	default:
		s.Result = Waiting
	}
	s.Seat = own.Number
	s.Name = own.Name
	s.Ready = own.Hidden != ""
	s.Total = own.Total
	return s
}
