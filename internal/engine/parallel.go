package engine

import (
	"sync"
	"sync/atomic"
)

// A sharedNode is the guesses for one node, as threads take them in turn.
type sharedNode struct {
	node    *node
	options []option
	floor   int
	next    atomic.Int64
	best    atomic.Int64 // the budget, until a guess beats it

	mutex  sync.Mutex
	least  int
	winner int32
}

// chooseTogether is choose, with any thread that falls idle joining in. One part
// often takes most of a search, so sharing at the root alone would not do.
func (w *worker) chooseTogether(shared *sharedNode, budget int) (cost int, guess int32) {
	shared.best.Store(int64(budget))
	var helpers sync.WaitGroup
	helped := false
	for w.takeOption(shared) {
		if len(w.idle) == 0 || int(shared.next.Load())+1 >= len(shared.options) {
			continue
		}
		select {
		case helper := <-w.idle:
			helped = true
			helpers.Go(func() {
				for helper.takeOption(shared) {
				}
				helper.idle <- helper
			})
		default:
		}
	}
	if helped {
		// While this thread waits, its share of the processor is on offer.
		spare := w.spare()
		w.idle <- spare
		helpers.Wait()
		w.spares = append(w.spares, <-w.idle)
	}
	return shared.least, shared.winner
}

// spare returns a worker that this one has finished with, or else a new one.
func (w *worker) spare() *worker {
	if last := len(w.spares) - 1; last >= 0 {
		spare := w.spares[last]
		w.spares = w.spares[:last]
		return spare
	}
	return w.newWorker()
}

// takeOption tries the node's next guess, and reports whether there was one.
func (w *worker) takeOption(shared *sharedNode) bool {
	index := int(shared.next.Add(1)) - 1
	budget := int(shared.best.Load())
	if index >= len(shared.options) || budget <= shared.floor || w.halted.Load() {
		return false
	}
	total := w.try(shared.node, shared.options[index], budget)
	shared.mutex.Lock()
	defer shared.mutex.Unlock()
	shared.least = min(shared.least, total)
	if total < int(shared.best.Load()) {
		shared.best.Store(int64(total))
		shared.winner = shared.options[index].guess
	}
	return true
}
