package room

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"golang.org/x/text/unicode/norm"
)

// No two of these look or sound much alike. As they are 16, each is as likely as any other.
const (
	codeSymbols = "2345679CFHKMQRWY"
	codeLength  = 6
)

func (h *Hub) randomText(symbols string, length int) string {
	text := make([]byte, length)
	sure(io.ReadFull(h.host.Random, text))
	for i, b := range text {
		text[i] = symbols[int(b)%len(symbols)]
	}
	return string(text)
}

// sure is for what can't fail: the JSON of plain data, and a server's randomness, which is crypto/rand.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cleanCode reads a code as people type it: in any case or width, and in groups.
func cleanCode(typed string) string {
	return strings.ReplaceAll(string(game.Clean(typed)), "-", "")
}

// cleanName returns a name as it is shown, unless it is blank or long, or would disturb the text around it.
func cleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	isLong := utf8.RuneCountInString(name) > longestName
	if isLong || strings.ContainsFunc(name, disturbsText) || !strings.ContainsFunc(name, isVisible) {
		return "", ErrBadName
	}
	return name, nil
}

func disturbsText(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func isVisible(r rune) bool {
	const blankBraille = '\u2800'
	isFiller := r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !isFiller
}

// rename gives a seat a typed name, with a number if another seat has it.
func (r *room) rename(own *seat, typed string) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	own.Name = name
	clashes := func(s *seat) bool { return s != own && strings.EqualFold(s.Name, own.Name) }
	for n := 2; slices.ContainsFunc(r.seated(), clashes); n++ {
		own.Name = name + " " + strconv.Itoa(n)
	}
	return nil
}
