package room

import (
	"cmp"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// The results that a seat can have, besides those of a game and a draw.
const (
	Watching game.Result = "watching" // the host, who does not race
	Waiting  game.Result = "waiting"  // for the next round
)

// A Standing is how far a seat is. It has nothing that would help to find the secret. Its JSON is stored in a [Placing].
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

// seconds counts from a player's first guess, before which nothing is known. So it is no loss to play days after the others.
func (e *entry) seconds() int {
	if e.result != game.Won {
		return 0
	}
	return max(int(e.Found.Sub(e.Began)/time.Second), 0)
}

// beats orders the winners of a race.
func (e *entry) beats(other *entry) bool {
	return cmp.Or(
		cmp.Compare(len(e.turns), len(other.turns)),
		cmp.Compare(e.seconds(), other.seconds()),
		e.Found.Compare(other.Found),
	) < 0
}

// outcome returns an entry's result in the round, and its rank, or 0 if it has none.
func (r *room) outcome(e *entry) (result game.Result, rank int) {
	switch {
	case r.Kind == Race:
		return e.result, r.raceRank(e)
	case !r.Round.Over:
		return e.result, 0
	}
	switch cmp.Compare(e.duelMerit(), r.rivalOf(e).duelMerit()) {
	case 1:
		return game.Won, 1
	case -1:
		return game.Lost, 2
	}
	return play.Drawn, 1
}

// raceRank ranks winners as they come. In the end the rest share the rank after them, if there are any.
func (r *room) raceRank(e *entry) int {
	won := e.result == game.Won
	ahead := 0
	for _, other := range r.Round.Entries {
		counts := other.result == game.Won && !r.seat(other.Seat).Removed
		if counts && (!won || other.beats(e)) {
			ahead++
		}
	}
	if won || r.Round.Over && ahead > 0 {
		return ahead + 1
	}
	return 0
}

// duelMerit needs no count of guesses: a duel ends with the round of turns in which a secret is found.
func (e *entry) duelMerit() int {
	switch {
	case e.result == game.Won:
		return 1
	case e.GaveUp:
		return -1
	}
	return 0
}

// currentStandings works the standings out once for all who look.
func (s *slot) currentStandings() []Standing {
	if s.standings != nil {
		return s.standings
	}
	for _, own := range s.seated() {
		standing := Standing{Seat: own.Number, Name: own.Name, Result: Waiting, Ready: own.Hidden != "", Total: own.Earlier}
		if e := s.entryOf(own); e != nil {
			standing.Guesses = len(e.turns)
			standing.Result, standing.Rank = s.outcome(e)
			standing.Found = e.result == game.Won
			standing.Seconds = e.seconds()
			standing.Score = e.score
		} else if own.Number == hostSeat && s.Round.Number > 0 {
			standing.Result = Watching
		}
		if s.Round.Over {
			standing.addRoundToTotal()
		}
		s.standings = append(s.standings, standing)
	}
	return s.standings
}

func (s *Standing) addRoundToTotal() {
	s.Total.Score += s.Score
	switch {
	case s.Result == play.Drawn:
		s.Total.Draws++
	case s.Rank == 1:
		s.Total.Wins++
	}
}
