package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// vocabulary lists the known words and phrases by their first word or character, the longest first.
var vocabulary = sync.OnceValue(func() map[string][]token {
	known := map[string]token{}
	add := func(words string, meaning token) {
		for word := range strings.FieldsSeq(words) {
			t := known[word]
			t.text = strings.ReplaceAll(word, "_", " ")
			t.kind |= meaning.kind
			t.role = max(t.role, meaning.role)
			t.value = max(t.value, meaning.value)
			known[word] = t
		}
	}
	for role, words := range labels {
		add(words, token{kind: label, role: role})
	}
	for value, words := range numberWords {
		add(words, token{kind: number, value: value})
	}
	for kind, words := range wordsByKind {
		add(words, token{kind: kind})
	}
	for name := range coloursByName() {
		add(name, token{kind: colourName})
	}
	add(inPlaceWords, token{kind: placeNoun | good})
	add(elsewhereWords, token{kind: placeNoun | bad})
	for _, need := range needs {
		for must := range strings.FieldsSeq(need.must) {
			for verb := range strings.FieldsSeq(need.verbs) {
				add(must+verb, token{kind: need.kind})
			}
		}
	}
	byFirst := map[string][]token{}
	for _, t := range known {
		first := t.text[:firstUnit(t.text)]
		byFirst[first] = append(byFirst[first], t)
	}
	for _, list := range byFirst {
		slices.SortFunc(list, func(a, b token) int { return cmp.Or(len(b.text)-len(a.text), cmp.Compare(a.text, b.text)) })
	}
	return byFirst
})

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'A' <= r && r <= 'Z' }

// isWordLetter reports whether the rune is a letter of a script that puts spaces between its words.
func isWordLetter(r rune) bool {
	const afterCyrillic = 0x530
	isEuropean := 'À' <= r && r < afterCyrillic
	return isLetter(r) || isEuropean && unicode.IsLetter(r)
}

// span returns the length of the text's first run of runes that pass the test.
func span(text string, test func(rune) bool) int {
	for i, r := range text {
		if !test(r) {
			return i
		}
	}
	return len(text)
}

// firstUnit returns the length of the text's first word, or else of its first character.
func firstUnit(text string) int {
	size := span(text, isWordLetter)
	if size == 0 {
		_, size = utf8.DecodeRuneInString(text)
		return size
	}
	if rest, ok := strings.CutPrefix(text[size:], "'"); ok && span(rest, isLetter) > 0 {
		size += 1 + span(rest, isLetter)
	}
	return size
}

// isSeparator leaves out the signs of doubt and of other notations, which must not pass unread.
func isSeparator(r rune) bool {
	if r == ' ' {
		return true
	}
	isSign := unicode.IsSpace(r) || unicode.IsPunct(r) || strings.ContainsRune("=<>|~`", r)
	return isSign && !strings.ContainsRune("?#%·・", r)
}

// lex cuts a folded text into tokens. Spaces, quotes and brackets leave none.
func lex(text string) tokens {
	ts := make(tokens, 0, min(len(text)/4+1, 32))
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
			continue
		}
		t := nextToken(text[at:])
		t.start = at
		at += len(t.text)
		t.end = at
		switch {
		case t.kind == unknown && isPegRun(t.text):
			ts = append(ts, pegsOf(t)...)
		case t.text == "A" && !ts.last().is(numeral) && startsWithWord(text[at:]):
			t.kind = article
			ts = append(ts, t)
		case t.text == "?" && endsPhrase(text, t):
			t.kind = question
			ts = append(ts, t)
		case t.text == "-" && strings.HasPrefix(text[at:], " "):
			t.kind = comma
			ts = append(ts, t)
		case t.kind != 0:
			ts = append(ts, t)
		}
	}
	return ts
}

func endsPhrase(text string, t token) bool {
	previous, _ := utf8.DecodeLastRuneInString(text[:t.start])
	rest := strings.TrimLeft(text[t.end:], "?!")
	endsWord := t.start > 0 && (!isSeparator(previous) || strings.ContainsRune(")]】", previous))
	isAtEnd := rest == "" || rest[0] == ' ' || span(rest, isDigit) > 2
	return endsWord && isAtEnd
}

func startsWithWord(text string) bool {
	rest, spaced := strings.CutPrefix(text, " ")
	return spaced && span(rest, isLetter) > 1
}

func nextToken(text string) token {
	if figures := text[:span(text, isDigit)]; figures != "" {
		return numberToken(figures)
	}
	first := text[:firstUnit(text)]
	if size := span(text, func(r rune) bool { return isDigit(r) || isLetter(r) }); size > len(first) && isID(text[:size]) {
		return token{kind: unknown, text: text[:size]}
	}
	switch first {
	case ",", ";", "、", "|", "\t":
		return token{kind: comma, text: first}
	case ".", "!", "。":
		return token{kind: fullStop, text: first}
	case ":", "=":
		return token{kind: colon, text: first}
	case "(", "#":
		return token{kind: remarkStart, text: first}
	}
	if strings.HasPrefix(text, "//") {
		return token{kind: remarkStart, text: "//"}
	}
	for _, t := range vocabulary()[first] {
		if startsWithPhrase(text, t.text) {
			return t
		}
	}
	if r, _ := utf8.DecodeRuneInString(first); isSeparator(r) {
		return token{text: first}
	}
	return token{kind: unknown, text: first}
}

func numberToken(figures string) token {
	if len(figures) > 2 {
		return token{kind: longNumber, text: figures}
	}
	value, _ := strconv.Atoi(figures)
	return token{kind: number | numeral, value: value, text: figures}
}

// isID reports whether letters and digits are too many to be a guess with its clue, as those of a game's id are.
func isID(word string) bool { return len(word) > game.MaxLength+len("1A2B") }

func startsWithPhrase(text, phrase string) bool {
	if len(text) < len(phrase) {
		return false
	}
	for i := range len(phrase) {
		joins := phrase[i] == ' ' && (text[i] == '-' || text[i] == '_')
		if text[i] != phrase[i] && !joins {
			return false
		}
	}
	last := strings.LastIndexAny(phrase, " .") + 1
	return !isLetter(rune(phrase[len(phrase)-1])) || firstUnit(text[last:]) == len(phrase)-last
}

func isPegRun(word string) bool {
	mayBe := len(word) <= game.MaxLength && len(word) > 1 && strings.IndexByte("ABCHSW", word[0]) >= 0
	return mayBe && slices.ContainsFunc(letterPairs, func(pair string) bool { return strings.Trim(word, pair) == "" })
}

func pegsOf(run token) tokens {
	var pegs tokens
	for i := range len(run.text) {
		t := nextToken(run.text[i : i+1])
		t.start = run.start + i
		t.end = t.start + 1
		pegs = append(pegs, t)
	}
	return pegs
}
