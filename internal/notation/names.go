package notation

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// Names are the words that a record has for its symbols, by symbol.
type Names map[string]string

// Unspell puts the symbols in place of their names. A name that holds another, as "upper" does "up", goes first.
func (n Names) Unspell(text string) string {
	var pairs []string
	for _, symbol := range slices.SortedFunc(maps.Keys(n), func(a, b string) int { return len(n[b]) - len(n[a]) }) {
		pairs = append(pairs, n[symbol], symbol)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Spell returns a code in the names, or as it is if there are none.
func (n Names) Spell(code game.Code) string {
	if len(n) == 0 {
		return string(code)
	}
	var words []string
	gap := "" // Chinese names of one character are written together
	for _, symbol := range code {
		name, ok := n[string(symbol)]
		if !ok {
			name = string(symbol)
		}
		if first, size := utf8.DecodeRuneInString(name); size < len(name) || !unicode.Is(unicode.Han, first) {
			gap = " "
		}
		words = append(words, name)
	}
	return strings.Join(words, gap)
}

// Names returns a name for each symbol of the alphabet, in the language of those that the record has.
// It is nil if the record has none.
func (d Draft) Names(alphabet string) Names {
	const longestName = 40
	all := Names{}
	var written string
	for symbol, name := range d.names {
		// Names may come from a request, so only plain words pass.
		isPlain := name == symbol || len(name) <= longestName && span(name, unicode.IsLetter) == len(name) && name != ""
		isSymbol := utf8.RuneCountInString(symbol) == 1 && strings.Contains(alphabet, symbol)
		if isPlain && isSymbol {
			all[symbol] = name
			written += name
		}
	}
	if len(all) == 0 {
		return nil
	}
	_, isInColours := coloursByName()[game.Fold(all[slices.Min(slices.Collect(maps.Keys(all)))])]
	for _, symbol := range alphabet {
		c, ok := colourOf(symbol, alphabet)
		if !ok || !isInColours || all[string(symbol)] != "" {
			continue
		}
		usual := c.simplified
		switch {
		case strings.ContainsAny(written, "紅黃綠藍"):
			usual = c.traditional
		case strings.ContainsFunc(game.Fold(written), isLetter):
			usual = c.english
		}
		all[string(symbol)] = strings.Fields(usual)[0]
	}
	return all
}

// namedSymbols returns the symbols that stand for words or pictures, if the guesses have no others.
func (d Draft) namedSymbols() string {
	named := strings.Join(slices.Sorted(maps.Keys(d.names)), "")
	for _, e := range d.entries {
		if strings.Trim(string(e.guess), named) != "" {
			return ""
		}
	}
	return named
}

// A spelling gives each colour or word of the guesses one character, as a code has.
type spelling struct {
	class    class
	alphabet string
	names    Names
}

func newSpelling(c class, o Options) spelling {
	s := spelling{class: c, alphabet: o.Alphabet, names: Names{}}
	maps.Copy(s.names, o.Names)
	return s
}

func (s spelling) code(symbols []string) game.Code {
	code := ""
	for _, written := range symbols {
		symbol := s.symbolOf(written)
		if symbol != written || s.class == wordClass {
			s.names[symbol] = strings.ToLower(written)
		}
		code += symbol
	}
	return game.Code(code)
}

// symbolOf gives a colour its emoji, or its initial if the alphabet has that. A word gets the first of its letters that is free.
func (s spelling) symbolOf(written string) string {
	emoji, isColour := coloursByName()[written]
	switch {
	case s.class == colourClass && isColour:
		for _, symbol := range s.alphabet {
			if c, ok := colourOf(symbol, s.alphabet); ok && isLetter(symbol) && strings.ContainsRune(c.emoji, emoji) {
				return string(symbol)
			}
		}
		return string(emoji)
	case s.class != wordClass || utf8.RuneCountInString(written) == 1:
		return written
	}
	for symbol, name := range s.names {
		if game.Fold(name) == written {
			return symbol
		}
	}
	for _, letter := range written + "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" {
		if s.names[string(letter)] == "" && isWordy(letter) {
			return string(letter)
		}
	}
	return written
}
