package notation

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// A colour's first emoji is its symbol in a code that is written in names.
type colour struct {
	emoji                            string // round, square and heart, where there are such
	english, simplified, traditional string
}

// colours begins with the six that most programs use.
var colours = []colour{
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

// Indexes into colours.
const (
	black = 6
	white = 7
)

var (
	programColours = []int{0, 1, 2, 3, 4, 5}
	boardColours   = []int{0, 2, 3, 4, black, white}
	furtherColours = []int{black, white, 8, 9, 10, 11}
)

func (c colour) symbol() rune { return []rune(c.emoji)[0] }

// coloursByName finds the symbol for a folded name. An emoji is its own symbol.
var coloursByName = sync.OnceValue(func() map[string]rune {
	symbols := map[string]rune{}
	for _, c := range colours {
		for _, emoji := range c.emoji {
			symbols[string(emoji)] = emoji
		}
		for name := range strings.FieldsSeq(c.english) {
			symbols[game.Fold(name)] = c.symbol()
		}
		for name := range strings.FieldsSeq(c.simplified + " " + c.traditional) {
			symbols[name] = c.symbol()
			symbols[name+"色"] = c.symbol()
		}
	}
	return symbols
})

// Names are the words that a record has for its symbols, by symbol.
type Names map[string]string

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

// usedColours returns the symbols of a record in colours, and none for any other.
func (d *Draft) usedColours() []rune {
	var used []rune
	for _, e := range d.entries {
		for _, symbol := range e.guess {
			if colourIndex(symbol) < 0 {
				return nil
			}
			if !slices.Contains(used, symbol) {
				used = append(used, symbol)
			}
		}
	}
	return used
}

// Palette returns the alphabet of a record in colours, and is empty for any other record.
// Colours that no guess has are added from the usual sets, up to the given size.
func (d *Draft) Palette(size int) string {
	used := d.usedColours()
	if len(used) == 0 {
		return ""
	}
	symbols := withUsualColours(used, size)
	slices.SortStableFunc(symbols, func(a, b rune) int { return colourIndex(a) - colourIndex(b) })
	return string(symbols)
}

func colourIndex(symbol rune) int {
	return slices.IndexFunc(colours, func(c colour) bool { return strings.ContainsRune(c.emoji, symbol) })
}

// withUsualColours adds emoji of the same form as the first one.
func withUsualColours(used []rune, size int) []rune {
	form := slices.Index([]rune(colours[colourIndex(used[0])].emoji), used[0])
	isUsed := func(index int) bool {
		return slices.ContainsFunc(used, func(symbol rune) bool { return colourIndex(symbol) == index })
	}
	usual := programColours
	if isUsed(black) || isUsed(white) {
		usual = boardColours
	}
	for _, index := range slices.Concat(usual, programColours, furtherColours) {
		forms := []rune(colours[index].emoji)
		if len(used) < size && !isUsed(index) {
			used = append(used, forms[min(form, len(forms)-1)])
		}
	}
	return used
}

// colourOf returns the colour that a symbol of the alphabet stands for: an emoji, or the initial of an English name.
func colourOf(symbol rune, alphabet string) (colour, bool) {
	index := colourIndex(symbol)
	if symbol == 'K' && strings.ContainsRune(alphabet, 'B') {
		index = black
	}
	if index < 0 {
		index = slices.IndexFunc(colours, func(c colour) bool { return c.initial() == symbol })
	}
	if index < 0 {
		return colour{}, false
	}
	return colours[index], true
}

func (c colour) initial() rune { return unicode.ToUpper(rune(c.english[0])) }

// Names returns a name for each colour of the alphabet, in the language of those that the record has.
// It is nil if the record has none.
func (d *Draft) Names(alphabet string) Names {
	all := Names{}
	var written string
	for symbol, name := range d.names {
		// Names may come from a request, so only those of colours pass.
		_, isColour := coloursByName()[game.Fold(name)]
		isSymbol := utf8.RuneCountInString(symbol) == 1 && strings.Contains(alphabet, symbol)
		if isColour && isSymbol {
			all[symbol] = name
			written += name
		}
	}
	if len(all) == 0 {
		return nil
	}
	suffix := ""
	if strings.Count(written, "色") == len(all) {
		suffix = "色"
	}
	for _, symbol := range alphabet {
		c, ok := colourOf(symbol, alphabet)
		if !ok || all[string(symbol)] != "" {
			continue
		}
		usual := c.simplified
		switch {
		case strings.ContainsAny(written, "紅黃綠藍"):
			usual = c.traditional
		case strings.ContainsFunc(game.Fold(written), isLetter):
			usual = c.english
		}
		all[string(symbol)] = strings.Fields(usual)[0] + suffix
	}
	return all
}

// spellIn writes the draft's colours as their English initials, if each has its own in the alphabet.
func (d *Draft) spellIn(alphabet string) {
	initials := map[rune]rune{}
	names := Names{}
	for _, symbol := range d.usedColours() {
		initial := colours[colourIndex(symbol)].initial()
		if colourIndex(symbol) == black && strings.ContainsRune(alphabet, 'K') {
			initial = 'K'
		}
		if names[string(initial)] != "" || !strings.ContainsRune(alphabet, initial) {
			return
		}
		initials[symbol] = initial
		names[string(initial)] = d.names.Spell(game.Code(symbol))
	}
	if len(initials) == 0 {
		return
	}
	for i, e := range d.entries {
		d.entries[i].guess = game.Code(strings.Map(func(symbol rune) rune { return initials[symbol] }, string(e.guess)))
	}
	d.names = names
}
