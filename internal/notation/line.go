package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

var (
	numbering = pattern(`^(?:(?:TURN|GUESS|TRY|ROUND|MOVE|NO\.?|#|第)\s*(?:\d{1,3}|[一二三四五六七八九十]+)` +
		`(?:\s*(?:次|轮|輪|步|回合)|\s*(?:/|OF)\s*\d+|\b)|` +
		`\d{1,4}(?:/\d+)?\s*[.):、]|[(\[]\d{1,4}[)\]]|[①-⑳])`)
	chatPrefix = pattern(`^(?:\[?\d\d?:\d\d(?::\d\d)?\]?\s+)?(?:[^\d:]{1,20}:)?`) // a time and a name
	date       = pattern(`^\d{4}[-/.年]\d\d?[-/.月]\d\d|^\d+[年月]|^\d\d?:\d\d$|^\d\d?[-/.]\d\d?[-/.]\d{4}`)
	colourCode = pattern(`\x1b\[[\d;:]*m`)
	arrows     = strings.NewReplacer("->", " > ", "=>", " > ", "−", "-", "–", "-", "—", " ")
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
		if isArrow := '←' <= r && r <= '⇿' || '➔' <= r && r <= '➾' || '⟰' <= r && r <= '⟿'; isArrow {
			return '>'
		}
		return r
	}, game.Fold(line))))
}

// A split is one way to take a line as a guess and the rest.
type split struct {
	guess game.Code
	rest  string
	clue  written // nil if the rest is no clue
	stray bool    // it can't be a turn of this record, though it may be a mistyped one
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
type splitter struct {
	alphabet   string
	placedOnly bool
	line       int
}

func (s splitter) isSymbol(r rune) bool {
	return isDigit(r) || isLetter(r) || strings.ContainsRune(s.alphabet, r)
}

func (s splitter) trim(text string) string {
	return strings.TrimLeftFunc(text, func(r rune) bool { return !s.isSymbol(r) && r != '#' && (isSeparator(r) || r == '•') })
}

// mixes reports whether symbols are partly digits.
func mixes(symbols string) bool {
	return strings.ContainsFunc(symbols, isDigit) && span(symbols, isDigit) < len(symbols)
}

// splits returns the ways to read a folded line, the likeliest first.
func (s splitter) splits(line string) []split {
	var all []split
	starts := s.starts(line)
	unprefixed := len(starts)
	if prefix := chatPrefix().FindString(line); prefix != "" {
		starts = append(starts, s.starts(strings.TrimSpace(line[len(prefix):]))...)
	}
	for i, start := range starts {
		for _, found := range s.guessesAt(start) {
			found.clue, _ = parseClue(found.rest)
			found.stray = mixes(string(found.guess)) && !mixes(s.alphabet) || s.placedOnly && len(found.clue) == 2 && found.clue.bare()
			if i < unprefixed || found.clue != nil { // "Answer: 1234" is no turn
				all = append(all, found)
			}
		}
	}
	return all
}

// starts returns the line without its number and its label, and with them, as either may be the guess.
func (s splitter) starts(line string) []string {
	unlabelled := func(text string) []string {
		text = s.trim(text)
		for size := min(len(text), longestWord); size > 0; size-- {
			if words()[text[:size]].role == guessLabel && span(text[size:], isLetter) == 0 {
				return []string{s.trim(text[size:]), text}
			}
		}
		return []string{text}
	}
	number := numbering().FindString(line)
	if number == "" {
		line = s.trim(line)
		number = numbering().FindString(line)
	}
	whole, digits := unlabelled(line), line[:span(line, isDigit)]
	value, _ := strconv.Atoi(digits)
	switch {
	case number != "" && len(digits) < 3:
		return append(unlabelled(line[len(number):]), whole...)
	case number != "":
		return append(whole, unlabelled(line[len(number):])...)
	case digits != "" && len(digits) <= 4 && value <= s.line && span(line[len(digits):], isSeparator) > 0:
		// With no sign after it, only a number that could count the lines so far is taken for one.
		return append(whole, unlabelled(line[len(digits):])...)
	}
	return whole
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
