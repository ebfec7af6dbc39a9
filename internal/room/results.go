package room

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/moo/moo/game"
)

// A Placing is how one seat did in a round that is over. Its JSON is what is stored of earlier rounds.
type Placing struct {
	Round  int       `json:"round"`
	Secret game.Code `json:"secret"`
	Standing
}

// placings returns those of the newest round, the best first.
func (s *slot) placings() (placings []Placing) {
	for _, standing := range s.currentStandings() {
		if e := s.entryOf(s.seat(standing.Seat)); e != nil {
			placings = append(placings, Placing{s.Round.Number, e.Secret, standing})
		}
	}
	slices.SortStableFunc(placings, func(a, b Placing) int { return cmp.Compare(a.Rank, b.Rank) })
	return placings
}

// archive keeps the results of the newest round, which is about to make way for another.
func (h *Hub) archive(s *slot) error {
	if !s.Round.Over {
		return nil
	}
	stored, _ := json.Marshal(s.placings()) // plain data, which can't fail
	return h.store.SaveRound(s.Code, s.Round.Number, stored)
}

// Results returns the placings of all the rounds that are over, for the host.
func (h *Hub) Results(code, player string) (all []Placing, err error) {
	var newest round
	var newestPlacings []Placing
	err = h.asHost(code, player, func(s *slot) error {
		newest = s.Round
		if newest.Over {
			newestPlacings = s.placings()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	archived, err := h.store.Rounds(cleanCode(code))
	if err != nil {
		return nil, err
	}
	earlier := max(newest.Number-1, 0) // the newest may be there too, if another is starting
	for _, stored := range archived[:min(len(archived), earlier)] {
		var placings []Placing
		if err := json.Unmarshal(stored, &placings); err != nil {
			return nil, err
		}
		all = append(all, placings...)
	}
	return append(all, newestPlacings...), nil
}
