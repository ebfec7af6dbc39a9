package learn

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// candidatesOf tries every secret, and so needs no solver. Those of letters are too many, and it gives a sample.
func candidatesOf(t *testing.T, e Exercise) (codes []game.Code) {
	r := e.Record()
	if e.Game == "letters" {
		return must(r.Position(t.Context())).Sample(2000, 1)
	}
	for i := range r.Rules.Secrets() {
		if broken, _ := r.Broken(r.Rules.Secret(i)); broken == 0 {
			codes = append(codes, r.Rules.Secret(i))
		}
	}
	return codes
}

func TestExercisesAreSound(t *testing.T) {
	for _, l := range Lessons {
		t.Run(l.Name, func(t *testing.T) {
			for _, seed := range []string{"example", "1"} {
				e := must(l.Exercise(t.Context(), seed))
				if m, ok := l.task.(marking); ok {
					checkMarking(t, m.pattern, e)
				} else {
					checkChoosing(t, e)
				}
			}
		})
	}
}

func checkMarking(t *testing.T, pattern logic.Pattern, e Exercise) {
	candidates := candidatesOf(t, e)
	for _, f := range slices.Concat(e.Known, e.Facts) {
		if slices.ContainsFunc(candidates, func(code game.Code) bool { return !f.TrueOf(code) }) {
			t.Errorf("%v: %v is not certain", e.Turns, f)
		}
	}
	if e.Step.Pattern != pattern || slices.ContainsFunc(e.Step.Uses, func(f logic.Fact) bool { return !slices.Contains(e.Known, f) }) {
		t.Errorf("%v: the step is %+v, given %v", e.Turns, e.Step, e.Known)
	}
	earlier := Names()[:slices.Index(Names(), string(pattern))]
	for _, step := range must(e.Record().Clues().StepsFrom(t.Context(), e.Known)) {
		givesAway := slices.ContainsFunc(e.Facts, func(f logic.Fact) bool { return settled(f, step.Facts) })
		if givesAway && slices.Contains(earlier, string(step.Pattern)) {
			t.Errorf("%v: %s gives %v too", e.Turns, step.Pattern, e.Facts)
		}
	}

	if v, err := e.JudgeMarks(t.Context(), slices.Concat(e.Known, e.Facts)); err != nil || !v.Right {
		t.Errorf("%v: the answer gets %+v, %v", e.Turns, v, err)
	}
	if _, err := e.JudgeMarks(t.Context(), slices.Concat(e.Known, e.Facts[1:])); !errors.Is(err, refuse.MoreToMark) {
		t.Errorf("%v: a part of the answer gets %v", e.Turns, err)
	}
	wrong := e.Facts[0]
	wrong.Kind = map[logic.Kind]logic.Kind{logic.In: logic.Out, logic.Out: logic.In, logic.At: logic.NotAt, logic.NotAt: logic.At}[wrong.Kind]
	if v := must(e.JudgeMarks(t.Context(), []logic.Fact{wrong})); v.Right || *v.Mark != wrong || len(v.Breaks) == 0 {
		t.Errorf("%v: %v gets %+v", e.Turns, wrong, v)
	}
}

func checkChoosing(t *testing.T, e Exercise) {
	secret := candidatesOf(t, e)[0]
	costOf := func(guess game.Code) float64 {
		r := e.Record()
		r.Turns = append(slices.Clone(r.Turns), game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
		return must(r.Review(t.Context())).Turns[len(e.Turns)].Cost
	}
	least := costOf(e.Best)
	for _, guess := range e.Choices {
		isBest := guess == e.Best
		broken, _ := e.Record().Broken(guess)
		if !isBest && costOf(guess) <= least || e.AsSecret && isBest != (broken == 0) {
			t.Errorf("%v: %s is as good as %s", e.Turns, guess, e.Best)
		}
		if v := must(e.JudgeChoice(guess)); v.Right != isBest {
			t.Errorf("%v: %s gets %+v", e.Turns, guess, v)
		}
	}
}

func TestAMarkThatMayBeTrueIsShownASecretThatItMisses(t *testing.T) {
	e := Exercise{Game: "digits", Turns: []game.Turn{{Guess: "1234", Clue: game.Clue{Present: 1}}}, Marking: &Marking{}}
	mark := logic.Fact{Kind: logic.In, Symbol: "1"}
	v := must(e.JudgeMarks(t.Context(), []logic.Fact{mark}))
	if broken, _ := e.Record().Broken(v.Despite); v.Right || len(v.Breaks) > 0 || broken > 0 || mark.TrueOf(v.Despite) {
		t.Errorf("got %+v", v)
	}
}

func TestASeedGivesOneExerciseAndEndsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, l := range Lessons {
		if _, err := l.Exercise(ended, "1"); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", l.Name, err)
		}
	}
	l, _ := Named("one_change")
	first := must(l.Exercise(t.Context(), "1"))
	if !reflect.DeepEqual(first, must(l.Exercise(t.Context(), "1"))) || reflect.DeepEqual(first, must(l.Exercise(t.Context(), "2"))) {
		t.Error("seeds and exercises don't go together")
	}
}

func TestEveryLessonHasItsWords(t *testing.T) {
	messages := locale.Load(locale.English).Messages
	for _, l := range Lessons {
		title := messages["learn.title_"+l.Name] + messages["pattern."+l.Name]
		if title == "" || messages["learn.idea_"+l.Name] == "" || messages["learn.stage_"+l.Stage] == "" {
			t.Errorf("%s lacks a title, an idea or a stage", l.Name)
		}
	}
}

func TestRatingsFollowElo(t *testing.T) {
	settled := Rating{1500, 20}
	for _, c := range []struct {
		from   Rating
		puzzle int
		solved bool
		want   int
	}{{Unrated, 1000, true, 1048}, {settled, 1500, false, 1484}, {settled, 1900, true, 1530}, {settled, 1100, true, 1503}} {
		if got := c.from.After(c.puzzle, c.solved); got != (Rating{c.want, c.from.Puzzles + 1}) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestADealtPuzzleIsNearTheRating(t *testing.T) {
	rules, _ := game.Named("lock")
	for rating := 1000; rating <= 1900; rating += 100 {
		for seed := range 3 {
			dealt := PuzzleRating(must(Rating{Rating: rating}.Deal(t.Context(), rules, fmt.Sprint(seed))).Steps)
			if dealt < rating-150 || dealt > rating+150 {
				t.Errorf("%d is dealt %d", rating, dealt)
			}
		}
	}
}

func TestProgressTakesResultsInTheOrderOfTheirTimes(t *testing.T) {
	solved := play.Outline{Kind: play.PuzzleKind, Result: game.Won, Turns: 1, Rating: 1100, RatedAt: 1}
	hinted := play.Outline{Kind: play.PuzzleKind, Result: game.Won, Turns: 1, Rating: 1400, RatedAt: 2, Assisted: true}
	open := play.Outline{Kind: play.PuzzleKind, Result: game.Playing, Rating: 900, RatedAt: 3}
	done := play.Outline{Kind: play.LessonKind, Level: "reading", Result: game.Won}
	begun := play.Outline{Kind: play.LessonKind, Level: "none", Result: game.Playing}
	p := ProgressOf([]play.Group{{Outline: open}, {Outline: hinted}, {Outline: begun}, {Outline: solved}, {Outline: done}})
	if want := Unrated.After(1100, true).After(1400, false); p.Rating != want || p.Next().Name != "none" {
		t.Errorf("got %+v, want %+v and none next", p, want)
	}
}
