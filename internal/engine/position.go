package engine

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// MaxSecrets is the largest number of secrets that the solver takes on.
const MaxSecrets = 200_000_000

var (
	// ErrTooManySecrets refuses rules with more than [MaxSecrets] secrets.
	ErrTooManySecrets = errors.New("solver: too many secrets")
	// ErrNoCandidates says that no secret fits the turns.
	ErrNoCandidates = errors.New("solver: no secret fits")
)

// A Position is the candidates that are left after some turns. It never
// changes, so any number of goroutines may use it.
type Position struct {
	sp     *space
	shapes []*shape
	groups []group
	orders []uint64
	count  int
	played []move // the turns that ruled something out
	turns  int
}

// A move is a turn in the solver's own terms.
type move struct {
	guess code
	clue  uint8
}

// New returns the position before the first guess. It fails with a
// [*game.Error] for bad rules, or with [ErrTooManySecrets].
func New(rules game.Rules) (*Position, error) { return start(rules, false) }

// NewPlacedOnly is [New] for a game whose clues tell the placed count alone.
// It ignores Present in the clues that it takes, and sets it to Placed in
// those that it gives.
func NewPlacedOnly(rules game.Rules) (*Position, error) { return start(rules, true) }

func start(rules game.Rules, placedOnly bool) (*Position, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if rules.Secrets() > MaxSecrets {
		return nil, ErrTooManySecrets
	}
	sp := newSpace(rules, placedOnly)
	p := &Position{sp: sp, shapes: shapesOf(sp), count: int(rules.Secrets())}
	for index, sh := range p.shapes {
		all := make([]uint64, sh.words)
		setBits(all, 0, sh.orders)
		// Groups share their orders, except that the slot of a 0 may not lead.
		shared := int32(len(p.orders))
		p.orders = append(p.orders, all...)
		for slot := 0; sp.zero >= 0 && slot < len(sh.copies); slot++ {
			for word, leading := range sh.with(0, slot) {
				p.orders = append(p.orders, all[word]&^leading)
			}
		}
		eachFilling(sh, len(sp.symbols), func(symbols code) {
			g := group{symbols: symbols, shape: uint8(index), offset: shared}
			if sp.zero >= 0 {
				g.offset += int32((slices.Index(symbols[:len(sh.copies)], uint8(sp.zero)) + 1) * sh.words)
			}
			p.groups = appendDoubling(p.groups, g)
		})
	}
	return p, nil
}

// appendDoubling is append without its slow growth of large slices.
func appendDoubling[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = slices.Grow(list, len(list)+len(items))
	}
	return append(list, items...)
}

func (p *Position) open(g *group) (*shape, []uint64) {
	sh := p.shapes[g.shape]
	return sh, p.orders[g.offset:][:sh.words]
}

// Count returns the number of candidates.
func (p *Position) Count() int { return p.count }

// After returns the position that the turns lead to. A guess may repeat symbols
// even where the rules forbid it; any other fault in it gives a [*game.Error].
// A clue that can't happen leaves no candidates.
func (p *Position) After(turns ...game.Turn) (*Position, error) {
	for _, turn := range turns {
		guess, err := p.sp.encode(turn.Guess)
		if err != nil {
			return nil, err
		}
		next := p.narrow(guess, turn.Clue)
		if next.count == p.count { // an idle turn should cost no symmetry, nor the book
			*next = *p
		}
		next.turns = p.turns + 1
		p = next
	}
	return p, nil
}

func (p *Position) narrow(guess code, clue game.Clue) *Position {
	next := &Position{sp: p.sp, shapes: p.shapes}
	if p.sp.placedOnly {
		clue.Present = clue.Placed
	}
	if clue.Placed < 0 || clue.Placed > clue.Present || clue.Present > p.sp.length {
		return next
	}
	next.played = append(slices.Clip(p.played), move{guess, p.sp.clueNumber(clue.Present, clue.Placed)})
	m := newMatcher(guess, p.sp.length)
	var kept []uint64
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		if !p.sp.placedOnly && m.present(g, sh) != clue.Present {
			continue
		}
		m.aim(g, sh)
		kept = kept[:0]
		for word, alive := range orders {
			kept = append(kept, alive&m.placed(word).equal(clue.Placed))
		}
		next.add(g, kept)
	}
	return next
}

// add keeps a group with the given orders, if there are any.
func (p *Position) add(g *group, orders []uint64) {
	if n := countBits(orders); n > 0 {
		p.groups = appendDoubling(p.groups, group{g.symbols, g.shape, int32(len(p.orders))})
		p.orders = appendDoubling(p.orders, orders...)
		p.count += n
	}
}

// Split returns how many candidates would give each clue to the guess.
func (p *Position) Split(guess game.Code) (map[game.Clue]int, error) {
	c, err := p.sp.encode(guess)
	if err != nil {
		return nil, err
	}
	parts := map[game.Clue]int{}
	for number, size := range p.split(c) {
		if size > 0 {
			parts[p.sp.clue(uint8(number))] = size
		}
	}
	return parts, nil
}

// split returns the size of each part, by the number of its clue.
func (p *Position) split(guess code) []int {
	sizes := make([]int, p.sp.clues())
	m := newMatcher(guess, p.sp.length)
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		present := m.present(g, sh)
		m.aim(g, sh)
		for word, alive := range orders {
			sum := m.placed(word)
			for placed := 0; alive != 0; placed++ {
				part := alive & sum.equal(placed)
				sizes[p.sp.clueNumber(present, placed)] += bits.OnesCount64(part)
				alive &^= part
			}
		}
	}
	return sizes
}
