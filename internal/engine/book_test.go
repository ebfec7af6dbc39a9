package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/moo/moo/game"
)

var gamesWithBooks = []string{"digits", "bulls", "mastermind", "lock"}

// disguise plays the position's turns again with the symbols and positions
// shuffled, in any way that keeps secrets legal.
func disguise(p *Position, random *rand.Rand) *Position {
	ways := relabellings(p.sp)
	way := ways[random.IntN(len(ways))]
	for _, from := range random.Perm(len(p.sp.symbols)) {
		if !way.named.has(uint8(from)) {
			way.name(uint8(from), (^way.images).first())
		}
	}
	disguised := must(New(p.sp.rules))
	for _, m := range p.played {
		disguised = disguised.narrow(context.Background(), way.apply(m.guess, p.sp.length), p.sp.clueNumber(m.clue.Present, m.clue.Placed))
	}
	return disguised
}

// totalOfParts plays the guess, and then what the book or a search finds best.
func totalOfParts(ctx context.Context, p *Position, guess code) int {
	r := p.hintRequest(false)
	r.work = appraisalWorkWithBook
	total := p.count
	for _, part := range p.parts(ctx, guess) {
		total += part.plan(ctx, r).total
	}
	return total
}

// Every position that should have a page is sought under other names than it was
// written with. All pages after one turn must add up, and a sample of the rest.
func TestBookPagesAddUp(t *testing.T) {
	mostTurns := 2
	sampled := 4
	if *slow {
		mostTurns = anyDepth
		sampled = 300
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range gamesWithBooks {
		w, level := startWalk(name)
		for turns := 0; turns <= mostTurns && len(level) > 0; turns++ {
			if turns > 0 {
				level = w.next(level, leastListed(turns))
			}
			for _, p := range level {
				p = disguise(p, random)
				listed, ok := p.lookUp()
				if !ok {
					t.Fatalf("%s has no page for %v", name, p.played)
				}
				if turns > 1 && random.IntN(len(level)) >= sampled {
					continue
				}
				if total := totalOfParts(t.Context(), p, listed.guess); total != listed.total {
					t.Errorf("%s after %v: the page has %+v, and its parts total %d", name, p.played, listed, total)
				}
			}
		}
	}
}

func TestBookPagesAreLeast(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range gamesWithBooks {
		for checked := 0; checked < 5; {
			p := randomPositions(named(name), random)[1]
			listed, ok := p.lookUp()
			if !ok || p.count > 200 || p.count < leastListed(2) {
				continue
			}
			checked++
			if want := prove(p, 2); listed.total != want.total || listed.worst != want.worst {
				t.Errorf("%s after %v: the page has %+v, want %+v", name, p.played, listed, want)
			}
		}
	}
}

// The key of a start is remembered, and must not serve one whose 0 is elsewhere.
func TestTheFirstPageServesEveryAlphabet(t *testing.T) {
	for _, symbols := range []string{"0123456789", "1234567890", "9876054321", "ABCDEFGHIJ"} {
		p := must(New(named("digits", alphabet(symbols))))
		listed, ok := p.lookUp()
		if total := totalOfParts(t.Context(), p, listed.guess); !ok || total != listed.total {
			t.Errorf("%s: the page has %+v, and its parts total %d", symbols, listed, total)
		}
	}
}

// randomPositions returns the position after each of a game's random guesses, until it is won or out of tries.
func randomPositions(rules game.Rules, random *rand.Rand) (positions []*Position) {
	secret := rules.Secret(random.Int64N(rules.Secrets()))
	p := must(New(rules))
	for len(positions) < 2 || p.count > 2 && p.TriesLeft() != 1 {
		p = must(p.After(context.Background(), turnsOf(secret, randomGuess(rules, random))...))
		positions = append(positions, p)
	}
	return positions
}

func countUnproved(ctx context.Context, positions []*Position) (unproved int) {
	for _, p := range positions {
		if !must(p.Suggest(ctx, false)).Proved {
			unproved++
		}
	}
	return unproved
}

func TestHintsAreProvedAfterTwoGuesses(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, name := range gamesWithBooks {
		w, starts := startWalk(name)
		first := w.next(starts, 1)
		positions := slices.Concat(first, w.next(first, 1))
		if !*slow {
			positions = slices.DeleteFunc(positions, func(p *Position) bool { return p.count < leastListed(2) })
		}
		for i, p := range positions {
			positions[i] = disguise(p, random)
		}
		unproved := countUnproved(t.Context(), positions)
		t.Logf("%s: %d of %d are not proved", name, unproved, len(positions))
		if unproved > 0 {
			t.Fail()
		}
	}
}

func TestHintsAreProvedDeeper(t *testing.T) {
	wanted := 40
	if *slow {
		wanted = 20_000
	}
	for _, name := range gamesWithBooks {
		random := rand.New(rand.NewPCG(7, 8))
		checked, unproved := 0, 0
		for checked < wanted {
			// One or two candidates need no search, and would flatter the count.
			positions := slices.DeleteFunc(randomPositions(named(name), random)[2:], func(p *Position) bool { return p.count <= 2 })
			checked += len(positions)
			unproved += countUnproved(t.Context(), positions)
		}
		t.Logf("%s: %d of %d are not proved", name, unproved, checked)
		if unproved*1000 > checked {
			t.Fail()
		}
	}
}
