package room

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
)

// No two of these look or sound much alike.
const (
	codeSymbols = "2345679CFHKMQRWY"
	codeLength  = 6
)

// randomText reads the runtime's generator, which is ChaCha8 seeded by the system.
func randomText(symbols string, length int) (text string) {
	for range length {
		text += string(symbols[rand.IntN(len(symbols))])
	}
	return text
}

// cleanCode reads a code as people type it: in any case or width, and in groups.
func cleanCode(typed string) string {
	return strings.ReplaceAll(string(game.Clean(typed)), "-", "")
}

func disturbsText(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	isFiller := r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !isFiller
}

// rename gives a seat a typed name, with a number if another seat has it.
// It refuses one that is blank or long, or would disturb the text around it.
func (r *room) rename(own *seat, o Order) error {
	name := norm.NFC.String(strings.Join(strings.Fields(o.Name), " "))
	isLong := utf8.RuneCountInString(name) > longestName
	isBlank := !strings.ContainsFunc(name, isVisible)
	if isBlank || isLong || strings.ContainsFunc(name, disturbsText) {
		return refuse.BadName
	}
	own.Name = name
	clashes := func(s *seat) bool { return s != own && strings.EqualFold(s.Name, own.Name) }
	for n := 2; slices.ContainsFunc(r.seated(), clashes); n++ {
		own.Name = name + " " + strconv.Itoa(n)
	}
	return nil
}
