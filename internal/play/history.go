package play

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	retryPause  = time.Second
	mostWaiting = 10_000 // past this, a server whose disk stays full starts to forget
)

// A History is a store that a fault does not stop. A play that can't be saved
// waits in memory, where it is found and played as before, and is saved when the fault passes.
type History struct {
	store Store

	mutex    sync.Mutex
	waiting  map[id]*waitingPlay
	retrying *time.Timer // nil unless a retry is due
	closed   bool

	flushing      sync.Mutex
	metUnreadable atomic.Bool
}

type id struct{ player, key string }

func (p *Play) id() id { return id{p.Player, p.Key} }

type waitingPlay struct {
	Play
	stored int // the revision that the store has, or 0
	fault  *Fault
}

// NewHistory returns the history in a store.
func NewHistory(store Store) *History {
	return &History{store: store, waiting: map[id]*waitingPlay{}}
}

// Save keeps a new or changed play, and moves its revision on. Its only error is
// [ErrConflict]: someone else has saved the play first, or has begun that daily.
func (h *History) Save(p *Play) error {
	next := *p
	next.Revision++
	next.Started = asStored(p.Started)
	next.Updated = asStored(p.Updated)

	var err error
	if h.Unsaved(p) == nil {
		err = h.write(next, p.Revision, next.otherAttempts())
	} else {
		err = h.wait(next, nil)
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		err = h.wait(next, fault)
	}
	if err == nil {
		*p = next
	}
	return err
}

func asStored(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

func (h *History) write(p Play, stored int, unless *Query) error {
	if stored == 0 {
		return h.store.Add(p, unless)
	}
	err := h.store.Replace(p, stored)
	if err == ErrConflict { // if the history was deleted in another window, the play in hand begins the new one
		return h.store.Add(p, unless)
	}
	return err
}

// wait keeps the next revision of a play in memory. The fault is nil if the play was waiting already.
func (h *History) wait(next Play, fault *Fault) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	w := h.waiting[next.id()]
	switch {
	case w != nil && w.Revision == next.Revision-1:
		w.Play = next
		return nil
	case w != nil, fault == nil: // changed or saved meanwhile, so the caller must read it again
		return ErrConflict
	}
	for other := range h.waiting {
		if len(h.waiting) < mostWaiting {
			break
		}
		delete(h.waiting, other)
	}
	h.waiting[next.id()] = &waitingPlay{Play: next, stored: next.Revision - 1, fault: fault}
	h.retryLater()
	return nil
}

// retryLater needs the mutex.
func (h *History) retryLater() {
	if h.retrying != nil || h.closed || len(h.waiting) == 0 {
		return
	}
	h.retrying = time.AfterFunc(retryPause, func() {
		_ = h.Flush() // each waiting play knows its fault
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.retrying = nil
		h.retryLater()
	})
}

// Unsaved returns why a play has not reached the store, or nil if it has.
func (h *History) Unsaved(p *Play) *Fault {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if w := h.waiting[p.id()]; w != nil {
		return w.fault
	}
	return nil
}

// Flush tries once to save the waiting plays, and returns the fault that stopped it.
func (h *History) Flush() *Fault {
	h.flushing.Lock()
	defer h.flushing.Unlock()
	h.mutex.Lock()
	ids := slices.Collect(maps.Keys(h.waiting))
	h.mutex.Unlock()
	for _, id := range ids {
		if fault := h.flush(id); fault != nil {
			return fault
		}
	}
	return nil
}

// flush saves one play, and again if it was played on meanwhile.
func (h *History) flush(id id) *Fault {
	for {
		h.mutex.Lock()
		w := h.waiting[id]
		if w == nil {
			h.mutex.Unlock()
			return nil
		}
		attempt := *w
		h.mutex.Unlock()

		stored, err := h.writeLate(attempt)
		if fault, ok := errors.AsType[*Fault](err); ok {
			return fault
		}

		h.mutex.Lock()
		w.stored = stored
		if w.Revision == attempt.Revision {
			delete(h.waiting, id)
		}
		h.mutex.Unlock()
	}
}

// writeLate saves a play that another process may have gone on with, in which
// case the further of the two stays. It returns the revision that is then stored.
func (h *History) writeLate(w waitingPlay) (stored int, err error) {
	for stored = w.stored; ; {
		p := w.Play
		p.Revision = max(p.Revision, stored+1)
		err = h.write(p, stored, nil)
		if !errors.Is(err, ErrConflict) {
			return p.Revision, err
		}
		theirs, err := first(h.store.Find(Query{Player: p.Player, Key: p.Key}))
		switch {
		case err != nil:
			return stored, err
		case theirs.Over(), !p.Over() && len(p.Guesses) < len(theirs.Guesses):
			return stored, ErrConflict
		default:
			stored = theirs.Revision
		}
	}
}

// Close saves what is waiting, and returns the fault if it can't. While the
// store is only busy, it calls onWait once and tries until the context ends.
func (h *History) Close(ctx context.Context, onWait func(*Fault)) *Fault {
	h.mutex.Lock()
	h.closed = true
	if h.retrying != nil {
		h.retrying.Stop()
	}
	h.mutex.Unlock()

	fault := h.Flush()
	busy := func() bool { return fault != nil && fault.Cause == Busy && ctx.Err() == nil }
	if busy() {
		onWait(fault)
	}
	for busy() {
		time.Sleep(retryPause / 10)
		fault = h.Flush()
	}
	return fault
}

// Delete removes a play, unless it has changed since it was read.
func (h *History) Delete(p Play) error {
	if fault := h.Unsaved(&p); fault != nil {
		return fault
	}
	return h.store.Delete(p)
}

// Clear deletes a player's plays as [Store.Clear] does, and those that wait with them.
func (h *History) Clear(player string) (int, error) {
	h.flushing.Lock()
	defer h.flushing.Unlock()
	deleted, err := h.store.Clear(player)
	if err != nil {
		return 0, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	maps.DeleteFunc(h.waiting, func(id id, w *waitingPlay) bool { return id.player == player && !w.Sealed })
	return deleted, nil
}
