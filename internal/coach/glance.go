package coach

// A review takes tens of milliseconds, and statistics need over a hundred games at once.
// So they only glance at a game: each guess is held against the best of a few plain
// alternatives, one turn deep.

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// A glance is about what a game's guesses cost: in all,
// and by each mistake that was at least a slip.
type glance struct {
	cost     float64
	mistakes map[Mistake]float64
}

// glance takes a game that moo has held to its rules, so only the context can fail it.
func (r Record) glance(ctx context.Context, p *engine.Position) (g glance, err error) {
	const (
		secretsToChoose = 32     // an alternative
		mostSplit       = 30_000 // candidates; of more, a sample is quicker
		secretsToJudge  = 800
		shortfall       = 1.15 // makes up for an alternative that is not the best guess
	)
	g.mistakes = map[Mistake]float64{}
	for i, turn := range r.Turns {
		earlier := r.Until(i + 1)
		var secrets []game.Code
		split := func(guess game.Code) map[game.Clue]int {
			parts, _ := p.Split(ctx, guess)
			return parts
		}
		switch {
		case p.Count() <= secretsToChoose:
			secrets, _ = p.First(ctx, secretsToChoose)
		case p.Count() <= mostSplit:
			secrets = p.Sample(secretsToChoose, 0)
		default:
			sample := p.Sample(secretsToChoose+secretsToJudge, 0)
			secrets = sample[:secretsToChoose]
			split = func(guess game.Code) map[game.Clue]int {
				return partsOf(sample[secretsToChoose:], guess)
			}
		}
		if err := ctx.Err(); err != nil {
			return g, err
		}
		better := r.alternative(secrets)
		extra := shortfall * (r.needed(split(turn.Guess)) - r.needed(split(better)))
		cost := earlier.blame(turn.Guess, better, min(max(extra, 0), 1))
		g.cost += cost
		if cost >= r.leastSeen() {
			fact := ignored(ctx, p, turn.Guess, better)
			g.mistakes[earlier.mistake(turn.Guess, better, p.Count(), fact)] += cost
		}
		if p, err = p.After(ctx, turn); err != nil {
			return g, err
		}
	}
	return g, nil
}

// manyFreeLetters reports whether the slow thing to learn is which letters are in.
func (r Record) manyFreeLetters() bool { return len(r.Rules.Alphabet) > 20 && !r.Rules.Words }

// leastSeen is the least cost that a glance can tell from none.
func (r Record) leastSeen() float64 {
	if r.manyFreeLetters() {
		return 3 * slipCost // it puts the coach's own guesses down as slips
	}
	return slipCost
}

func partsOf(secrets []game.Code, guess game.Code) map[game.Clue]int {
	parts := map[game.Clue]int{}
	for _, secret := range secrets {
		parts[game.Compare(secret, guess)]++
	}
	return parts
}

// needed returns about how many more guesses follow one that makes these parts. Only
// differences mean anything. The weights are fitted to reviews. Among many free letters,
// which are in is the slow thing to learn.
func (r Record) needed(parts map[game.Clue]int) float64 {
	const toldApart = 3 // so many candidates need hardly more than a guess that tells them all apart
	perSize, perPresent := 0.45, 0.0
	if r.manyFreeLetters() {
		perSize, perPresent = 0.35, 0.8
	}
	var sum, all float64
	for present := range r.Rules.Length + 1 { // in order, so that rounding is the same each time
		alike := 0.0
		for placed := range present + 1 {
			n := float64(parts[game.Clue{Present: present, Placed: placed}])
			if n > 0 && placed < r.Rules.Length {
				sum += 2*n - 1 + perSize*n*math.Log(max(n/toldApart, 1))
			}
			alike += n
		}
		sum += perPresent * alike * math.Log(max(alike, 1))
		all += alike
	}
	return sum / all
}

// alternative returns the best of a few of the secrets,
// and of a few probes made from them.
func (r Record) alternative(secrets []game.Code) (best game.Code) {
	const candidates, probes = 8, 3
	var guesses []game.Code
	for some := range slices.Chunk(secrets, 1+(len(secrets)-1)/candidates) {
		guesses = append(guesses, some[0])
	}
	doubt := map[rune]int{}
	for _, symbol := range r.Rules.Alphabet {
		holders := 0
		for _, secret := range secrets {
			holders += min(strings.Count(string(secret), string(symbol)), 1)
		}
		doubt[symbol] = min(holders, len(secrets)-holders)
	}
	for i, code := range guesses[:min(len(guesses), probes)] {
		guesses = append(guesses, r.probe(code, doubt, r.Rules.Length-i))
	}
	least := math.Inf(1)
	for _, guess := range guesses {
		needed := r.needed(partsOf(secrets, guess))
		if needed < least && r.Rules.CheckGuess(guess) == nil {
			best = guess
			least = needed
		}
	}
	return best
}

// probe swaps into a code those of the n most doubtful symbols that it lacks,
// each for its least doubtful one.
func (r Record) probe(code game.Code, doubt map[rune]int, n int) game.Code {
	byDoubt := func(a, b rune) int { return cmp.Compare(doubt[b], doubt[a]) }
	probe := []rune(code)
	symbols := []rune(r.Rules.Alphabet)
	slices.SortStableFunc(symbols, byDoubt)
	for _, symbol := range symbols[:n] {
		plainest := slices.MaxFunc(probe, byDoubt)
		if !slices.Contains(probe, symbol) && doubt[symbol] > doubt[plainest] {
			probe[slices.Index(probe, plainest)] = symbol
		}
	}
	return game.Code(probe)
}

// ignored is a quick [logic.Clues.Objection], which asks the candidates and has no steps.
func ignored(ctx context.Context, p *engine.Position, guess, better game.Code) (fact *logic.Fact) {
	isCertain := Certainty(ctx, p)
	for i, symbol := range strings.Split(string(guess), "") {
		out := logic.Fact{Kind: logic.Out, Symbol: symbol}
		notAt := logic.Fact{Kind: logic.NotAt, Symbol: symbol, Position: i + 1}
		switch {
		case isCertain(out) && out.TrueOf(better):
			return &out
		case isCertain(notAt) && notAt.TrueOf(better):
			fact = &notAt
		}
	}
	return fact
}
