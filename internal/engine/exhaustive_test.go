package engine

import (
	"slices"

	"github.com/moo/moo/game"
)

// An outcome is how many secrets are found in time, and the guesses played over all.
type outcome struct{ won, total int }

// exhaustive is the reference for every search. It tries every guess for every
// set, and only remembers its answers. It takes up to 256 legal guesses.
type exhaustive struct {
	codes      []game.Code
	clues      [][]uint8 // by guess and secret
	consistent bool
	memo       map[question]outcome
}

type question struct {
	set   string // a byte for each secret's place in codes
	tries int
}

func newExhaustive(rules game.Rules, consistent bool) *exhaustive {
	e := &exhaustive{codes: guessesOf(rules), consistent: consistent, memo: map[question]outcome{}}
	var seen []game.Clue
	for _, guess := range e.codes {
		var row []uint8
		for _, secret := range e.codes {
			clue := game.Compare(secret, guess)
			if !slices.Contains(seen, clue) {
				seen = append(seen, clue)
			}
			row = append(row, uint8(slices.Index(seen, clue)))
		}
		e.clues = append(e.clues, row)
	}
	return e
}

func (e *exhaustive) ask(secrets []game.Code, tries int) question {
	var set []byte
	for _, secret := range secrets {
		set = append(set, byte(slices.Index(e.codes, secret)))
	}
	return question{string(set), tries}
}

func (e *exhaustive) best(secrets []game.Code, tries int) outcome {
	return e.solve(e.ask(secrets, tries))
}

func (e *exhaustive) startingWith(guess game.Code, secrets []game.Code, tries int) outcome {
	return e.play(slices.Index(e.codes, guess), e.ask(secrets, tries))
}

func (e *exhaustive) solve(q question) outcome {
	q.tries = min(q.tries, len(q.set))
	best, known := e.memo[q]
	if known || q.tries == 0 {
		return best
	}
	for guess := range e.codes {
		if e.consistent && !slices.Contains([]byte(q.set), byte(guess)) {
			continue
		}
		got := e.play(guess, q)
		if got.won > best.won || got.won == best.won && got.total < best.total {
			best = got
		}
	}
	e.memo[q] = best
	return best
}

func (e *exhaustive) play(guess int, q question) outcome {
	sum := outcome{total: len(q.set)}
	var parts [maxClues][]byte
	for _, secret := range []byte(q.set) {
		if int(secret) == guess {
			sum.won++
			continue
		}
		clue := e.clues[guess][secret]
		parts[clue] = append(parts[clue], secret)
	}
	for _, part := range parts {
		if len(part) == 1 && q.tries > 1 {
			sum.won++
			sum.total++
		} else if len(part) > 0 {
			after := e.solve(question{string(part), q.tries - 1})
			sum.won += after.won
			sum.total += after.total
		}
	}
	return sum
}
