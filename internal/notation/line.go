package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

var (
	numbering = pattern(`^(?:(?:TURN|GUESS|TRY|ROUND|MOVE|NO\.?|#|第)\s*\d{1,3}(?:\s*(?:次|轮|輪|步|回合)|\s*(?:/|OF)\s*\d+|\b)|` +
		`\d{1,4}(?:/\d+)?\s*[.):、]|[(\[]\d{1,4}[)\]]|[①-⑳])`)
	bareNumber = pattern(`^\d{1,4}["']?[\s,;|]`)
	date       = pattern(`^\d{4}[-/.年]\d\d?[-/.月]\d\d|^\d{4}年|^\d\d?[-/.]\d\d?[-/.]\d{4}`)
	colourCode = pattern(`\x1b\[[\d;:]*m`)
	arrows     = strings.NewReplacer("->", " > ", "=>", " > ", "→", " > ", "⇒", " > ", "➡", " > ", "⟶", " > ", "−", "-", "–", "-", "—", " ")
)

// fold returns a line in the form that the labels have, without what can't be seen.
func fold(line string) string {
	if strings.ContainsRune(line, '\x1b') {
		line = colourCode().ReplaceAllString(line, "")
	}
	return strings.TrimSpace(arrows.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, game.Fold(line))))
}

// A split is one way to take a line as a guess and the rest.
type split struct {
	guess game.Code
	rest  string
	clue  written // nil if the rest is no clue
}

// A shape is what the guesses of one record have in common.
type shape struct {
	length  int
	letters bool
}

func shapeOf(guess game.Code) shape {
	first, _ := utf8.DecodeRuneInString(string(guess))
	return shape{utf8.RuneCountInString(string(guess)), !isDigit(first)}
}

// A splitter finds guesses. Without an alphabet it takes digits and Latin letters for symbols.
type splitter struct{ alphabet string }

func (s splitter) isSymbol(r rune) bool {
	return isDigit(r) || isLetter(r) || strings.ContainsRune(s.alphabet, r)
}

func (s splitter) trim(text string) string {
	return strings.TrimLeftFunc(text, func(r rune) bool { return !s.isSymbol(r) && r != '#' && (isSeparator(r) || r == '•') })
}

// splits returns the ways to read a folded line, the likeliest first.
func (s splitter) splits(line string) []split {
	var all []split
	for _, start := range s.starts(line) {
		for _, found := range s.guessesAt(start) {
			if found.clue, _ = parseClue(found.rest); shapeOf(found.guess).length <= 4*game.MaxLength {
				all = append(all, found)
			}
		}
	}
	return all
}

// starts returns the line without its number and its label, and then with them, as either may be the guess.
func (s splitter) starts(line string) []string {
	var starts []string
	add := func(text string) {
		text = s.trim(text)
		for size := min(len(text), 24); size > 0; size-- {
			if words()[text[:size]].role == guessLabel && span(text[size:], isLetter) == 0 {
				starts = append(starts, s.trim(text[size:]))
				break
			}
		}
		starts = append(starts, text)
	}
	for _, text := range []string{line, s.trim(line)} {
		if number := numbering().FindString(text); number != "" {
			add(text[len(number):])
			break
		}
	}
	line = s.trim(line)
	add(line)
	if number := bareNumber().FindString(line); number != "" {
		add(line[len(number):])
	}
	return starts
}

// guessesAt returns the guesses that the text may start with.
func (s splitter) guessesAt(text string) []split {
	word := text[:span(text, s.isSymbol)]
	if word == "" {
		return nil
	}
	found := s.spacedOut(text)
	found = append(found, split{guess: game.Code(word), rest: text[len(word):]})
	// A clue may touch its guess, as in 12341A2B.
	for at := 1; at < len(word) && at <= game.MaxLength; at++ {
		startsCount := isDigit(rune(word[at])) && at+1 < len(word) && isLetter(rune(word[at+1]))
		if startsCount || isDigit(rune(word[at-1])) && isLetter(rune(word[at])) && at > 1 {
			found = append(found, split{guess: game.Code(word[:at]), rest: text[at:]})
		}
	}
	return found
}

// spacedOut returns the guesses written as single symbols with the same sign, or just space, between them.
func (s splitter) spacedOut(text string) []split {
	var found []split
	var guess, gap string
	for len(found) < game.MaxLength {
		symbol := text[:span(text, s.isSymbol)]
		if utf8.RuneCountInString(symbol) != 1 || guess != "" && isLetter(rune(guess[0])) && isDigit(rune(symbol[0])) && s.alphabet == "" {
			break
		}
		if guess, text = guess+symbol, text[len(symbol):]; gap != "" {
			found = append(found, split{guess: game.Code(guess), rest: text})
		}
		next := text[:len(text)-len(s.trim(text))]
		if next == "" { // the symbols run into the clue, so the longest clue is the likeliest
			return found
		}
		if gap != "" && strings.TrimSpace(next) != strings.TrimSpace(gap) {
			break
		}
		gap, text = next, text[len(next):]
	}
	slices.Reverse(found)
	return found
}
