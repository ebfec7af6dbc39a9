package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/moo/moo/game"
)

// playedOut returns the guesses that the coach needs after starting with the
// given one: on average over all candidates, or over a sample of them.
func playedOut(ctx context.Context, p *Position, guess game.Code, o Options) float64 {
	sample := o.Sample
	needed := 1.0
	for _, part := range p.parts(ctx, must(p.sp.encode(guess))) {
		share := float64(part.count) / float64(p.count)
		o.Sample = int(math.Ceil(share * float64(sample)))
		if o.Sample >= part.count {
			o.Sample = 0
		}
		s := must(part.Strategy(ctx, o))
		total := float64(s.Total) + luckOf(ctx, part, s.Tree, part.sample(o.Sample, o.Seed))
		needed += share * total / float64(s.Secrets)
	}
	return needed
}

// luckOf returns about how many guesses the secrets saved by falling into small
// parts. Its mean is 0, so adding it to a sample's total takes away noise alone.
func luckOf(ctx context.Context, p *Position, tree *Tree, secrets []code) (luck float64) {
	const bitsPerGuess = 3
	guess := must(p.sp.encode(tree.Guess))
	sizes := p.split(ctx, guess)
	meanBitsLeft := 0.0
	for _, size := range sizes {
		meanBitsLeft += disorder(float64(max(size, 1))) / float64(p.count)
	}
	for _, secret := range secrets {
		clue := p.sp.compare(secret, guess)
		luck += (meanBitsLeft - math.Log2(float64(sizes[clue]))) / bitsPerGuess
	}
	for number, part := range p.sp.byClue(secrets, guess)[:p.sp.win] {
		if len(part) > 0 {
			branch := tree.Next[p.sp.clueOf[number].String()]
			luck += luckOf(ctx, p.narrow(ctx, guess, uint8(number)), branch, part)
		}
	}
	return luck
}

// Each trial follows hints for some turns, and then costs a random legal guess
// or a random candidate. Sampled playouts have an error of their own, which is counted in.
func TestEstimatedCostsAreNearPlayouts(t *testing.T) {
	for _, c := range []struct {
		name              string
		start             *Position
		hard              bool
		trials, mostTurns int
		sample            int
		mostError         float64
		slow              bool
	}{
		{"hard mastermind", must(New(named("mastermind"))), true, 6, 1, 0, 0.1, false},
		{"words", must(New(named("words"))), false, 8, 1, 0, 0.1, false},
		{"more words", must(New(named("words"))), false, 120, 2, 0, 0.1, true},
		{"hard words", must(New(named("words"))), true, 30, 1, 0, 0.1, true},
		{"rare words", must(New(named("words", rareWords))), false, 12, 2, 0, 0.1, true},
		{"hard digits", must(New(named("digits"))), true, 30, 2, 0, 0.1, true},
		{"placed-only digits", must(NewPlacedOnly(named("digits"))), false, 12, 5, 200, 0.2, true},
		{"super", must(New(named("super"))), false, 24, 3, 200, 0.1, true},
		{"letters", must(New(named("letters"))), false, 16, 7, 100, 0.2, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.slow && !*slow {
				t.Skip("needs -slow")
			}
			ctx := t.Context()
			random := rand.New(rand.NewPCG(1, 2))
			var costs, errors, neededErrors float64
			for trial := range c.trials {
				p := c.start
				secret := p.Sample(1, random.Uint64())[0]
				for range trial / 2 % (c.mostTurns + 1) {
					p = must(p.After(ctx, turnsOf(secret, must(p.Suggest(ctx, c.hard)).Guess)...))
				}
				guess := p.Sample(1, random.Uint64())[0]
				if trial%2 == 1 && !c.hard {
					guess = randomGuess(p.sp.rules, random)
				}
				got := must(p.Appraise(ctx, turnsOf(secret, guess), c.hard)).Turns[0]
				o := Options{Consistent: c.hard, Sample: c.sample, Seed: uint64(trial)}
				needed := playedOut(ctx, p, got.Best, o)
				cost := playedOut(ctx, p, guess, o) - needed
				t.Logf("%d candidates, %s: needed %.2f for %.2f, cost %.2f for %.2f", p.count, guess, got.Needed, needed, got.Cost, cost)
				costs += cost
				errors += math.Abs(got.Cost - cost)
				neededErrors += math.Abs(got.Needed - needed)
			}
			n := float64(c.trials)
			t.Logf("mean cost %.3f, its mean error %.3f; mean error of the guesses needed %.3f", costs/n, errors/n, neededErrors/n)
			if errors/n > c.mostError || c.start.sp.words != nil && neededErrors/n > c.mostError {
				t.Fail()
			}
		})
	}
}
