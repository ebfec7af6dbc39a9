package room

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// A Placing is how one seat did in a round that is over,
// with its name and its totals as they were then.
type Placing struct {
	Round  int       `json:"round"`
	Secret game.Code `json:"secret"`
	Standing
	Turns []game.Turn `json:"turns,omitzero"` // kept for the newest round only
}

// cutShort ends the round, if one is open.
// In a race, whoever has not found the secret has lost. A duel counts for nobody.
func (r *room) cutShort(*seat, Order) error {
	if r.Round.isLive() {
		r.Round.CutShort = true
		r.Round.Ending = true
	}
	return r.settle()
}

func (r *room) isDecided() bool {
	contenders := r.contenders()
	if r.Kind == Race {
		someonePlays := slices.ContainsFunc(contenders, func(e *entry) bool { return !e.state.Over() })
		return len(contenders) > 0 && !someonePlays && !r.Round.KeepOpen
	}
	a, b := r.Round.Entries[0], r.Round.Entries[1]
	areLevel := a.state.Guesses == b.state.Guesses // or the one behind still has this turn's guess
	return a.GaveUp || b.GaveUp || areLevel && (a.state.Over() || b.state.Over())
}

// settle ends the round if nothing more can happen in it. A fault or a kill may stop it
// halfway, and it is then called again. The placings are read from the games once those
// can't change, so a guess at the last moment is in both or in neither.
func (r *room) settle() error {
	if !r.Round.isOpen() || !r.Round.Ending && !r.isDecided() {
		return nil
	}
	r.Round.Ending = true
	_ = r.save()
	if err := r.read(r.Round.Entries...); err != nil {
		return err
	}
	r.Round.Over = true
	for _, e := range r.contenders() {
		r.Round.Placings = append(r.Round.Placings, r.place(e))
	}
	r.unfiled = append(r.unfiled, r.Round)
	r.commit()
	return nil
}

// place adds a finished game to its seat's totals.
func (r *room) place(e *entry) Placing {
	own := r.seat(e.Seat)
	standing := r.standingOf(own)
	own.Total.Score += standing.Score
	switch {
	case standing.Result == play.Drawn:
		own.Total.Draws++
	case standing.Rank == 1:
		own.Total.Wins++
	}
	standing.Total = own.Total
	return Placing{r.Round.Number, e.Secret, standing, append([]game.Turn{}, e.state.Turns...)}
}

// results returns the placings as they are filed: the best first, and with no turns.
func (r round) results() []byte {
	results := slices.Clone(r.Placings)
	for i := range results {
		results[i].Turns = nil
	}
	slices.SortStableFunc(results, func(a, b Placing) int { return cmp.Compare(a.Rank, b.Rank) })
	filed, _ := json.Marshal(results) // plain data, which can't fail
	return filed
}

// Results returns the placings of all the rounds that are over, for the host.
func (h *Hub) Results(code, player string) (all []Placing, err error) {
	var rounds [][]byte
	err = h.with(code, player, func(r *room, own *seat) error {
		if err := r.checkRole(own, hosting); err != nil {
			return err
		}
		rounds, err = h.store.Rounds(r.Code)
		for _, over := range r.unfiled {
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
