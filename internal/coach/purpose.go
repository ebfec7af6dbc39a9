package coach

import (
	"context"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// A Purpose is what a guess is for: the open questions that its clue depends on.
type Purpose struct {
	LastTry  bool         `json:"last_try,omitempty"` // it can only be played to win
	Decisive bool         `json:"decisive,omitempty"` // each candidate gives it a different clue
	Symbols  string       `json:"symbols,omitempty"`  // that may or may not be in the secret
	Copies   string       `json:"copies,omitempty"`   // symbols that are in, but nobody knows how often
	Places   []logic.Fact `json:"places,omitempty"`   // symbols that may or may not stand where it has them
}

// purpose looks at a guess in the position after the record's turns.
// The parts are its split there.
func (r Record) purpose(ctx context.Context, p *engine.Position, guess game.Code, parts map[game.Clue]int) Purpose {
	purpose := Purpose{LastTry: p.TriesLeft() == 1, Decisive: len(parts) == p.Count()}
	presentVaries := !r.PlacedOnly && varies(parts, func(c game.Clue) int {
		return c.Present
	})
	placedVaries := varies(parts, func(c game.Clue) int { return c.Placed })
	isCertain := Certainty(ctx, p)
	for i, s := range strings.Split(string(guess), "") {
		isIn := isCertain(logic.Fact{Kind: logic.In, Symbol: s})
		switch {
		case !presentVaries || strings.Contains(purpose.Symbols+purpose.Copies, s):
		case !isIn && !isCertain(logic.Fact{Kind: logic.Out, Symbol: s}):
			purpose.Symbols += s
		case isIn && r.countsCopies(ctx, p, guess, s):
			purpose.Copies += s
		}
		at := logic.Fact{Kind: logic.At, Symbol: s, Position: i + 1}
		notAt := logic.Fact{Kind: logic.NotAt, Symbol: s, Position: i + 1}
		onlyPlaceIsTested := placedVaries && (isIn || !presentVaries)
		if onlyPlaceIsTested && !isCertain(at) && !isCertain(notAt) {
			purpose.Places = append(purpose.Places, at)
		}
	}
	return purpose
}

// countsCopies reports whether candidates differ in how
// many of a guess's copies of a symbol they match.
func (r Record) countsCopies(ctx context.Context, p *engine.Position, guess game.Code, symbol string) bool {
	copies := strings.Count(string(guess), symbol)
	if !r.Rules.Repeats || copies < 2 {
		return false
	}
	parts, _ := p.Split(ctx, game.Code(strings.Repeat(symbol, r.Rules.Length)))
	return varies(parts, func(c game.Clue) int { return min(c.Present, copies) })
}

// varies reports whether a count differs among the clues.
func varies(parts map[game.Clue]int, count func(game.Clue) int) bool {
	seen := map[int]bool{}
	for clue := range parts {
		seen[count(clue)] = true
	}
	return len(seen) > 1
}
