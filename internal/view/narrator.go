package view

import (
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Narrator puts the reasoning about some clues into words.
type Narrator struct {
	*View
	Clues logic.Clues
	Names notation.Names // of a record's colours
}

// narrator returns one for some turns of a game.
func (v *View) narrator(s Style, turns []game.Turn) Narrator {
	return Narrator{v, logic.Clues{Rules: s.Rules, Turns: turns, PlacedOnly: s.Show == PlacedOnly}, s.Names}
}

// NarratorOf returns one for a game from elsewhere.
func (v *View) NarratorOf(r coach.Reading) Narrator { return v.narrator(v.StyleOfReading(r), r.Turns) }

// NarratorOfGame returns one for the clues that a game has given.
func (v *View) NarratorOfGame(s match.State) Narrator { return v.narrator(v.StyleOf(s), s.Known()) }

// say is T for whole sentences. Their pieces may start with a word or a
// symbol, so capitals and the spaces around Chinese are settled last.
func (v *View) say(key string, args ...any) string {
	text := []rune(v.T(key, args...))
	if v.Language == locale.English {
		return withCapitals(text)
	}
	return spacedOut(closedUp(text))
}

func (n Narrator) code(code game.Code) string { return n.Names.Spell(code) }

func (n Narrator) symbol(s string) string { return n.code(game.Code(s)) }

func (n Narrator) symbols(all string) []string {
	var spelled []string
	for _, s := range all {
		spelled = append(spelled, n.symbol(string(s)))
	}
	return spelled
}

func (n Narrator) noun(count int) string {
	if n.Names != nil {
		return n.T("step.colour", "n", count)
	}
	return n.View.noun(n.Clues.Rules, count)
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
