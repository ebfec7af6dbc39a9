package notation

import (
	"slices"
	"strings"
	"sync"
	"unicode"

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

func (c hue) symbol() rune { return []rune(c.emoji)[0] }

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

// usedColours returns the symbols of a record in colours, and none for any other.
func (d Draft) usedColours() []rune {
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

// InColours reports whether the guesses are all colours.
func (d Draft) InColours() bool { return len(d.usedColours()) > 0 }

// Palette returns the alphabet of a record in colours, pictures or words, and is empty for any other record.
// Colours that no guess has are added from the usual sets, up to the given size.
func (d Draft) Palette(size int) string {
	used := d.usedColours()
	if len(used) == 0 {
		return d.namedSymbols()
	}
	symbols := withUsualColours(used, size)
	slices.SortStableFunc(symbols, func(a, b rune) int { return colourIndex(a) - colourIndex(b) })
	return string(symbols)
}

func colourIndex(symbol rune) int {
	return slices.IndexFunc(colours, func(c hue) bool { return strings.ContainsRune(c.emoji, symbol) })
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
func colourOf(symbol rune, alphabet string) (hue, bool) {
	index := colourIndex(symbol)
	if symbol == 'K' && strings.ContainsRune(alphabet, 'B') {
		index = black
	}
	if index < 0 {
		index = slices.IndexFunc(colours, func(c hue) bool { return c.initial() == symbol })
	}
	if index < 0 {
		return hue{}, false
	}
	return colours[index], true
}

func (c hue) initial() rune { return unicode.ToUpper(rune(c.english[0])) }
