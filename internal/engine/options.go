package engine

import (
	"bytes"
	"cmp"
	"slices"
)

// An option is a guess worth trying for a node.
type option struct {
	guess   int32
	floor   int32
	promise int64 // lower is better
}

// Up to this size a guess is judged by its number of parts alone, which is
// quick. Above it the sizes of the parts say much more.
const mostJudgedByParts = 56

// measureGains returns each guess's number of parts, plus one if it can win.
// Every part costs at least twice its size less one, so the total of n
// candidates is at least 3n - gain.
func (w *worker) measureGains(n *node) (gains []uint8, most int) {
	width := w.widths[n.sym.free.size()]
	gains = w.gains[:(width+lanes-1)/lanes*lanes]
	clear(gains)
	w.countParts(gains, n.set)
	w.countWork(width * (len(n.set) + 4) / 8)
	gains = gains[:width]
	for _, secret := range n.set {
		if guess := int(w.column[secret]); guess < width {
			gains[guess]++
			most = max(most, int(gains[guess]))
		}
	}
	for more := min(len(n.set), int(w.sp.win)); !w.consistent && more > most; more-- {
		if bytes.IndexByte(gains, uint8(more)) >= 0 {
			return gains, more
		}
	}
	return gains, most
}

// lookAhead bounds a node by the floors that its guesses start with.
func (w *worker) lookAhead(n *node) bound {
	size := len(n.set)
	if n.depth <= 1 {
		return bound{w.floorOf(size, n.depth), true}
	}
	w.countWork(4 * size * min(size, w.sp.clues()))
	if _, clashes := w.endgame(n.set); clashes == 0 || clashes == 1 && n.depth > 2 {
		return bound{2*size - 1 + clashes, true}
	}
	if n.depth == 2 {
		return bound{w.costInTwo(n), true}
	}
	if size > mostJudgedByParts {
		return bound{cost: w.eachGuess(n, 0, nil)}
	}
	_, gain := w.measureGains(n)
	if gain >= size && !w.consistent {
		return bound{2 * size, true}
	}
	return bound{cost: max(3*size-gain, w.floorOf(size, n.depth))}
}

func (t *table) mostOptions(n *node) int { return t.widths[n.sym.free.size()] + len(n.set) }

// listOptions appends the guesses whose floor is below the budget, the most
// promising first. It also returns the least floor of the others.
func (w *worker) listOptions(options []option, n *node, budget int) ([]option, int) {
	if len(n.set) <= mostJudgedByParts && w.beam == 0 {
		return w.listByParts(options, n, budget)
	}
	if w.beam > 0 {
		// The beam holds the same guesses whatever the budget, so that its results can be cached.
		w.eachGuess(n, impossible, func(o option) {
			if len(options) < w.beam || o.promise < options[w.beam-1].promise {
				options = keepBest(options, o, w.beam)
			}
		})
		return options, impossible
	}
	least := w.eachGuess(n, min(budget, impossible), func(o option) {
		if n.sym.leads(w.guesses[o.guess]) {
			options = append(options, o)
		}
	})
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(cmp.Compare(a.promise, b.promise), cmp.Compare(a.guess, b.guess))
	})
	return options, least
}

// keepBest keeps the most promising options in order. Equal promise nearly
// always means equal parts, which would waste the beam.
func keepBest(options []option, o option, width int) []option {
	at, found := slices.BinarySearchFunc(options, o.promise, func(o option, d int64) int { return cmp.Compare(o.promise, d) })
	if found {
		return options
	}
	return slices.Insert(options[:min(len(options), width-1)], at, o)
}

func (w *worker) listByParts(options []option, n *node, budget int) ([]option, int) {
	gains, gain := w.measureGains(n)
	// A gain of 1 is a guess that tells nothing.
	for ; gain > 1 && 3*len(n.set)-gain < budget; gain-- {
		for guess := 0; ; guess++ {
			skip := bytes.IndexByte(gains[guess:], uint8(gain))
			if skip < 0 {
				break
			}
			guess += skip
			if (!w.consistent || w.wins(n.set, guess)) && n.sym.leads(w.guesses[guess]) {
				options = append(options, option{guess: int32(guess), floor: int32(3*len(n.set) - gain)})
			}
		}
	}
	w.countWork(8 * len(options))
	if gain <= 1 {
		return options, impossible
	}
	return options, 3*len(n.set) - gain
}

func (t *table) wins(set []uint32, guess int) bool {
	return slices.ContainsFunc(set, func(secret uint32) bool { return int(t.column[secret]) == guess })
}

// eachGuess visits the guesses that split the node and have a floor below the
// budget, and returns the least floor of the others.
func (w *worker) eachGuess(n *node, budget int, visit func(option)) (least int) {
	size := len(n.set)
	width := w.widths[n.sym.free.size()]
	win := int(w.sp.win)
	w.countWork(width * (size/4 + win) * (win/cluesPerTally + 1))
	// One sum serves twice: promise in its high half, and the floor in its low one.
	w.weights = w.weights[:0]
	for part := range size {
		w.weights = append(w.weights, w.promise[part]<<32|int64(w.floorOf(part, n.depth-1)))
	}
	w.weights = append(w.weights, impossible)

	least = impossible
	for first := 0; first < width && !w.halted.Load(); first += lanes {
		w.partSizes.weigh(w.clues[first:], w.stride, n.set, win, w.weights, false)
		for lane, sum := range w.partSizes.sums[:min(lanes, width-first)] {
			floor := size + int(uint32(sum))
			wins := int64(w.partSizes.wins[lane])
			switch {
			case w.consistent && wins == 0:
			case floor >= budget:
				least = min(least, floor)
			default:
				visit(option{int32(first + lane), int32(floor), sum>>32 + wins*w.winPromise})
			}
		}
	}
	return least
}
