// Package memory is a store that lasts as long as the process.
package memory

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/moo/moo/internal/play"
)

// A Store is a [play.Store] for a few plays: it has no index. The zero Store is empty.
type Store struct {
	mutex sync.Mutex
	plays []*play.Play // in order of adding
}

// at returns the stored play with another's player and key, or nil.
func (s *Store) at(p *play.Play) *play.Play {
	for _, stored := range s.plays {
		if stored.Key == p.Key && stored.Player == p.Player {
			return stored
		}
	}
	return nil
}

// Add implements [play.Store].
func (s *Store) Add(p play.Play, unless *play.Query) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.at(&p) != nil || unless != nil && slices.ContainsFunc(s.plays, unless.Matches) {
		return play.ErrConflict
	}
	s.plays = append(s.plays, &p)
	return nil
}

// Replace implements [play.Store].
func (s *Store) Replace(p play.Play, revision int) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stored := s.at(&p)
	if stored == nil || stored.Revision != revision {
		return play.ErrConflict
	}
	*stored = p
	return nil
}

// Delete implements [play.Store].
func (s *Store) Delete(p play.Play) error {
	q := play.Query{Player: p.Player, Key: p.Key}
	if s.deleteEach(func(stored *play.Play) bool { return q.Matches(stored) && stored.Revision == p.Revision }) == 0 {
		return play.ErrConflict
	}
	return nil
}

// Clear implements [play.Store].
func (s *Store) Clear(player string) (int, error) {
	return s.deleteEach(func(p *play.Play) bool { return p.Player == player && !p.Sealed }), nil
}

func (s *Store) deleteEach(chosen func(*play.Play) bool) (deleted int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := len(s.plays)
	s.plays = slices.DeleteFunc(s.plays, chosen)
	return before - len(s.plays)
}

// Find implements [play.Store].
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		var plays []play.Play
		s.mutex.Lock()
		for _, p := range s.plays {
			if q.Matches(p) {
				plays = append(plays, *p)
			}
		}
		s.mutex.Unlock()
		if !q.OldestFirst {
			slices.Reverse(plays)
		}
		slices.SortStableFunc(plays, q.Compare)
		for _, p := range plays[min(q.Skip, len(plays)):] {
			var err error
			if p.Check() != nil {
				err = play.ErrUnreadable
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

// Count implements [play.Store].
func (s *Store) Count(player string) (groups []play.Group, err error) {
	for p, err := range s.Find(play.Query{Player: player}) {
		if err == nil {
			groups = append(groups, p.Group())
		}
	}
	return groups, nil
}

// Merge implements [play.Store].
func (s *Store) Merge(_ context.Context, plays iter.Seq2[play.Play, error]) (added int, err error) {
	var incoming []*play.Play
	for p, err := range plays {
		if err != nil {
			return 0, err
		}
		incoming = append(incoming, &p)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, p := range incoming {
		switch stored := s.at(p); {
		case stored == nil:
			s.plays = append(s.plays, p)
			added++
		case p.Supersedes(stored):
			p.Revision = stored.Revision + 1
			*stored = *p
			added++
		}
	}
	return added, nil
}
