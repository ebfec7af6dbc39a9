package coach

import (
	"errors"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

func turnOf(guess game.Code, present, placed int) game.Turn {
	return game.Turn{Guess: guess, Clue: game.Clue{Present: present, Placed: placed}}
}

func reasonOf(err error) notation.Reason {
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		return failure.Reason
	}
	return ""
}

func emptyAssistant() Assistant { return must(NewAssistant(Source{}, notation.PlacedMisplaced)) }

func TestGivenTurnsAreCheckedLikeARecord(t *testing.T) {
	sound := turnOf("1234", 1, 0)
	for _, c := range []struct {
		turns []game.Turn
		want  notation.Reason
	}{
		{[]game.Turn{sound, turnOf("1123", 2, 1)}, ""},
		{[]game.Turn{sound, turnOf("123", 1, 0)}, notation.BadGuess},
		{[]game.Turn{sound, turnOf("12X4", 1, 0)}, notation.BadGuess},
		{[]game.Turn{sound, turnOf("", 0, 0)}, notation.BadGuess},
		{[]game.Turn{turnOf("1234", 1, 2)}, notation.Impossible},
		{[]game.Turn{turnOf("1234", 5, 5)}, notation.Impossible},
		{[]game.Turn{turnOf("1234", -1, -1)}, notation.Impossible},
		{slices.Repeat([]game.Turn{sound}, notation.MaxTurns+1), notation.TooManyTurns},
	} {
		_, err := Source{}.FromTurns(c.turns, "")
		_, assistantErr := emptyAssistant().WithTurns(c.turns, "")
		if reasonOf(err) != c.want || reasonOf(assistantErr) != c.want {
			t.Errorf("%v: got %v and %v, want %q", c.turns[len(c.turns)-1], err, assistantErr, c.want)
		}
	}
}

func TestALaterClueSettlesATypedBButNotAGivenTurn(t *testing.T) {
	a := must(emptyAssistant().WithTurns([]game.Turn{turnOf("1234", 1, 0)}, ""))
	a = must(must(a.Add(t.Context(), "2B", "5678")).Add(t.Context(), "9012 1C", ""))
	want := []game.Turn{turnOf("1234", 1, 0), turnOf("5678", 2, 2), turnOf("9012", 1, 0)}
	if !slices.Equal(a.Turns, want) {
		t.Errorf("turns %v", a.Turns)
	}
}

func TestPlacedOnlyLastsAsLongAsItsTurns(t *testing.T) {
	a := must(emptyAssistant().AddRecord(t.Context(), "1234 2\n5678 1"))
	a = must(a.Add(t.Context(), "1", "")) // the first answer
	a = must(a.Add(t.Context(), "1", "1356"))
	if !a.PlacedOnly || a.Turns[2] != turnOf("1356", 1, 1) {
		t.Fatalf("%+v", a.Record)
	}
	_, typed := a.Add(t.Context(), "9012 1A2B", "")
	pasted := must(a.AddRecord(t.Context(), "9012 1A2B\n3456 0A1B")).Question
	if reasonOf(typed) != notation.Mixed || pasted.Reason != notation.Mixed {
		t.Errorf("other counts were dropped: %v, %v", typed, pasted)
	}
	a = must(must(must(a.Undo()).Undo()).Undo())
	a = must(a.Add(t.Context(), "9012 1A2B", ""))
	if a.PlacedOnly || a.Turns[0] != turnOf("9012", 3, 1) {
		t.Errorf("%+v", a.Record)
	}
	if _, err := a.AddRecord(t.Context(), "1234 placed 2\n5678 placed 1"); reasonOf(err) != notation.Mixed {
		t.Errorf("the first turn's other count was dropped: %v", err)
	}
}

func TestAQuestionKeepsTheOtherTurnsUntilItIsAnswered(t *testing.T) {
	a := must(emptyAssistant().Add(t.Context(), "1234 1A1B", ""))
	a = must(a.AddRecord(t.Context(), "5678 what\n9012 1A0B\n3456"))
	if q := a.Question; len(a.Turns) != 2 || q.Line != 1 || len(q.Answers) != 2 {
		t.Fatalf("%v, with %+v", a.Turns, q)
	}
	next := must(a.Answer(t.Context(), a.Question.Answers[0]))
	all := must(a.Answer(t.Context(), a.Question.Answers[1]))
	if next.Question.Line != 3 || all.Question != nil || !slices.Equal(all.Turns, a.Turns) || len(all.Skipped) != 2 {
		t.Errorf("then %+v, or %+v", next.Question, all)
	}
}

func TestAnOrderAnswersOnlyTheTextThatItWasAskedFor(t *testing.T) {
	a := must(emptyAssistant().AddRecord(t.Context(), "1234 2 1\n5678 1 1"))
	a = must(a.Answer(t.Context(), Answer{Clues: notation.PresentPlaced}))
	a = must(a.Add(t.Context(), "9012 0A1B", ""))
	if want := []game.Turn{turnOf("1234", 2, 1), turnOf("5678", 1, 1), turnOf("9012", 1, 0)}; !slices.Equal(a.Turns, want) {
		t.Errorf("turns %v", a.Turns)
	}
}

func TestAnImpossibleClueAmongGoodOnesIsTheSuspect(t *testing.T) {
	a := must(emptyAssistant().AddRecord(t.Context(), "1234 1A1B\n5678 3A2B\n9012 1A0B"))
	s := must(a.Solve(t.Context()))
	if a.Question != nil || !slices.Equal(s.Suspects, []int{2}) || len(must(a.Explain(t.Context())).Steps) == 0 {
		t.Errorf("%+v, with %+v", s.Diagnosis, a.Question)
	}
}

func TestRulesCanBeTyped(t *testing.T) {
	a := must(emptyAssistant().Add(t.Context(), "1234 1A1B", ""))
	for _, rule := range []string{"--repeats", "repeats are allowed", "可以重复"} {
		if next := must(a.Add(t.Context(), rule, "5678")); !next.Rules.Repeats || len(next.Turns) != 1 {
			t.Errorf("%s: %+v", rule, next.Record)
		}
	}
}

func TestWordsKeepTheirSymbolsFromTurnToTurn(t *testing.T) {
	a := must(emptyAssistant().AddRecord(t.Context(), "down up right down 1A1B\nleft down down down 3A0B"))
	a = must(a.Add(t.Context(), "up down left up 0A2B", ""))
	if got := a.Spell(must(a.Solve(t.Context())).Suggestion); got != "left left down down" {
		t.Errorf("got %s", got)
	}
}
