package worker

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"time"

	"github.com/moo/moo/internal/play"
)

// A question is one operation on the history.
type question struct {
	Save   *wholePlay  `json:",omitempty"` // at the revision that it was read at
	Delete *wholePlay  `json:",omitempty"`
	Count  bool        `json:",omitempty"`
	Find   *play.Query `json:",omitempty"`
	Skip   int         `json:",omitempty"`
	Limit  int         `json:",omitempty"`
}

type answer struct {
	Plays    []*wholePlay // nil for one that can't be read
	Groups   []play.Group
	Conflict bool
	Fault    play.Cause
}

// A wholePlay has the field that a play's own JSON leaves out. A browser has one player.
type wholePlay struct {
	Play     play.Play
	Revision int
}

func (w *wholePlay) play() play.Play {
	p := w.Play
	p.Revision = w.Revision
	return p
}

// serve answers a question of a [coach] about the history.
func (g *Games) serve(text []byte) []byte {
	var q question
	var a answer
	err := json.Unmarshal(text, &q)
	switch {
	case q.Save != nil:
		err = g.history.Save(new(q.Save.play()))
	case q.Delete != nil:
		err = g.history.Delete(q.Delete.play())
	case q.Count:
		a.Groups, err = g.store.Count("")
	case q.Find != nil:
		a.Plays, err = g.find(*q.Find, q.Skip, q.Limit)
	}
	fault, isFault := errors.AsType[*play.Fault](err)
	switch {
	case errors.Is(err, play.ErrConflict):
		a.Conflict = true
	case isFault:
		a.Fault = fault.Cause
	case err != nil:
		a.Fault = play.Other
	}
	text, _ = json.Marshal(a) // the plays have passed their check, so it can't fail
	return text
}

func (g *Games) find(q play.Query, skip, limit int) (plays []*wholePlay, err error) {
	// With no play in its future, NewestFirst keeps the query's own order.
	endOfTime := time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)
	for p, err := range g.history.NewestFirst(q, endOfTime) {
		switch {
		case err != nil && !errors.Is(err, play.ErrUnreadable):
			return plays, err
		case err == nil && !q.Matches(&p):
		case skip > 0:
			skip--
		case err != nil:
			plays = append(plays, nil)
		default:
			plays = append(plays, &wholePlay{p, p.Revision})
		}
		if len(plays) == limit || q.Key != "" { // a key has one play
			break
		}
	}
	return plays, nil
}

// A remote is a [play.Store] whose plays are with [Games].
type remote func(question []byte) (answer []byte)

func (r remote) ask(q question) (a answer, err error) {
	text, err := json.Marshal(q)
	if err == nil {
		err = json.Unmarshal(r(text), &a)
	}
	switch {
	case err != nil:
		return a, &play.Fault{Cause: play.Other, Err: err}
	case a.Fault != "":
		return a, &play.Fault{Cause: a.Fault, Err: errors.New("in the other worker")}
	case a.Conflict:
		return a, play.ErrConflict
	}
	return a, nil
}

// Add needs no query, as the history at the other end allows one attempt at a daily by itself.
func (r remote) Add(p play.Play, _ *play.Query) error { return r.Replace(p, 0) }

func (r remote) Replace(p play.Play, revision int) error {
	_, err := r.ask(question{Save: &wholePlay{p, revision}})
	return err
}

func (r remote) Delete(p play.Play) error {
	_, err := r.ask(question{Delete: &wholePlay{p, p.Revision}})
	return err
}

func (r remote) Count(string) ([]play.Group, error) {
	a, err := r.ask(question{Count: true})
	return a.Groups, err
}

// Find asks for ever longer stretches. It leaves nothing open at the other end, as a coach may be ended at any time.
func (r remote) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		seen := map[string]bool{} // a move between two stretches shifts the later one
		for stretch := (question{Find: &q, Limit: 4}); ; stretch.Limit *= 8 {
			a, err := r.ask(stretch)
			if err != nil {
				yield(play.Play{}, err)
				return
			}
			for _, found := range a.Plays {
				wantsMore := true
				if found == nil {
					wantsMore = yield(play.Play{}, play.ErrUnreadable)
				} else if !seen[found.Play.Key] {
					seen[found.Play.Key] = true
					wantsMore = yield(found.play(), nil)
				}
				if !wantsMore {
					return
				}
			}
			if len(a.Plays) < stretch.Limit {
				return
			}
			stretch.Skip += stretch.Limit
		}
	}
}

// Merge is refused: an import doesn't use the coach's queue, and so never comes here.
func (remote) Merge(context.Context, iter.Seq2[play.Play, error]) (int, error) {
	return 0, errors.ErrUnsupported
}

// Clear is refused for the same reason.
func (remote) Clear(string) (int, error) { return 0, errors.ErrUnsupported }
