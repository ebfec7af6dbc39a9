package engine

// Where tries are limited, a secret that is not found in time costs the guesses
// that were spent on it, and lossCost more. That is more than any total, so the
// least cost loses the fewest secrets, and then takes the fewest guesses. A
// search that must find every secret has a lossCost of impossible.

import (
	"bytes"
	"context"
)

// lossCostFor returns the lossCost for so many secrets and tries, and whether
// the costs then stay below impossible.
func lossCostFor(secrets, tries int) (cost int, ok bool) {
	perLoss := int64(secrets)*int64(tries) + 1
	return int(perLoss), int64(secrets+1)*perLoss < impossible
}

func (s *search) withLosses(guesses, lost int) int {
	return int(min(int64(guesses)+int64(lost)*int64(s.lossCost), impossible))
}

// floorOf returns what the size of a set says about its cost. With one
// guess left that is exact.
func (s *search) floorOf(size, depth int) int {
	if depth >= len(s.capacity) || size <= s.capacity[depth] {
		return s.floor[size]
	}
	lost := size - s.capacity[depth]
	return s.withLosses(s.floor[size-lost]+lost*depth, lost)
}

// costInTwo returns the exact cost of a node with two guesses left.
// They find one secret in each part, so the guess with most parts is
// best, and of those a candidate.
func (w *worker) costInTwo(n *node) int {
	size := len(n.set)
	gains, most := w.measureGains(n)
	candidateParts := 0
	for _, secret := range n.set {
		if guess := int(w.column[secret]); guess < len(gains) {
			candidateParts = max(candidateParts, int(gains[guess])-1)
			gains[guess] = 0
		}
	}
	if !w.consistent && bytes.IndexByte(gains, uint8(most)) >= 0 {
		return w.withLosses(2*size, size-most)
	}
	return w.withLosses(2*size-1, size-candidateParts)
}

// planPastBook is for a position whose page takes more tries than are
// left. Unless a search settles the matter the page's guess stays, as
// it wins more often than a beam's.
func (p *Position) planPastBook(ctx context.Context, r request, listed code) plan {
	_, searchable := lossCostFor(p.count, r.tries)
	sym := p.symmetry()
	if searchable && (r.work > 0 || r.tries == 2) {
		found := p.searchBriefly(ctx, r, sym, p.everyGuess(sym, false, mostGuessesInFull))
		if found.proved || found.won == p.count {
			return found
		}
	}
	const mostTriesProved = 3
	best := p.planByParts(ctx, r, listed)
	if searchable || r.tries > mostTriesProved {
		best.proved = false
		return best
	}
	// Only the start of a game is too large to search as a whole, and it
	// has few kinds of guess.
	for _, guess := range sym.kindsOfGuess() {
		other := p.planByParts(ctx, r, guess)
		if other.won > best.won || other.won == best.won && other.total < best.total {
			best = other
		}
	}
	return best
}

// planByParts follows the guess with the quickest search of each part,
// which is exact for two tries.
func (p *Position) planByParts(ctx context.Context, r request, guess code) plan {
	sum := plan{guess: guess, proved: true, total: p.count, won: p.split(ctx, guess)[p.sp.win]}
	r.tries--
	r.work = 0
	for _, part := range p.parts(ctx, guess) {
		best := part.plan(ctx, r)
		sum.total += best.total
		sum.won += best.won
		sum.proved = sum.proved && best.proved
	}
	return sum
}

// planLastTwo seeks the guess with most parts, where there are too
// many guesses or candidates to search.
func (p *Position) planLastTwo(ctx context.Context, r request) plan {
	best := plan{guess: p.shortlist(ctx, mostParts, 1, r.consistent)[0]}
	sizes := p.split(ctx, best.guess)
	for _, size := range sizes {
		best.won += min(size, 1)
	}
	best.proved = best.won == len(sizes)
	return best
}
