package notation

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// A Draft is the guesses of a record, their clues as they were written, and the rules that it states.
// What a count means can depend on other turns and on the rules, so [Draft.Meaning] settles that last.
type Draft struct {
	Length  int // of most guesses
	Stated  Stated
	Skipped []Line // that have words, but gave no turn and no rule

	entries   []entry
	names     Names
	questions []*Error
	only      Order // of turns that are known to tell one count
}

// Stated are the rules that a record gives.
type Stated struct {
	Alphabet    string `json:"alphabet,omitempty"`
	Repeats     *bool  `json:"repeats,omitempty"`
	LeadingZero *bool  `json:"leading_zero,omitempty"`
}

type entry struct {
	guess game.Code
	saying
	lines   []*line
	repeats []saying
}

// DraftOf returns turns that are already understood, so that written ones can join them.
// If each tells one count, only says which.
func DraftOf(turns []game.Turn, only Order, names Names) Draft {
	d := Draft{names: names, only: only}
	for _, t := range turns {
		d.Length = cmp.Or(d.Length, utf8.RuneCountInString(string(t.Guess)))
		if min(t.Placed, t.Present) < 0 {
			t.Placed = game.MaxLength + 1 // as impossible, and not taken for wholeCode
		}
		counts := []count{{role: placed, n: t.Placed}, {role: present, n: t.Present}}
		switch {
		case only == PlacedOnly && t.Present <= t.Placed, only == PresentOnly && t.Placed == d.Length:
			counts = counts[:1]
		case only == PresentOnly:
			counts = counts[1:]
		}
		d.entries = append(d.entries, entry{guess: t.Guess, saying: saying{clue: clue{counts: counts}}})
	}
	return d
}

// Len returns the number of turns.
func (d Draft) Len() int { return len(d.entries) }

// Guesses returns the guesses, in order.
func (d Draft) Guesses() []game.Code {
	var guesses []game.Code
	for _, e := range d.entries {
		guesses = append(guesses, e.guess)
	}
	return guesses
}

// Replace returns a draft that has the other's turns in place of those from i up to j, and its rules and questions.
func (d Draft) Replace(i, j int, other Draft) Draft {
	if d.Len() == j-i { // nothing of its own turns stays
		d.only = ""
		d.Length = 0
		d.names = nil
	}
	names := Names{}
	maps.Copy(names, other.names)
	maps.Copy(names, d.names)
	return Draft{
		Length: cmp.Or(d.Length, other.Length),
		Stated: Stated{
			Alphabet:    cmp.Or(other.Stated.Alphabet, d.Stated.Alphabet),
			Repeats:     cmp.Or(other.Stated.Repeats, d.Stated.Repeats),
			LeadingZero: cmp.Or(other.Stated.LeadingZero, d.Stated.LeadingZero),
		},
		Skipped:   other.Skipped,
		entries:   slices.Concat(d.entries[:i], other.entries, d.entries[j:]),
		names:     names,
		questions: other.questions,
		only:      cmp.Or(d.only, other.only),
	}
}
