package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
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

// A Style is how the clues of one game are written.
type Style struct {
	Show    Show
	Rules   game.Rules
	Names   notation.Names // of a record's colours
	Colours bool           // its symbols stand for pegs

	sentences bool // in place of Show
}

func (v *View) style(name string, rules game.Rules) Style {
	usual := Show(game.Style(name))
	hasPegs := usual == Pegs && strings.Trim(rules.Alphabet, "12345678") == ""
	return Style{Show: cmp.Or(v.Show, usual), Rules: rules, Colours: hasPegs}
}

// StyleOf returns the style in force for a game.
func (v *View) StyleOf(s match.State) Style { return v.style(s.Game, s.Rules) }

// StyleOfReading returns the style in force for a game from elsewhere.
func (v *View) StyleOfReading(r coach.Reading) Style {
	style := v.style(r.Game, r.Rules)
	style.Names = r.Names
	style.Colours = style.Colours || r.Colours
	style.Show = cmp.Or(Show(r.Only()), style.Show)
	return style
}

// NewAssistant returns an assistant that takes bare numbers in the order that counts are shown.
func (v *View) NewAssistant(source coach.Source) (coach.Assistant, error) {
	return coach.NewAssistant(source, v.style(cmp.Or(source.Game, coach.UsualGame), game.Rules{}).Bare())
}

// Bare returns what the numbers in a typed clue mean if they have no labels.
func (s Style) Bare() notation.Order {
	if s.Show == Counts {
		return notation.PresentPlaced
	}
	return notation.PlacedMisplaced
}

// Labels returns what the two counts are called.
func (v *View) Labels(rules game.Rules) (present, placed string) {
	return v.T(bySymbols(rules, "clue.present_digits", "clue.present_letters", "clue.present")), v.T("clue.placed")
}

// Legend says how to read a clue, unless it speaks for itself.
func (v *View) Legend(s Style) string {
	if s.sentences {
		return ""
	}
	present, _ := v.Labels(s.Rules)
	return v.T("legend."+string(s.Show), "present", present, "symbols", v.noun(s.Rules, 2), "symbol", v.noun(s.Rules, 1))
}

// Clue writes a clue.
func (v *View) Clue(clue game.Clue, s Style) string {
	if s.sentences {
		return v.narrator(s, nil).lockClue(clue)
	}
	present, placed := v.Labels(s.Rules)
	placed += " " + strconv.Itoa(clue.Placed)
	switch s.Show {
	case AB:
		return clue.String()
	case Pegs:
		return pegs(clue, s.Rules.Length, "●", "○", "·")
	case PlacedOnly:
		return placed
	case PresentOnly:
		return present + " " + strconv.Itoa(clue.Present)
	}
	return v.T("clue.pair", "present", present+" "+strconv.Itoa(clue.Present), "placed", placed)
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
	return n.say("lock.mixed", "amount", n.amount(clue.Present), "placed", n.number(clue.Placed), "n", clue.Placed)
}

// pegs are sorted, so they never tell which symbol was right.
func pegs(clue game.Clue, length int, placed, misplaced, absent string) string {
	return strings.Repeat(placed, clue.Placed) +
		strings.Repeat(misplaced, clue.Present-clue.Placed) +
		strings.Repeat(absent, max(length-clue.Present, 0))
}

// Turn writes a turn in a form that moo reads back.
func (v *View) Turn(number int, turn game.Turn, s Style) string {
	return numbered(number, s.Names.Spell(turn.Guess), v.Clue(turn.Clue, s))
}

// Turns writes a record in a form that moo reads back.
func (v *View) Turns(turns []game.Turn, s Style) []string { return v.Rows(rowsOf(turns), s) }

// Rows is Turns for the rows of a board that have their clues.
func (v *View) Rows(rows []Row, s Style) (lines []string) {
	for i, row := range rows {
		if !row.Pending {
			lines = append(lines, numbered(i+1, s.Names.Spell(row.Guess), cmp.Or(row.Sentence, v.Clue(row.Clue, s))))
		}
	}
	return lines
}

func numbered(number int, guess, clue string) string {
	return strconv.Itoa(number) + ". " + guess + "  " + clue
}
