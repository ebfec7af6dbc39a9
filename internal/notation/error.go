package notation

import (
	"fmt"
	"strings"
	"unicode/utf8"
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
	Encoding     Reason = "encoding"    // a line has bytes that no known encoding explains
	Unreadable   Reason = "unreadable"  // a line looks like a turn, but is none
	NoClue       Reason = "no_clue"     // a guess stands alone
	NoGuess      Reason = "no_guess"    // a clue stands alone
	BadGuess     Reason = "bad_guess"   // Err says how
	Impossible   Reason = "impossible"  // the counts don't add up; the Orders would read them
	Incomplete   Reason = "incomplete"  // the words leave one of the counts open
	Unordered    Reason = "unordered"   // bare numbers don't suit the order, or any one order
	Ambiguous    Reason = "ambiguous"   // the counts have secrets under several Orders
	WhichLength  Reason = "length"      // the guesses may have any of several Lengths
	NoTurns      Reason = "no_turns"    // there is nothing to read
	FitsNoOrder  Reason = "no_ordering" // the counts have no secret under any order
	Mixed        Reason = "mixed"       // some clues tell the placed count alone, and others tell more
	TwoGames     Reason = "two_games"   // the turns are guesses at two secrets, as in a duel
)

// An Error is a record that can't be read, and where.
// If it is a question, Orders or Lengths are the answers to choose from.
type Error struct {
	Reason  Reason
	Line    int // from 1; 0 for the record as a whole
	Text    string
	Orders  []Order
	Lengths []int
	Err     error
}

// NothingIn returns the error for a text that has no turn, which blames the encoding if that may have hidden them.
func NothingIn(text string) *Error {
	if strings.ContainsRune(text, utf8.RuneError) {
		return &Error{Reason: Encoding}
	}
	return &Error{Reason: NoTurns}
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s: %q", e.Line, e.Reason, e.Text) }
