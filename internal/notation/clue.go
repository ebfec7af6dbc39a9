package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// Patterns are compiled on first use, to keep them out of every start-up.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	words       = sync.OnceValue(newVocabulary)
	signedPair  = pattern(`^[\s:=,;|"'>\])]*(\+\d+[\s,;]*(-\d+)?|-\d+[\s,;]*(\+\d+)?|\+[+-]*|-[+-]+)[\s,;|"']*$`)
	remarks     = pattern(`(\s*\([^()]*\))?\s*(\s#.*|//.*)?$`)
	joinedTitle = pattern(`^ (AND|&) `) // the rest of "Bulls and Cows"
	signsAsPegs = strings.NewReplacer("+", "●", "-", "○")
)

// A written clue is its counts, each with its label if it has one.
type written []token

func (w written) bare() bool { return len(w) > 0 && w[0].isCount() }

// parseClue reads the whole text as a clue, but for a remark at its end.
func parseClue(text string) (written, bool) {
	if len(text) > longestTurn || joinedTitle().MatchString(text) {
		return nil, false
	}
	clue, ok := parseWhole(text)
	if !ok && strings.ContainsAny(text, "(#/") {
		return parseWhole(remarks().ReplaceAllString(text, ""))
	}
	return clue, ok
}

func parseWhole(text string) (written, bool) {
	if strings.ContainsAny(text, "+-") && signedPair().MatchString(text) {
		text = signsAsPegs.Replace(text)
	}
	if tokens, ok := lex(text); ok && len(tokens) > 0 {
		return bind(tokens)
	}
	return nil, false
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'A' <= r && r <= 'Z' }

// span returns the length of the text's first run of runes that pass the test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

// lex returns the tokens up to the first unknown word, and whether there was none.
func lex(text string) (tokens []token, ok bool) {
	const mostTokens = 4 * game.MaxLength
	for text != "" && len(tokens) <= mostTokens {
		found, size := nextTokens(text)
		if size == 0 {
			break
		}
		tokens, text = append(tokens, found...), text[size:]
	}
	return slices.DeleteFunc(tokens, func(t token) bool { return t.role == filler || t.role == clueLabel }), text == ""
}

// nextTokens reads one word, and returns the bytes that it took: 0 if it is unknown.
func nextTokens(text string) ([]token, int) {
	if size := span(text, isDigit); size > 0 {
		count, err := strconv.Atoi(text[:size])
		if err != nil || size > 2 {
			return nil, 0
		}
		return []token{{count: count}}, size
	}
	if size := span(text, isLetter); size > 0 {
		if t, ok := words()[text[:size]]; ok {
			return []token{t}, size
		}
		var run []token // such as HB or BBW
		for _, letter := range text[:size] {
			t := words()[string(letter)]
			if t.role != placed && t.role != misplaced && t.role != letterB {
				return nil, 0
			}
			run = append(run, t)
		}
		if len(slices.Compact(slices.Sorted(strings.SplitSeq(text[:size], "")))) > 2 { // a word, such as SHOW
			return nil, 0
		}
		return run, size
	}
	for size := min(len(text), longestWord); size > 0; size-- {
		if t, ok := words()[text[:size]]; ok {
			return []token{t}, size
		}
	}
	if r, size := utf8.DecodeRuneInString(text); isSeparator(r) {
		return nil, size
	}
	return nil, 0
}

// isSeparator leaves out the signs of doubt and of other notations, which must not pass unread.
func isSeparator(r rune) bool {
	return (unicode.IsSpace(r) || unicode.IsPunct(r) || strings.ContainsRune("=>|~`", r)) && !strings.ContainsRune("?#%", r)
}

// bind gives each label its count: the one before it, or after it in a clue such as A1B2.
func bind(tokens []token) (written, bool) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return !t.isCount() }) {
		if len(tokens) > 2 {
			return nil, false
		}
		return tokens, true
	}
	if !tokens[0].isCount() && tokens[len(tokens)-1].isCount() {
		slices.Reverse(tokens)
	}
	var clue written
	counted := slices.ContainsFunc(tokens, token.isCount)
	for count, rest := -1, tokens; len(rest) > 0; rest = rest[1:] {
		t := rest[0]
		again := slices.ContainsFunc(clue, func(other token) bool { return other.role == t.role })
		switch {
		case t.isCount() && count < 0 && len(rest) > 1:
			count = t.count
			continue
		case t.isCount(), t.role == guessLabel, t.role == turnLabel, t.role == nothing && len(tokens) > 1:
			return nil, false
		case again && counted && t.role != absent: // only pegs may repeat
			return nil, false
		}
		if t.count = count; count < 0 {
			t.count = 1
		}
		clue, count = append(clue, t), -1
	}
	return clue, true
}

// A dialect is how one record means its labels and bare numbers.
type dialect struct {
	columns    []role // of bare numbers
	letters    []role // of A and B, if not the usual
	bIsPlaced  bool
	placedOnly bool
}

// resolve returns the clue, or why it can't be read.
func (d dialect) resolve(w written, length int) (game.Clue, Reason) {
	if w.bare() && len(w) != len(d.columns) {
		if len(w) == 1 && w[0].count == 0 {
			return game.Clue{}, ""
		}
		return game.Clue{}, Unordered
	}
	counts, labelled := map[role]int{}, map[role]string{}
	for i, t := range w {
		role := d.roleOf(t, i)
		if earlier, again := labelled[role]; again && earlier != t.text && role != absent {
			return game.Clue{}, Unreadable
		}
		counts[role], labelled[role] = counts[role]+t.count, t.text
	}
	clue := game.Clue{Present: counts[placed] + counts[misplaced], Placed: counts[placed]}
	_, hasPlaced := labelled[placed]
	_, hasMisplaced := labelled[misplaced]
	if _, hasPresent := labelled[present]; d.placedOnly {
		clue.Present = clue.Placed
	} else if hasPresent && !hasMisplaced {
		clue.Present = counts[present]
	} else if hasPresent && !hasPlaced {
		clue = game.Clue{Present: counts[present], Placed: counts[present] - counts[misplaced]}
	} else if hasPresent && clue.Present != counts[present] {
		return clue, Impossible
	}
	if clue.Placed < 0 || clue.Placed > clue.Present || clue.Present > length {
		return clue, Impossible
	}
	return clue, ""
}

func (d dialect) roleOf(t token, index int) role {
	letter := strings.Index("AB", t.text)
	switch {
	case t.isCount():
		return d.columns[index]
	case t.role == letterB && d.bIsPlaced:
		return placed
	case letter >= 0 && letter < len(d.letters):
		return d.letters[letter]
	case t.role == letterB:
		return misplaced
	}
	return t.role
}

func (w written) hasPartnerOfB() bool {
	return slices.ContainsFunc(w, func(t token) bool { return slices.Contains(partnersOfB, t.text) })
}
