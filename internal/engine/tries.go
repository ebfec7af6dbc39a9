package engine

// Where tries are limited, a secret that is not found in time costs the guesses
// that were spent on it, and lossCost more. That is more than any total, so the
// least cost loses the fewest secrets, and then takes the fewest guesses. A
// search that must find every secret has a lossCost of impossible.

import "bytes"

// lossCostFor returns the lossCost for so many secrets and tries, and whether
// the costs then stay below impossible.
func lossCostFor(secrets, tries int) (cost int, ok bool) {
	return secrets*tries + 1, int64(secrets+1)*(int64(secrets)*int64(tries)+1) < impossible
}

func (s *search) withLosses(guesses, lost int) int {
	return int(min(int64(guesses)+int64(lost)*int64(s.lossCost), impossible))
}

// floorOf returns what the size of a set says about its cost. With one guess left that is exact.
func (s *search) floorOf(size, depth int) int {
	if depth >= len(s.capacity) || size <= s.capacity[depth] {
		return s.floor[size]
	}
	lost := size - s.capacity[depth]
	return s.withLosses(s.floor[size-lost]+lost*depth, lost)
}

// costInTwo returns the exact cost of a node with two guesses left. They find
// one secret in each part, so the guess with most parts is best, and of those a candidate.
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
