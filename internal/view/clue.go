package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/notation"
)

// A Show is a way to write a clue.
type Show string

// The ways to write a clue.
const (
	Counts Show = "counts"
	AB     Show = "ab"
	Pegs   Show = "pegs"
	// These are for a record whose clues have no other count. No player chooses them.
	PlacedOnly  Show = "placed"
	PresentOnly Show = "present"
	sentences   Show = "sentences" // of a lock's puzzle
)

// Shows lists the ways that a player may choose.
var Shows = []Show{Counts, AB, Pegs}

// ParseShow returns the way that a text names, or else the empty one.
func ParseShow(text string) Show {
	if slices.Contains(Shows, Show(text)) {
		return Show(text)
	}
	return ""
}

// NewAssistant returns an assistant that takes bare numbers in the order that counts are shown.
func (v *View) NewAssistant(source coach.Source) (coach.Assistant, error) {
	return coach.NewAssistant(source, v.narrator(cmp.Or(source.Game, coach.UsualGame), game.Rules{}, nil).Bare())
}

// Bare returns what the numbers in a typed clue mean if they have no labels.
func (n Narrator) Bare() notation.Order {
	if n.Show == Counts {
		return notation.PresentPlaced
	}
	return notation.PlacedMisplaced
}

// A Look is how the symbols and clues of one game are drawn.
type Look struct {
	Show    Show     `json:"show"`
	Present string   `json:"present"` // what the two counts are called
	Placed  string   `json:"placed"`
	Colours bool     `json:"colours"` // each symbol, from 1 to 8, stands for the colour of a peg
	Keys    []string `json:"keys"`    // the rows of a keypad
}

// Look returns how the game is drawn.
func (n Narrator) Look() Look {
	present, placed := n.Labels()
	return Look{
		Show:    n.Show,
		Present: present,
		Placed:  placed,
		Colours: n.Colours,
		Keys:    keypad(n.Rules),
	}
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

// Labels returns what the two counts are called.
func (n Narrator) Labels() (present, placed string) {
	return n.T(bySymbols(n.Rules, "clue.present_digits", "clue.present_letters", "clue.present")), n.T("clue.placed")
}

// Legend says how to read a clue. It is empty for sentences, which speak for themselves.
func (n Narrator) Legend() string {
	present, _ := n.Labels()
	return n.T("legend."+string(n.Show), "present", present, "symbols", n.noun(2), "symbol", n.noun(1))
}

// Clue writes a clue.
func (n Narrator) Clue(clue game.Clue) string {
	present, placed := n.Labels()
	present += " " + strconv.Itoa(clue.Present)
	placed += " " + strconv.Itoa(clue.Placed)
	switch n.Show {
	case AB:
		return clue.String()
	case Pegs:
		return pegs(clue, n.Rules.Length, "●", "○", "·")
	case PlacedOnly:
		return placed
	case PresentOnly:
		return present
	case sentences:
		return n.lockClue(clue)
	}
	return n.T("clue.pair", "present", present, "placed", placed)
}

// lockClue says a clue as the "crack the lock" puzzles do.
func (n Narrator) lockClue(clue game.Clue) string {
	misplaced := clue.Present - clue.Placed
	switch {
	case clue.Present == 0:
		return n.say("lock.none")
	case misplaced == 0:
		return n.say("lock.placed", "amount", n.amount(clue.Present), "n", clue.Present)
	case clue.Placed == 0:
		return n.say("lock.misplaced", "amount", n.amount(clue.Present), "n", clue.Present)
	}
	return n.say("lock.mixed", "amount", n.amount(clue.Present),
		"placed", n.number(clue.Placed), "n", clue.Placed)
}

// pegs are sorted, so they never tell which symbol was right.
func pegs(clue game.Clue, length int, placed, misplaced, absent string) string {
	return strings.Repeat(placed, clue.Placed) +
		strings.Repeat(misplaced, clue.Present-clue.Placed) +
		strings.Repeat(absent, max(length-clue.Present, 0))
}

// Record writes turns in a form that moo reads back.
func (n Narrator) Record(turns []game.Turn) []string { return n.Rows(n.rowsOf(turns)) }

// Rows is Record for the rows of a board that have their clues.
func (n Narrator) Rows(rows []Row) (lines []string) {
	for i, row := range rows {
		if !row.Pending {
			lines = append(lines, n.row(i+1, row))
		}
	}
	return lines
}

func (n Narrator) row(number int, row Row) string {
	return strconv.Itoa(number) + ". " + n.code(row.Guess) + "  " + cmp.Or(row.Sentence, n.Clue(row.Clue))
}

func (n Narrator) rowsOf(turns []game.Turn) []Row {
	rows := make([]Row, len(turns))
	for i, turn := range turns {
		rows[i].Turn = turn
		if n.Show == sentences {
			rows[i].Sentence = n.Clue(turn.Clue)
		}
	}
	return rows
}
