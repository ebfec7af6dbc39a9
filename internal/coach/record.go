// Package coach explains what the solver knows: hints with their reasons, facts
// with their proofs, which clue is wrong, and how well a game was played.
// It sees turns and never a secret.
package coach

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Record is the turns of a game, and the rules that they were played by.
type Record struct {
	Rules      game.Rules  `json:"rules"`
	Turns      []game.Turn `json:"turns"`
	Hard       bool        `json:"hard"`        // every guess must fit the earlier clues
	PlacedOnly bool        `json:"placed_only"` // clues tell the placed count alone
}

func (r Record) start() (*engine.Position, error) {
	if r.PlacedOnly {
		return engine.NewPlacedOnly(r.Rules)
	}
	return engine.New(r.Rules)
}

// Position returns the candidates after all the turns.
func (r Record) Position() (*engine.Position, error) {
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	return start.After(r.Turns...)
}

// Broken returns the number of the first turn whose clue the code would not
// give as the secret, and the clue that it would give. The number is 0 if it fits all.
func (r Record) Broken(code game.Code) (turn int, would game.Clue) {
	for i, t := range r.Turns {
		if would = game.Compare(code, t.Guess); r.PlacedOnly {
			would.Present = would.Placed
		}
		if would != t.Clue {
			return i + 1, would
		}
	}
	return 0, game.Clue{}
}

func (r Record) win() game.Clue { return game.Clue{Present: r.Rules.Length, Placed: r.Rules.Length} }

// A trail is the positions that a record passes through.
type trail struct {
	turns     []game.Turn
	positions []*engine.Position // before each turn, and after the last
	telling   []int              // the turns that ruled something out, from 0
}

func (r Record) trail(ctx context.Context) (*trail, error) {
	p, err := r.start()
	if err != nil {
		return nil, err
	}
	t := &trail{turns: r.Turns, positions: []*engine.Position{p}}
	for i, turn := range r.Turns {
		next, err := p.After(turn)
		if err != nil {
			return nil, err
		}
		if next.Count() < p.Count() {
			t.telling = append(t.telling, i)
		}
		p, t.positions = next, append(t.positions, next)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *trail) last() *engine.Position { return t.positions[len(t.turns)] }

// after plays turns that the trail has already checked.
func (t *trail) after(p *engine.Position, turns ...int) *engine.Position {
	for _, i := range turns {
		if p.Count() > 0 {
			p, _ = p.After(t.turns[i])
		}
	}
	return p
}

// numbered counts turns from 1, as players do.
func numbered(turns []int) []int {
	numbers := make([]int, len(turns))
	for i, turn := range slices.Sorted(slices.Values(turns)) {
		numbers[i] = turn + 1
	}
	return numbers
}
