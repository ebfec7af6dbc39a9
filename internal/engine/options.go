package engine

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
)

// An option is a guess worth trying for a node.
type option struct {
	guess   int32
	floor   int32
	promise int64 // lower is better; 0 until it is weighed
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
	w.spread(gains, n.set)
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

// byParts yields the guesses that split the node, those with most parts first.
func (w *worker) byParts(n *node) iter.Seq[option] {
	return func(yield func(option) bool) {
		gains, gain := w.measureGains(n)
		// A gain of 1 is a guess that tells nothing.
		for ; gain > 1 && !w.halted.Load(); gain-- {
			for guess := 0; ; guess++ {
				skip := bytes.IndexByte(gains[guess:], uint8(gain))
				if skip < 0 {
					break
				}
				guess += skip
				allowed := !w.consistent || w.wins(n.set, guess)
				if allowed && !yield(option{guess: int32(guess), floor: int32(3*len(n.set) - gain)}) {
					return
				}
			}
		}
	}
}

func (t *table) wins(set []uint32, guess int) bool {
	return slices.ContainsFunc(set, func(secret uint32) bool { return int(t.column[secret]) == guess })
}

// weigher returns a function that judges the node's options by the
// sizes of their parts.
func (w *worker) weigher(n *node) func(option) option {
	w.codes = w.codes[:0]
	w.weights = append(w.weights[:0], 0)
	for i, secret := range n.set {
		w.codes = append(w.codes, w.secrets[secret])
		// One sum serves twice: promise in its high half, and the floor in its low one.
		w.weights = append(w.weights, w.promise[i+1]<<32|int64(w.floorOf(i+1, n.depth-1)))
	}
	w.sliced.set(w.sp, w.codes)
	size := len(n.set)
	return func(o option) option {
		w.countWork(size/4 + 4*w.sp.clues())
		sizes := w.sliced.countParts(w.guesses[o.guess])
		sum := int64(sizes[w.sp.win])*promise.win<<32 + int64(size)
		for _, part := range sizes[:w.sp.win] {
			sum += w.weights[part]
		}
		return option{o.guess, int32(sum), sum >> 32}
	}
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
	if size <= mostJudgedByParts {
		_, gain := w.measureGains(n)
		return bound{max(3*size-gain, w.floorOf(size, n.depth)), gain >= size && !w.consistent}
	}
	least := int32(impossible)
	weigh := w.weigher(n)
	for o := range w.byParts(n) {
		if o.floor >= least {
			break
		}
		least = min(least, weigh(o).floor)
	}
	return bound{cost: int(least)}
}

// listOptions sets the worker's options to the guesses whose floor is below the
// budget, the most promising first. It returns the least floor of the others.
func (w *worker) listOptions(n *node, budget int) (least int) {
	const sorted = 4 // if none of these is best, the order hardly matters
	w.options = w.options[:0]
	least = impossible
	if w.beam > 0 {
		w.listBeam(n)
		return least
	}
	weigh := func(o option) option { return o }
	if len(n.set) > mostJudgedByParts {
		weigh = w.weigher(n)
	}
	for o := range w.byParts(n) {
		if int(o.floor) >= budget {
			return min(least, int(o.floor))
		}
		w.countWork(8)
		o = weigh(o)
		if int(o.floor) < budget {
			w.addOption(o, sorted)
		} else {
			least = min(least, int(o.floor))
		}
	}
	return least
}

// listBeam chooses among the guesses with most parts. It lists the same ones
// whatever the budget, so that its results can be cached.
func (w *worker) listBeam(n *node) {
	weigh := w.weigher(n)
	var lowest int32
	for o := range w.byParts(n) {
		lowest = cmp.Or(lowest, o.floor)
		if len(w.options) == w.beam && o.floor > lowest {
			return
		}
		o = weigh(o)
		// Equal promise nearly always means equal parts, which would waste the beam.
		alike := func(other option) bool { return other.promise == o.promise }
		if !slices.ContainsFunc(w.options, alike) {
			w.addOption(o, w.beam)
			w.options = w.options[:min(len(w.options), w.beam)]
		}
	}
}

// addOption keeps the most promising options first, and so many of them in order.
func (w *worker) addOption(o option, sorted int) {
	for i := range min(len(w.options), sorted) {
		if o.promise < w.options[i].promise {
			o, w.options[i] = w.options[i], o
		}
	}
	w.options = append(w.options, o)
}
