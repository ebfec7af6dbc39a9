package notation

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// Patterns are compiled on first use, to keep them out of every start-up.
func pattern(text string) func() *regexp.Regexp {
	var once sync.Once // with OnceValue, the linker would keep package regexp where nothing reads a record
	var compiled *regexp.Regexp
	return func() *regexp.Regexp {
		once.Do(func() { compiled = regexp.MustCompile(text) })
		return compiled
	}
}

var (
	terminalColour = pattern(`\x1b\[[\d;:]*[mK]`)
	plainForms     = strings.NewReplacer("->", " > ", "=>", " > ", "—", " - ", "−", "-", "–", "-", "’", "'",
		"(S)", "S", "<BR>", " ", "&NBSP;", " ", "│", "|", "┃", "|", "║", "|")
)

// fold returns a text in the form that the table of words has, without what can't be seen.
func fold(text string) string {
	if strings.ContainsRune(text, '\x1b') {
		text = terminalColour().ReplaceAllString(text, "")
	}
	return strings.Map(plainRune, plainForms.Replace(game.Rules{}.Fold(text)))
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '\u20E3' || unicode.Is(unicode.Cf, r): // the frame of a keycap digit, and direction marks
		return -1
	case unicode.IsSpace(r):
		return ' '
	case '─' <= r && r <= '╿':
		return '='
	}
	return r
}

// lex cuts a folded text into tokens, and gives each the meaning of the longest phrase that it starts.
func lex(text string) tokens {
	pieces := scan(text)
	ts := pieces[:0]
	for len(pieces) > 0 {
		t, size := phraseAt(pieces)
		switch next := pieces.at(size); {
		case t.text != "?":
		case t.gap == glued && next.is(digits) && (next.gap != glued || ts.last().is(clueStuff)): // How many bulls? 1
			t.kind = sign | colon
		case t.gap != glued, next.gap == glued && !next.is(sign): // it stands for a character
			t.kind &^= stop
		}
		ts = append(ts, t)
		pieces = pieces[size:]
	}
	hideIDs(ts)
	return ts
}

// hideIDs is for words such as B7Q2D0FXFSJTMZN1A, in which no 1A is a count.
func hideIDs(ts tokens) {
	const shortestID = 18 // a guess that runs into its clue is shorter
	for start, end := 0, 1; end <= len(ts); end++ {
		if sticks(ts[end-1], ts.at(end)) {
			continue
		}
		if word := ts[start:end]; word.has(unknown) && len(word.join("")) >= shortestID {
			word.rewrite(unknown, digits|label)
		}
		start = end
	}
}

// scan cuts a text into runs of digits, runs of letters, and single other characters.
func scan(text string) (ts tokens) {
	gap := wide
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		k := sign
		switch {
		case isDigit(first):
			k, size = digits|longNumber, span(text, isDigit)
		case isLetter(first):
			k, size = letters|unknown, span(text, func(r rune) bool { return isLetter(r) || r == '\'' })
			size = len(strings.TrimRight(text[:size], "'"))
		case unicode.IsLetter(first):
			k = unknown
		}
		switch first {
		case '\t':
			gap = wide
		case ' ':
			gap = min(gap+1, wide)
		default:
			ts = append(ts, token{text: text[:size], kind: k, gap: gap})
			gap = glued
		}
		text = text[size:]
	}
	return ts
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isLetter is for folded text, in which the scripts that have words are in capitals.
func isLetter(r rune) bool { return unicode.IsUpper(r) || r == 'ß' }

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// span returns the size of the text's start whose characters pass the test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

// phraseAt returns the first token of the pieces, and how many of them it takes.
func phraseAt(pieces tokens) (t token, size int) {
	t, size = pieces[0], 1
	key := ""
	for i, piece := range pieces {
		if pieces.at(i-1).is(letters) && piece.gap == glued && (piece.text == "-" || piece.text == "_") {
			continue
		}
		key += piece.text + " "
		meaning, mayGoOn := phrases()[key]
		if !mayGoOn || i > 0 && piece.gap == wide {
			break
		}
		if meaning.kind != 0 {
			t, size = meaning, i+1
		}
	}
	t.gap = pieces[0].gap
	t.kind |= pieces[0].kind & letters
	return t, size
}

// phrases has the table of words by their pieces, with a space after each.
// The start of a longer phrase has no kind.
var phrases = sync.OnceValue(func() map[string]token {
	table := map[string]token{}
	add := func(words string, k kind, n int) {
		for word := range strings.FieldsSeq(words) {
			key, text := "", strings.ReplaceAll(word, "_", " ")
			for _, piece := range scan(text) {
				key += piece.text + " "
				if _, ok := table[key]; !ok {
					table[key] = token{}
				}
			}
			table[key] = token{text: text, kind: table[key].kind | k, n: max(table[key].n, n)}
		}
	}
	for _, language := range languages {
		for n, words := range language.numbers {
			add(words, numeral, n)
		}
		for _, e := range language.words {
			add(e.words, e.kind, 0)
		}
	}
	for n := range game.MaxLength + 1 {
		add(strconv.Itoa(n), number, n)
	}
	for name := range coloursByName() {
		add(name, colour, 0)
	}
	return table
})
