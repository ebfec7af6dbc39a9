package engine

import "math"

// estimateWith returns about how many guesses best play needs, if it
// starts with this one.
func (p *Position) estimateWith(guess code) float64 {
	if p.sp.model != nil {
		return p.worthWith(guess)
	}
	const secretsSampled = 8000
	secrets := p.representatives(secretsSampled)
	needed := 1.0
	for _, part := range p.sp.byClue(secrets, guess)[:p.sp.win] {
		if share := float64(len(part)) / float64(len(secrets)); share > 0 {
			needed += share * p.sp.estimate(share*float64(p.count), part)
		}
	}
	return needed
}

// estimate returns about how many guesses n candidates need, from a sample of
// them. It starts from what a guess that told all apart would take, and adds for
// the bits that a good guess leaves, and for symbols that are unlikely yet
// possible, as a guess tests few of those at a time. The two weights are a least
// squares fit to the coach's play under sixteen sets of rules. Words have their
// own fit: their few candidates are soon told apart, whatever letters they hold.
func (sp *space) estimate(n float64, sample []code) float64 {
	const (
		secretsSampled = 250
		guessesSampled = 32
	)
	perClueLeft, perUnevenGuess := 1.28, 0.7
	if sp.words != nil {
		perClueLeft, perUnevenGuess = 1.22, 0.1
	}
	secrets := someOf(sample, secretsSampled)
	j := entropy.against(sp, secrets)
	least := int64(math.MaxInt64)
	for _, guess := range someOf(sample, guessesSampled) {
		least = min(least, j.rate(guess).cost)
	}
	sampled := float64(len(secrets))
	bitsLeft := math.Log2(n/sampled) + float64(least)/float64(whole(sampled))
	cluesLeft := bitsLeft / math.Log2(float64(sp.clues()))
	unevenGuesses := sp.unevenSymbols(secrets) / float64(sp.length)
	return 2 - 1/n + perClueLeft*cluesLeft + perUnevenGuess*unevenGuesses
}

func someOf(codes []code, n int) (some []code) {
	for _, i := range evenSample(n, len(codes)) {
		some = append(some, codes[i])
	}
	return some
}

// unevenSymbols counts the symbols in doubt, each by how far its odds
// are from even.
func (sp *space) unevenSymbols(secrets []code) (sum float64) {
	holders := make([]int, len(sp.symbols))
	for _, secret := range secrets {
		for rest := sp.symbolsOf(secret); rest != 0; rest &= rest - 1 {
			holders[rest.first()]++
		}
	}
	for _, holding := range holders {
		if share := float64(holding) / float64(len(secrets)); 0 < share && share < 1 {
			sum += 1 + disorder(share) + disorder(1-share)
		}
	}
	return sum
}
