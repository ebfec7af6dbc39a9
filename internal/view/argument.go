package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
)

// argument tells any step but a what-if.
func (n Narrator) argument(s logic.Step) string {
	switch s.Form {
	case logic.Present:
		turn := n.turn(s, 0)
		return n.count(s, n.presentClue(turn), turn.Present, n.statement(withoutPositions(s.Uses)...))
	case logic.Placed:
		return n.placed(s)
	case logic.Misplaced, logic.Confined:
		return n.misplaced(s)
	case logic.Rest:
		return n.rest(s)
	case logic.Compare, logic.ComparePlaced:
		return n.comparison(s)
	case logic.Trial:
		return n.say(keyFor(s, "step.search", "step.search_broken"), "facts", n.statement(s.Facts...))
	}
	return n.fill(s)
}

// keyFor returns the second key for a step that is a contradiction.
func keyFor(s logic.Step, key, broken string) string {
	if s.Contradiction() {
		return broken
	}
	return key
}

func (n Narrator) turn(s logic.Step, i int) game.Turn { return n.Clues.Turns[s.Turns[i]-1] }

func (n Narrator) presentClue(t game.Turn) string {
	if t.Present == 0 {
		return n.T("step.present_none", "guess", n.code(t.Guess), "nouns", n.noun(2))
	}
	return n.T("step.present", "guess", n.code(t.Guess), "count", n.number(t.Present), "noun", n.noun(t.Present))
}

func (n Narrator) placedClue(t game.Turn) string {
	if t.Placed == 0 {
		return n.T("step.placed_none", "guess", n.code(t.Guess))
	}
	return n.T("step.placed", "guess", n.code(t.Guess), "count", n.number(t.Placed), "noun", n.noun(t.Placed))
}

// count argues from a clue that gives a total, and from what is known of the things that it counts.
func (n Narrator) count(s logic.Step, clue string, total int, known string) string {
	key := "step.so"
	switch {
	case known == "":
		key = keyFor(s, "step.direct", "step.impossible")
	case s.Outcome == logic.Enough && total == 1:
		key = "step.enough_one"
	case s.Outcome == logic.Enough:
		key = "step.enough"
	case s.Outcome == logic.TooMany:
		key = "step.too_many"
	case s.Outcome == logic.TooFew:
		key = "step.too_few"
	}
	return n.say(key, "clue", clue, "known", known, "count", n.number(total), "facts", n.conclusion(s))
}

// conclusion is the step's facts. A long list of all the symbols that are left is not spelled out.
func (n Narrator) conclusion(s logic.Step) string {
	sweeping := s.Form == logic.Length || s.Form == logic.Rest
	if sweeping && s.Outcome == logic.Enough && len(ofKind(s.Facts, logic.Out)) > mostListed {
		parts := []string{n.T("fact.others_out", "nouns", n.noun(2))}
		if s.Form == logic.Rest {
			parts[0] = n.T("fact.untried_out", "nouns", n.noun(2), "n", len(s.Turns))
		}
		if rest := filter(s.Facts, func(f logic.Fact) bool { return f.Kind != logic.Out }); len(rest) > 0 {
			parts = slices.Insert(parts, 0, n.statement(rest...))
		}
		return n.clauses(parts...)
	}
	return n.statement(s.Facts...)
}

// mostListed is the longest list of symbols that is given where "the others" would do.
const mostListed = 7

func (n Narrator) placed(s logic.Step) string {
	turn := n.turn(s, 0)
	byElimination := s.Outcome == logic.Needed || s.Outcome == logic.TooFew
	if !byElimination || len(ofKind(s.Uses, logic.At)) == 0 {
		return n.count(s, n.placedClue(turn), turn.Placed, n.statement(s.Uses...))
	}
	var symbols, places []string
	repeats := false
	for i, symbol := range strings.Split(string(turn.Guess), "") {
		if slices.ContainsFunc(s.Uses, func(f logic.Fact) bool { return n.excludes(f, symbol, i+1) }) {
			symbols = append(symbols, n.symbol(symbol))
			places = append(places, n.place(i+1))
			repeats = repeats || strings.Count(string(turn.Guess), symbol) > 1
		}
	}
	excluded := n.nor(symbols)
	if repeats {
		excluded = n.T("step.cells", "places", n.nor(places), "noun", n.noun(1))
	}
	return n.say(keyFor(s, "step.eliminated", "step.eliminated_broken"), "clue", n.placedClue(turn), "n", turn.Placed,
		"symbols", excluded, "known", n.statement(s.Uses...), "facts", n.statement(s.Facts...))
}

// excludes reports whether a fact keeps a symbol from a position.
func (n Narrator) excludes(f logic.Fact, symbol string, position int) bool {
	switch {
	case f.Kind == logic.At && f.Position == position:
		return f.Symbol != symbol
	case f.Symbol != symbol:
		return false
	case f.Kind == logic.At:
		return !n.Clues.Rules.Repeats
	}
	return f.Kind == logic.Out || f.Kind == logic.NotAt && f.Position == position
}

func (n Narrator) misplaced(s logic.Step) string {
	turn := n.turn(s, 0)
	count := turn.Present - turn.Placed
	clue := n.T("step.misplaced", "guess", n.code(turn.Guess), "count", n.number(count), "noun", n.noun(count))
	if count == 0 {
		clue = n.T("step.misplaced_none", "guess", n.code(turn.Guess), "noun", n.noun(1))
	}
	subject := n.and(n.symbols(s.Subject))
	switch {
	case s.Outcome == logic.TooFew:
		return n.say("step.one_misplaced", "clue", n.presentClue(turn))
	case s.Contradiction() && len(s.Uses) == 0:
		return n.say("step.impossible", "clue", n.clauses(n.presentClue(turn), n.placedClue(turn)))
	case s.Contradiction():
		return n.say("step.misplaced_broken", "clue", clue, "symbols", subject, "known", n.statement(s.Uses...))
	}
	opening := n.say("step.clues", "clues", clue)
	if count > 0 {
		opening = n.say("step.misplaced_found", "clue", clue, "symbols", subject, "known", n.bearingOn(s, s.Subject), "noun", n.noun(1))
	}
	facts := n.statement(s.Facts...)
	settled := symbolsOf(s.Facts)
	if s.Form == logic.Confined && len([]rune(settled)) > 1 {
		return n.Sentences(opening, n.say("step.all_confined", "symbols", n.and(n.symbols(settled)), "guess", n.code(turn.Guess)))
	}
	if s.Form == logic.Confined {
		return n.Sentences(opening, n.say("step.confined", "symbol", n.symbol(s.Facts[0].Symbol), "facts", facts))
	}
	key := "step.follows"
	if s.Facts[0].Kind == logic.Out {
		key = "step.would_be_misplaced"
	}
	return n.Sentences(opening, n.say(key, "known", n.bearingOn(s, settled), "symbols", n.and(n.symbols(settled)), "facts", facts))
}

// bearingOn states the facts that a step uses about some of the symbols of its guess.
func (n Narrator) bearingOn(s logic.Step, symbols string) string {
	row := []rune(n.turn(s, 0).Guess)
	return n.statement(filter(s.Uses, func(f logic.Fact) bool {
		takesItsPlace := f.Kind == logic.At && strings.ContainsRune(symbols, row[f.Position-1])
		return takesItsPlace || strings.Contains(symbols, f.Symbol+f.Symbols)
	})...)
}
