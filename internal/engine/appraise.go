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
}

// A book leaves no position that needs so much, so its games' appraisals are exact.
const appraisalWorkWithBook = 4_000_000_000

// Appraise measures the turns, as played from this position. If candidatesOnly,
// best play guesses nothing else. It fails as [Position.After] does, with
// [ErrNoCandidates] if the turns contradict each other, or with the context's error.
func (p *Position) Appraise(ctx context.Context, turns []game.Turn, candidatesOnly bool) (Appraisal, error) {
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
	if err := ctx.Err(); err != nil {
		return Appraisal{}, err
	}
	a.Par = end.needed
	a.Left = end.needed
	a.Exact = end.proved
	if len(turns) == 0 {
		return a, nil
	}
	a.Par = a.Turns[0].Needed
	if turns[len(turns)-1].Placed == p.sp.length {
		a.Left = 0
	}
	neededAfter := a.Left
	for i := range slices.Backward(a.Turns) {
		turn := &a.Turns[i]
		turn.Luck = turn.Needed + turn.Cost - 1 - neededAfter
		neededAfter = turn.Needed
		a.Exact = a.Exact && turn.Exact
	}
	return a, nil
}

// appraiseEach fills in all but the luck, and returns the stage after the last
// turn. Positions can be large, so it holds only those that it is working on.
func (p *Position) appraiseEach(ctx context.Context, r request, turns []game.Turn, appraisals []TurnAppraisal) (*stage, error) {
	mostAtOnce := 4
	if p.count > 10_000_000 {
		mostAtOnce = 2 // each may take 50 MB
	}
	if p.count == 0 {
		return nil, ErrNoCandidates
	}
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	defer group.Wait() // nothing in it fails
	now := newStage(ctx, p, r)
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
			now = newStage(ctx, after, r)
		}
		next := now
		group.Go(func() error {
			appraisals[i] = before.appraise(ctx, r, turn.Guess, next)
			return nil
		})
	}
	return now, nil
}

// An outlook is best play from a position.
type outlook struct {
	plan
	needed float64 // guesses, on average
	sizes  []int   // of the parts of the guess, where needed is an estimate
}

func (p *Position) outlook(ctx context.Context, r request) outlook {
	best := p.plan(ctx, r)
	if best.total > 0 || ctx.Err() != nil {
		return outlook{plan: best, needed: float64(best.total) / float64(p.count)}
	}
	sizes := p.split(ctx, best.guess)
	return outlook{best, p.estimateWith(best.guess, sizes), sizes}
}

// A stage is a position that a game passes through. Turns that tell nothing stay in theirs.
type stage struct {
	*Position
	outlook func() outlook
}

func newStage(ctx context.Context, p *Position, r request) *stage {
	return &stage{p, sync.OnceValue(func() outlook { return p.outlook(ctx, r) })}
}

// appraise values the guess in the same way as the best one, by search or by
// estimate, so that the errors of the two mostly cancel.
func (s *stage) appraise(ctx context.Context, r request, played game.Code, next *stage) TurnAppraisal {
	best := s.outlook()
	turn := TurnAppraisal{Best: s.sp.decode(best.guess), Needed: best.needed, Exact: best.proved}
	guess := s.sp.encodeChecked(played)
	switch {
	case guess == best.guess || ctx.Err() != nil:
	case next == s:
		turn.Cost = 1
	case best.total == 0:
		// Guesses whose parts are alike nearly always differ in names alone, which a sample would not show.
		if sizes := s.split(ctx, guess); !slices.Equal(sizes, best.sizes) {
			turn.Cost = max(s.estimateWith(guess, sizes)-best.needed, 0)
		}
	default:
		r.shortlist = best.shortlist
		total, proved := s.totalWith(ctx, r, guess, next)
		turn.Cost = float64(max(total-best.total, 0)) / float64(s.count)
		turn.Exact = turn.Exact && proved
	}
	return turn
}

// totalWith returns the total of the guess followed by best play. One of its parts is the next stage.
func (s *stage) totalWith(ctx context.Context, r request, guess code, next *stage) (total int, proved bool) {
	earned := s.sp.compare(next.firstCandidate(), guess)
	total = s.count
	proved = true
	for clue, part := range s.parts(ctx, guess) {
		reached := next
		if clue != earned {
			reached = newStage(ctx, part, r)
		}
		after := reached.outlook()
		total += int(math.Round(after.needed * float64(part.count)))
		proved = proved && after.proved
	}
	return total, proved
}
