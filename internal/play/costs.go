package play

import (
	"errors"
	"time"
)

// MostCosted is how many games of each name have their costs charted.
const MostCosted = 20

// Costed returns the recent plays whose costs show a player's progress, by game and the newest first.
// They are those that the game's main tally counts, less any with help or with no guess.
func (h *History) Costed(player string, stats Stats, now time.Time) (map[string][]Play, error) {
	// The tallies tell when there is no need to look further back.
	unseen := map[string]int{}
	for name, s := range stats.Games {
		if s.Played > 0 {
			unseen[name] = s.Played
		}
	}
	byGame := map[string][]Play{}
	for p, err := range h.NewestFirst(Query{Player: player, Stage: Finished}, now) {
		switch {
		case len(unseen) == 0:
			return byGame, nil
		case err != nil && !errors.Is(err, ErrUnreadable):
			return nil, err
		case err != nil, unseen[p.Game] == 0, !h.tallied(p):
			continue
		}
		if !p.Assisted() && len(p.Guesses) > 0 {
			byGame[p.Game] = append(byGame[p.Game], p)
		}
		unseen[p.Game]--
		if unseen[p.Game] == 0 || len(byGame[p.Game]) == MostCosted {
			delete(unseen, p.Game)
		}
	}
	return byGame, nil
}

func (h *History) tallied(p Play) bool {
	o := p.Outline()
	return o.Kind == "" && o.Counts() && o.kindApart() == "" && h.Counts(&p)
}
