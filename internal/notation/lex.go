package notation

import (
	"cmp"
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
		"(S)", "S", "<BR>", " ", "&NBSP;", " ")
)

// fold returns a text in the form that the table of words has, without what can't be seen.
func fold(text string) string {
	if strings.ContainsRune(text, '\x1b') {
		text = terminalColour().ReplaceAllString(text, "")
	}
	if utf8.RuneCountInString(text) < len(text) {
		text = strings.Map(plainRune, game.Rules{}.Fold(text))
	}
	text = strings.ToUpper(text)
	if strings.ContainsAny(text, ">(&—−–’") {
		text = plainForms.Replace(text)
	}
	return text
}

func plainRune(r rune) rune {
	switch {
	case r == '\t':
		return r
	case r == '\u20E3' || unicode.Is(unicode.Cf, r): // the frame of a keycap digit, and direction marks
		return -1
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("│┃║╎┆", r):
		return '|'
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
		if next := pieces.at(size); t.is(doubt) && (t.gap != glued || next.is(letters) && next.gap == glued) { // it stands for a character
			t.kind &^= stop
		}
		if n := idSize(pieces); n > 0 {
			t, size = token{text: pieces[:n].join(""), kind: unknown, gap: t.gap}, n
		}
		ts = append(ts, t)
		pieces = pieces[size:]
	}
	return ts
}

// idSize returns how many pieces make an id such as B7Q2D0FXF, in which no 2B is a count. It is 0 for anything else.
func idSize(pieces tokens) int {
	const fewestPieces = 4
	size := 1
	for size < longestTurn && sticks(pieces[size-1], pieces.at(size)) {
		size++
	}
	isUnknown := func(t token) bool { return t.is(letters) && phrases()[t.text+" "].kind == 0 }
	endsInClue := size >= fewestPieces && !isUnknown(pieces[size-1]) && !isUnknown(pieces[size-3]) && pieces[size-1].is(letters)
	if size < fewestPieces || endsInClue || len(pieces[:size].join("")) <= game.MaxLength || !slices.ContainsFunc(pieces[:size], isUnknown) {
		return 0
	}
	return size
}

// scan cuts a text into runs of digits, runs of letters, and single other characters.
func scan(text string) tokens {
	ts := make(tokens, 0, min(len(text), 1+len(text)/3))
	before := uint8(wide)
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		t := token{kind: sign, gap: before}
		switch {
		case first == '\t':
			before = wide
		case first == ' ':
			before = min(before+1, wide)
		case isDigit(first):
			size = span(text, isDigit)
			t.kind = digits | longNumber
		case isLetter(first):
			size = wordSize(text)
			t.kind = letters | unknown
		case unicode.IsLetter(first):
			t.kind = unknown
		}
		if first != ' ' && first != '\t' {
			t.text = text[:size]
			ts = append(ts, t)
			before = glued
		}
		text = text[size:]
	}
	return ts
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isLetter is for folded text, in which the scripts that have words are in capitals.
func isLetter(r rune) bool { return unicode.IsUpper(r) || r == 'ß' }

// span returns the size of the text's start whose characters pass the test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

// wordSize takes in an apostrophe between letters.
func wordSize(text string) int {
	size := span(text, isLetter)
	if rest, ok := strings.CutPrefix(text[size:], "'"); ok && span(rest, isLetter) > 0 {
		return size + 1 + span(rest, isLetter)
	}
	return size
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

// phrases has the table of words by their pieces, with a space after each. The start of a longer phrase has no kind.
var phrases = sync.OnceValue(func() map[string]token {
	table := map[string]token{}
	add := func(words string, meaning token) {
		for word := range strings.FieldsSeq(words) {
			key, text := "", strings.ReplaceAll(word, "_", " ")
			for _, piece := range scan(text) {
				key += piece.text + " "
				table[key] = cmp.Or(table[key], token{})
			}
			known := table[key]
			table[key] = token{text, known.kind | meaning.kind, max(known.n, meaning.n), max(known.role, meaning.role), 0}
		}
	}
	for _, language := range languages {
		for n, words := range language.numbers {
			add(words, token{kind: numeral, n: n})
		}
		for role, words := range language.labels {
			add(words, token{kind: label, role: role})
		}
		for kind, words := range language.words {
			add(words, token{kind: kind})
		}
	}
	for n := range game.MaxLength + 1 {
		add(strconv.Itoa(n), token{kind: digits | numeral, n: n})
	}
	for name := range coloursByName() {
		add(name, token{kind: colour})
	}
	return table
})
