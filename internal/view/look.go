package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A Look is how the symbols and clues of one game are drawn.
type Look struct {
	Show    Show     `json:"show"`
	Present string   `json:"present"` // what the two counts are called
	Placed  string   `json:"placed"`
	Colours bool     `json:"colours"` // each symbol, from 1 to 8, stands for the colour of a peg
	Keys    []string `json:"keys"`    // the rows of a keypad
}

// Look returns how a style is drawn.
func (v *View) Look(style Style) Look {
	present, placed := v.Labels(style.Rules)
	return Look{Show: style.Show, Present: present, Placed: placed, Colours: style.Colours, Keys: keypad(style.Rules)}
}

func keypad(rules game.Rules) (keys []string) {
	const longestRow, oneRow = 10, 6
	if rules.Alphabet == "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		return strings.Fields("QWERTYUIOP ASDFGHJKL ZXCVBNM")
	}
	symbols := []rune(rules.Alphabet)
	if len(symbols) <= oneRow {
		return []string{rules.Alphabet}
	}
	rows := max((len(symbols)+longestRow-1)/longestRow, 2)
	for row := range slices.Chunk(symbols, (len(symbols)+rows-1)/rows) {
		keys = append(keys, string(row))
	}
	return keys
}
