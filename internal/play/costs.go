package play

import "time"

// MostCosted is how many games of each name have their costs charted.
const MostCosted = 20

// costed is true of what a main tally counts, less any with help or no guess.
func (o Outline) costed() bool {
	return o.Kind == "" && o.Counts() && o.kindApart() == "" && !o.Assisted && o.Turns > 0
}

// Costed returns the plays whose costs are charted, by game and the newest first.
func (h *History) Costed(player string, stats Stats, now time.Time) (map[string][]Play, error) {
	// The groups tell when there is no need to look further back.
	wanted := map[string]int{}
	for _, g := range stats.Groups {
		if g.costed() {
			wanted[g.Game] = min(wanted[g.Game]+g.Plays, MostCosted)
		}
	}
	byGame := map[string][]Play{}
	for p, err := range readable(h.NewestFirst(Query{Player: player, Stage: Finished}, now)) {
		if err != nil || len(wanted) == 0 {
			return byGame, err
		}
		if wanted[p.Game] > 0 && p.Outline().costed() && h.Counts(&p) {
			byGame[p.Game] = append(byGame[p.Game], p)
		}
		if len(byGame[p.Game]) == wanted[p.Game] {
			delete(wanted, p.Game)
		}
	}
	return byGame, nil
}
