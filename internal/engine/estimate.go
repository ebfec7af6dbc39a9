package engine

import (
	"math"
	"math/rand/v2"
)

// estimateWith returns about how many guesses best play needs, if it starts with the given one, whose parts have these sizes.
func (p *Position) estimateWith(guess code, sizes []int) float64 {
	if p.sp.hasWorth() {
		return p.worthWith(guess)
	}
	const secretsSampled = 8000
	secrets := p.representatives(secretsSampled, rand.New(rand.NewPCG(1, 1)))
	samples := p.sp.byClue(secrets, guess)
	needed := 1.0
	for clue, size := range sizes[:p.sp.win] {
		// A part that the sample missed is too unlikely to matter.
		if len(samples[clue]) > 0 {
			needed += p.sp.estimate(size, samples[clue]) * float64(size) / float64(p.count)
		}
	}
	return needed
}

// estimate returns about how many guesses so many candidates need, from a sample
// of them. It starts from what a guess that told all apart would take, and adds
// for the bits that a good guess leaves, and for symbols that are unlikely yet
// possible, as a guess tests few of those at a time. The two weights are a least
// squares fit to the coach's play under sixteen sets of rules. Words have
// their own fit: their few candidates are soon told apart, whatever letters they hold.
func (sp *space) estimate(count int, sample []code) float64 {
	const (
		secretsSampled = 250
		guessesSampled = 32
	)
	perClueLeft, perUnevenGuess := 1.28, 0.7
	if sp.words != nil {
		perClueLeft, perUnevenGuess = 1.22, 0.1
	}
	random := rand.New(rand.NewPCG(1, 1))
	secrets := someOf(sample, secretsSampled, random)
	mostTold := 0.0
	for _, guess := range someOf(sample, guessesSampled, random) {
		mostTold = max(mostTold, sp.bitsTold(guess, secrets))
	}
	n := float64(count)
	cluesLeft := (math.Log2(n) - mostTold) / math.Log2(float64(sp.clues()))
	unevenGuesses := sp.unevenSymbols(secrets) / float64(sp.length)
	return 2 - 1/n + perClueLeft*cluesLeft + perUnevenGuess*unevenGuesses
}

// someOf returns all the codes if there are at most n, and otherwise one from each of n equal stretches.
func someOf(codes []code, n int, random *rand.Rand) []code {
	if len(codes) <= n {
		return codes
	}
	some := make([]code, n)
	for i := range some {
		some[i] = codes[(i*len(codes)+random.IntN(len(codes)))/n]
	}
	return some
}

// bitsTold returns the entropy of the guess's clue.
func (sp *space) bitsTold(guess code, secrets []code) float64 {
	var sizes [maxClues]int
	for _, secret := range secrets {
		sizes[sp.compare(secret, guess)]++
	}
	return bitsOf(len(secrets), sizes[:]...)
}

// unevenSymbols counts the symbols that are in doubt, each by how far its odds are from even.
func (sp *space) unevenSymbols(secrets []code) (sum float64) {
	holders := make([]int, len(sp.symbols))
	for _, secret := range secrets {
		for rest := sp.symbolsOf(secret); rest != 0; rest &= rest - 1 {
			holders[rest.first()]++
		}
	}
	for _, holding := range holders {
		if 0 < holding && holding < len(secrets) {
			sum += 1 - bitsOf(len(secrets), holding, len(secrets)-holding)
		}
	}
	return sum
}

// bitsOf returns the entropy of a whole that falls into parts of these sizes.
func bitsOf(whole int, sizes ...int) (bits float64) {
	for _, size := range sizes {
		if size > 0 {
			share := float64(size) / float64(whole)
			bits -= share * math.Log2(share)
		}
	}
	return bits
}
