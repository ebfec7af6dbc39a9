package view

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/locale"
)

func TestAReviewsFiguresAddUpAsPrinted(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	sum := regexp.MustCompile(`(?m)^Par (\S+) \+ cost (\S+) (. \w+) luck (\S+) = (\d+)(?: played \+ (\S+))?`)
	turnCost := regexp.MustCompile(`· cost (\S+)`)
	number := func(text string) float64 {
		n, _ := strconv.ParseFloat(text, 64)
		return n
	}
	views := allViews()
	for range 150 {
		r := oddRecord(random, true)
		r.Rules.Tries = random.IntN(7)
		review, err := r.Review(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range views {
			w := v.narrator("", r.Rules, nil).Reviewed(review)
			for _, paragraph := range slices.Concat(w.Summary, w.Details) {
				if broken.MatchString(paragraph) {
					t.Fatalf("%+v: %q", r, paragraph)
				}
			}
		}
		w := views[0].narrator("", r.Rules, nil).Reviewed(review)
		found := sum.FindStringSubmatch(strings.Join(w.Details, "\n"))
		cost, saved := number(found[2]), number(found[4])
		if found[3] == "+ bad" {
			saved = -saved
		}
		off := math.Abs(number(found[1]) + cost - saved - number(found[5]) - number(found[6]))
		for _, figures := range w.Figures {
			cost -= number(turnCost.FindStringSubmatch(figures)[1])
		}
		mostRounding := 0.005 * float64(len(w.Turns)+2)
		if off+math.Abs(cost) > 1e-9 || math.Abs(saved-review.Saved) > mostRounding || strings.Contains(strings.Join(w.Figures, ""), "−0.00") {
			t.Fatalf("%q and %q, for luck of %v", found[0], w.Figures, review.Saved)
		}
	}
}

func TestEachMistakeHasItsWordsAndALesson(t *testing.T) {
	v := New(locale.English)
	for mistake, lesson := range lessonFor {
		_, exists := learn.Named(lesson)
		if !exists || v.Messages["rule."+string(mistake)] == "" || v.Messages["habit."+string(mistake)] == "" {
			t.Errorf("%s, with the lesson %s", mistake, lesson)
		}
	}
}

func TestTheGuessThatWonIsNeverCalledAFault(t *testing.T) {
	r := played("letters", "ABCDG", "ABCDE", "ABCDF", "ABCDG")
	review, err := r.Review(t.Context())
	if err != nil || review.Turns[2].Grade != coach.Blunder {
		t.Fatalf("%+v, %v", review, err)
	}
	w := New(locale.English).narrator("", r.Rules, nil).Reviewed(review)
	summary := strings.Join(w.Summary, " ")
	if w.Verdicts[2] != "long shot" || strings.Contains(summary, "blunder") || !strings.Contains(summary, "Turn 3 won") {
		t.Errorf("%q, with %q", summary, w.Verdicts)
	}
}
