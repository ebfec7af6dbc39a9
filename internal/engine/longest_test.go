package engine

import (
	"math/rand/v2"
	"testing"
)

func TestALateGameAvoidsItsWorstParts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	worstPart := func(p *Position) (worst float64) {
		guess := p.plan(t.Context(), p.hintRequest(false)).guess
		for _, part := range p.parts(t.Context(), guess) {
			worst = max(worst, newStep(part).worth(p.sp.model))
		}
		return worst
	}
	var relaxed, late float64
	for positions := 0; positions < 10; {
		p := must(New(named("letters")))
		secret := p.Sample(1, random.Uint64())[0]
		for p.count > 3000 {
			p = must(p.After(t.Context(), turnsOf(secret, randomGuess(p.sp.rules, random))...))
		}
		if p.count < leastByWorth {
			continue
		}
		positions++
		p.sp.longestGame = 0
		relaxed += worstPart(p)
		p.sp.longestGame = len(p.played) + 5
		late += worstPart(p)
	}
	if late >= relaxed {
		t.Errorf("the worst parts are worth %.2f in late games, and %.2f in others", late, relaxed)
	}
}
