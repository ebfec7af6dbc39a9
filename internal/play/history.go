package play

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/moo/moo/internal/refuse"
)

const (
	retryPause  = time.Second
	mostWaiting = 10_000 // past this, a server whose disk stays full starts to forget
)

// A History is a store that a fault does not stop. A play that can't be saved waits
// in memory, where it is found and played as before, until the fault passes.
type History struct {
	store Store

	mutex   sync.Mutex
	waiting map[Query]waitingPlay // by Play.ByKey

	retry         *time.Timer
	flushing      sync.Mutex
	closed        atomic.Bool
	metUnreadable atomic.Bool
}

type waitingPlay struct {
	Play
	stored int // the revision that the store has
	fault  *Fault
}

// NewHistory returns the history in a store.
func NewHistory(store Store) *History {
	h := &History{store: store, waiting: map[Query]waitingPlay{}}
	h.retry = time.AfterFunc(retryPause, func() {
		if !h.closed.Load() && h.Flush() != nil {
			h.retry.Reset(retryPause)
		}
	})
	h.retry.Stop() // until a play waits
	return h
}

// Save keeps a new or changed play, and moves its revision on. Its only error is
// [ErrConflict]: someone else has saved the play first, or has begun that daily.
func (h *History) Save(p *Play) (err error) {
	next := *p
	next.Revision++
	next.Started = asStored(p.Started)
	next.Updated = asStored(p.Updated)
	if h.Unsaved(p) == nil {
		err = h.store.Save(next, p.Revision)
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

// wait keeps a play's next revision in memory. The fault is nil if it waited already.
func (h *History) wait(next Play, fault *Fault) error {
	// Unlike 0, this lets in a daily that another process has begun meanwhile.
	const neverStored = -1
	h.mutex.Lock()
	defer h.mutex.Unlock()
	switch w, isWaiting := h.waiting[next.ByKey()]; {
	case isWaiting && w.Revision == next.Revision-1:
		h.waiting[next.ByKey()] = waitingPlay{next, w.stored, w.fault}
		return nil
	case isWaiting, fault == nil: // changed or saved meanwhile
		return ErrConflict
	case len(h.waiting) == 0:
		h.retry.Reset(retryPause)
	case len(h.waiting) == mostWaiting:
		delete(h.waiting, anyKey(h.waiting))
	}
	h.waiting[next.ByKey()] = waitingPlay{next, cmp.Or(next.Revision-1, neverStored), fault}
	return nil
}

func anyKey[K comparable, V any](m map[K]V) (key K) {
	for key = range m {
		break
	}
	return key
}

// Unsaved returns why a play has not reached the store, or nil if it has.
func (h *History) Unsaved(p *Play) *Fault {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.waiting[p.ByKey()].fault
}

// Flush tries once to save the waiting plays, and returns the fault that stopped it.
func (h *History) Flush() *Fault {
	h.flushing.Lock()
	defer h.flushing.Unlock()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for len(h.waiting) > 0 {
		key := anyKey(h.waiting)
		w := h.waiting[key]
		h.mutex.Unlock()
		stored, err := h.saveLate(w.Play, w.stored)
		h.mutex.Lock()
		if fault, ok := errors.AsType[*Fault](err); ok {
			return fault
		}
		if later := h.waiting[key]; later.Revision > w.Revision { // it was played on meanwhile
			h.waiting[key] = waitingPlay{later.Play, stored, later.fault}
		} else {
			delete(h.waiting, key)
		}
	}
	return nil
}

// saveLate saves a play that another process may have gone on with, in which case
// the further of the two stays. It returns the revision to write over next.
func (h *History) saveLate(p Play, stored int) (int, error) {
	for {
		p.Revision = max(p.Revision, stored+1)
		if err := h.store.Save(p, stored); err != ErrConflict {
			return p.Revision, err
		}
		theirs, err := first(h.store.Find(p.ByKey()), nil)
		if err != nil || theirs.Over() || !p.Over() && len(p.Guesses) < len(theirs.Guesses) {
			return stored, err
		}
		stored = theirs.Revision
	}
}

// Close saves what is waiting, and returns the fault if it can't. While the
// store is only busy, it calls onWait once and tries until the context ends.
func (h *History) Close(ctx context.Context, onWait func(*Fault)) *Fault {
	h.closed.Store(true)
	h.retry.Stop()
	for tries := 0; ; tries++ {
		fault := h.Flush()
		if fault == nil || fault.Cause != Busy || ctx.Err() != nil {
			return fault
		}
		if tries == 0 {
			onWait(fault)
		}
		time.Sleep(retryPause / 10)
	}
}

// Delete removes a play, unless it has changed since it was read.
func (h *History) Delete(p Play) error {
	if fault := h.Unsaved(&p); fault != nil {
		return fault
	}
	if p.Key == "" {
		return refuse.NotFound
	}
	deleted, err := h.store.Delete(Query{Player: p.Player, Key: p.Key, Revision: p.Revision})
	if err == nil && deleted == 0 {
		return ErrConflict
	}
	return err
}

// Clear deletes a player's plays but the sealed, and counts those that were stored.
func (h *History) Clear(player string) (int, error) {
	h.flushing.Lock()
	defer h.flushing.Unlock()
	deleted, err := h.store.Delete(Query{Player: player})
	if err != nil {
		return 0, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	maps.DeleteFunc(h.waiting, func(_ Query, w waitingPlay) bool {
		return w.Player == player && !w.Sealed
	})
	return deleted, nil
}
