package notation

import (
	"fmt"
	"slices"
)

// The limits of a record.
const (
	MaxBytes = 1 << 20
	MaxTurns = 1000
)

// A Reason says why a record, or a line of it, can't be read.
type Reason string

// The reasons.
const (
	TooLarge     Reason = "too_large"
	TooManyTurns Reason = "too_many_turns"
	NoTurns      Reason = "no_turns"
	Unreadable   Reason = "unreadable"   // a line has some of a turn, and is not understood in full
	NoClue       Reason = "no_clue"      // a guess stands alone
	NoGuess      Reason = "no_guess"     // a clue stands alone
	BadGuess     Reason = "bad_guess"    // Err says how
	Impossible   Reason = "impossible"   // the counts don't add up
	Incomplete   Reason = "incomplete"   // the clue leaves one of the counts open
	Disagrees    Reason = "disagrees"    // a line gives an earlier turn another clue
	Unordered    Reason = "unordered"    // bare numbers don't suit the order
	Mixed        Reason = "mixed"        // some clues tell one count alone, and this one tells more
	TwoGames     Reason = "two_games"    // the turns are guesses at two secrets, as in a duel
	OpenRule     Reason = "rule"         // a line speaks of repeats, and doesn't settle them
	NeedsPlaced  Reason = "needs_placed" // steps or a review were asked for, and the clues tell the present count alone
	OneColumn    Reason = "one_column"   // a table has one count, which one of the Orders would take for all there is
	Ambiguous    Reason = "ambiguous"    // the counts can be read in several Orders
	WhichLength  Reason = "length"       // the guesses may have any of several Lengths
)

// A Line is a line of a record, as it was written.
type Line struct {
	Number int    `json:"line"` // from 1
	Text   string `json:"text"`
}

// An Error is a question about a record. Skip, Orders and Lengths are the answers to choose from.
type Error struct {
	Reason    Reason
	Line      int // from 1; 0 for the record as a whole
	Text      string
	Skip      []int  // the lines to leave out: this one, and the rest of its turn
	Encoding  string // that the text was taken to be in, if that may be the cause
	Orders    []Order
	Lengths   []int
	Err       error
	LacksZero bool     // a guess in a table is one digit short
	Further   []*Error // the questions about later lines
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s: %q", e.Line, e.Reason, e.Text) }

// SkipAll returns the lines to leave out for this question and the further ones.
func (e *Error) SkipAll() []int {
	all := slices.Clone(e.Skip)
	for _, further := range e.Further {
		all = append(all, further.Skip...)
	}
	return sortedSet(all)
}

// question returns a question that quotes the first of the lines.
func question(reason Reason, lines ...*line) *Error {
	e := &Error{Reason: reason}
	if len(lines) > 0 {
		e.Line, e.Text = lines[0].Number, lines[0].Text
	}
	for _, l := range lines {
		e.Skip = append(e.Skip, l.Number)
	}
	e.Skip = sortedSet(e.Skip)
	return e
}

// firstOf returns the question about the earliest line, with the others as its further ones.
// It is nil if there is none.
func firstOf(questions []*Error) *Error {
	if len(questions) == 0 {
		return nil
	}
	slices.SortStableFunc(questions, func(a, b *Error) int { return a.Line - b.Line })
	questions = slices.CompactFunc(questions, func(a, b *Error) bool { return a.Line == b.Line })
	first := *questions[0]
	first.Further = questions[1:]
	return &first
}
