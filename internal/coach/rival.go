package coach

import (
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/setup"
)

// A Rival is the computer in a duel. It is given a record, which has no place for a secret.
type Rival struct {
	Level setup.Level
	Seed  string
}

// Guess returns the rival's next guess. The same rival and record always give the same one.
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
	guess, err := newCandidate(ctx, heeded, record.Turns, random)
	if errors.Is(err, engine.ErrNoCandidates) {
		return newCandidate(ctx, record, nil, random)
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

// newCandidate returns a random code that fits a record and has not been played, if a few draws find one.
func newCandidate(ctx context.Context, record Record, played []game.Turn, random *rand.Rand) (game.Code, error) {
	const draws = 8
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	sample := p.Sample(draws, random.Uint64())
	for _, i := range random.Perm(len(sample)) {
		if !slices.ContainsFunc(played, func(turn game.Turn) bool { return turn.Guess == sample[i] }) {
			return sample[i], nil
		}
	}
	return "", engine.ErrNoCandidates
}

// bestGuess is the coach's hint under a relabelling, so that no secret is always slow to find.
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
	if err != nil {
		return "", err
	}
	return labels.inverse().apply(suggestion.Guess), nil
}

// A relabelling swaps symbols and positions in a way that keeps every clue, and every secret legal.
type relabelling struct {
	symbols   map[rune]rune
	positions []int
}

func newRelabelling(rules game.Rules, random *rand.Rand) relabelling {
	l := relabelling{symbols: map[rune]rune{}}
	symbols := []rune(rules.Alphabet)
	shuffle := random.Perm
	if rules.Words {
		shuffle = inOrder // a relabelled word is no word
	}
	if rules.BansLeadingZero() {
		symbols = slices.DeleteFunc(symbols, func(symbol rune) bool { return symbol == '0' })
		l.symbols['0'] = '0'
		l.positions = []int{0}
	}
	for from, to := range shuffle(len(symbols)) {
		l.symbols[symbols[from]] = symbols[to]
	}
	fixed := len(l.positions)
	for _, to := range shuffle(rules.Length - fixed) {
		l.positions = append(l.positions, fixed+to)
	}
	return l
}

func inOrder(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	return order
}

func (l relabelling) apply(code game.Code) game.Code {
	changed := make([]rune, len(l.positions))
	for from, symbol := range []rune(code) {
		changed[l.positions[from]] = l.symbols[symbol]
	}
	return game.Code(changed)
}

func (l relabelling) inverse() relabelling {
	back := relabelling{symbols: map[rune]rune{}, positions: make([]int, len(l.positions))}
	for from, to := range l.symbols {
		back.symbols[to] = from
	}
	for from, to := range l.positions {
		back.positions[to] = from
	}
	return back
}
