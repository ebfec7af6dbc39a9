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

// purpose looks at a guess in the position after the record's turns. The parts are its split there.
func (r Record) purpose(ctx context.Context, p *engine.Position, guess game.Code, parts map[game.Clue]int) (Purpose, error) {
	if p.Count() == 1 {
		return Purpose{}, nil
	}
	possible, err := p.Symbols(ctx)
	if err != nil {
		return Purpose{}, err
	}
	presentVaries, placedVaries := varies(parts)
	presentVaries = presentVaries && !r.PlacedOnly
	purpose := Purpose{LastTry: p.TriesLeft() == 1, Decisive: len(parts) == p.Count()}
	for i, s := range strings.Split(string(guess), "") {
		certain := strings.Contains(p.Certain(), s)
		switch {
		case !presentVaries || strings.Contains(purpose.Symbols+purpose.Copies, s):
		case !certain && strings.Contains(strings.Join(possible, ""), s):
			purpose.Symbols += s
		case certain && r.countsCopies(ctx, p, guess, s):
			purpose.Copies += s
		}
		undecided := possible[i] != s && strings.Contains(possible[i], s)
		onlyPlaceIsTested := certain || !presentVaries
		if placedVaries && undecided && onlyPlaceIsTested {
			purpose.Places = append(purpose.Places, logic.Fact{Kind: logic.At, Symbol: s, Position: i + 1})
		}
	}
	return purpose, ctx.Err()
}

// varies reports which counts differ among the clues.
func varies(parts map[game.Clue]int) (present, placed bool) {
	for a := range parts {
		for b := range parts {
			present = present || a.Present != b.Present
			placed = placed || a.Placed != b.Placed
		}
	}
	return present, placed
}

// countsCopies reports whether candidates differ in how many of a guess's copies of a symbol they match.
func (r Record) countsCopies(ctx context.Context, p *engine.Position, guess game.Code, symbol string) bool {
	copies := strings.Count(string(guess), symbol)
	if !r.Rules.Repeats || copies < 2 {
		return false
	}
	parts, _ := p.Split(ctx, game.Code(strings.Repeat(symbol, r.Rules.Length))) // the caller reports a context that has ended
	matched := map[int]bool{}
	for clue := range parts {
		matched[min(clue.Present, copies)] = true
	}
	return len(matched) > 1
}
