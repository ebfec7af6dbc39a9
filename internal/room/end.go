package room

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// A Placing is how one seat did in a round that is over, with its name and its totals as they were then.
type Placing struct {
	Round  int       `json:"round"`
	Secret game.Code `json:"secret"`
	Standing
	Turns []game.Turn `json:"turns,omitzero"` // kept for the newest round only
}

// End ends the round, if one is open. In a race, whoever has not found the secret has lost. A duel counts for nobody.
func (h *Hub) End(code, player string) error { return h.asHost(code, player, h.cutShort) }

func (h *Hub) cutShort(s *slot) error {
	s.Round.CutShort = s.Round.CutShort || s.Round.isLive()
	return h.end(s)
}

// settle ends the round if nothing more can happen in it.
func (h *Hub) settle(s *slot) error {
	if s.Round.isOpen() && (s.Round.Ending || s.decided()) {
		return h.end(s)
	}
	return nil
}

func (r *room) decided() bool {
	if r.Kind == Duel {
		return r.duelIsDecided()
	}
	contenders := r.contenders()
	someonePlays := slices.ContainsFunc(contenders, func(e *entry) bool { return e.result == game.Playing })
	return len(contenders) > 0 && !someonePlays && !r.Round.KeepOpen
}

func (r *room) duelIsDecided() bool {
	a, b := r.Round.Entries[0], r.Round.Entries[1]
	switch {
	case a.GaveUp || b.GaveUp:
		return true
	case a.guesses != b.guesses: // the one behind still has this turn's guess
		return false
	}
	return a.result != game.Playing || b.result != game.Playing
}

// end may be stopped halfway by a fault or a kill, and is then called again. The placings are
// read from the games once those can't change, so a guess at the last moment is in both or in neither.
func (h *Hub) end(s *slot) error {
	if !s.Round.isOpen() {
		return nil
	}
	s.Round.Ending = true
	_ = h.save(s)
	if err := s.read(h.unseal, s.Round.Entries...); err != nil {
		return err
	}
	s.Round.Over = true
	for _, e := range s.contenders() {
		s.Round.Placings = append(s.Round.Placings, s.place(e))
	}
	s.unfiled = append(s.unfiled, s.Round)
	h.commit(s)
	return nil
}

// place adds a finished game to its seat's totals.
func (r *room) place(e *entry) Placing {
	own := r.seat(e.Seat)
	standing := r.standingOf(e)
	own.Total.Score += standing.Score
	switch {
	case standing.Result == play.Drawn:
		own.Total.Draws++
	case standing.Rank == 1:
		own.Total.Wins++
	}
	standing.Name = own.Name
	standing.Total = own.Total
	return Placing{r.Round.Number, e.Secret, standing, append([]game.Turn{}, e.turns...)}
}

// results returns the placings as they are filed: the best first, and with no turns.
func (r round) results() []byte {
	results := slices.Clone(r.Placings)
	for i := range results {
		results[i].Turns = nil
	}
	slices.SortStableFunc(results, func(a, b Placing) int { return cmp.Compare(a.Rank, b.Rank) })
	return sure(json.Marshal(results))
}

// Results returns the placings of all the rounds that are over, for the host.
func (h *Hub) Results(code, player string) (all []Placing, err error) {
	var rounds [][]byte
	err = h.with(code, player, func(s *slot) error {
		if !s.isHost(player) {
			return ErrNotHost
		}
		rounds, err = h.store.Rounds(s.Code)
		for _, over := range s.unfiled {
			rounds = append(rounds, over.results())
		}
		return err
	})
	for _, stored := range rounds {
		var placings []Placing
		err = cmp.Or(err, json.Unmarshal(stored, &placings))
		all = append(all, placings...)
	}
	return all, err
}
