package engine

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/moo/moo/game"
	"golang.org/x/sync/errgroup"
)

// An Appraisal measures a game in guesses, against best play with no limit on
// tries. Whether its figures are exact or estimated, the number of turns is
//
//	Par + the sum of the costs − the sum of the luck − Left.
type Appraisal struct {
	Par   float64 // the guesses that best play needs from the start, on average
	Left  float64 // those that it still needs after the last turn; 0 after a win
	Exact bool    // all the figures are proved, the turns' too
	Turns []TurnAppraisal
}

// A TurnAppraisal is one turn of an [Appraisal].
type TurnAppraisal struct {
	Best   game.Code // the best guess; a hint's, unless the limit on tries binds
	Needed float64   // the guesses that best play needs from here, this one included
	Cost   float64   // how many more the guess that was played needs; never negative
	Luck   float64   // how many the clue saved, against that guess's average
	Exact  bool      // Needed and Cost are proved

	Before, After int // candidates
}

// A book leaves no position that needs so much, so its games'
// appraisals are exact.
const appraisalWorkWithBook = 4_000_000_000

// Appraise measures the turns, as played from this position. If
// candidatesOnly, best play guesses nothing else. It fails as
// [Position.After] does, with [ErrNoCandidates] if the turns
// contradict each other, or with the context's error.
func (p *Position) Appraise(ctx context.Context, turns []game.Turn, candidatesOnly bool) (Appraisal, error) {
	if p.count == 0 {
		return Appraisal{}, ErrNoCandidates
	}
	r := p.hintRequest(candidatesOnly)
	if r.work == hintWorkWithBook && !candidatesOnly {
		r.work = appraisalWorkWithBook
	}
	a := Appraisal{Turns: make([]TurnAppraisal, len(turns))}
	last, err := p.appraiseEach(ctx, r, turns, a.Turns)
	if err != nil {
		return Appraisal{}, err
	}
	end := last.outlook()
	a.Exact = end.proved
	if len(turns) == 0 || turns[len(turns)-1].Placed < p.sp.length {
		a.Left = end.needed
	}
	a.Par = a.Left
	for i := range slices.Backward(a.Turns) {
		turn := &a.Turns[i]
		turn.Luck = turn.Needed + turn.Cost - 1 - a.Par
		a.Par = turn.Needed
		a.Exact = a.Exact && turn.Exact
	}
	return a, ctx.Err()
}

// appraiseEach fills in all but the luck, and returns the stage after the last
// turn. Positions can be large, so it holds only those that it is working on.
func (p *Position) appraiseEach(ctx context.Context, r request, turns []game.Turn, appraisals []TurnAppraisal) (*stage, error) {
	mostAtOnce := 4
	if p.count > 10_000_000 {
		mostAtOnce = 2 // each may take 50 MB
	}
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	defer group.Wait() // nothing in it fails
	now := p.stage(ctx, r)
	for i, turn := range turns {
		after, err := now.After(ctx, turn)
		if err != nil {
			return nil, err
		}
		if after.count == 0 {
			return nil, ErrNoCandidates
		}
		before := now
		if after.count < before.count {
			now = after.stage(ctx, r)
		}
		next := now
		group.Go(func() error {
			appraisals[i] = before.appraise(ctx, r, turn.Guess, next)
			return nil
		})
	}
	return now, nil
}

// A stage is a position that a game passes through. Turns that tell
// nothing stay in theirs.
type stage struct {
	*Position
	outlook func() outlook
}

// An outlook is best play from a position.
type outlook struct {
	plan
	needed float64 // guesses, on average
}

func (p *Position) stage(ctx context.Context, r request) *stage {
	return &stage{p, sync.OnceValue(func() outlook {
		best := p.plan(ctx, r)
		if best.total > 0 || ctx.Err() != nil {
			return outlook{best, float64(best.total) / float64(p.count)}
		}
		return outlook{best, p.estimateWith(best.guess)}
	})}
}

// appraise values the guess in the same way as the best one, by search or by
// estimate, so that the errors of the two mostly cancel.
func (s *stage) appraise(ctx context.Context, r request, played game.Code, next *stage) TurnAppraisal {
	best := s.outlook()
	turn := TurnAppraisal{Best: s.sp.decode(best.guess), Needed: best.needed, Exact: best.proved}
	turn.Before = s.count
	turn.After = next.count
	guess := s.sp.encodeChecked(played)
	switch {
	case guess == best.guess || ctx.Err() != nil:
	case next == s:
		turn.Cost = 1
	case best.total == 0:
		// Guesses whose parts are alike nearly always differ
		// in names alone, which a sample would not show.
		if !slices.Equal(s.split(ctx, guess), s.split(ctx, best.guess)) {
			turn.Cost = max(s.estimateWith(guess)-best.needed, 0)
		}
	default:
		r.shortlist = best.shortlist
		earned := s.sp.compare(next.firstCandidate(), guess)
		total := s.count
		for clue, part := range s.parts(ctx, guess) {
			reached := next
			if clue != earned {
				reached = part.stage(ctx, r)
			}
			total += int(math.Round(reached.outlook().needed * float64(part.count)))
			turn.Exact = turn.Exact && reached.outlook().proved
		}
		turn.Cost = float64(max(total-best.total, 0)) / float64(s.count)
	}
	return turn
}
