package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
)

// argument tells any step but a what-if. Each can be told as a premise, what is
// known and what follows. The patterns that come up most have shorter sentences.
func (n Narrator) argument(s logic.Step) string {
	var guess game.Code
	if len(s.Turns) > 0 {
		guess = n.turn(s, 0).Guess
	}
	uses := s.Uses
	if slices.Contains([]logic.Form{logic.Present, logic.Length, logic.Rest, logic.Compare}, s.Form) {
		uses = withoutPositions(uses)
	}
	in := n.present(withoutPositions(uses))
	return n.T(n.sentence(s),
		"premise", n.premise(s),
		"guess", n.code(guess),
		"subject", n.and(n.symbols(s.Subject)),
		"place", n.place(s.Position),
		"length", n.number(n.Rules.Length),
		"noun", n.noun(1),
		"words", locale.List(n.Locale, s.Words), "many", len(s.Words),

		// What is known.
		"known", n.statement(uses...),
		"in", in.text, "n", in.count,
		"out", n.absent(uses).text,
		"barred", n.statement(ofKind(uses, logic.NotAt)...),

		// What follows.
		"facts", n.conclusion(s),
		"found", n.present(s.Facts).text,
		"lost", n.absent(s.Facts).text,
		"symbol", n.listOf(symbolsOf(s.Facts)).text,
		"places", n.and(n.places(s.Facts)), "seats", len(s.Facts),
	)
}

// sentence returns the key of a step's message.
func (n Narrator) sentence(s logic.Step) string {
	cites := len(s.Uses) > 0
	switch {
	case n.Rules.Words && (s.Form == logic.Listed || s.Form == logic.Trial):
		return listSentence(s)
	case s.Contradiction():
		return clashSentence(s)
	case s.Form == logic.LastPosition && len(ofKind(s.Uses, logic.NotAt)) > 0:
		return "step.last_position_known"
	case s.Form == logic.LastPosition:
		return "step.last_position"
	case s.Form == logic.NoLeadingZero:
		return "step.premise"
	case s.Pattern == logic.NothingInPlace && len(s.Facts) > 2:
		return "step.whole_row"
	case slices.Contains([]logic.Pattern{logic.None, logic.NothingInPlace, logic.LastSeat, logic.ByTrial}, s.Pattern):
		return "step." + string(s.Pattern)
	case s.Pattern == logic.Overlap && !cites:
		return "step.overlap"
	case !cites:
		return "step.so"
	case s.Pattern == logic.Overlap:
		return "step.overlap_known"
	case s.Pattern == logic.StayPut && s.Subject != "":
		return "step.others_stay"
	case s.Pattern == logic.Headcount && s.Outcome == logic.Needed:
		return "step.all_else_out"
	case s.Pattern == logic.AllIn && n.absent(s.Facts).count == 0:
		return "step.all_in"
	case s.Outcome == logic.Enough && slices.Contains([]logic.Pattern{logic.UsedUp, logic.MustMove, logic.Headcount}, s.Pattern):
		return "step." + string(s.Pattern)
	case len(s.Turns) == 0 && s.Form != logic.Length:
		return "step.follows"
	}
	return "step.so_known"
}

func listSentence(s logic.Step) string {
	switch {
	case s.Contradiction() && len(s.Uses) > 0:
		return "step.clash_no_word"
	case s.Contradiction():
		return "step.clash_list"
	case len(s.Words) == 0:
		return "step.all_words"
	case len(s.Uses) == 0:
		return "step.words"
	case len(s.Words) == 1:
		return "step.one_word"
	}
	return "step.words_known"
}

func clashSentence(s logic.Step) string {
	switch {
	case s.Form == logic.Trial:
		return "step.clash_trial"
	case s.Form == logic.Misplaced && s.Outcome == logic.TooFew:
		return "step.clash_one_misplaced"
	case len(s.Uses) == 0:
		return "step.clash_alone"
	case s.Form == logic.Misplaced:
		return "step.clash_misplaced"
	case s.Form == logic.LastPosition:
		return "step.clash_no_place"
	case s.Form == logic.Copies:
		return "step.clash_known"
	case s.Outcome == logic.TooFew && (s.Form == logic.Present || s.Form == logic.Placed):
		return "step.clash_too_few"
	case s.Position > 0:
		return "step.clash_no_symbol"
	}
	return "step.clash"
}

func (n Narrator) turn(s logic.Step, i int) game.Turn { return n.Turns[s.Turns[i]-1] }

// premise is what a step takes from its turns, or else from the rules.
func (n Narrator) premise(s logic.Step) string {
	switch s.Form {
	case logic.Present:
		return n.count(s, "step.present", "step.present_none", n.turn(s, 0).Present)
	case logic.Placed:
		return n.count(s, "step.placed", "step.placed_none", n.turn(s, 0).Placed)
	case logic.Misplaced, logic.Confined:
		return n.count(s, "step.misplaced", "step.misplaced_none", n.turn(s, 0).Present-n.turn(s, 0).Placed)
	case logic.Rest:
		return n.sum(s)
	case logic.Compare, logic.ComparePlaced:
		return n.comparison(s)
	case logic.NoLeadingZero:
		return n.T("step.no_zero")
	}
	return n.T("step.length", "amount", n.amount(n.Rules.Length))
}

func (n Narrator) count(s logic.Step, key, none string, count int) string {
	if count == 0 {
		key = none
	}
	return n.T(key, "guess", n.code(n.turn(s, 0).Guess), "count", n.number(count))
}

// mostListed is the longest list of symbols that is given where "the others" would do.
const mostListed = 7

// conclusion is the step's facts, summed up where they would make a long list.
func (n Narrator) conclusion(s logic.Step) string {
	sweeping := (s.Form == logic.Length || s.Form == logic.Rest) && s.Outcome == logic.Enough
	switch {
	case sweeping && len(ofKind(s.Facts, logic.Out)) > mostListed:
		others := n.T("fact.others_out", "nouns", n.noun(2))
		return n.clauses(n.statement(ofKind(s.Facts, logic.In)...), others)
	case s.Form == logic.Confined && len(s.Facts) > 2:
		return n.all("fact.confined", n.listOf(symbolsOf(s.Facts)))
	}
	return n.statement(s.Facts...)
}

// sum says what a step's turns add up to, and what that leaves or counts twice.
func (n Narrator) sum(s logic.Step) string {
	var guesses []string
	total := 0
	for i := range s.Turns {
		guesses = append(guesses, n.code(n.turn(s, i).Guess))
		total += n.turn(s, i).Present
	}
	missed, twice := n.Clues.Sides(s)
	left := n.Rules.Length - total
	overlaps := len(twice) > 0 && s.Pattern != logic.TheRest
	key := "step.hold"
	switch {
	case overlaps && len(missed) > 0:
		key = "step.count_twice_and_miss"
	case overlaps:
		key = "step.count_twice"
	case left == 0:
		key = "step.hold_all"
	case left < 0 || len(s.Uses) == 0:
		key = "step.hold_some"
	}
	return n.T(key,
		"guesses", n.and(guesses), "n", len(guesses),
		"total", n.number(total),
		"left", n.number(left),
		"length", n.number(n.Rules.Length),
		"twice", n.parts(twice),
		"others", n.others(missed),
	)
}

// others names the symbols and the further copies that no guess of a sum has.
func (n Narrator) others(parts []logic.Part) string {
	switch {
	case slices.ContainsFunc(parts, func(p logic.Part) bool { return p.Skipped > 0 }):
		return n.T("step.others_or_repeats", "nouns", n.noun(2))
	case len(parts) == 0 || len(parts) >= mostListed:
		return n.T("step.others", "nouns", n.noun(2))
	}
	symbols := each(parts, func(p logic.Part) string { return p.Symbol })
	return n.and(n.symbols(zeroLast(strings.Join(symbols, ""))))
}

// comparison says what changes from the guess with the lower count to the other, and what that gains.
func (n Narrator) comparison(s logic.Step) string {
	from, to := n.turn(s, 0), n.turn(s, 1)
	lost, gained := n.Clues.Sides(s)
	gain := to.Present - from.Present
	if s.Form == logic.ComparePlaced {
		gain = to.Placed - from.Placed
	}
	if gain < 0 {
		from, to = to, from
		lost, gained = gained, lost
		gain = -gain
	}
	change := n.T("step.gain", "count", n.number(gain))
	if gain == 0 {
		change = n.T("step.no_gain")
	}
	args := []any{"from", n.code(from.Guess), "to", n.code(to.Guess), "gain", change}
	switch {
	case s.Form == logic.ComparePlaced:
		places := each(lost, func(p logic.Part) string { return n.place(p.Position) })
		return n.T("step.shift", append(args, "places", n.and(places), "n", len(places))...)
	case len(lost)+len(gained) == 0:
		return n.T("step.alike", append(args, "nouns", n.noun(2))...)
	}
	return n.T("step.trade", append(args, "lost", n.parts(lost), "gained", n.parts(gained))...)
}

func (n Narrator) parts(parts []logic.Part) string {
	slices.SortStableFunc(parts, func(a, b logic.Part) int { return a.Skipped + a.Copies - b.Skipped - b.Copies })
	return cmp.Or(n.and(each(parts, n.part)), n.T("step.repeat"))
}

func (n Narrator) part(p logic.Part) string {
	switch {
	case p.Skipped == 0:
		return n.copies(p.Symbol, p.Copies)
	case p.Copies == 1:
		return n.nthCopy(p.Symbol, p.Skipped+1)
	}
	return n.T("step.more_copies", "symbol", n.symbol(p.Symbol), "count", n.number(p.Copies))
}
