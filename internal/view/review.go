package view

import (
	"fmt"
	"math"
	"strings"

	"github.com/moo/moo/internal/coach"
)

// Verdict judges one turn, but for its counts of candidates.
func (v *View) Verdict(t coach.Verdict) string {
	parts := []string{v.T("review.skill", "skill", t.Skill), v.T("review.luck", "luck", signed(t.Luck)), v.T("review.coach", "guess", t.Coach)}
	if t.RuledOutBy > 0 {
		parts = append(parts, v.T("review.ruled_out", "turn", t.RuledOutBy))
	}
	return strings.Join(parts, " · ")
}

func signed(bits float64) string {
	text := fmt.Sprintf("%+.1f", bits)
	if text[1:] == "0.0" {
		return "0.0"
	}
	return text
}

// Summary sums up a review, with a sentence on the turn that cost most.
func (v *View) Summary(r coach.Review) []string {
	if len(r.Turns) == 0 {
		return []string{v.T("review.empty")}
	}
	lesson := v.T("review.flawless")
	if r.Costliest > 0 {
		t := r.Turns[r.Costliest-1]
		key := "review.costliest"
		if t.Before == 1 {
			key = "review.missed"
		}
		lesson = v.T(key, "turn", t.Number, "guess", t.Guess, "skill", t.Skill, "coach", t.Coach)
	}
	return []string{v.T("review.overall", "skill", r.Skill, "luck", signed(r.Luck)), lesson}
}

// Review writes a whole review as plain lines.
func (v *View) Review(r coach.Review, style Style) (lines []string) {
	for _, t := range r.Turns {
		candidates := v.T("review.candidates", "before", t.Before, "after", t.After)
		lines = append(lines, v.Turn(t.Number, t.Turn, style), "   "+candidates+" · "+v.Verdict(t))
	}
	lines = append(lines, "")
	return append(lines, v.Summary(r)...)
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
