package engine

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// A rating is what a guess costs, by a measure or a forecast.
type rating struct {
	cost  int64
	guess code
	wins  bool
}

// A rater rates guesses against some secrets, one at a time.
type rater func(guess code) rating

// compareRatings gives a tie to a candidate, and then to the lowest code.
func compareRatings(a, b rating) int {
	switch {
	case a.cost != b.cost:
		return cmp.Compare(a.cost, b.cost)
	case a.wins == b.wins:
		return compareCodes(a.guess, b.guess)
	case a.wins:
		return -1
	}
	return 1
}

// A ranking keeps the best few different guesses that it is shown, in order.
type ranking struct {
	limit int
	best  []rating
}

func (r *ranking) admits(rated rating) bool {
	return len(r.best) < r.limit || compareRatings(rated, r.best[r.limit-1]) < 0
}

func (r *ranking) add(rated rating) {
	if !r.admits(rated) {
		return
	}
	if at, known := slices.BinarySearchFunc(r.best, rated, compareRatings); !known {
		r.best = slices.Insert(r.best[:min(len(r.best), r.limit-1)], at, rated)
	}
}

// addAll stops early if the context ends, but not before it has rated one.
func (r *ranking) addAll(ctx context.Context, rate rater, guesses iter.Seq[code]) {
	for guess := range guesses {
		r.add(rate(guess))
		if ctx.Err() != nil {
			return
		}
	}
}

func (r *ranking) guesses() (codes []code) {
	for _, rated := range r.best {
		codes = append(codes, rated.guess)
	}
	return codes
}

// bestOf returns up to limit of the guesses, the best first.
func bestOf(ctx context.Context, rate rater, guesses iter.Seq[code], limit int) []code {
	found := ranking{limit: limit}
	found.addAll(ctx, rate, guesses)
	return found.guesses()
}

// perfect returns the preferred candidate that tells all the others
// apart, which is the best guess by any measure.
func (p *Position) perfect() (code, bool) {
	if p.count > p.sp.clues() {
		return code{}, false
	}
	secrets := p.sp.preferred(p.unsorted())
guesses:
	for _, guess := range secrets {
		var seen [maxClues]bool
		for _, secret := range secrets {
			clue := p.sp.compare(secret, guess)
			if seen[clue] {
				continue guesses
			}
			seen[clue] = true
		}
		return guess, true
	}
	return code{}, false
}
