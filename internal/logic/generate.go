package logic

// Any change to this file, to grade.go, or to the first line of reasoning and the work
// that it counts, can change the puzzle of a seed, and so the dailies.
// The way that a reader gets sets only its rating.

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// The generator gives up after so many attempts for each secret, or so much work.
const (
	attemptsPerSecret = 40
	generatorBudget   = 60_000_000
	// patience is the budgets that are spent before rules are refused,
	// as one may run out by bad luck.
	patience = 5
	// setUpWork stands for preparing one turn's arguments.
	setUpWork = 50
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
// clues it would have several answers. It fails with [refuse.NoPuzzle] for rules
// that have none of the level, or so few that none was found.
func Generate(ctx context.Context, rules game.Rules, level setup.Level, seed string) (Puzzle, error) {
	if rules.Secrets() == 1 || rules.Length == 1 && level != setup.Easy {
		return Puzzle{}, refuse.NoPuzzle
	}
	text := fmt.Sprintf("moo puzzle\n%s\n%d %t %t\n%s\n%s",
		rules.Alphabet, rules.Length, rules.Repeats, rules.BansLeadingZero(), level, seed)
	g := generator{ctx: ctx, rules: rules, level: level, random: sha256.Sum256([]byte(text))}
	for attempt := int64(0); attempt/attemptsPerSecret < rules.Secrets() && g.wantsBetter(); attempt++ {
		if turns := g.leanTurns(); g.suitsLevel(turns) {
			g.grade(turns)
		}
		if err := ctx.Err(); err != nil {
			return Puzzle{}, err
		}
	}
	if g.best == nil {
		return Puzzle{}, refuse.NoPuzzle
	}
	e := g.best.explain(g.best.line)
	return Puzzle{level, g.best.Turns, e.Secret, e.Steps}, ctx.Err()
}

type generator struct {
	ctx    context.Context
	rules  game.Rules
	level  setup.Level
	random [sha256.Size]byte
	work   int
	best   *draft
}

// wantsBetter wants not so many what-ifs that solving is drudgery. Long codes seldom
// manage that, so the draft with the fewest is taken when the work is spent.
func (g *generator) wantsBetter() bool {
	if g.best == nil {
		return g.work < patience*generatorBudget
	}
	return g.work < generatorBudget && g.best.whatIfs > max(g.rules.Length-1, 2)
}

// draw returns codes that depend on the seed alone, on every platform and Go release.
// No game has secrets enough for the remainder's bias to show.
func (g *generator) draw() game.Code {
	g.random = sha256.Sum256(g.random[:])
	return g.rules.Secret(int64(binary.BigEndian.Uint64(g.random[:]) % uint64(g.rules.Secrets())))
}

// enoughTurns draws a secret, and adds random guesses until the clues
// can be solved at the level. It may return none.
func (g *generator) enoughTurns() (turns []game.Turn) {
	secret := g.draw()
	draws := 10 * min(g.rules.Secrets(), mostPuzzleClues)
	for ; draws > 0 && len(turns) < 2*mostPuzzleClues; draws-- {
		guess := g.draw()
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

// leanTurns drops those of enough turns that it can.
func (g *generator) leanTurns() []game.Turn {
	turns := g.enoughTurns()
	for i := len(turns) - 2; i >= 0; i-- { // the last was needed
		if fewer := allBut(turns, i); g.solves(fewer, g.level) {
			turns = fewer
		}
	}
	return turns
}

// suitsLevel wants turns that are few, that no easier techniques solve,
// and that each rule out an answer.
func (g *generator) suitsLevel(turns []game.Turn) bool {
	if len(turns) == 0 || len(turns) > g.mostClues() {
		return false
	}
	rank := slices.Index(setup.Levels, g.level)
	if rank > 0 && g.solves(turns, setup.Levels[rank-1]) {
		return false
	}
	for i := range turns {
		if g.level != setup.Expert && g.solves(allBut(turns, i), setup.Expert) {
			return false
		}
	}
	return true
}

// mostClues keeps the puzzles of short codes short.
func (g *generator) mostClues() int {
	shortCode := g.rules.Length > 1 && g.rules.Length <= 4
	if shortCode && len([]rune(g.rules.Alphabet)) <= 10 {
		return 8
	}
	return mostPuzzleClues
}

// solves reports whether a level's techniques find the answer. For an expert
// it asks only that there is one answer, which is quicker and nearly the same.
func (g *generator) solves(turns []game.Turn, level setup.Level) bool {
	r := newReasoner(g.ctx, Clues{Rules: g.rules, Turns: turns})
	k := r.blank.with()
	if level == setup.Medium {
		r.settle(k, Sum)
	} else {
		r.settle(k, Clue)
	}
	solved := k.solved() || level == setup.Expert && r.hasOneAnswer(k)
	g.work += r.work + setUpWork*len(turns)
	return solved
}

func (r *reasoner) hasOneAnswer(k *knowledge) bool {
	answer := r.find(k)
	if answer == nil {
		return false
	}
	for _, c := range answer.certain() {
		if !k.holds(c) && r.find(k, c.opposite()) != nil {
			return false
		}
		k.learn(c)
	}
	return true
}
