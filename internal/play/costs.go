package play

import (
	"errors"
	"slices"
	"time"
)

// How far back the costs of games are followed.
const (
	mostCosted   = 20  // in each named game
	mostSearched = 200 // among all plays
)

// Costed returns the recent plays whose costs show a player's progress, by game and the oldest first.
// They are those that the main tally counts, less any with help or with no guess.
func (h *History) Costed(player string, now time.Time) (map[string][]Play, error) {
	byGame := map[string][]Play{}
	searched := 0
	for p, err := range h.NewestFirst(Query{Player: player, Stage: Finished}, now) {
		if err != nil && !errors.Is(err, ErrUnreadable) {
			return nil, err
		}
		if err == nil && p.showsProgress() && len(byGame[p.Game]) < mostCosted {
			byGame[p.Game] = slices.Insert(byGame[p.Game], 0, p)
		}
		searched++
		if searched == mostSearched {
			break
		}
	}
	return byGame, nil
}

func (p *Play) showsProgress() bool {
	o := p.Outline()
	tallied := o.Kind == "" && o.Mode != Practice && o.kindApart() == ""
	return tallied && !o.Assisted && o.Turns > 0
}

// KeepCost stores a finished play's cost if it can. That can be worked out again, so it never waits in memory.
func (h *History) KeepCost(p Play, cost float64) error {
	p.Cost = &cost
	p.Revision++
	return h.store.Replace(p, p.Revision-1)
}
