package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/moo/moo/game"
)

// An unfinished play is charged this much more, for what it may grow to.
const growth = 32 << 10

// A Quota is how much one player may store. The zero Quota has no limits.
type Quota struct {
	Turns int // in one play
	Bytes int64
}

// A TooManyTurns is the limit that a play would pass.
type TooManyTurns int

func (most TooManyTurns) Error() string { return fmt.Sprintf("more than %d turns", int(most)) }

// A TooManyBytes is the limit that a player's plays would pass.
type TooManyBytes int64

func (most TooManyBytes) Error() string { return fmt.Sprintf("more than %d bytes", int64(most)) }

// Size returns about how many bytes a play takes in a store.
func (p *Play) Size() int64 {
	const (
		fixed    = 500
		perGuess = 3
		perClue  = 26
		perHelp  = 40
		perNote  = 16
	)
	size := fixed + len(p.Rules.Alphabet) + perNote*len(p.Notes)
	guesses := p.Guesses
	switch {
	case p.Puzzle != nil:
		guesses = slices.Concat(guesses, p.Puzzle.Given)
	case p.Duel != nil:
		guesses = slices.Concat(guesses, p.Duel.Guesses)
		size += perClue * len(p.Duel.Clues)
	case p.Lesson != nil:
		size += len(p.Lesson.Shown)
	}
	for _, guess := range guesses {
		size += perGuess + len(guess)
	}
	for _, help := range p.Help {
		size += perHelp + len(help.Fact) + len(help.Answer)
	}
	for _, notes := range p.PositionNotes {
		size += perNote * len(notes)
	}
	return int64(size)
}

// CheckTurn refuses another turn in a play that has reached the limit. One that
// is past it was stored before there was a limit, and may go on.
func (q Quota) CheckTurn(p *Play) error {
	if q.Turns > 0 && len(p.Guesses) == q.Turns {
		return TooManyTurns(q.Turns)
	}
	return nil
}

// An Allowance is what a player has left of a quota.
type Allowance struct {
	quota Quota
	bytes int64
}

// Allowance returns what a player may still add. If the store fails, it returns all of the quota with the fault.
func (h *History) Allowance(player string, quota Quota) (*Allowance, error) {
	if quota.Bytes == 0 {
		return &Allowance{quota, math.MaxInt64}, nil
	}
	left := &Allowance{quota, quota.Bytes}
	groups, err := h.store.Count(player)
	for _, g := range groups {
		left.bytes -= g.charge()
	}
	return left, err
}

func (g Group) charge() int64 {
	if g.Result == game.Playing {
		return g.Bytes + int64(g.Plays)*growth
	}
	return g.Bytes
}

// Take charges a new play, or refuses it.
func (a *Allowance) Take(p *Play) error {
	a.bytes -= p.Group().charge()
	switch {
	case a.quota.Turns > 0 && len(p.Guesses) > a.quota.Turns:
		return TooManyTurns(a.quota.Turns)
	case a.bytes < 0:
		return TooManyBytes(a.quota.Bytes)
	}
	return nil
}
