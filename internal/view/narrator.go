package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Narrator puts the clues of one game, and the reasoning about them, into words.
type Narrator struct {
	*View
	logic.Clues
	Show    Show           // the way in force
	Names   notation.Names // of a record's colours
	Colours bool           // its symbols stand for pegs
}

func (v *View) narrator(name string, rules game.Rules, turns []game.Turn) Narrator {
	usual := Show(game.Style(name))
	hasPegs := usual == Pegs && strings.Trim(rules.Alphabet, "12345678") == ""
	return Narrator{
		View:    v,
		Clues:   logic.Clues{Rules: rules, Turns: turns},
		Show:    cmp.Or(v.Show, usual),
		Colours: hasPegs,
	}
}

// NarratorOfGame returns one for the clues that a game has given.
func (v *View) NarratorOfGame(s match.State) Narrator { return v.narrator(s.Game, s.Rules, s.Known) }

// NarratorOf returns one for a game from elsewhere.
func (v *View) NarratorOf(r coach.Reading) Narrator {
	n := v.narrator(r.Game, r.Rules, r.Turns)
	n.Names = r.Names
	n.Colours = n.Colours || r.Colours
	n.Show = cmp.Or(Show(r.Only()), n.Show)
	n.PlacedOnly = n.Show == PlacedOnly
	return n
}

func (n Narrator) code(code game.Code) string { return n.Names.Spell(code) }

func (n Narrator) symbol(s string) string { return n.code(game.Code(s)) }

func (n Narrator) symbols(all string) []string { return each(strings.Split(all, ""), n.symbol) }

// noun is what so many symbols are called.
func (n Narrator) noun(count int) string {
	key := bySymbols(n.Rules, "noun.digit", "noun.letter", "noun.symbol")
	switch {
	case n.Names != nil && n.Colours:
		key = "step.colour"
	case n.Names != nil: // other words, for which letters stand
		key = "noun.symbol"
	}
	return n.T(key, "n", count)
}

// number is a word, so that a count is never taken for a symbol.
func (v *View) number(count int) string {
	if count < 0 || count > game.MaxLength {
		return fmt.Sprint(count)
	}
	return v.T(fmt.Sprint("number.", count))
}

// amount is "two digits".
func (n Narrator) amount(count int) string {
	return n.T("step.amount", "count", n.number(count), "noun", n.noun(count))
}

func (n Narrator) place(position int) string { return n.T(fmt.Sprint("nth.", position)) }

func (n Narrator) and(items []string) string { return locale.List(n.Locale, items) }

func (n Narrator) quoted(text string) string { return n.T("list.quoted", "text", text) }

// nor lists what follows a "not".
func (n Narrator) nor(items []string) string { return n.Join(items, "list.comma", "step.nor") }

// clauses joins parts of a sentence, with a comma before the last unless they are two and short.
func (n Narrator) clauses(parts ...string) string {
	parts = Lines(parts...)
	hasList := func(s string) bool {
		return strings.Contains(s, n.T("list.and")) || strings.Contains(s, n.T("step.nor"))
	}
	if len(parts) == 2 && !hasList(parts[0]+parts[1]) {
		return n.Join(parts, "step.comma", "step.and")
	}
	return n.Join(parts, "step.comma", "step.comma_and")
}
