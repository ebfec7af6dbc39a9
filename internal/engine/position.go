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
	blocks []*block
	count  int

	inSome, inEvery symbolSet // held by some candidate, and by all

	played []move // the turns that ruled something out
	turns  int
}

// A move is a turn in the solver's own terms.
type move struct {
	guess code
	clue  game.Clue
}

// New returns the position before the first guess. It fails with a
// [*game.Error] for bad rules, or with [ErrTooManySecrets].
func New(rules game.Rules) (*Position, error) { return start(rules, bothCounts) }

// NewPlacedOnly is [New] for clues that tell the placed count alone,
// as package solver describes.
func NewPlacedOnly(rules game.Rules) (*Position, error) { return start(rules, placedOnly) }

// NewPresentOnly is [New] for clues that tell the present count alone. It ignores
// Placed in the clues that it takes, but for a win, and leaves it 0 in those that
// it gives. Such a position counts, lists and splits, but has no hints.
func NewPresentOnly(rules game.Rules) (*Position, error) { return start(rules, presentOnly) }

func start(rules game.Rules, told told) (*Position, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if rules.Secrets() > MaxSecrets {
		return nil, ErrTooManySecrets
	}
	p := &Position{sp: newSpace(rules, told)}
	if rules.Words {
		return p.holding(p.sp.words.secrets), nil
	}
	for _, sh := range shapesOf(p.sp) {
		p.blocks = append(p.blocks, sh.blocks(len(p.sp.symbols))...)
	}
	if p.sp.zero >= 0 {
		return p.withPlaced(context.Background(), uint8(p.sp.zero), 0, 0), nil
	}
	return p.holding(p.blocks), nil
}

// holding returns a position with p's past, and these candidates.
func (p *Position) holding(blocks []*block) *Position {
	next := Position{sp: p.sp, blocks: blocks, played: p.played, turns: p.turns}
	next.inEvery = p.sp.allSymbols()
	for _, b := range blocks {
		for i := range b.labels {
			next.count += int(b.labels[i].count)
			next.inSome |= b.labels[i].held
			next.inEvery &= b.labels[i].held
		}
	}
	next.inEvery &= next.inSome
	return &next
}

// Count returns the number of candidates.
func (p *Position) Count() int { return p.count }

// Bulk measures the work of playing a turn: it counts the candidates,
// and the gaps that are stored between them.
func (p *Position) Bulk() (bulk int64) {
	for _, b := range p.blocks {
		bulk += 64 * int64(len(b.bits))
	}
	return bulk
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
			parts[p.sp.clueOf[number]] = size
		}
	}
	return parts, nil
}

// split returns the size of each part, by the number of its clue. If
// the context ends, they are cut short.
func (p *Position) split(ctx context.Context, guess code) []int {
	sizes := make([]int, p.sp.clues())
	if at := slices.IndexFunc(p.played, func(m move) bool { return m.guess == guess }); at >= 0 {
		clue := p.sp.told.of(p.played[at].clue)
		sizes[p.sp.clueNumber(clue.Present, clue.Placed)] = p.count
		return sizes
	}
	m := newMatcher(guess, p.sp.length)
	for g := range p.groups(ctx) {
		present := m.present(g)
		if p.sp.told == presentOnly || present == 0 {
			sizes[p.sp.clueNumber(present, 0)] += int(g.count)
			continue
		}
		m.aim(g)
		for word, alive := range g.orders() {
			sum := m.placed(g.shape, word)
			for placed := 0; alive != 0; placed++ {
				part := alive & sum.equal(placed)
				sizes[p.sp.clueNumber(present, placed)] += bits.OnesCount64(part)
				alive &^= part
			}
		}
	}
	return sizes
}
