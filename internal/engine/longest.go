package engine

// Letters has no limit on tries, but a very long game is worse than its share of
// the average says. So a game that is running late gives up a little of the
// average for a better chance to end within longestGame.

import "context"

const longestGame = 12 // guesses

// guessesToSpare returns how many are left of the longest game, or
// anyDepth if there is no such aim.
func (p *Position) guessesToSpare() int {
	left := p.sp.longestGame - len(p.played)
	if left <= 0 {
		return anyDepth
	}
	return left
}

// lateness is what a forecast adds to the worth of a part that has so
// many guesses left. It grows as a cube, so that a guess is judged
// more and more by its worst part.
func lateness(worth int64, left int) int64 {
	const safeMargin = unit * 5 / 2 // guesses between the average and the limit
	over := max(worth+safeMargin-int64(left)*unit, 0)
	return 2 * over * over * over / unit / unit
}

// searchEndgame is searchBriefly, but where a game may run over, it
// takes the best chance that it won't.
func (p *Position) searchEndgame(ctx context.Context, r request, sym symmetry, guesses []code) plan {
	const mostPastAverage = 2 // guesses; the unluckiest secret seldom takes more
	best := p.searchBriefly(ctx, r, sym, guesses)
	left := p.guessesToSpare()
	if left == anyDepth || r.consistent || r.tries != anyDepth {
		return best
	}
	if best.total <= (left-mostPastAverage)*p.count || best.total >= left*p.count {
		return best
	}
	r.tries = left
	r.work /= 2
	inTime := p.searchBriefly(ctx, r, sym, guesses)
	asGood := inTime.guess == best.guess || inTime.won == p.count && inTime.total == best.total
	best.guess = inTime.guess
	best.proved = best.proved && asGood
	return best
}
