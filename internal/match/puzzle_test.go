package match

import (
	"context"
	"crypto/rand"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

func TestAPuzzleIsSolvedStepByStep(t *testing.T) {
	h := newHost(t, new(time.Now()))
	chosen := Setup{Puzzle: true, Level: setup.Medium, Seed: new(int64(1))}
	made := must(h.MakePuzzle(t.Context(), chosen, 1))
	m := must(h.Start(t.Context(), Setup{ID: &made.ID}))
	if s := m.State(); !slices.Equal(s.Given, made.Turns) || s.Level != setup.Medium || s.Secret != "" {
		t.Fatalf("%+v", s)
	}
	if err := try(m, Left); err != refuse.NotInPuzzle {
		t.Errorf("left: %v", err)
	}
	if s := must(h.Preview(t.Context(), chosen)).State(); !slices.Equal(s.Given, made.Turns) {
		t.Errorf("the seed starts %v", s.Given)
	}

	must(0, try(m, Guess{Text: string(made.Turns[0].Guess)}))
	missed := m.State().Wrong[0]
	if s := m.State(); missed.Breaks != 1 || len(s.Turns) != 0 || s.Guesses != 1 {
		t.Errorf("%+v in %+v", missed, s)
	}
	for range len(made.Steps) + 1 {
		must(0, try(m, Hint))
	}
	m = must(h.Resume())
	answers := m.State().Answers()
	if len(answers) != len(made.Steps)+1 || answers[0].Hint != nil || answers[len(made.Steps)].Fact != nil {
		t.Errorf("%d answers for %d steps", len(answers), len(made.Steps))
	}
	if len(must(m.Solution(t.Context())).Steps) > 0 {
		t.Error("the solution came before the end")
	}
	win(m)
	stats := must(h.Stats(t.Context()))
	if s := stats.Puzzles[setup.Medium]; s.Solved != 1 || s.Flawless != 0 || !stats.Games["lock"].Empty() {
		t.Errorf("%+v", s)
	}
	if m.State().ID != made.ID || must(must(h.Finished(made.ID)).Solution(t.Context())).Secret != made.Secret {
		t.Errorf("%+v", m.State())
	}
}

func TestAnIDWithSeveralAnswersIsRefused(t *testing.T) {
	id := must(Setup{Secret: new("7408")}.Challenge()).IDWith(&setup.Puzzle{Level: setup.Easy, Given: []game.Code{"1234"}})
	if _, err := newHost(t, new(time.Now())).Start(t.Context(), Setup{ID: &id}); err != refuse.BadID {
		t.Error(err)
	}
}

func TestEachLevelHasItsDailyPuzzleAndStreak(t *testing.T) {
	now := at("Asia/Taipei", "2027-01-01 09:00")
	h := newHost(t, &now)
	daily := func(level setup.Level) *Match {
		return must(h.Start(t.Context(), Setup{Puzzle: true, Daily: true, Level: level}))
	}
	win(daily(setup.Easy))
	now = now.AddDate(0, 0, 1)
	win(daily(setup.Easy))
	win(daily(setup.Expert))
	stats := must(h.Stats(t.Context()))
	if *daily(setup.Easy).Ending().Streak != 2 || stats.Puzzles[setup.Expert].Streak != 1 {
		t.Errorf("%+v", stats.Puzzles)
	}
	for level, want := range map[setup.Level]game.Result{setup.Easy: game.Won, setup.Medium: "", setup.Expert: game.Won, "": ""} {
		if got := h.Daily(setup.DefaultPuzzle, level, h.Today()); got != want {
			t.Errorf("today %q is %q", level, got)
		}
	}
}

func TestAWorksheetHasItsPuzzlesInOrderAndTakesTurns(t *testing.T) {
	h := newHost(t, new(time.Now()))
	h.Random = rand.Reader
	chosen := Setup{Seed: new(int64(1))}
	count := 8*runtime.GOMAXPROCS(0) + 1
	var want, got []string
	for number := 1; number <= count; number++ {
		want = append(want, fmt.Sprint(number, must(h.MakePuzzle(t.Context(), chosen, number)).ID))
	}
	turns := 0
	h.Coaching = func(ctx context.Context, job func(context.Context) error) error {
		turns++
		return job(ctx)
	}
	must(0, h.MakePuzzles(t.Context(), chosen, count, func(number int, p Puzzle) error {
		got = append(got, fmt.Sprint(number, p.ID))
		return nil
	}))
	if !slices.Equal(got, want) || turns != 2 {
		t.Errorf("%d turns gave %v, want %v", turns, got, want)
	}
}
