package engine

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/moo/moo/game"
)

// plainCensus counts candidates one by one.
func plainCensus(sp *space, candidates []code) census {
	c := census{details: &details{}}
	groups := map[symbolSet]int64{}
	for _, candidate := range candidates {
		c.size += unit
		groups[sp.symbolsOf(candidate)]++
		for position, s := range candidate[:worthLength] {
			c.holding[s] += unit
			if position < worthLength-1 {
				c.details.standing[s][position] += unit
			}
			for _, other := range candidate[:worthLength] {
				if s < other {
					c.details.together[s][other] += unit
				}
			}
		}
	}
	for _, size := range groups {
		c.orderBits += size * unit * log2(size)
	}
	return c
}

func TestEachPartsCensusAgreesWithAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rules := named("letters", alphabet("0123456789ABCDEF"), func(r *game.Rules) { r.LeadingZero = false })
	for range 10 {
		p := must(New(rules))
		secret := p.Sample(1, random.Uint64())[0]
		for p.count > 3000 {
			p = must(p.After(t.Context(), turnsOf(secret, randomGuess(rules, random))...))
		}
		for _, guess := range []code{strayGuess(p, random), p.sample(1, 1)[0]} {
			f := p.forecaster(p.count, true)
			f.split(guess)
			parts := f.parts
			parts[p.sp.win] = parts[winClue]
			for clue := range uint8(p.sp.clues()) {
				part := slices.DeleteFunc(p.all(), func(c code) bool { return p.sp.compare(c, guess) != clue })
				if want := plainCensus(p.sp, part); !reflect.DeepEqual(parts[clue], want) {
					t.Fatalf("%s, %s: %+v, want %+v", p.sp.decode(guess), p.sp.clueOf[clue], parts[clue], want)
				}
			}
		}
	}
}

func TestASampleOfGroupsStandsForThemAll(t *testing.T) {
	p := must(must(New(named("letters"))).After(t.Context(), turnsOf("MOUSE", "ABCDE", "SOLID")...))
	guess := must(p.sp.encode("MNOPE"))
	f := p.forecaster(500, false)
	f.split(guess)
	parts := f.parts
	for clue, size := range p.split(t.Context(), guess)[:p.sp.win] {
		if miss := float64(parts[clue].size/unit-int64(size)) / float64(p.count); math.Abs(miss) > 0.04 || len(f.groups) > 510 {
			t.Errorf("%d groups give %d for a part of %d", len(f.groups), parts[clue].size/unit, size)
		}
	}
}
