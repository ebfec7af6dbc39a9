package engine

import (
	"context"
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
	uncut  []uint64 // the orders of groups that no turn has cut, which all positions share
	blocks []block
	count  int

	inSome, inEvery symbolSet // held by some candidate, and by all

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

// NewPresentOnly is [New] for clues that tell the present count alone. It ignores Placed in the clues that
// it takes, and leaves it 0 in those that it gives. Such a position counts, lists and splits, but has no hints.
func NewPresentOnly(rules game.Rules) (*Position, error) {
	p, err := New(rules)
	if err == nil {
		p.sp.presentOnly = true
	}
	return p, err
}

func start(rules game.Rules, placedOnly bool) (*Position, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if rules.Secrets() > MaxSecrets {
		return nil, ErrTooManySecrets
	}
	sp := newSpace(rules, placedOnly)
	if sp.words == nil {
		return allSecrets(sp), nil
	}
	p := *sp.words.start
	p.sp = sp
	return &p, nil
}

func allSecrets(sp *space) *Position {
	b := newBuilder(sp)
	for index, sh := range b.next.shapes {
		// Groups share their orders, except that the slot of a 0 may not lead.
		all := make([]uint64, sh.words)
		setBits(all, 0, sh.orders)
		first := len(b.next.uncut)
		counts := []int{sh.orders}
		b.next.uncut = append(b.next.uncut, all...)
		for slot := 0; sp.zero >= 0 && slot < len(sh.copies); slot++ {
			for word, leading := range sh.with(0, slot) {
				b.next.uncut = append(b.next.uncut, all[word]&^leading)
			}
			counts = append(counts, sh.orders-countBits(sh.with(0, slot)))
		}
		sh.eachFilling(len(sp.symbols), func(g *group) {
			variant := 0
			if sp.zero >= 0 {
				variant = slices.Index(g.symbols[:len(sh.copies)], uint8(sp.zero)) + 1
			}
			g.shape = uint8(index)
			g.offset = ^int32(first + variant*sh.words)
			g.count = int32(counts[variant])
			if g.count > 0 {
				b.push(g)
			}
		})
	}
	return b.position()
}

// Count returns the number of candidates.
func (p *Position) Count() int { return p.count }

// Bulk measures the work of playing a turn: it counts the candidates, and the gaps that are stored between them.
func (p *Position) Bulk() int64 {
	var words int64
	for _, b := range p.blocks {
		words += int64(len(b.orders))
	}
	return max(64*words, int64(p.count))
}

// Split returns how many candidates would give each clue to the guess.
func (p *Position) Split(ctx context.Context, guess game.Code) (map[game.Clue]int, error) {
	c, err := p.sp.encode(guess)
	if err != nil {
		return nil, err
	}
	sizes := p.split(ctx, c)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	parts := map[game.Clue]int{}
	for number, size := range sizes {
		if size > 0 {
			parts[p.sp.clue(uint8(number))] = size
		}
	}
	return parts, nil
}

// split returns the size of each part, by the number of its clue. If the context ends, they are cut short.
func (p *Position) split(ctx context.Context, guess code) []int {
	sizes := make([]int, p.sp.clues())
	if at := slices.IndexFunc(p.played, func(m move) bool { return m.guess == guess }); at >= 0 {
		sizes[p.played[at].clue] = p.count
		return sizes
	}
	m := newMatcher(guess, p.sp.length)
	var h hits
	for g, orders := range p.each(ctx) {
		sh := p.shapes[g.shape]
		present := m.present(g, sh)
		if p.sp.presentOnly || present == 0 {
			sizes[p.sp.clueNumber(present, 0)] += int(g.count)
			continue
		}
		h.set(&m, g, sh)
		for word, alive := range orders {
			sum := h.placed(word)
			for placed := 0; alive != 0; placed++ {
				part := alive & sum.equal(placed)
				sizes[p.sp.clueNumber(present, placed)] += bits.OnesCount64(part)
				alive &^= part
			}
		}
	}
	return sizes
}
