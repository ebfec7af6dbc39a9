package engine

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

func TestFollowAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := smallRules(2000).Draw(t, "rules")
		told := rapid.SampledFrom([]told{bothCounts, placedOnly, presentOnly}).Draw(t, "told")
		clueOf := func(secret, guess game.Code) game.Clue {
			clue := game.Compare(secret, guess)
			if told == placedOnly {
				clue.Present = clue.Placed
			} else if told == presentOnly {
				clue.Placed = 0
			}
			return clue
		}
		left := secretsOf(rules)
		secrets := rapid.SliceOfN(rapid.SampledFrom(secretsOf(rules)), 1, 2).Draw(t, "secrets") // two make lies
		want := []int{len(left)}
		var turns []game.Turn
		for _, guess := range rapid.SliceOfN(rapid.SampledFrom(guessesOf(rules)), 0, 12).Draw(t, "guesses") {
			turn := game.Turn{Guess: guess, Clue: clueOf(rapid.SampledFrom(secrets).Draw(t, "secret"), guess)}
			left = slices.DeleteFunc(left, func(c game.Code) bool { return clueOf(c, guess) != turn.Clue })
			turns = append(turns, turn)
			want = append(want, len(left))
		}
		cut := rapid.IntRange(0, len(turns)).Draw(t, "cut")
		midway := must(must(start(rules, told)).After(t.Context(), turns[:cut]...))
		p, counts, err := midway.Follow(t.Context(), turns[cut:])
		if err != nil || !slices.Equal(counts, want[cut:]) || p.turns != len(turns) {
			t.Fatalf("counts %v, %v; want %v", counts, err, want[cut:])
		}
		if got := must(p.First(t.Context(), p.Count())); !slices.Equal(got, left) {
			t.Fatalf("%v are left, want %v", got, left)
		}
	})
}

func TestATurnThatSaysNothingNewIsNotTested(t *testing.T) {
	start := must(New(named("letters")))
	turns := []game.Turn{{Guess: "ABCDE"}, {Guess: "AFGHI", Clue: game.Clue{Present: 1}}}
	again := slices.Repeat(append(turns, game.Turn{Guess: "EFGHI", Clue: game.Clue{Present: 1}}), 1000)
	if tests := must(start.testsFor(again)); len(tests) != 2 {
		t.Errorf("%d tests from the start, want 2", len(tests))
	}
	if tests := must(must(start.After(t.Context(), turns...)).testsFor(again)); len(tests) != 0 {
		t.Errorf("%d tests after the turns, want none", len(tests))
	}
}

// An endingContext ends when it has been asked so many times, and counts on.
type endingContext struct {
	context.Context
	allowed int64
	asked   atomic.Int64
}

func (c *endingContext) Err() error {
	if c.asked.Add(1) > c.allowed {
		return context.Canceled
	}
	return nil
}

func TestPassesStopWithTheirContext(t *testing.T) {
	p := must(New(named("letters")))
	for name, pass := range map[string]func(context.Context) error{
		"After":   func(ctx context.Context) error { return second(p.After(ctx, game.Turn{Guess: "ABCDE"})) },
		"Split":   func(ctx context.Context) error { return second(p.Split(ctx, "ABCDE")) },
		"First":   func(ctx context.Context) error { return second(p.First(ctx, 10)) },
		"Symbols": func(ctx context.Context) error { return second(p.Symbols(ctx)) },
	} {
		ctx := &endingContext{Context: t.Context(), allowed: 3}
		err := pass(ctx)
		// A whole pass asks once for each of its blocks.
		more := int(ctx.asked.Load() - ctx.allowed)
		if !errors.Is(err, context.Canceled) || more >= len(p.blocks)/2 {
			t.Errorf("%s asked %d more times, and gave %v", name, more, err)
		}
	}
}

// What a stopped step leaves is of no use, so the steps after it must neither panic nor give it as an answer.
func TestAnAnswerCanBeStoppedAtAnyPoint(t *testing.T) {
	letters := must(must(New(named("letters"))).After(t.Context(), turnsOf("MOUSE", "ABCDE", "SOLID", "MINTS")...))
	lock := must(New(named("lock", tries(3))))
	mastermind := must(New(named("mastermind")))
	for name, answer := range map[string]func(context.Context) error{
		"a hint by worth": func(ctx context.Context) error {
			return second(letters.Suggest(ctx, false))
		},
		"a hint past the book": func(ctx context.Context) error {
			return second(lock.Suggest(ctx, false))
		},
		"an appraisal": func(ctx context.Context) error {
			return second(mastermind.Appraise(ctx, turnsOf("1123", "1234", "1156"), false))
		},
		"a strategy": func(ctx context.Context) error {
			return second(mastermind.Strategy(ctx, Options{Method: "entropy", Threads: 1}))
		},
	} {
		for allowed := int64(0); ; allowed += 1 + allowed/2 {
			ctx := &endingContext{Context: t.Context(), allowed: allowed}
			err := answer(ctx)
			if ctx.asked.Load() <= allowed {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%s, stopped after %d asks: %v", name, allowed, err)
			}
		}
	}
}
