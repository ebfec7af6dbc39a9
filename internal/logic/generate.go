package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// Any change to this file, to grade.go or to the first line of reasoning
// can change the puzzle of a seed, and so the dailies. How steps are chosen for a reader can not.

// The generator gives up after so many attempts for each secret, or so much work.
const (
	attemptsPerSecret = 40
	generatorBudget   = 60_000_000
	patience          = 5  // so many budgets are spent before rules are refused, as one may run out by bad luck
	setUpWork         = 50 // stands for preparing one turn's arguments
)

var (
	// errNoSuchLevel refuses a level that is not one of [setup.Levels].
	errNoSuchLevel = errors.New("no such level")
	// ErrNoPuzzle refuses rules that have no puzzle of a level, or so few that none was found.
	ErrNoPuzzle = errors.New("these rules have no puzzle of this level")
)

// mostPuzzleClues is the most that any puzzle has.
const mostPuzzleClues = 40

// A Puzzle is turns that leave one candidate, and the way to it.
type Puzzle struct {
	Level  setup.Level // by the hardest technique that it needs: single clues, a sum or a what-if
	Turns  []game.Turn
	Secret game.Code
	Steps  []Step
}

// Generate returns the puzzle that belongs to a seed. Without any one of its
// clues it would have several answers. It fails with a [*game.Error] for bad
// rules, with [ErrNoPuzzle], with the context's error, or for an unknown level.
func Generate(ctx context.Context, rules game.Rules, level setup.Level, seed string) (Puzzle, error) {
	if err := rules.Validate(); err != nil {
		return Puzzle{}, err
	}
	if !slices.Contains(setup.Levels, level) {
		return Puzzle{}, errNoSuchLevel
	}
	if rules.Secrets() == 1 || rules.Length == 1 && level != setup.Easy {
		return Puzzle{}, ErrNoPuzzle
	}
	g := generator{ctx: ctx, rules: rules, level: level, random: newStream(rules, level, seed)}
	var best draft
	for attempt := int64(0); attempt/attemptsPerSecret < rules.Secrets() && g.wantsBetter(best); attempt++ {
		if d, ok := g.attempt(); ok && (best.line == nil || d.whatIfs < best.whatIfs) {
			best = d
		}
		if err := ctx.Err(); err != nil {
			return Puzzle{}, err
		}
	}
	if best.line == nil {
		return Puzzle{}, ErrNoPuzzle
	}
	e := best.explain(best.line)
	return Puzzle{level, best.Turns, e.Secret, e.Steps}, ctx.Err()
}

type generator struct {
	ctx    context.Context
	rules  game.Rules
	level  setup.Level
	random *stream
	work   int
}

func (g *generator) wantsBetter(best draft) bool {
	if best.line == nil {
		return g.work < patience*generatorBudget
	}
	return g.work < generatorBudget && !g.fair(best)
}

// attempt draws a secret, adds clues until they are enough, and drops those that it can.
func (g *generator) attempt() (draft, bool) {
	turns := g.enoughTurns(g.random.code(g.rules))
	for i := len(turns) - 2; i >= 0; i-- { // the last was needed
		if fewer := without(turns, i); g.solves(fewer, g.level) {
			turns = fewer
		}
	}
	if len(turns) == 0 || len(turns) > g.mostClues() {
		return draft{}, false
	}
	if rank := slices.Index(setup.Levels, g.level); rank > 0 && g.solves(turns, setup.Levels[rank-1]) {
		return draft{}, false
	}
	for i := range turns {
		if g.level != setup.Expert && g.solves(without(turns, i), setup.Expert) {
			return draft{}, false
		}
	}
	return g.grade(turns)
}

func without(turns []game.Turn, i int) []game.Turn { return slices.Concat(turns[:i], turns[i+1:]) }

// mostClues keeps the puzzles of short codes short.
func (g *generator) mostClues() int {
	shortCode := g.rules.Length > 1 && g.rules.Length <= 4
	if shortCode && len([]rune(g.rules.Alphabet)) <= 10 {
		return 8
	}
	return mostPuzzleClues
}

// enoughTurns adds random guesses until the clues can be solved at the level, or returns none.
func (g *generator) enoughTurns(secret game.Code) []game.Turn {
	var turns []game.Turn
	for draws := 10 * min(g.rules.Secrets(), mostPuzzleClues); draws > 0 && len(turns) < 2*mostPuzzleClues; draws-- {
		guess := g.random.code(g.rules)
		turn := game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}
		if guess == secret || slices.Contains(turns, turn) {
			continue
		}
		turns = append(turns, turn)
		if g.solves(turns, g.level) {
			return turns
		}
	}
	return nil
}

// solves reports whether a level's techniques find the answer. For an expert
// it asks only that there is one answer, which is quicker and nearly the same.
func (g *generator) solves(turns []game.Turn, level setup.Level) bool {
	r := newReasoner(g.ctx, Clues{Rules: g.rules, Turns: turns})
	k := r.blank
	if level == setup.Medium {
		r.settle(&k, Sum)
	} else {
		r.settle(&k, Clue)
	}
	solved := k.solved() || level == setup.Expert && r.hasOneAnswer(k)
	g.work += r.work + setUpWork*len(turns)
	return solved
}

func (r *reasoner) hasOneAnswer(k knowledge) bool {
	answer, fits := r.find(k)
	if !fits {
		return false
	}
	for position := range k.length {
		c := claim{at, answer.placed[position].first(), position}
		if k.holds(c) {
			continue
		}
		other := k
		other.learn(c.opposite())
		if r.fits(other) {
			return false
		}
		k.learn(c)
	}
	return true
}
