package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Reviewed is a review with its words, as programs and the page get it.
type Reviewed struct {
	coach.Review
	Lesson   *Lesson  `json:"lesson,omitempty"`
	Summary  []string `json:"summary"`  // paragraphs: the result and the cost, the sum, luck, and the lesson
	Verdicts []string `json:"verdicts"` // one for each turn, without its counts of candidates

	// Of a duel of two people.
	Side  string    `json:"side,omitempty"`
	Rival *Reviewed `json:"rival,omitempty"`

	// Of a record from elsewhere.
	PlacedOnly bool           `json:"placed_only,omitempty"`
	Names      notation.Names `json:"names,omitempty"`
}

// A Lesson is a review's lesson with its words.
type Lesson struct {
	coach.Lesson
	Steps []Step `json:"steps,omitempty"`
	Text  string `json:"text"`
}

// Reviewed puts a review into words.
func (v *View) Reviewed(r coach.Review, style Style) Reviewed {
	var turns []game.Turn
	for _, t := range r.Turns {
		turns = append(turns, t.Turn)
	}
	n := v.narrator(style, turns)
	worded := Reviewed{Review: r, Summary: n.summary(r), Verdicts: []string{}, PlacedOnly: style.Show == PlacedOnly, Names: style.Names}
	for _, t := range r.Turns {
		worded.Verdicts = append(worded.Verdicts, n.verdict(t))
	}
	if r.Lesson != nil {
		worded.Lesson = &Lesson{*r.Lesson, n.Steps(r.Lesson.Steps), n.lesson(r)}
	}
	return worded
}

// ReviewedGame is Reviewed for a game of moo's own, whose result may be more than its guesses tell.
func (v *View) ReviewedGame(r match.Review, s match.State) Reviewed {
	b := v.Bare(s)
	worded := v.Reviewed(r[0], v.StyleOf(s))
	if len(r) > 1 {
		worded.Rival = new(v.Reviewed(r[1], v.StyleOf(s)))
		worded.Side = b.Sides[0].Name
		worded.Rival.Side = b.Sides[1].Name
		return worded
	}
	if s.Verdict {
		worded.Result = coach.Result(s.Result)
	}
	worded.Summary[0] = v.Sentences(b.Ending.Outcome, v.narrator(v.StyleOf(s), s.Turns).cost(r[0]))
	return worded
}

// ReviewLines writes a whole review as plain lines.
func (v *View) ReviewLines(r Reviewed, style Style) (lines []string) {
	if r.Side != "" {
		lines = append(lines, r.Side)
	}
	for i, t := range r.Turns {
		candidates := v.T("review.candidates", "before", t.Before, "after", t.After)
		lines = append(lines, v.Turn(t.Number, t.Turn, style), "   "+candidates+" · "+r.Verdicts[i])
	}
	lines = slices.Concat(lines, []string{""}, r.Summary)
	if r.Rival != nil {
		lines = slices.Concat(lines, []string{""}, v.ReviewLines(*r.Rival, style))
	}
	return lines
}

func (n Narrator) verdict(v coach.Verdict) string {
	parts := []string{n.T("review.best")}
	if v.Cost >= coach.LeastCost {
		parts[0] = n.T("review.cost", "cost", hundredths(v.Cost))
		if !v.Exact {
			parts[0] = n.T("review.cost_about", "cost", hundredths(v.Cost))
		}
		if v.Guess != v.Coach {
			parts = append(parts, n.T("review.coach", "guess", n.code(v.Coach)))
		}
		if v.RuledOutBy > 0 {
			parts = append(parts, n.T("review.ruled_out", "turn", v.RuledOutBy))
		}
	}
	if luck := luckLevel(v.Saved); luck != "even" {
		parts = append(parts, n.T("review.turn_"+luck))
	}
	return strings.Join(parts, " · ")
}

func luckLevel(saved float64) string {
	switch {
	case saved >= 1:
		return "very_lucky"
	case saved >= 0.25:
		return "lucky"
	case saved <= -1:
		return "very_unlucky"
	case saved <= -0.25:
		return "unlucky"
	}
	return "even"
}

func hundredths(guesses float64) string { return fmt.Sprintf("%.2f", guesses) }

// guesses is "0.08 of a guess" or "1.20 guesses".
func (n Narrator) guesses(amount float64, exact bool) string {
	number := hundredths(amount)
	text := n.T("review.guesses", "number", number)
	if number == "1.00" {
		text = n.T("review.whole_guess")
	} else if strings.HasPrefix(number, "0.") {
		text = n.T("review.part_of_guess", "number", number)
	}
	if exact {
		return text
	}
	return n.T("review.about", "guesses", text)
}

func (n Narrator) cost(r coach.Review) string {
	switch {
	case len(r.Turns) == 0:
		return n.T("review.empty")
	case r.Cost < coach.LeastCost:
		return n.T("review.no_cost")
	}
	return n.say("review.total_cost", "guesses", n.guesses(r.Cost, r.Exact))
}

func (n Narrator) summary(r coach.Review) []string {
	if len(r.Turns) == 0 {
		return []string{n.T("review.empty")}
	}
	result := n.T("review.result_"+string(r.Result), "n", len(r.Turns), "left", r.Turns[len(r.Turns)-1].After)
	return []string{n.Sentences(result, n.cost(r)), n.account(r), n.luck(r), n.lesson(r)}
}

// account shows the sum. Luck takes up the rounding, so that the figures add up as they are printed.
func (n Narrator) account(r coach.Review) string {
	rounded := func(guesses float64) float64 { return math.Round(100*guesses) / 100 }
	par := rounded(r.Par)
	cost := rounded(r.Cost)
	left := rounded(r.Left)
	saved := par + cost - left - float64(len(r.Turns))
	luck := n.T("review.good_luck", "number", hundredths(math.Abs(saved)))
	if rounded(saved) < 0 {
		luck = n.T("review.bad_luck", "number", hundredths(-saved))
	}
	key := "review.account"
	if r.Result != coach.Won {
		key = "review.account_unfinished"
	}
	meaning := n.T("review.par")
	if !r.Exact {
		meaning = n.Sentences(meaning, n.T("review.estimated"))
	}
	sum := n.T(key, "par", hundredths(par), "cost", hundredths(cost), "luck", luck, "left", hundredths(left), "n", len(r.Turns))
	return n.Sentences(sum, meaning)
}

// luck names the turn that did most to make it, unless it was even.
func (n Narrator) luck(r coach.Review) string {
	level := luckLevel(r.Saved)
	overall := n.T("review.luck_" + level)
	if level == "even" {
		return overall
	}
	v := slices.MaxFunc(r.Turns, func(a, b coach.Verdict) int { return cmp.Compare(a.Saved*r.Saved, b.Saved*r.Saved) })
	key := "review.worst_clue"
	switch {
	case r.Saved > 0 && v.Placed == n.Clues.Rules.Length:
		key = "review.lucky_hit"
	case r.Saved > 0:
		key = "review.best_clue"
	case v.After == 1:
		key = "review.near_miss"
	}
	return n.Sentences(overall, n.say(key, "turn", v.Number, "guess", n.code(v.Guess), "before", v.Before, "after", v.After))
}

// Narrowing charts the candidates at the start, which has no label, and after each turn.
// Its scale is of logarithms, where a steady game is a straight slope.
func Narrowing(r coach.Review) []Bar {
	if len(r.Turns) == 0 {
		return []Bar{}
	}
	start := r.Turns[0].Before
	bars := []Bar{{Count: start, Share: 1}}
	for _, t := range r.Turns {
		share := math.Log(float64(t.After)+0.5) / math.Log(float64(start)+0.5)
		bars = append(bars, Bar{Label: string(t.Guess), Count: t.After, Share: share})
	}
	return bars
}
