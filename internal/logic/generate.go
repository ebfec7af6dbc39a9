package logic

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// Any change to this file or to a technique can change the puzzle of a seed, and so the dailies.

// The generator gives up after so many attempts for each secret, or so much work.
const (
	attemptsPerSecret = 40
	generatorBudget   = 60_000_000
	setUpWork         = 50 // stands for preparing one turn's arguments
)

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
	for attempt := int64(0); attempt/attemptsPerSecret < rules.Secrets() && g.work < generatorBudget; attempt++ {
		p, ok := g.attempt()
		if err := ctx.Err(); err != nil {
			return Puzzle{}, err
		}
		if ok {
			return p, nil
		}
	}
	return Puzzle{}, ErrNoPuzzle
}

type generator struct {
	ctx    context.Context
	rules  game.Rules
	level  setup.Level
	random *stream
	work   int
}

// attempt draws a secret, adds clues until they are enough, and drops those that it can.
func (g *generator) attempt() (Puzzle, bool) {
	turns := g.enoughTurns(g.random.code(g.rules))
	for i := len(turns) - 2; i >= 0; i-- { // the last was needed
		if fewer := without(turns, i); g.solves(fewer, g.level) {
			turns = fewer
		}
	}
	if len(turns) == 0 || len(turns) > g.mostClues() {
		return Puzzle{}, false
	}
	if rank := slices.Index(setup.Levels, g.level); rank > 0 && g.solves(turns, setup.Levels[rank-1]) {
		return Puzzle{}, false
	}
	for i := range turns {
		if g.level != setup.Expert && g.solves(without(turns, i), setup.Expert) {
			return Puzzle{}, false
		}
	}
	p, err := Clues{Rules: g.rules, Turns: turns}.puzzle(g.ctx)
	if err != nil {
		g.work += whatIfBudget / 4 // it took a search, and so many what-ifs failed first
	}
	return p, p.Level == g.level && (g.level != setup.Expert || g.fairToExperts(p.Steps))
}

// fairToExperts wants a what-if that takes more than one clue, and not so many that solving is drudgery.
func (g *generator) fairToExperts(steps []Step) bool {
	whatIfs := slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Technique != WhatIf })
	deep := slices.ContainsFunc(whatIfs, func(s Step) bool { return len(s.Turns) > 1 })
	return deep && len(whatIfs) <= max(g.rules.Length-1, 2)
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
		if _, found := r.find(other); found {
			return false
		}
		k.learn(c)
	}
	return true
}
