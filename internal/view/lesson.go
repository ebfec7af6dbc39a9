package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
)

func (n Narrator) lesson(r coach.Review) string {
	l := r.Lesson
	if l == nil {
		return n.T("review.flawless_" + string(r.Result))
	}
	v := r.Turns[l.Turn-1]
	opening := n.say("review.lesson", "turn", l.Turn, "guess", n.code(v.Guess), "guesses", n.guesses(v.Cost, v.Exact))
	return n.Sentences(opening, n.mistake(*l, v), n.remedy(*l, v))
}

// mostToHopeFor is the most candidates among which a chance to win at once is worth a word.
const mostToHopeFor = 20

// mistake says what was already known against the guess, if anything.
func (n Narrator) mistake(l coach.Lesson, v coach.Verdict) string {
	switch {
	case l.Repeats > 0:
		return n.say("review.repeated", "turn", l.Repeats)
	case l.Ignored != nil:
		return n.Sentences(n.say("review.ignored", "fact", n.statement(*l.Ignored)), n.paragraph(lastSteps(l.Steps)))
	case v.RuledOutBy > 0 && l.Better.CanWin && v.Before <= mostToHopeFor:
		return n.say("review.could_not_win", "turn", v.RuledOutBy, "guess", n.code(n.Clues.Turns[v.RuledOutBy-1].Guess))
	case l.Played.Clues == 1:
		return n.say("review.told_nothing")
	}
	return ""
}

// lastSteps is the end of an argument, as much as fits in a lesson.
func lastSteps(steps []logic.Step) []logic.Step {
	const most = 3
	return steps[max(len(steps)-most, 0):]
}

// remedy says what the coach's guess would have done.
func (n Narrator) remedy(l coach.Lesson, v coach.Verdict) string {
	better := n.code(l.Better.Guess)
	switch {
	case v.Before == 1:
		return n.say("review.only", "guess", better)
	case l.Purpose.LastTry:
		return n.say("review.last_try", "guess", better)
	case l.Purpose.Decisive && l.Played.Clues < v.Before:
		return n.say("review.decisive", "guess", better, "n", v.Before, "yours", n.code(v.Guess), "worst", l.Played.Worst)
	case l.Purpose.Decisive:
		return n.say("review.could_win", "guess", better)
	}
	tested := n.say("review.better", "guess", better, "questions", n.questions(l.Purpose))
	tested = n.Sentences(tested, n.novelty(l, v))
	args := []any{"n", v.Before, "yours", n.code(v.Guess)}
	switch {
	case l.Played.Average-l.Better.Average >= max(0.15, l.Played.Average/30):
		return n.Sentences(tested, n.say("review.leaves_fewer", append(args, "better", l.Better.Average, "played", l.Played.Average)...))
	case l.Better.CanWin && !l.Played.CanWin:
		return n.Sentences(tested, n.say("review.might_win", args...))
	case l.Better.Clues > l.Played.Clues:
		return n.Sentences(tested, n.say("review.more_clues", append(args, "better", l.Better.Clues, "played", l.Played.Clues)...))
	}
	return n.Sentences(tested, n.say("review.easier", args...))
}

// novelty says that the coach's guess tests more symbols that no turn has tried, if it does.
func (n Narrator) novelty(l coach.Lesson, v coach.Verdict) string {
	more := n.untried(l.Purpose.Symbols, v.Number)
	fewer := n.untried(string(v.Guess), v.Number)
	if more <= fewer || l.Repeats > 0 {
		return ""
	}
	key := "review.more_untried"
	if fewer == 0 {
		key = "review.only_untried"
	}
	return n.say(key, "count", n.number(more), "noun", n.noun(more), "yours", n.code(v.Guess), "fewer", n.number(fewer))
}

// untried counts the different symbols, of those given, that no turn before a given one has.
func (n Narrator) untried(symbols string, turn int) int {
	count := 0
	for _, symbol := range n.Clues.Rules.Alphabet {
		has := func(t game.Turn) bool { return strings.ContainsRune(string(t.Guess), symbol) }
		if strings.ContainsRune(symbols, symbol) && !slices.ContainsFunc(n.Clues.Turns[:turn-1], has) {
			count++
		}
	}
	return count
}
