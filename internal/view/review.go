package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
)

// A Reviewed is a review with its words, as programs and the page get it.
type Reviewed struct {
	coach.Review
	Lesson   *Lesson  `json:"lesson,omitempty"`
	Summary  []string `json:"summary"`  // the opening line, and the lesson if there is one
	Verdicts []string `json:"verdicts"` // a word for each turn

	// For those who ask.
	Figures []string `json:"figures"` // of each turn
	Details []string `json:"details"` // paragraphs: the lesson's reasons, and the sum

	Reopened *coach.Record `json:"record,omitempty"` // for the page, which sends it back to try a turn again

	// Of a duel of two people.
	Side  string    `json:"side,omitempty"`
	Rival *Reviewed `json:"rival,omitempty"`

	// Of a record from elsewhere.
	PlacedOnly bool           `json:"placed_only,omitempty"`
	Names      notation.Names `json:"names,omitempty"`
}

// Reviewed puts a review into words.
func (v *View) Reviewed(r coach.Review, style Style) Reviewed {
	n := v.narrator(style, r.Record.Turns)
	w := Reviewed{Review: r, Verdicts: []string{}, Figures: []string{}, Details: []string{}, PlacedOnly: style.Show == PlacedOnly, Names: style.Names}
	if len(r.Turns) == 0 {
		w.Summary = []string{v.appraisal(r)}
		return w
	}
	result := v.T("review.result_"+string(r.Result), "n", len(r.Turns), "left", r.Turns[len(r.Turns)-1].After)
	w.Summary = []string{v.Sentences(result, v.appraisal(r))}
	for _, t := range r.Turns {
		w.Verdicts = append(w.Verdicts, v.T("grade."+string(t.Grade)))
		w.Figures = append(w.Figures, n.figures(t))
	}
	if r.Lesson != nil {
		turn := r.Turns[r.Costliest-1]
		w.Lesson = n.lesson(*r.Lesson, turn.Rating)
		w.Summary = append(w.Summary, w.Lesson.Text)
		w.Details = Lines(v.paragraph(w.Lesson.Steps), n.remedy(*r.Lesson, turn.Rating))
	}
	w.Details = append(w.Details, v.Sentences(v.account(r), v.T("review.measures")))
	if v.Page {
		w.Reopened = &r.Record
	}
	return w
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
	if isPlainWin := r[0].Result == coach.Won && len(b.Sides) == 1 && !s.Verdict; !isPlainWin {
		worded.Summary[0] = v.Sentences(b.Ending.Outcome, v.appraisal(r[0]))
	}
	return worded
}

// ReviewLines writes a review as plain lines, with or without its details.
func (v *View) ReviewLines(r Reviewed, style Style, detailed bool) []string {
	lines := append(Lines(r.Side, r.Summary[0]), "")
	for i, t := range r.Turns {
		figures := v.T("review.candidates", "before", t.Before, "after", t.After)
		if detailed {
			figures = r.Figures[i]
		}
		// On the turn's own line, a word could be read back as a guess.
		lines = append(lines, v.Turn(t.Number, t.Turn, style), "   "+r.Verdicts[i]+" · "+figures)
	}
	if r.Lesson != nil {
		lines = append(lines, "", r.Lesson.Text, v.LessonCommand(r.Lesson.Advice))
	}
	if detailed {
		lines = slices.Concat(lines, []string{""}, r.Details)
	}
	if r.Rival != nil {
		lines = slices.Concat(lines, []string{""}, v.ReviewLines(*r.Rival, style, detailed))
	}
	return lines
}

// appraisal is the play and the luck in one sentence.
func (v *View) appraisal(r coach.Review) string {
	const noticeable = 0.5 // luck, in guesses
	if len(r.Turns) == 0 {
		return v.T("review.empty")
	}
	count := map[coach.Grade]int{}
	for _, t := range r.Turns {
		count[t.Grade]++
	}
	var faults []string
	for _, grade := range []coach.Grade{coach.Blunder, coach.Slip} {
		if count[grade] > 0 {
			faults = append(faults, v.T("review.count_"+string(grade), "n", count[grade], "number", v.number(count[grade])))
		}
	}
	kind, play := "faulty", v.Join(faults, "", "review.and")
	switch {
	case count[coach.Best] == len(r.Turns):
		kind, play = "clean", v.T("review.perfect")
	case faults == nil:
		kind, play = "clean", v.T("review.sound")
	}
	key := "review.even"
	switch {
	case r.Saved >= noticeable:
		key = "review.lucky_" + kind
	case r.Saved <= -noticeable:
		key = "review.unlucky_" + kind
	}
	return v.say(key, "play", play)
}

func (n Narrator) figures(v coach.Verdict) string {
	luck := strings.Replace(fmt.Sprintf("%+.2f", rounded(v.Saved)), "-", "−", 1)
	figures := n.T("review.figures", "before", v.Before, "after", v.After, "cost", hundredths(v.Cost), "luck", luck)
	if v.Grade == coach.Best {
		return figures
	}
	return figures + " · " + n.T("review.coach", "guess", n.code(v.Coach))
}

// rounded adds 0, which makes −0 plain.
func rounded(guesses float64) float64   { return math.Round(100*guesses)/100 + 0 }
func hundredths(guesses float64) string { return fmt.Sprintf("%.2f", rounded(guesses)) }

// account shows the sum. The cost is that of the turns as printed, and luck takes up the rounding, so that it all adds up.
func (v *View) account(r coach.Review) string {
	cost := 0.0
	for _, t := range r.Turns {
		cost += rounded(t.Cost)
	}
	saved := rounded(rounded(r.Par) + cost - rounded(r.Left) - float64(len(r.Turns)))
	luck := v.T("review.good_luck", "number", hundredths(saved))
	if saved < 0 {
		luck = v.T("review.bad_luck", "number", hundredths(-saved))
	}
	key := "review.account"
	if r.Result != coach.Won {
		key = "review.account_unfinished"
	}
	sum := v.T(key, "par", hundredths(r.Par), "cost", hundredths(cost), "luck", luck, "left", hundredths(r.Left), "n", len(r.Turns))
	if r.Exact {
		return sum
	}
	return v.Sentences(sum, v.T("review.estimated"))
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
