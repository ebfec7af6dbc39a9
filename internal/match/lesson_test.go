package match

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/refuse"
)

func TestEveryLessonIsPassedWithItsOwnAnswers(t *testing.T) {
	h := newHost(t, new(time.Now()))
	for _, name := range learn.Names() {
		if next := h.Progress().Next().Name; next != name {
			t.Fatalf("%s is next, and not %s", next, name)
		}
		m := must(h.Start(t.Context(), Setup{Lesson: name}))
		for range 2*learn.ToPass + 1 {
			var attempt Attempt
			switch l := m.State().Lesson; {
			case l.Open && l.Marking != nil:
				must(0, try(m, NotesOf(l.Facts)))
			case l.Open:
				attempt.Text = string(l.Best)
			}
			must(0, try(m, attempt))
		}
	}
	if stats := must(h.Stats(t.Context())); len(h.Progress().Done) != len(learn.Lessons) || !stats.Games["digits"].Empty() {
		t.Errorf("%v are done, and digits has %+v", h.Progress().Done, stats.Games["digits"])
	}
}

func TestAnAttemptCountsOnceThoughSentTwiceOrFromTwoWindows(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Start(t.Context(), Setup{Lesson: "opening"}))
	must(0, try(m, Attempt{Turn: 1}))
	other := must(h.Start(t.Context(), Setup{Lesson: "opening"}))
	answer := Attempt{Text: string(m.State().Lesson.Best), Turn: 2}
	must(0, try(m, answer))
	must(0, try(m, answer))
	if err := try(other, Attempt{Text: answer.Text}); err != refuse.MovedOn {
		t.Errorf("the other window: %v", err)
	}
	if l := other.State().Lesson; l.Answers != 1 || l.Right != 1 || l.Open {
		t.Errorf("%+v", l)
	}
}

func TestARatedPuzzleCannotBeDiscarded(t *testing.T) {
	h := newHost(t, new(time.Now()))
	if err := h.Discard(must(h.Start(t.Context(), Setup{Rated: true})).State().Key); err != refuse.Begun {
		t.Error(err)
	}
}

func TestStoredLessonsAndRatingsMergeInAnyOrder(t *testing.T) {
	export := string(must(os.ReadFile("../store/testdata/v3/learning.jsonl")))
	lines := slices.Collect(strings.Lines(export))
	for range 2 {
		h := newHost(t, new(time.Now()))
		for _, line := range lines {
			must(h.Import(t.Context(), strings.NewReader(line)))
		}
		var again strings.Builder
		must(h.Export(t.Context(), &again))
		p := h.Progress()
		if again.String() != export || len(p.Done) != 1 || !p.Done["one_change"] || p.Rating != (learn.Rating{Rating: 1009, Puzzles: 2}) {
			t.Errorf("%+v from %s", p, &again)
		}
		slices.Reverse(lines)
	}

	unfinished := strings.Replace(lines[1], `"gave_up":true`, `"gave_up":false`, 1)
	_, err := newHost(t, new(time.Now())).Import(t.Context(), strings.NewReader(unfinished))
	if !strings.HasSuffix(fmt.Sprint(err), refuse.BadField.With("field", "lesson").Error()) {
		t.Errorf("a board from outside: %v", err)
	}
}
