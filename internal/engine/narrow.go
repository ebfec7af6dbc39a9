package engine

// All the turns of a record are played in one pass. Each group meets one turn
// after another until it has no orders left, so no position in between is ever
// built, and a late turn costs only what the few groups that reach it do.

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// After returns the position that the turns lead to. A guess may repeat
// symbols, or be no word, even where the rules forbid it; any other fault in
// it gives a [*game.Error]. A clue that can't happen leaves no candidates.
func (p *Position) After(ctx context.Context, turns ...game.Turn) (*Position, error) {
	next, _, err := p.Follow(ctx, turns)
	return next, err
}

// Follow is [Position.After], and also counts the candidates before
// each turn and after the last.
func (p *Position) Follow(ctx context.Context, turns []game.Turn) (*Position, []int, error) {
	tests, err := p.testsFor(turns)
	if err != nil {
		return nil, nil, err
	}
	next := p.play(ctx, len(turns), tests...)
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	counts := make([]int, len(turns)+1)
	for _, test := range tests {
		counts[test.turn+1] = -test.failed
	}
	counts[0] = p.count
	for turn := range turns {
		counts[turn+1] += counts[turn]
	}
	return next, counts, nil
}

// narrow returns the candidates that give the clue, one turn later.
// If the context ends, the result is of no use.
func (p *Position) narrow(ctx context.Context, guess code, clue uint8) *Position {
	return p.play(ctx, 1, p.sp.testOf(move{guess, p.sp.clueOf[clue]}))
}

// parts yields the position after each clue that the guess can earn, but a win.
// It stops early if the context ends.
func (p *Position) parts(ctx context.Context, guess code) iter.Seq2[uint8, *Position] {
	return func(yield func(uint8, *Position) bool) {
		for clue, size := range p.split(ctx, guess)[:p.sp.win] {
			if size == 0 {
				continue
			}
			part := p.narrow(ctx, guess, uint8(clue))
			if ctx.Err() != nil || !yield(uint8(clue), part) {
				return
			}
		}
	}
}

// withPlaced returns the candidates that have the symbol in the position
// if placed is 1, and the others if it is 0.
func (p *Position) withPlaced(ctx context.Context, symbol uint8, position, placed int) *Position {
	test := clueTest{told: placedOnly}
	test.clue.Placed = placed
	test.add(symbol, position)
	return p.passing(ctx, []clueTest{test})
}

// A clueTest is a turn that candidates have yet to pass.
type clueTest struct {
	move
	matcher
	told   told
	turn   int
	failed int // candidates that passed the earlier tests, but not this one
}

func (sp *space) testOf(m move) clueTest {
	test := clueTest{move: m, matcher: newMatcher(m.guess, sp.length), told: sp.told}
	if sp.told == presentOnly && m.clue.Placed == sp.length {
		test.told = bothCounts // a win tells a code from its anagrams
	}
	test.clue = test.told.of(m.clue)
	return test
}

// testsFor leaves out the turns that say again what an earlier one said,
// but for symbols that can't count.
func (p *Position) testsFor(turns []game.Turn) ([]clueTest, error) {
	known := knowledge{sp: p.sp, said: map[move]bool{}}
	for _, m := range p.played {
		known.learn(m)
	}
	var tests []clueTest
	for i, turn := range turns {
		guess, err := p.sp.encode(turn.Guess)
		if err != nil {
			return nil, err
		}
		test := p.sp.testOf(move{guess, turn.Clue})
		test.turn = i
		if !known.said[known.blank(test.move)] {
			tests = append(tests, test)
		}
		known.learn(test.move)
	}
	return tests, nil
}

// knowledge is what earlier turns have said.
type knowledge struct {
	sp       *space
	said     map[move]bool
	excluded [game.MaxLength]symbolSet // by position: what a clue of nothing has ruled out
}

func (k *knowledge) learn(m move) {
	for position := 0; m.clue == (game.Clue{}) && position < k.sp.length; position++ {
		k.excluded[position] |= 1 << m.guess[position]
		if k.sp.told != placedOnly {
			k.excluded[position] |= k.sp.symbolsOf(m.guess)
		}
	}
	k.said[k.blank(m)] = true
}

// blank takes the excluded symbols out of a guess, which changes none
// of its clues.
func (k *knowledge) blank(m move) move {
	for position, s := range m.guess[:k.sp.length] {
		if k.excluded[position].has(s) {
			m.guess[position] = game.MaxSymbols
		}
	}
	return m
}

// play uses up so many turns. The tests are those of them that may tell something.
func (p *Position) play(ctx context.Context, turns int, tests ...clueTest) *Position {
	next := p.passing(ctx, tests)
	next.turns += turns
	next.played = slices.Clip(p.played)
	for _, test := range tests {
		// An idle turn is not remembered, so that it costs no symmetry, nor the book.
		if test.failed > 0 && next.count > 0 {
			next.played = append(next.played, test.move)
		}
	}
	return next
}

// passing returns the candidates that pass all the tests, and counts the failures
// in each. If the context ends first, the result is of no use.
func (p *Position) passing(ctx context.Context, tests []clueTest) *Position {
	if len(tests) == 0 {
		same := *p
		return &same
	}
	var blocks []*block
	var kept block
	for _, b := range p.blocks {
		if ctx.Err() != nil {
			break
		}
		kept = block{b.shape, kept.labels[:0], kept.bits[:0]}
		scratch := make([]uint64, b.shape.words)
		untouched := true
		for i := range b.labels {
			g := b.group(i)
			left, count := sift(ctx, g, tests, scratch)
			untouched = untouched && count == int(g.count)
			if count > 0 {
				kept.labels = append(kept.labels, *g.label)
				kept.labels[len(kept.labels)-1].count = int32(count)
				kept.bits = append(kept.bits, left...)
			}
		}
		if untouched {
			blocks = append(blocks, b)
		} else if len(kept.labels) > 0 {
			blocks = append(blocks, &block{b.shape, slices.Clone(kept.labels), slices.Clone(kept.bits)})
		}
	}
	return p.holding(blocks)
}

// sift returns the group's orders that pass the tests, and their count.
func sift(ctx context.Context, g group, tests []clueTest, scratch []uint64) (left []uint64, count int) {
	left, count = g.orders(), int(g.count)
	for i := 0; i < len(tests) && count > 0; i++ {
		test := &tests[i]
		before := count
		switch {
		case test.held&g.held == 0 && test.clue == game.Clue{}:
			continue
		case test.told != placedOnly && test.present(g) != test.clue.Present:
			count = 0
		case len(left) > blockWords && ctx.Err() != nil:
			return nil, 0 // one group of ten symbols has millions of orders
		case test.told != presentOnly:
			count = test.keepPlaced(g, left, scratch)
			left = scratch
		}
		test.failed += before - count
	}
	return left, count
}

// keepPlaced writes those of the orders that give the placed count,
// and counts them.
func (test *clueTest) keepPlaced(g group, orders, kept []uint64) (count int) {
	test.aim(g)
	if test.clue.Placed < 0 || test.clue.Placed > test.hits {
		return 0
	}
	for word, alive := range orders {
		if alive != 0 {
			alive &= test.placed(g.shape, word).equal(test.clue.Placed)
			count += bits.OnesCount64(alive)
		}
		kept[word] = alive
	}
	return count
}
