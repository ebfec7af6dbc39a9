package game

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const minSymbols = 2

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// The most symbols in an alphabet and in a code.
const (
	MaxSymbols = 36
	MaxLength  = 10
)

// Rules say which secrets and guesses are legal, and how many tries a player has.
type Rules struct {
	Alphabet     string `json:"alphabet"`      // the symbols in order, as Fold leaves them
	Length       int    `json:"length"`        // symbols in a code
	Tries        int    `json:"tries"`         // 0 means no limit
	Repeats      bool   `json:"repeats"`       // a secret may repeat a symbol
	GuessRepeats bool   `json:"guess_repeats"` // a guess may repeat a symbol
	LeadingZero  bool   `json:"leading_zero"`  // a secret may start with the symbol 0

	Words     bool `json:"words,omitempty"`      // a guess is a listed English word, and a secret a common one
	RareWords bool `json:"rare_words,omitempty"` // with Words, a secret need not be common
}

// Ids hold a game as its place here, so the list may only grow at its end, and no rules may change.
var named = []struct {
	name  string
	style string
	rules Rules
}{
	{"digits", "counts", Rules{Alphabet: "0123456789", Length: 4, Tries: 10}},
	{"letters", "counts", Rules{Alphabet: letters, Length: 5, GuessRepeats: true, LeadingZero: true}},
	{"bulls", "ab", Rules{Alphabet: "0123456789", Length: 4, LeadingZero: true}},
	{"mastermind", "pegs", Rules{Alphabet: "123456", Length: 4, Tries: 10, Repeats: true, GuessRepeats: true, LeadingZero: true}},
	{"super", "pegs", Rules{Alphabet: "12345678", Length: 5, Tries: 12, Repeats: true, GuessRepeats: true, LeadingZero: true}},
	{"lock", "counts", Rules{Alphabet: "0123456789", Length: 3, Tries: 10, LeadingZero: true}},
	{"words", "counts", Rules{Alphabet: letters, Length: 5, GuessRepeats: true, LeadingZero: true, Words: true}},
}

// Names lists the built-in games, the default one first.
func Names() []string {
	names := make([]string, len(named))
	for i, g := range named {
		names[i] = g.name
	}
	return names
}

// Named returns the rules of a built-in game.
func Named(name string) (Rules, bool) {
	for _, g := range named {
		if g.name == name {
			return g.rules, true
		}
	}
	return Rules{}, false
}

// Style returns how the clues of a built-in game are usually written: "ab" as in
// 1A2B, "pegs" if its symbols stand for colours, and otherwise "counts".
func Style(name string) string {
	for _, g := range named {
		if g.name == name {
			return g.style
		}
	}
	return "counts"
}

// Validate returns an [*Error] if no game can be played by these rules.
// The other methods of Rules expect rules that pass.
func (r Rules) Validate() error {
	if r.Words && !r.suitsWords() {
		return &Error{Reason: WordsChanged}
	}
	symbols := []rune(r.Alphabet)
	if err := checkAlphabet(symbols); err != nil {
		return err
	}
	size := len(symbols)
	switch {
	case r.Length < 1 || r.Length > MaxLength:
		return &Error{Reason: LengthRange, Got: r.Length}
	case r.Tries < 0:
		return &Error{Reason: TriesRange, Got: r.Tries}
	case !r.Repeats && r.Length > size:
		return &Error{Reason: TooFewSymbols, Got: size, Want: r.Length}
	case r.Repeats && !r.GuessRepeats:
		return &Error{Reason: UnguessableSecret}
	case r.RareWords && !r.Words:
		return &Error{Reason: WithoutWords}
	}
	return nil
}

// BansLeadingZero reports whether the leading-zero rule excludes any secret.
func (r Rules) BansLeadingZero() bool {
	return !r.LeadingZero && strings.ContainsRune(r.Alphabet, '0')
}

// Secrets returns the number of legal secrets.
func (r Rules) Secrets() int64 {
	if r.Words {
		return int64(len(r.listedSecrets()))
	}
	total := int64(1)
	for position := range r.Length {
		total *= int64(r.choices(position))
	}
	return total
}

// choices counts the symbols open to a position once the earlier ones are filled.
func (r Rules) choices(position int) int {
	n := utf8.RuneCountInString(r.Alphabet)
	if position == 0 && r.BansLeadingZero() {
		return n - 1
	}
	if r.Repeats {
		return n
	}
	return n - position
}

// Secret returns the legal secret with the given index in alphabet order, or
// with RareWords the most familiar first. The map is one to one, so a uniform
// index gives a uniform secret. It panics unless 0 <= index < r.Secrets().
func (r Rules) Secret(index int64) Code {
	block := r.Secrets()
	if index < 0 || index >= block {
		panic("game: secret index out of range")
	}
	if r.Words {
		return r.listedSecrets()[index]
	}
	open := []rune(r.Alphabet)
	code := make([]rune, r.Length)
	for position := range code {
		block /= int64(r.choices(position))
		at := int(index / block)
		index %= block
		if position == 0 && r.BansLeadingZero() && at >= slices.Index(open, '0') {
			at++
		}
		code[position] = open[at]
		if !r.Repeats {
			open = slices.Delete(open, at, at+1)
		}
	}
	return Code(code)
}
