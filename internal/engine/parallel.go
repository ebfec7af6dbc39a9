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
func (w *worker) chooseTogether(c *sharedNode, budget int) (cost int, guess int32) {
	c.best.Store(int64(budget))
	var helpers sync.WaitGroup
	helped := false
	for w.takeOption(c) {
		if len(w.idle) == 0 || int(c.next.Load())+1 >= len(c.options) {
			continue
		}
		select {
		case helper := <-w.idle:
			helped = true
			helpers.Go(func() {
				for helper.takeOption(c) {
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
	return c.least, c.winner
}

func (w *worker) spare() *worker {
	if last := len(w.spares) - 1; last >= 0 {
		spare := w.spares[last]
		w.spares = w.spares[:last]
		return spare
	}
	return w.newWorker()
}

// takeOption tries the sharedNode's next guess, and reports whether there was one.
func (w *worker) takeOption(c *sharedNode) bool {
	index := int(c.next.Add(1)) - 1
	budget := int(c.best.Load())
	if index >= len(c.options) || budget <= c.floor || w.halted.Load() {
		return false
	}
	total := w.try(c.node, c.options[index], budget)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.least = min(c.least, total)
	if total < int(c.best.Load()) {
		c.best.Store(int64(total))
		c.winner = c.options[index].guess
	}
	return true
}
