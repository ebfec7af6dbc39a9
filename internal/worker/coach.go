package worker

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A Coach is a worker that thinks.
type Coach struct{ history *play.History }

// NewCoach takes the way to [Games.Serve], which brings back the answer as JSON.
func NewCoach(send func(question string) string) Coach {
	return Coach{play.NewHistory(remote{send: send})}
}

// Answer answers a request that [Games] has left to it.
func (c Coach) Answer(ctx context.Context, r Request) Response {
	return r.answer(ctx, match.Host{History: c.history, Now: time.Now})
}

// A question asks to save a play, or for the first plays of a query, or else for the count.
type question struct {
	Save  *wholePlay // at the revision that it was read at
	Find  *play.Query
	Limit int
}

type answer struct {
	Plays    []wholePlay
	Groups   []play.Group
	Conflict bool
	Fault    play.Cause
}

// A wholePlay has the field that a play's own JSON leaves out. A browser has one player.
type wholePlay struct {
	Play     play.Play
	Revision int
}

func (w wholePlay) play() play.Play {
	w.Play.Revision = w.Revision
	return w.Play
}

// Serve answers a question of a [Coach] about the history.
// It leaves out the plays that can't be read.
func (g *Games) Serve(text string) any {
	var q question
	var a answer
	err := json.Unmarshal([]byte(text), &q)
	switch {
	case q.Save != nil:
		err = g.history.Save(new(q.Save.play()))
	case q.Find != nil:
		for p, failed := range g.history.Find(*q.Find) {
			if failed == nil {
				a.Plays = append(a.Plays, wholePlay{p, p.Revision})
			}
			err = failed
			if len(a.Plays) == q.Limit || causeOf(err) != "" {
				break
			}
		}
	default:
		a.Groups, err = g.history.Groups("")
	}
	a.Conflict = errors.Is(err, play.ErrConflict)
	a.Fault = causeOf(err)
	return a
}

// A remote is a [play.Store] whose plays are with [Games].
type remote struct {
	play.Store // nil: no request that deletes or imports needs the coach
	send       func(question string) string
}

func (r remote) ask(q question) (answer, error) {
	text, _ := json.Marshal(q)    // a play that has been played can be written
	a := answer{Fault: play.Busy} // unless the other worker is there to answer
	_ = json.Unmarshal([]byte(r.send(string(text))), &a)
	switch {
	case a.Fault != "":
		return a, &play.Fault{Cause: a.Fault, Err: errors.New("in the other worker")}
	case a.Conflict:
		return a, play.ErrConflict
	}
	return a, nil
}

func (r remote) Save(p play.Play, revision int) error {
	_, err := r.ask(question{Save: &wholePlay{p, max(revision, 0)}})
	return err
}

func (r remote) Count(string) ([]play.Group, error) {
	a, err := r.ask(question{})
	return a.Groups, err
}

// Find asks for ever more.
// It leaves nothing open at the other end, as a coach may be ended at any time.
func (r remote) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		seen := map[string]bool{}
		for limit := 4; ; limit *= 8 {
			a, err := r.ask(question{Find: &q, Limit: limit})
			if err != nil {
				yield(play.Play{}, err)
				return
			}
			for _, found := range a.Plays {
				if !seen[found.Play.Key] && !yield(found.play(), nil) {
					return
				}
				seen[found.Play.Key] = true
			}
			if len(a.Plays) < limit {
				return
			}
		}
	}
}
