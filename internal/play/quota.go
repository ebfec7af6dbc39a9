package play

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
)

// An unfinished play is charged this much more, for what it may grow to.
const growth = 32 << 10

// A Quota is how much one player may store. The zero Quota has no limits.
type Quota struct {
	Turns int // in one play
	Bytes int64
}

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
		return refuse.TooManyTurns.With("most", q.Turns)
	}
	return nil
}

// Admit refuses a new play that its player has no room for.
func (h *History) Admit(p *Play, quota Quota) error {
	used, _ := h.used(p.Player, quota) // with a fault, nothing is stored
	return quota.check(p, used+p.Group().charge())
}

// used returns the bytes that a player is charged for, if they are limited.
func (h *History) used(player string, quota Quota) (bytes int64, err error) {
	if quota.Bytes == 0 {
		return 0, nil
	}
	groups, err := h.store.Count(player)
	for _, g := range groups {
		bytes += g.charge()
	}
	return bytes, err
}

func (g Group) charge() int64 {
	if g.Result == game.Playing {
		return g.Bytes + int64(g.Plays)*growth
	}
	return g.Bytes
}

// check takes the bytes that are used with the play.
func (q Quota) check(p *Play, used int64) error {
	switch {
	case q.Turns > 0 && len(p.Guesses) > q.Turns:
		return refuse.TooManyTurns.With("most", q.Turns)
	case q.Bytes > 0 && used > q.Bytes:
		return refuse.TooManyBytes.With("most", q.Bytes>>20)
	}
	return nil
}
