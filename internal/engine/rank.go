package engine

import (
	"cmp"
	"context"
	"slices"
)

// A rating is a guess as a measure sees it.
type rating struct {
	cost  int64
	guess code
	wins  bool
}

const worstCost = 1 << 62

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

// A bestGuesses keeps the best few different guesses that it is shown.
type bestGuesses struct {
	limit   int
	ratings []rating
	cutoff  rating // what a guess must beat
}

func newBestGuesses(limit int) *bestGuesses {
	return &bestGuesses{limit: limit, cutoff: rating{cost: worstCost}}
}

func (b *bestGuesses) add(r rating) {
	if compareRatings(r, b.cutoff) >= 0 {
		return
	}
	b.ratings = append(b.ratings, r)
	if len(b.ratings) >= 2*b.limit {
		b.trim()
	}
}

func (b *bestGuesses) trim() {
	slices.SortFunc(b.ratings, compareRatings)
	b.ratings = slices.Compact(b.ratings)
	if len(b.ratings) >= b.limit {
		b.ratings = b.ratings[:b.limit]
		b.cutoff = b.ratings[b.limit-1]
	}
}

// guesses returns the winners, the best first.
func (b *bestGuesses) guesses() []code {
	b.trim()
	codes := make([]code, len(b.ratings))
	for i, r := range b.ratings {
		codes[i] = r.guess
	}
	return codes
}

// A ranker rates guesses against a list of secrets.
type ranker struct {
	sp             *space
	measure        measure
	weights        []int64
	presentWeights []int64
	partSizes      partSizes
	tiles          tiling

	// The secrets are either sliced, or probes that are scored into rows of clues.
	sliced *slicing
	probes []probe
	rows   []uint32
	clues  []uint8
}

func newRanker(sp *space, secrets []code, m measure) *ranker {
	r := &ranker{sp: sp, measure: m, weights: m.weights(len(secrets))}
	if m.present != 0 {
		for _, w := range r.weights {
			r.presentWeights = append(r.presentWeights, int64(float64(w)*m.present))
		}
	}
	if !hasAVX2 {
		r.sliced = newSlicing(sp, secrets)
		return r
	}
	r.probes = probesOf(secrets, sp.length)
	r.clues = make([]uint8, len(secrets)*lanes)
	for i := range secrets {
		r.rows = append(r.rows, uint32(i))
	}
	return r
}

// work counts guesses, in whole tiles.
func (r *ranker) work(guesses int) int { return (guesses + lanes - 1) / lanes * lanes }

func (r *ranker) rate(ctx context.Context, guesses []code, found *bestGuesses) rating {
	r.tiles.codes = guesses
	if r.sliced == nil {
		r.tiles.set(r.sp, guesses)
	}
	return r.rateTiles(ctx, &r.tiles, found)
}

func (r *ranker) countParts(t *tiling, tile int) {
	if r.sliced != nil {
		r.partSizes.isLarge = true
		r.sliced.countParts(&r.partSizes.large, t.codes[tile*lanes:min((tile+1)*lanes, len(t.codes))])
		return
	}
	score(r.clues, lanes, t.tile(tile), r.probes, r.sp)
	r.partSizes.count(r.clues, lanes, r.rows, r.sp.clues())
}

func (r *ranker) rateTiles(ctx context.Context, t *tiling, found *bestGuesses) rating {
	best := rating{cost: worstCost}
	win := whole(r.measure.win)
	for i := range t.tiles() {
		r.countParts(t, i)
		r.partSizes.sum(int(r.sp.win), r.weights, r.measure.worstOnly)
		if r.measure.present != 0 {
			r.partSizes.addPresent(r.sp, r.presentWeights)
		}
		for lane, cost := range r.partSizes.sums[:min(lanes, len(t.codes)-i*lanes)] {
			wins := r.partSizes.wins[lane]
			cost += int64(wins) * win
			if cost > best.cost && cost > found.cutoff.cost {
				continue
			}
			rated := rating{cost, t.codes[i*lanes+lane], wins > 0}
			found.add(rated)
			if compareRatings(rated, best) < 0 {
				best = rated
			}
		}
		if ctx.Err() != nil {
			break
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
	for _, guess := range secrets {
		if sp.tellsApart(guess, secrets) {
			return guess, true
		}
	}
	return code{}, false
}

func (sp *space) tellsApart(guess code, secrets []code) bool {
	var seen [maxClues]bool
	for _, secret := range secrets {
		clue := sp.compare(secret, guess)
		if seen[clue] {
			return false
		}
		seen[clue] = true
	}
	return true
}
