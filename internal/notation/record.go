// Package notation reads records as people write them: on paper, in chat
// groups, in spreadsheets and in other programs, moo among them.
package notation

import (
	"fmt"
	"slices"

	"github.com/moo/moo/game"
)

// The limits of a record.
const (
	MaxBytes = 1 << 20
	MaxTurns = 1000
)

// A Reason says why a record can't be read.
type Reason string

// The reasons.
const (
	TooLarge     Reason = "too_large"
	TooManyTurns Reason = "too_many_turns"
	Unreadable   Reason = "unreadable"  // a line looks like a turn, but is none
	NoClue       Reason = "no_clue"     // a guess stands alone
	NoGuess      Reason = "no_guess"    // a clue stands alone
	BadGuess     Reason = "bad_guess"   // Err says how
	Impossible   Reason = "impossible"  // the counts don't add up; the Orders would read them
	Unordered    Reason = "unordered"   // bare numbers don't suit the order, or any one order
	Ambiguous    Reason = "ambiguous"   // bare numbers have secrets under several Orders
	NoTurns      Reason = "no_turns"    // there is nothing to read
	FitsNoOrder  Reason = "no_ordering" // bare numbers have no secret under any order
	Mixed        Reason = "mixed"       // some clues tell the placed count alone, and others tell more
)

// An Error is a record that can't be read, and where.
type Error struct {
	Reason Reason
	Line   int // from 1; 0 for the record as a whole
	Text   string
	Orders []Order
	Err    error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s: %q", e.Line, e.Reason, e.Text) }

// Options are what is known about a record beforehand. Any may be left out.
type Options struct {
	Alphabet  string
	Length    int
	Order     Order // of bare numbers, and of the letters of xAyB
	Bare      Order // of bare numbers, if neither Order nor a header says
	OnlyTurns bool  // every line is meant as a turn, so none is a title
}

// A Meaning is one way to understand a record.
type Meaning struct {
	Turns      []game.Turn
	PlacedOnly bool
	Order      Order // the one assumed, if nothing told it
}

// A Draft is the guesses of a text, and their clues as they were written.
type Draft struct {
	options Options
	columns []role // from a header
	entries []entry
}

type entry struct {
	line  int
	text  string
	guess game.Code
	clue  written
	// placedOnly marks a turn that is known to tell no other count.
	placedOnly bool
}

// DraftOf returns turns that are already understood, so that written ones can join them.
func DraftOf(turns []game.Turn, placedOnly bool) *Draft {
	d := &Draft{}
	for _, t := range turns {
		clue := written{{role: placed, count: t.Placed}}
		if !placedOnly || t.Present > t.Placed {
			clue = append(clue, token{role: present, count: t.Present})
		}
		d.entries = append(d.entries, entry{guess: t.Guess, clue: clue, placedOnly: placedOnly})
	}
	return d
}

// ParseClue reads a clue that stands alone as that of the guess.
func ParseClue(text string, guess game.Code) (*Draft, bool) {
	clue, ok := parseClue(fold(text))
	return &Draft{entries: []entry{{guess: guess, clue: clue}}}, ok
}

// Len returns the number of turns.
func (r *Draft) Len() int { return len(r.entries) }

// Replace returns a draft that has the other's turns in place of those from i up to j,
// and whose bare numbers follow the options.
func (r *Draft) Replace(i, j int, other *Draft, o Options) *Draft {
	added := slices.Clone(other.entries)
	if slices.ContainsFunc(r.entries, func(e entry) bool { return e.placedOnly }) {
		for k := range added {
			added[k].placedOnly = len(added[k].clue) == 1
		}
	}
	return &Draft{options: o, entries: slices.Concat(r.entries[:i], added, r.entries[j:])}
}

func (e entry) fail(reason Reason) *Error { return &Error{Reason: reason, Line: e.line, Text: e.text} }

// Guesses returns the record's guesses, which all have one length.
func (r *Draft) Guesses() []game.Code {
	var guesses []game.Code
	for _, e := range r.entries {
		guesses = append(guesses, e.guess)
	}
	return guesses
}

// Meanings returns the different ways to understand the record under the rules:
// one, unless it has bare numbers in an unknown order.
func (r *Draft) Meanings(rules game.Rules) ([]Meaning, error) {
	if len(r.entries) > MaxTurns {
		return nil, &Error{Reason: TooManyTurns}
	}
	rules.GuessRepeats = true
	for _, e := range r.entries {
		if err := rules.CheckGuess(e.guess); err != nil {
			failure := e.fail(BadGuess)
			failure.Err = err
			return nil, failure
		}
	}
	order, columns := r.options.Order, r.options.Order.roles()
	if order != PlacedOnly && slices.ContainsFunc(r.entries, func(e entry) bool { return e.placedOnly }) {
		columns = PlacedOnly.roles()
		for _, e := range r.entries {
			if len(e.clue) > 1 {
				return nil, e.fail(Mixed)
			}
			if t := e.clue[0]; !t.isCount() && t.role != placed {
				return nil, e.fail(Mixed)
			}
		}
	}
	for _, fallback := range [][]role{r.columns, r.options.Bare.roles()} {
		if columns == nil {
			columns = fallback
		}
	}
	needsOrder := func(e entry) bool {
		return e.clue.bare() && slices.ContainsFunc(e.clue, func(t token) bool { return t.count > 0 })
	}
	if columns == nil && slices.ContainsFunc(r.entries, needsOrder) {
		return r.underEachOrder(rules.Length)
	}
	if columns == nil {
		columns = PlacedMisplaced.roles()
	}
	reading, failure := r.read(columns, order.roles(), rules.Length)
	if failure == nil {
		return []Meaning{reading}, nil
	}
	for _, other := range Orders {
		if _, still := r.read(other.roles(), other.roles(), rules.Length); still == nil &&
			(failure.Reason == Unordered || failure.Reason == Impossible && other != PlacedOnly) {
			failure.Orders = append(failure.Orders, other)
		}
	}
	return nil, failure
}

func (r *Draft) underEachOrder(length int) ([]Meaning, error) {
	var readings []Meaning
	var furthest *Error
	for _, order := range Orders {
		reading, failure := r.read(order.roles(), nil, length)
		reading.Order = order
		// Only a flag may throw away what a labelled clue says.
		if reading.PlacedOnly && failure == nil && slices.ContainsFunc(r.entries, func(e entry) bool { return !e.clue.bare() }) {
			continue
		}
		switch {
		case failure != nil && (furthest == nil || failure.Line > furthest.Line):
			furthest = failure
		case failure == nil && !slices.ContainsFunc(readings, func(other Meaning) bool { return slices.Equal(other.Turns, reading.Turns) }):
			readings = append(readings, reading)
		}
	}
	if len(readings) == 0 {
		return nil, furthest
	}
	return readings, nil
}

func (r *Draft) read(columns, letters []role, length int) (Meaning, *Error) {
	d := dialect{columns: columns, letters: letters, placedOnly: len(columns) == 1}
	d.bIsPlaced = slices.ContainsFunc(r.entries, func(e entry) bool { return e.clue.hasPartnerOfB() })
	reading := Meaning{Turns: []game.Turn{}, PlacedOnly: d.placedOnly}
	for _, e := range r.entries {
		clue, reason := d.resolve(e.clue, length)
		if reason != "" {
			return reading, e.fail(reason)
		}
		reading.Turns = append(reading.Turns, game.Turn{Guess: e.guess, Clue: clue})
	}
	return reading, nil
}

// IsClue reports whether the text is a clue and nothing else.
func IsClue(text string) bool {
	_, ok := parseClue(fold(text))
	return ok
}

// Write returns a turn in a form that reads the same under any Options.
func Write(t game.Turn) string {
	return fmt.Sprintf("%s present %d, placed %d", t.Guess, t.Present, t.Placed)
}
