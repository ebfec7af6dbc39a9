package coach

import (
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/setup"
)

// A Rival is the computer in a duel.
// It is given a record, which has no place for a secret.
type Rival struct {
	Level setup.Level
	Seed  string
}

// Guess returns the rival's next guess.
// The same rival and record always give the same one.
func (r Rival) Guess(ctx context.Context, record Record) (game.Code, error) {
	if r.Level == setup.Expert {
		return r.bestGuess(ctx, record)
	}
	random := r.random("turn " + strconv.Itoa(len(record.Turns)))
	heeded := record
	heeded.Turns = nil
	for i, turn := range record.Turns {
		if random.Float64() < r.heeds(len(record.Turns)-i, record) {
			heeded.Turns = append(heeded.Turns, turn)
		}
	}
	guess, err := newCandidate(ctx, heeded, record, random)
	if errors.Is(err, engine.ErrNoCandidates) {
		return newCandidate(ctx, record, Record{}, random)
	}
	return guess, err
}

func (r Rival) random(purpose string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256([]byte("moo rival " + r.Seed + " " + purpose))))
}

// heeds returns the chance that the rival minds a clue of so many turns ago.
// A larger game takes more clues, so age counts in shares of those that it takes.
func (r Rival) heeds(age int, record Record) float64 {
	const bitsPerClue, easyOnOld, mediumOnEarlier = 3, 0.25, 0.6
	needed := math.Ceil(math.Log2(float64(record.Rules.Secrets())) / bitsPerClue)
	old := age > 1 && 3*age > int(needed)
	chance := 1.0
	switch {
	case record.Hard:
	case r.Level == setup.Medium && age > 1:
		chance = mediumOnEarlier
	case r.Level == setup.Easy && old:
		chance = easyOnOld
	}
	// Like a person in a game that drags on, it starts to check the whole board.
	return max(chance, float64(len(record.Turns))/needed-1.5)
}

// newCandidate returns a random code that fits a record and has not been played,
// if a few draws find one.
func newCandidate(ctx context.Context, record, played Record, random *rand.Rand) (game.Code, error) {
	const draws = 8
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	sample := p.Sample(draws, random.Uint64())
	for _, i := range random.Perm(len(sample)) {
		if played.TurnOf(sample[i]) == 0 {
			return sample[i], nil
		}
	}
	return "", engine.ErrNoCandidates
}

// bestGuess is the coach's hint under a relabelling,
// so that no secret is always slow to find.
func (r Rival) bestGuess(ctx context.Context, record Record) (game.Code, error) {
	labels := newRelabelling(record.Rules, r.random("labels"))
	record.Turns = slices.Clone(record.Turns)
	for i, turn := range record.Turns {
		record.Turns[i].Guess = labels.apply(turn.Guess)
	}
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	suggestion, err := p.Suggest(ctx, record.Hard)
	return labels.undo(suggestion.Guess), err
}

// A relabelling swaps symbols and positions in a way that keeps every clue,
// and every secret legal.
type relabelling struct {
	from, to  []rune
	positions []int // where each goes
}

func newRelabelling(rules game.Rules, random *rand.Rand) relabelling {
	symbols, fixed := rules.Alphabet, 0
	if rules.BansLeadingZero() { // so 0 and the first position stay
		symbols = "0" + strings.ReplaceAll(symbols, "0", "")
		fixed = 1
	}
	l := relabelling{from: []rune(symbols), to: []rune(symbols)}
	for position := range rules.Length {
		l.positions = append(l.positions, position)
	}
	if !rules.Words { // a relabelled word is no word
		shuffle(random, l.to[fixed:])
		shuffle(random, l.positions[fixed:])
	}
	return l
}

func (l relabelling) apply(code game.Code) game.Code {
	changed := []rune(code)
	for i, symbol := range []rune(code) {
		changed[l.positions[i]] = l.to[slices.Index(l.from, symbol)]
	}
	return game.Code(changed)
}

func (l relabelling) undo(code game.Code) game.Code {
	changed := []rune(code)
	for i, symbol := range []rune(code) {
		changed[slices.Index(l.positions, i)] = l.from[slices.Index(l.to, symbol)]
	}
	return game.Code(changed)
}

func shuffle[T any](random *rand.Rand, values []T) {
	random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
}
