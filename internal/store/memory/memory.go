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

func (s *Store) index(q play.Query) int { return slices.IndexFunc(s.plays, q.Matches) }

// Save implements [play.Store].
func (s *Store) Save(p play.Play, revision int) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch at := s.index(p.ByKey()); {
	case at >= 0 && s.plays[at].Revision == revision:
		s.plays[at] = &p
	case at >= 0, revision == 0 && p.Date != "" && s.index(p.ByDay()) >= 0:
		return play.ErrConflict
	default:
		s.plays = append(s.plays, &p)
	}
	return nil
}

// Add implements [play.Store].
func (s *Store) Add(ctx context.Context, _ string, plays iter.Seq[play.Play]) (int, error) {
	incoming := slices.Collect(plays)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := len(s.plays)
	for _, p := range incoming {
		if s.index(p.ByKey()) < 0 {
			s.plays = append(s.plays, &p)
		}
	}
	return len(s.plays) - before, nil
}

// Delete implements [play.Store].
func (s *Store) Delete(q play.Query) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := len(s.plays)
	s.plays = slices.DeleteFunc(s.plays, func(p *play.Play) bool { return q.Matches(p) && !p.Sealed })
	return before - len(s.plays), nil
}

// Find implements [play.Store].
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		s.mutex.Lock()
		plays := slices.Clone(s.plays)
		s.mutex.Unlock()
		plays = slices.DeleteFunc(plays, func(p *play.Play) bool { return !q.Matches(p) })
		slices.SortStableFunc(plays, func(a, b *play.Play) int { return a.Updated.Compare(b.Updated) })
		if !q.OldestFirst {
			slices.Reverse(plays)
		}
		for _, p := range plays[min(q.Skip, len(plays)):] {
			if !yield(*p, p.Check()) {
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
