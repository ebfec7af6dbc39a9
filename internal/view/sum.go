package view

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
)

// citedCounts states the counts of a step's turns, the first in full, and returns them too.
func (n Narrator) citedCounts(s logic.Step) (string, []int) {
	var parts []string
	var counts []int
	for i := range s.Turns {
		turn := n.turn(s, i)
		count := turn.Present
		full := n.presentClue(turn)
		short := "step.also_present"
		if s.Form == logic.ComparePlaced {
			count = turn.Placed
			full = n.placedClue(turn)
			short = "step.also_placed"
		}
		if i > 0 && count > 0 && counts[0] > 0 {
			full = n.T(short, "guess", n.code(turn.Guess), "count", n.number(count))
		}
		parts = append(parts, full)
		counts = append(counts, count)
	}
	return n.clauses(parts...), counts
}

func (n Narrator) rest(s logic.Step) string {
	clues, counts := n.citedCounts(s)
	total := 0
	for _, count := range counts {
		total += count
	}
	uncounted, twice := n.Clues.Sides(s)
	others := filter(s.Uses, func(f logic.Fact) bool {
		return f.Kind != logic.Out || !slices.ContainsFunc(twice, func(p logic.Part) bool { return p.Symbol == f.Symbol })
	})
	if len(s.Uses)-len(others) < len(twice) {
		return n.Sentences(n.say("step.clues", "clues", clues), n.overlap(s, total, uncounted, twice))
	}
	if len(twice) > 0 { // all that could be counted twice are out
		clues = n.T("step.shared_out", "clues", clues, "symbols", n.parts(twice), "n", len(twice))
		s.Uses = others
	}

	length := n.Clues.Rules.Length
	left := length - total
	args := []any{"clues", clues, "total", n.number(total), "length", n.number(length), "amount", n.amount(length),
		"left", n.number(left), "n", left, "noun", n.noun(1), "facts", n.conclusion(s)}
	switch {
	case left < 0:
		return n.say("step.rest_over", args...)
	case left == 0 && s.Outcome == logic.Enough:
		return n.say("step.rest_none", args...)
	case left == 1 && s.Outcome == logic.Shared && len(s.Uses) == 0:
		return n.say("step.rest_one", append(args, "symbols", locale.Choice(n.Locale, n.symbols(zeroLast(s.Subject))))...)
	}
	key := "step.rest_many"
	if len(s.Turns) == 1 {
		key = "step.rest_single"
	}
	return n.Sentences(n.say(key, append(args, "group", n.group(uncounted))...), n.restConclusion(s, left))
}

func (n Narrator) restConclusion(s logic.Step, left int) string {
	key := "step.follows"
	switch {
	case len(s.Uses) == 0 && s.Outcome == logic.Shared:
		return ""
	case len(s.Uses) == 0:
		key = keyFor(s, "step.that_means", "step.rest_short")
	case s.Outcome == logic.Enough && left == 1:
		key = "step.rest_enough_one"
	case s.Outcome == logic.Enough:
		key = "step.rest_enough"
	case s.Outcome == logic.TooMany:
		key = "step.follows_broken"
	case s.Outcome == logic.TooFew:
		key = "step.rest_too_few"
	}
	return n.say(key, "known", n.statement(withoutPositions(s.Uses)...), "count", n.number(left), "facts", n.conclusion(s))
}

// group names the symbols and the further copies that no guess of a sum has.
func (n Narrator) group(parts []logic.Part) string {
	var symbols string
	copies := false
	for _, part := range parts {
		if part.Skipped > 0 {
			copies = true
		} else {
			symbols += part.Symbol
		}
	}
	list := n.and(n.symbols(zeroLast(symbols)))
	if count := len([]rune(symbols)); count == 0 || count > mostListed {
		list = n.T("step.others", "nouns", n.noun(2))
	}
	switch {
	case copies && symbols == "":
		return n.T("step.extra_copies", "nouns", n.noun(2))
	case copies:
		return n.T("step.or_extra_copies", "symbols", list, "nouns", n.noun(2))
	}
	return list
}

func (n Narrator) overlap(s logic.Step, total int, uncounted, twice []logic.Part) string {
	if s.Outcome == logic.Enough && len(s.Uses) == 0 {
		return n.say("step.overlap_over", "total", n.number(total), "amount", n.amount(n.Clues.Rules.Length),
			"twice", n.parts(twice), "facts", n.conclusion(s))
	}
	key := "step.overlap"
	if len(uncounted) == 0 {
		key = "step.overlap_only"
	}
	return n.Sentences(
		n.say(key, "total", n.number(total), "twice", n.parts(twice), "group", n.group(uncounted)),
		n.reminder(withoutPositions(s.Uses)),
		n.say(keyFor(s, "step.adds_up", "step.adds_up_broken"), "amount", n.amount(n.Clues.Rules.Length), "facts", n.conclusion(s)))
}

func (n Narrator) reminder(facts []logic.Fact) string {
	if len(facts) == 0 {
		return ""
	}
	return n.say("step.reminder", "known", n.statement(facts...))
}

func (n Narrator) parts(parts []logic.Part) string {
	var names []string
	for _, part := range parts {
		names = append(names, n.part(part))
	}
	return n.and(names)
}

func (n Narrator) part(p logic.Part) string {
	symbol := n.symbol(p.Symbol)
	switch {
	case p.Skipped == 0 && p.Copies == 1:
		return symbol
	case p.Skipped == 0:
		return n.T("step.copies", "symbol", symbol, "count", n.number(p.Copies))
	case p.Copies == 1:
		return n.T("step.extra", "symbol", symbol)
	}
	return n.T("step.more_copies", "symbol", symbol, "count", n.number(p.Copies))
}

func (n Narrator) comparison(s logic.Step) string {
	clues, counts := n.citedCounts(s)
	first, second := n.Clues.Sides(s)
	if len(first)+len(second) == 0 {
		return n.say("step.alike", "clues", clues, "nouns", n.noun(2))
	}
	uses := s.Uses
	if s.Form == logic.Compare {
		uses = withoutPositions(uses)
	}
	leader := n.turn(s, slices.Index(counts, slices.Max(counts))).Guess
	gap := slices.Max(counts) - slices.Min(counts)
	key := keyFor(s, "step.ahead", "step.ahead_broken")
	if gap == 0 {
		key = keyFor(s, "step.level", "step.level_broken")
	}
	return n.Sentences(n.say("step.clues", "clues", clues), n.difference(s, first, second), n.reminder(uses),
		n.say(key, "guess", n.code(leader), "count", n.number(gap), "facts", n.statement(s.Facts...)))
}

// difference says what sets the two guesses of a comparison apart.
func (n Narrator) difference(s logic.Step, first, second []logic.Part) string {
	if s.Form == logic.ComparePlaced {
		var places []string
		for _, part := range first {
			places = append(places, n.place(part.Position))
		}
		return n.say("step.differ_at", "places", n.and(places), "n", len(places))
	}
	var sides []string
	addSide := func(guess game.Code, parts []logic.Part) {
		if len(parts) > 0 {
			sides = append(sides, n.T("step.side", "guess", n.code(guess), "symbols", n.parts(parts)))
		}
	}
	addSide(n.turn(s, 0).Guess, first)
	addSide(n.turn(s, 1).Guess, second)
	return n.say("step.differ", "sides", n.Join(sides, "step.comma", "step.against"))
}
