package game

import "fmt"

// A Reason says why rules or a code were refused.
type Reason string

// Reasons to refuse a code.
const (
	WrongLength     Reason = "length"       // Got symbols where Want are needed
	ForeignSymbol   Reason = "symbol"       // Symbol is not in the alphabet
	AmbiguousSymbol Reason = "ambiguous"    // Symbol could be any of Meanings
	RepeatedSymbol  Reason = "repeat"       // Symbol stands twice
	ZeroFirst       Reason = "leading_zero" // a secret starts with 0
	NotAWord        Reason = "word"         // the code is not in the list of words
	RareWord        Reason = "rare_word"    // a secret is a word, but no common one
	GameOver        Reason = "over"         // the game has ended
)

// Reasons to refuse rules.
const (
	AlphabetSize      Reason = "alphabet_size"   // Got symbols is too few or too many
	AlphabetSymbol    Reason = "alphabet_symbol" // Symbol can't be seen or typed as one
	AlphabetRepeat    Reason = "alphabet_repeat" // Symbol is listed twice
	AlphabetJoined    Reason = "alphabet_joined" // Symbol is part of a character of several code points
	LengthRange       Reason = "length_range"    // Got is no legal length
	TriesRange        Reason = "tries_range"     // Got is negative
	TooFewSymbols     Reason = "too_few_symbols" // Got symbols can't fill Want positions
	UnguessableSecret Reason = "unguessable"     // secrets may repeat but guesses may not
	WordsChanged      Reason = "words_changed"   // a rule differs from what the lists of words have
	WithoutWords      Reason = "without_words"   // RareWords is set, and Words is not
)

// An Error is a refusal, with the facts that a message to the player needs.
// Each [Reason] says which of the other fields it sets.
type Error struct {
	Reason    Reason
	Symbol    rune
	Meanings  string
	Got, Want int
}

// Error says in English what was refused.
func (e *Error) Error() string {
	switch e.Reason {
	case WrongLength:
		return fmt.Sprintf("the code has %d symbols, not %d", e.Got, e.Want)
	case ForeignSymbol:
		return fmt.Sprintf("%q is not in the alphabet", e.Symbol)
	case AmbiguousSymbol:
		return fmt.Sprintf("%q could be any of %q", e.Symbol, e.Meanings)
	case RepeatedSymbol:
		return fmt.Sprintf("%q may not repeat", e.Symbol)
	case ZeroFirst:
		return "the secret may not start with 0"
	case NotAWord:
		return "the code is not in the list of words"
	case RareWord:
		return "the secret is not a common word"
	case GameOver:
		return "the game is over"
	case AlphabetSize:
		return fmt.Sprintf("an alphabet has %d to %d symbols, not %d", minSymbols, MaxSymbols, e.Got)
	case AlphabetSymbol:
		return fmt.Sprintf("%q can't be a symbol", e.Symbol)
	case AlphabetRepeat:
		return fmt.Sprintf("%q is in the alphabet twice", e.Symbol)
	case AlphabetJoined:
		return fmt.Sprintf("%q is part of a character of several code points, and a symbol is one", e.Symbol)
	case LengthRange:
		return fmt.Sprintf("the length is 1 to %d, not %d", MaxLength, e.Got)
	case TriesRange:
		return fmt.Sprintf("tries can't be %d", e.Got)
	case TooFewSymbols:
		return fmt.Sprintf("%d symbols can't fill %d positions without repeats", e.Got, e.Want)
	case UnguessableSecret:
		return "secrets may repeat symbols, so guesses must be allowed to"
	case WordsChanged:
		return "the lists of words settle the alphabet, the length and what a secret may be"
	case WithoutWords:
		return "only a game of words has rare words"
	}
	return string(e.Reason)
}
