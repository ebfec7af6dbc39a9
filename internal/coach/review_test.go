package coach

import (
	"context"
	"math"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"pgregory.net/rapid"
)

func checkAddsUp(t interface{ Fatalf(string, ...any) }, r Record) Review {
	review := must(r.Review(context.Background()))
	length := review.Par - review.Left
	for _, v := range review.Turns {
		length += v.Cost - v.Saved
	}
	off := math.Abs(length-float64(len(r.Turns))) + math.Abs(review.Par+review.Cost-review.Saved-review.Left-length)
	if off > 1e-9 {
		t.Fatalf("%+v makes %v guesses of %d", review, length, len(r.Turns))
	}
	return review
}

func TestParCostsAndLuckAddUpToTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRecord(t, 0)
		r.Rules.Tries = rapid.IntRange(0, 7).Draw(t, "tries")
		review := checkAddsUp(t, r)
		for _, v := range review.Turns {
			if r.Rules.Tries == 0 && v.Cost > goodCost && v.Cost > review.Turns[review.Costliest-1].Cost {
				t.Fatalf("turn %d is not the costliest of %+v", review.Costliest, review)
			}
		}
	})
	if checkAddsUp(t, twelveTurns).Exact {
		t.Error("a game of letters can't be exact")
	}
}

func TestGivingUpAfterOneGuessIsReviewedAsThat(t *testing.T) {
	review := checkAddsUp(t, recordOf(named("digits"), "7408", "0123"))
	hasKnownCost := review.Exact && math.Abs(review.Cost-0.079) <= 0.0005
	if review.Result != Abandoned || !hasKnownCost || review.Left < 4 {
		t.Errorf("%+v", review)
	}
	if got := *review.Lesson.Ignored; got != (logic.Fact{Kind: logic.NotAt, Symbol: "0", Position: 1}) {
		t.Errorf("it ignored %+v", got)
	}
}

func TestTheLessonShowsWhatWasIgnored(t *testing.T) {
	review := checkAddsUp(t, recordOf(named("digits"), "7408", "1259", "1257", "3467", "7408"))
	l := review.Lesson
	if review.Result != Won || l.Turn != 2 || *l.Ignored != (logic.Fact{Kind: logic.Out, Symbol: "1"}) {
		t.Fatalf("%+v with %+v", review, l)
	}
	if len(l.Steps) != 1 || l.Steps[0].Turns[0] != 1 || l.Better.Average >= l.Played.Average {
		t.Errorf("%+v", l)
	}
}

func TestOnTheLastTryAChanceToWinIsNotBlamed(t *testing.T) {
	rules := named("digits")
	rules.Tries = 2
	// 1234 has one misplaced, so of these only 5671 can be the secret.
	for guess, canWin := range map[game.Code]bool{"5678": false, "0567": false, "5671": true} {
		review := checkAddsUp(t, recordOf(rules, "7408", "1234", guess))
		grade := map[bool]Grade{true: Best, false: Blunder}[canWin]
		if review.Result != Lost || review.Turns[1].Grade != grade || canWin != (review.Lesson == nil) {
			t.Errorf("%s: %+v", guess, review)
		}
	}
}

func TestAGuessGetsItsGradeAndItsMistake(t *testing.T) {
	for _, c := range []struct {
		game    string
		secret  game.Code
		guesses []game.Code // the last is rated
		grade   Grade
		mistake Mistake
	}{
		{"digits", "7408", []game.Code{"1234", "5678", "1234"}, Blunder, Repeat},
		{"mastermind", "3456", []game.Code{"1111"}, Blunder, Doubles},
		{"digits", "7408", []game.Code{"1234", "1235"}, Slip, Timid},
		{"digits", "7408", []game.Code{"1259", "1367"}, Good, Out},
		{"digits", "7408", []game.Code{"0123"}, Good, Seat},
		{"letters", "ABCDZ", []game.Code{"ABCDE", "ABCDF", "ABCDG"}, Blunder, Hopeful},
	} {
		r := recordOf(named(c.game), c.secret, c.guesses...)
		turn := len(c.guesses)
		retry := must(r.Until(turn).Retry(t.Context(), c.guesses[turn-1]))
		if retry.Grade != c.grade || retry.Lesson.Mistake != c.mistake {
			t.Errorf("%v: %+v with %+v", c.guesses, retry, retry.Lesson)
		}
	}
}

func TestTryingTheSameGuessAgainGivesTheSameRating(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRecord(t, 0)
		r.Rules.Tries = rapid.IntRange(0, 7).Draw(t, "tries")
		for _, v := range must(r.Review(t.Context())).Turns {
			retry := must(r.Until(v.Number).Retry(t.Context(), v.Guess))
			if retry.Rating != v.Rating || (retry.Lesson == nil) != (v.Grade == Best) {
				t.Fatalf("%+v is now %+v", v, retry)
			}
		}
	})
}

func BenchmarkReviewDigits(b *testing.B) {
	r := recordOf(named("digits"), "7408", "0123", "0145", "2367", "5891", "4078", "7480", "7408")
	for b.Loop() {
		must(r.Review(b.Context()))
	}
}
