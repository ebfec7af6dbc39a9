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

// After returns the position that the turns lead to. A guess may repeat symbols, or be
// no word, even where the rules forbid it; any other fault in it gives a [*game.Error].
// A clue that can't happen leaves no candidates.
func (p *Position) After(ctx context.Context, turns ...game.Turn) (*Position, error) {
	next, _, err := p.Follow(ctx, turns)
	return next, err
}

// Follow is [Position.After], and also counts the candidates before each turn and after the last.
func (p *Position) Follow(ctx context.Context, turns []game.Turn) (*Position, []int, error) {
	tests, err := p.testsFor(turns)
	if err != nil {
		return nil, nil, err
	}
	next := p.passing(ctx, tests).later(len(turns))
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	counts := []int{p.count}
	for turn := range turns {
		left := counts[turn]
		if len(tests) > 0 && tests[0].turn == turn {
			left -= tests[0].failed
			tests = tests[1:]
		}
		counts = append(counts, left)
	}
	return next, counts, nil
}

// later returns the position with so many more turns used.
func (p *Position) later(turns int) *Position {
	next := *p
	next.turns += turns
	return &next
}

// narrow returns the candidates that give the clue, one turn later. If the context ends, the result is of no use.
func (p *Position) narrow(ctx context.Context, guess code, clue uint8) *Position {
	test := clueTest{matcher: newMatcher(guess, p.sp.length), guess: guess, clue: p.sp.clue(clue)}
	return p.passing(ctx, []clueTest{test}).later(1)
}

// parts yields the position after each clue that the guess can earn, but a win. It stops early if the context ends.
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

// A clueTest is a turn that candidates have yet to pass.
type clueTest struct {
	matcher
	clue   game.Clue
	guess  code
	turn   int
	failed int // candidates that passed the earlier tests, but not this one
}

// testsFor leaves out the turns that say again what an earlier one said.
func (p *Position) testsFor(turns []game.Turn) ([]clueTest, error) {
	type saying struct {
		guess code
		clue  game.Clue
	}
	said := map[saying]bool{}
	var known exclusions
	// hear returns the guess without its excluded symbols, and whether the turn is news.
	hear := func(guess code, clue game.Clue) (plain code, news bool) {
		plain = known.blank(p.sp, guess)
		news = !said[saying{guess, clue}] && !said[saying{plain, clue}]
		said[saying{guess, clue}] = true
		said[saying{plain, clue}] = true
		known.learn(p.sp, guess, clue)
		return plain, news
	}
	for _, m := range p.played {
		hear(m.guess, p.sp.clue(m.clue))
	}
	var tests []clueTest
	for i, turn := range turns {
		guess, err := p.sp.encode(turn.Guess)
		if err != nil {
			return nil, err
		}
		clue := turn.Clue
		if p.sp.placedOnly {
			clue.Present = clue.Placed
		}
		if p.sp.presentOnly {
			clue.Placed = 0
		}
		plain, news := hear(guess, clue)
		if news {
			tests = append(tests, clueTest{matcher: newMatcher(plain, p.sp.length), guess: guess, clue: clue, turn: i})
		}
	}
	return tests, nil
}

// exclusions are, by position, the symbols that a clue of nothing has shown not to count there.
type exclusions [game.MaxLength]symbolSet

func (e *exclusions) learn(sp *space, guess code, clue game.Clue) {
	if clue != (game.Clue{}) {
		return
	}
	for position, s := range guess[:sp.length] {
		if sp.placedOnly {
			e[position] |= 1 << s
		} else {
			e[position] |= sp.symbolsOf(guess)
		}
	}
}

// blank takes the excluded symbols out of a guess, which changes none of its clues.
func (e *exclusions) blank(sp *space, guess code) code {
	for position, s := range guess[:sp.length] {
		if e[position].has(s) {
			guess[position] = noSymbol
		}
	}
	return guess
}

// passing returns the candidates that pass all the tests, and counts the failures
// in each. If the context ends first, the result is of no use.
func (p *Position) passing(ctx context.Context, tests []clueTest) *Position {
	if len(tests) == 0 {
		return p
	}
	b := p.builder()
	s := sieve{sp: p.sp}
	for g, orders := range p.each(ctx) {
		s.start(g, p.shapes[g.shape], orders)
		for i := 0; i < len(tests) && s.count > 0; i++ {
			// One group of ten symbols has millions of orders.
			if len(orders) > blockWords && ctx.Err() != nil {
				break
			}
			s.apply(&tests[i])
		}
		if s.count == int(g.count) {
			b.keep(g, orders)
		} else {
			b.add(*g, s.orders, s.count)
		}
	}
	if b.next.count == p.count {
		return p
	}
	// An idle turn is not remembered, so that it costs no symmetry, nor the book.
	b.next.played = slices.Clip(p.played)
	for _, test := range tests {
		if test.failed > 0 && b.next.count > 0 {
			b.next.played = append(b.next.played, move{test.guess, p.sp.clueNumber(test.clue.Present, test.clue.Placed)})
		}
	}
	return b.position()
}

// A sieve holds the orders of one group while tests take them away.
type sieve struct {
	sp      *space
	group   *group
	shape   *shape
	orders  []uint64
	count   int
	scratch []uint64
	hits    hits
}

func (s *sieve) start(g *group, sh *shape, orders []uint64) {
	s.group = g
	s.shape = sh
	s.orders = orders
	s.count = int(g.count)
}

func (s *sieve) apply(test *clueTest) {
	before := s.count
	switch {
	case test.held&s.group.held == 0:
		if test.clue != (game.Clue{}) {
			s.count = 0
		}
	case !s.sp.placedOnly && test.present(s.group, s.shape) != test.clue.Present:
		s.count = 0
	case !s.sp.presentOnly:
		s.keepPlaced(test)
	}
	test.failed += before - s.count
}

func (s *sieve) keepPlaced(test *clueTest) {
	s.hits.set(&test.matcher, s.group, s.shape)
	placed := test.clue.Placed
	if placed < 0 || placed > s.hits.n {
		s.count = 0
		return
	}
	s.scratch = slices.Grow(s.scratch[:0], len(s.orders))
	kept := s.scratch[:len(s.orders)]
	count := 0
	for word, alive := range s.orders {
		if alive != 0 {
			alive &= s.hits.placed(word).equal(placed)
			count += bits.OnesCount64(alive)
		}
		kept[word] = alive
	}
	s.orders = kept
	s.count = count
}

// Anywhere stands for any position in [Position.Having] and [Position.Lacking].
const Anywhere = -1

// Having returns the candidates with the symbol in the position, which counts from 0.
// The result is for narrowing and listing: no turns lead to it, so it has no hints.
func (p *Position) Having(ctx context.Context, symbol rune, position int) (*Position, error) {
	return p.where(ctx, uint8(slices.Index(p.sp.symbols, symbol)), position, true), ctx.Err()
}

// Lacking returns the candidates that [Position.Having] leaves out.
func (p *Position) Lacking(ctx context.Context, symbol rune, position int) (*Position, error) {
	return p.where(ctx, uint8(slices.Index(p.sp.symbols, symbol)), position, false), ctx.Err()
}

func (p *Position) where(ctx context.Context, symbol uint8, position int, wanted bool) *Position {
	b := p.builder()
	var kept []uint64
	for g, orders := range p.each(ctx) {
		if position == Anywhere || !g.held.has(symbol) {
			if g.held.has(symbol) == wanted {
				b.keep(g, orders)
			}
			continue
		}
		kept = kept[:0]
		for word, there := range p.shapes[g.shape].with(position, slices.Index(g.symbols[:], symbol)) {
			if !wanted {
				there = ^there
			}
			kept = append(kept, orders[word]&there)
		}
		b.add(*g, kept, countBits(kept))
	}
	return b.position()
}
