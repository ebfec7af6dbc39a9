package notation

// A code has one character for each symbol, so a colour gets its emoji,
// and any other word one of its letters.

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// A hue's first emoji is its symbol in a code that is written in names.
type hue struct {
	emoji                            string // round, square and heart, where there are such
	english, simplified, traditional string
}

// colours begins with the six that most programs use.
var colours = []hue{
	{"🔴🟥❤", "red", "红", "紅"},
	{"🟠🟧🧡", "orange", "橙 橘", "橙 橘"},
	{"🟡🟨💛", "yellow", "黄", "黃"},
	{"🟢🟩💚", "green", "绿", "綠"},
	{"🔵🟦💙", "blue", "蓝", "藍"},
	{"🟣🟪💜", "purple", "紫", "紫"},
	{"⚫⬛🖤", "black", "黑", "黑"},
	{"⚪⬜🤍", "white", "白", "白"},
	{"🟤🟫🤎", "brown", "棕 褐 咖啡", "棕 褐 咖啡"},
	{"🩷", "pink", "粉 粉红色", "粉 粉紅色"},
	{"🩶", "grey gray", "灰", "灰"},
	{"🩵", "cyan", "青", "青"},
	{"💗", "magenta", "洋红 品红", "洋紅 品紅"},
	{"🪻", "violet", "紫罗兰", "紫羅蘭"},
	{"🫐", "indigo", "靛", "靛"},
	{"🍏", "lime", "青柠", "萊姆"},
	{"🔷", "teal", "碧", "碧"},
	{"🔶", "gold", "金", "金"},
	{"🔘", "silver", "银", "銀"},
}

// coloursByName finds the symbol for a folded name. An emoji is its own symbol.
var coloursByName = sync.OnceValue(func() map[string]rune {
	symbols := map[string]rune{}
	for _, c := range colours {
		first := []rune(c.emoji)[0]
		for _, emoji := range c.emoji {
			symbols[string(emoji)] = emoji
		}
		for name := range strings.FieldsSeq(game.Fold(c.english) + " " + c.simplified + " " + c.traditional) {
			symbols[name] = first
			symbols[name+"色"] = first
		}
	}
	return symbols
})

func colourIndex(emoji rune) int {
	return slices.IndexFunc(colours, func(c hue) bool { return strings.ContainsRune(c.emoji, emoji) })
}

// colourOf returns the index of the colour that a symbol stands for, or -1.
// It is an emoji, or an English initial.
func colourOf(symbol rune, alphabet string) int {
	if symbol == 'K' && strings.ContainsRune(alphabet, 'B') {
		symbol = '⚫'
	}
	initial := unicode.ToLower(symbol)
	return max(colourIndex(symbol), slices.IndexFunc(colours, func(c hue) bool { return rune(c.english[0]) == initial }))
}

// symbols returns those of all the guesses, one after another.
func (d Draft) symbols() string {
	var all strings.Builder
	for _, t := range d.turns {
		all.WriteString(string(t.code))
	}
	return all.String()
}

// InColours reports whether the guesses are all colours.
func (d Draft) InColours() bool {
	all := d.symbols()
	return all != "" && !strings.ContainsFunc(all, func(symbol rune) bool { return colourIndex(symbol) < 0 })
}

// Palette returns the alphabet of a record in colours, pictures or words,
// and is empty for any other record.
// Colours that no guess has are added from the usual sets, in the form of the first emoji,
// up to the given size.
func (d Draft) Palette(size int) string {
	if !d.InColours() {
		named := strings.Join(slices.Sorted(maps.Keys(d.names)), "")
		if strings.Trim(d.symbols(), named) != "" {
			return ""
		}
		return named
	}
	used := []rune(d.symbols())
	form := slices.Index([]rune(colours[colourIndex(used[0])].emoji), used[0])
	usual := "🔴🟠🟡🟢🔵🟣⚫⚪🟤🩷🩶🩵"
	if strings.ContainsAny(string(used), "⚫⬛🖤⚪⬜🤍") {
		usual = "🔴🟡🟢🔵⚫⚪" + usual // as on the board game
	}
	used = sortedSet(used)
	for _, emoji := range usual {
		if c := colours[colourIndex(emoji)]; len(used) < size && !strings.ContainsAny(c.emoji, string(used)) {
			forms := []rune(c.emoji)
			used = append(used, forms[min(form, len(forms)-1)])
		}
	}
	slices.SortStableFunc(used, func(a, b rune) int { return colourIndex(a) - colourIndex(b) })
	return string(used)
}

// Names are the words that a record has for its symbols, by symbol.
type Names map[string]string

// Unspell puts the symbols in place of their names.
// A name that holds another, as "upper" does "up", goes first.
func (n Names) Unspell(text string) string {
	var pairs []string
	for _, symbol := range slices.SortedFunc(maps.Keys(n), func(a, b string) int { return len(n[b]) - len(n[a]) }) {
		pairs = append(pairs, n[symbol], symbol)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Spell returns a code in the names, or as it is if there are none.
func (n Names) Spell(code game.Code) string {
	var words []string
	gap := "" // Chinese names of one character are written together
	for _, symbol := range code {
		name := cmp.Or(n[string(symbol)], string(symbol))
		first, size := utf8.DecodeRuneInString(name)
		if len(n) > 0 && (size < len(name) || !unicode.Is(unicode.Han, first)) {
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
	all, written, isInColours := Names{}, "", true
	for _, symbol := range strings.Split(alphabet, "") {
		// Names may come from a request, so only plain words pass.
		name := d.names[symbol]
		if name == symbol || name != "" && len(name) <= longestName && span(name, unicode.IsLetter) == len(name) {
			all[symbol] = name
			written += game.Fold(name)
			isInColours = isInColours && coloursByName()[game.Fold(name)] != 0
		}
	}
	if len(all) == 0 {
		return nil
	}
	for _, symbol := range alphabet {
		at := colourOf(symbol, alphabet)
		if at < 0 || !isInColours || all[string(symbol)] != "" {
			continue
		}
		usual := colours[at].simplified
		switch {
		case strings.ContainsAny(written, "紅黃綠藍"):
			usual = colours[at].traditional
		case strings.ContainsFunc(written, isLetter):
			usual = colours[at].english
		}
		all[string(symbol)] = strings.Fields(usual)[0]
	}
	return all
}

// codeOf returns the code that some written symbols are, and notes their names.
func (n Names) codeOf(symbols []string, s shape) (code game.Code) {
	for _, written := range symbols {
		symbol := n.symbolOf(written, s)
		if symbol != written || s.class == wordClass {
			n[symbol] = strings.ToLower(written)
		}
		code += game.Code(symbol)
	}
	return code
}

// symbolOf gives a colour its emoji, or its initial if the alphabet has that.
// A word gets the first of its letters that is free.
func (n Names) symbolOf(written string, s shape) string {
	if emoji := coloursByName()[written]; s.class == colourClass && emoji != 0 {
		for _, symbol := range s.alphabet {
			if isLetter(symbol) && colourOf(symbol, s.alphabet) == colourIndex(emoji) {
				return string(symbol)
			}
		}
		return string(emoji)
	}
	for _, symbol := range strings.Split(written+"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "") {
		if s.class != wordClass || n[symbol] == "" || game.Fold(n[symbol]) == written {
			return symbol
		}
	}
	return written
}
