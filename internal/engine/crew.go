package engine

import (
	"sync"
	"sync/atomic"
)

// A crew is the threads that share some work, however deeply it is nested.
// It holds a token for each one that is idle.
type crew chan struct{}

func newCrew(threads int) crew {
	c := make(crew, threads)
	for range threads - 1 {
		c <- struct{}{}
	}
	return c
}

// each does n jobs in order. After the first, any thread that falls idle joins in.
func (c crew) each(n int, do func(job int)) {
	var taken atomic.Int64
	doNext := func() bool {
		job := int(taken.Add(1)) - 1
		if job < n {
			do(job)
		}
		return int(taken.Load()) < n
	}
	var helpers sync.WaitGroup
	helped := false
	for doNext() {
		select {
		case <-c:
			helped = true
			helpers.Go(func() {
				for doNext() {
				}
				c <- struct{}{}
			})
		default:
		}
	}
	if helped {
		// While this thread waits, another may run in its place.
		c <- struct{}{}
		helpers.Wait()
		<-c
	}
}
