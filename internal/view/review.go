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

	Show  Show  `json:"show"`
	Chart []Bar `json:"chart"`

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
func (n Narrator) Reviewed(r coach.Review) Reviewed {
	n.Turns = r.Record.Turns
	w := Reviewed{
		Review:     r,
		Verdicts:   []string{},
		Figures:    []string{},
		Details:    []string{},
		PlacedOnly: n.PlacedOnly,
		Names:      n.Names,
	}
	w.Show = n.Show
	w.Chart = narrowing(r)
	if len(r.Turns) == 0 {
		w.Summary = []string{n.appraisal(r)}
		return w
	}
	last := r.Turns[len(r.Turns)-1]
	result := n.T("review.result_"+string(r.Result), "n", len(r.Turns), "left", last.After)
	w.Summary = []string{n.Sentences(result, n.appraisal(r))}
	for _, t := range r.Turns {
		w.Verdicts = append(w.Verdicts, n.T("grade."+string(gradeOf(t))))
		w.Figures = append(w.Figures, n.figures(t))
	}
	if r.Lesson != nil {
		turn := r.Turns[r.Costliest-1]
		w.Lesson = n.lesson(*r.Lesson, turn)
		w.Summary = append(w.Summary, w.Lesson.Text)
		w.Details = Lines(n.paragraph(w.Lesson.Steps), n.remedy(*r.Lesson, turn.Rating))
	}
	w.Details = append(w.Details, n.Sentences(n.account(r), n.T("review.measures")))
	if n.Page {
		w.Reopened = &r.Record
	}
	return w
}

// longShot is the word for a costly guess that won, which no player would call a slip.
const longShot coach.Grade = "long_shot"

func gradeOf(t coach.Verdict) coach.Grade {
	won := t.Placed == len([]rune(t.Guess))
	if won && (t.Grade == coach.Slip || t.Grade == coach.Blunder) {
		return longShot
	}
	return t.Grade
}

// ReviewedGame is Reviewed for a game of moo's own, whose result may be more than its guesses tell.
func (v *View) ReviewedGame(r match.Review, s match.State) Reviewed {
	b := v.Board(s)
	n := v.NarratorOfGame(s)
	worded := n.Reviewed(r[0])
	if len(r) > 1 {
		worded.Rival = new(n.Reviewed(r[1]))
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
func (n Narrator) ReviewLines(r Reviewed, detailed bool) []string {
	lines := append(Lines(r.Side, r.Summary[0]), "")
	for i, t := range r.Turns {
		figures := n.T("review.candidates", "before", t.Before, "after", t.After)
		if detailed {
			figures = r.Figures[i]
		}
		// On the turn's own line, a word could be read back as a guess.
		lines = append(lines, n.row(t.Number, Row{Turn: t.Turn}), "   "+r.Verdicts[i]+" · "+figures)
	}
	if r.Lesson != nil {
		lines = append(lines, "", r.Lesson.Text, n.LessonCommand(r.Lesson.Advice))
	}
	if detailed {
		lines = slices.Concat(lines, []string{""}, r.Details)
	}
	if r.Rival != nil {
		lines = slices.Concat(lines, []string{""}, n.ReviewLines(*r.Rival, detailed))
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
		count[gradeOf(t)]++
	}
	var faults []string
	for _, grade := range []coach.Grade{coach.Blunder, coach.Slip, longShot} {
		if n := count[grade]; n > 0 {
			faults = append(faults, v.T("review.count_"+string(grade), "n", n, "number", v.number(n)))
		}
	}
	kind, play := "faulty", v.Join(faults, "list.comma", "review.and")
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
	figures := n.T("review.figures", "before", v.Before, "after", v.After,
		"cost", hundredths(v.Cost), "luck", luck)
	if v.Grade == coach.Best {
		return figures
	}
	return figures + " · " + n.T("review.coach", "guess", n.code(v.Coach))
}

// rounded adds 0, which makes −0 plain.
func rounded(guesses float64) float64   { return math.Round(100*guesses)/100 + 0 }
func hundredths(guesses float64) string { return fmt.Sprintf("%.2f", rounded(guesses)) }

// account shows the sum.
// The cost is that of the turns as printed, and luck takes up the rounding, so that it all adds up.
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
	sum := v.T(key, "par", hundredths(r.Par), "cost", hundredths(cost),
		"luck", luck, "left", hundredths(r.Left), "n", len(r.Turns))
	if r.Exact {
		return sum
	}
	return v.Sentences(sum, v.T("review.estimated"))
}

// A Retried is the rating of a second try at a turn, with its words.
type Retried struct {
	coach.Retry
	Verdict string `json:"verdict"`
	Text    string `json:"text"`
}

// Retried words a rating of the guess after a record's turns.
func (n Narrator) Retried(r coach.Retry) Retried {
	text := n.T("retry.best")
	if r.Lesson != nil {
		text = n.Sentences(n.objection(*r.Lesson, r.Rating), n.remedy(*r.Lesson, r.Rating))
	}
	return Retried{r, n.T("grade." + string(r.Grade)), text}
}

// RetryPrompt asks for another guess at a turn.
func (n Narrator) RetryPrompt(r Reviewed, turn int) string {
	return n.say("retry.prompt", "turn", turn,
		"guess", n.code(r.Turns[turn-1].Guess), "grade", r.Verdicts[turn-1])
}
