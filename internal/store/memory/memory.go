// Package memory is a store that lasts as long as the process.
package memory

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/moo/moo/internal/play"
)

// A Store is a [play.Store]. The zero Store is empty.
type Store struct {
	mutex sync.Mutex
	plays []play.Play // in order of adding
	index map[id]int
}

type id struct{ player, key string }

func (s *Store) at(p play.Play) *play.Play {
	i, ok := s.index[id{p.Player, p.Key}]
	if !ok {
		return nil
	}
	return &s.plays[i]
}

func (s *Store) add(p play.Play) {
	if s.index == nil {
		s.index = map[id]int{}
	}
	s.index[id{p.Player, p.Key}] = len(s.plays)
	s.plays = append(s.plays, p)
}

func (s *Store) chosen(q play.Query) (plays []play.Play) {
	for i := range s.plays {
		if q.Matches(&s.plays[i]) {
			plays = append(plays, s.plays[i])
		}
	}
	return plays
}

// Add implements [play.Store].
func (s *Store) Add(p play.Play, unless *play.Query) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.at(p) != nil || unless != nil && len(s.chosen(*unless)) > 0 {
		return play.ErrConflict
	}
	s.add(p)
	return nil
}

// Replace implements [play.Store].
func (s *Store) Replace(p play.Play, revision int) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stored := s.at(p)
	if stored == nil || stored.Revision != revision {
		return play.ErrConflict
	}
	*stored = p
	return nil
}

// Delete implements [play.Store].
func (s *Store) Delete(p play.Play) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stored := s.at(p)
	if stored == nil || stored.Revision != p.Revision {
		return play.ErrConflict
	}
	all := s.plays
	s.plays, s.index = nil, nil
	for i := range all {
		if &all[i] != stored {
			s.add(all[i])
		}
	}
	return nil
}

// Find implements [play.Store].
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		s.mutex.Lock()
		plays := s.chosen(q)
		s.mutex.Unlock()
		if !q.OldestFirst {
			slices.Reverse(plays)
		}
		slices.SortStableFunc(plays, q.Compare)
		for _, p := range plays {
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
	var incoming []play.Play
	for p, err := range plays {
		if err != nil {
			return 0, err
		}
		incoming = append(incoming, p)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, p := range incoming {
		switch stored := s.at(p); {
		case stored == nil:
			s.add(p)
			added++
		case p.Supersedes(stored):
			p.Revision = stored.Revision + 1
			*stored = p
			added++
		}
	}
	return added, nil
}
