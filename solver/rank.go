package solver

import (
	"cmp"
	"slices"
)

// A rating is a guess as a measure sees it.
type rating struct {
	cost  int64
	guess code
	wins  bool
}

// compareRatings gives a tie to a candidate, and then to the lowest code.
func compareRatings(a, b rating) int {
	if a.cost != b.cost {
		return cmp.Compare(a.cost, b.cost)
	}
	if a.wins != b.wins {
		if a.wins {
			return -1
		}
		return 1
	}
	return compareCodes(a.guess, b.guess)
}

// A podium keeps the best few different guesses that it is shown.
type podium struct {
	places  int
	ratings []rating
	bar     rating // what a guess must beat
}

func newPodium(places int) *podium { return &podium{places: places, bar: rating{cost: 1 << 62}} }

func (p *podium) add(r rating) {
	if compareRatings(r, p.bar) >= 0 {
		return
	}
	if p.ratings = append(p.ratings, r); len(p.ratings) >= 2*p.places {
		p.settle()
	}
}

func (p *podium) settle() {
	slices.SortFunc(p.ratings, compareRatings)
	if p.ratings = slices.Compact(p.ratings); len(p.ratings) >= p.places {
		p.ratings = p.ratings[:p.places]
		p.bar = p.ratings[p.places-1]
	}
}

// guesses returns the winners, the best first.
func (p *podium) guesses() []code {
	p.settle()
	codes := make([]code, len(p.ratings))
	for i, r := range p.ratings {
		codes[i] = r.guess
	}
	return codes
}

// A ranker rates guesses against a list of secrets.
type ranker struct {
	sp             *space
	measure        measure
	probes         []probe
	rows           []uint32
	weights        []int64
	presentWeights []int64
	clues          []uint8
	scale          scale
	tiles          tiling
}

func newRanker(sp *space, secrets []code, m measure) *ranker {
	r := &ranker{sp: sp, measure: m, probes: probesOf(secrets, sp.length), weights: m.weights(len(secrets))}
	if m.present != 0 {
		for _, w := range r.weights {
			r.presentWeights = append(r.presentWeights, int64(float64(w)*m.present))
		}
	}
	r.clues, r.rows = make([]uint8, len(secrets)*lanes), make([]uint32, len(secrets))
	for i := range r.rows {
		r.rows[i] = uint32(i)
	}
	return r
}

// rate shows the guesses to the podium, and returns the best of them.
func (r *ranker) rate(guesses []code, p *podium) rating {
	r.tiles.set(r.sp, guesses)
	return r.rateTiles(&r.tiles, p)
}

func (r *ranker) rateTiles(t *tiling, p *podium) rating {
	best, win := rating{cost: 1 << 62}, whole(r.measure.win)
	for i := range t.tiles() {
		score(r.clues, lanes, t.tile(i), r.probes, r.sp)
		r.scale.weigh(r.clues, lanes, r.rows, int(r.sp.win), r.weights, r.measure.worstOnly)
		if r.measure.present != 0 {
			r.scale.addPresent(r.sp, len(r.rows), r.presentWeights)
		}
		for lane, cost := range r.scale.sums[:min(lanes, len(t.codes)-i*lanes)] {
			wins := r.scale.wins[lane]
			if cost += int64(wins) * win; cost > best.cost && cost > p.bar.cost {
				continue
			}
			rated := rating{cost, t.codes[i*lanes+lane], wins > 0}
			if p.add(rated); compareRatings(rated, best) < 0 {
				best = rated
			}
		}
	}
	return best
}

// perfect returns the first secret that tells all the others apart, which is
// the best guess by any measure.
func (sp *space) perfect(secrets []code) (code, bool) {
	if len(secrets) > sp.clues() {
		return code{}, false
	}
	at := slices.IndexFunc(secrets, func(guess code) bool {
		var seen [maxClues]bool
		return !slices.ContainsFunc(secrets, func(secret code) (clash bool) {
			clue := sp.compare(secret, guess)
			clash, seen[clue] = seen[clue], true
			return clash
		})
	})
	return secrets[max(at, 0)], at >= 0
}
