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
		{[]game.Turn{turnOf("1234", 5, 0)}, notation.Impossible},
		{[]game.Turn{turnOf("1234", -1, -1)}, notation.Impossible},
		{slices.Repeat([]game.Turn{sound}, notation.MaxTurns+1), notation.TooManyTurns},
	} {
		_, err := Source{}.FromTurns(c.turns, false)
		_, assistantErr := emptyAssistant().WithTurns(c.turns, false)
		if reasonOf(err) != c.want || reasonOf(assistantErr) != c.want {
			t.Errorf("%v: got %v and %v, want %q", c.turns[len(c.turns)-1], err, assistantErr, c.want)
		}
	}
}

func TestALaterClueSettlesATypedBButNotAGivenTurn(t *testing.T) {
	a := must(emptyAssistant().WithTurns([]game.Turn{turnOf("1234", 1, 0)}, false))
	a = must(must(a.Add("2B", "5678")).Add("9012 1C", ""))
	want := []game.Turn{turnOf("1234", 1, 0), turnOf("5678", 2, 2), turnOf("9012", 1, 0)}
	if !slices.Equal(a.Turns, want) {
		t.Errorf("turns %v", a.Turns)
	}
}

func TestPlacedOnlyLastsAsLongAsItsTurns(t *testing.T) {
	a := must(emptyAssistant().AddRecord(t.Context(), "1234 2\n5678 1"))
	a = must(a.Add("1", "1356"))
	if !a.PlacedOnly || a.Turns[2] != turnOf("1356", 1, 1) {
		t.Fatalf("%+v", a.Record)
	}
	_, typed := a.Add("9012 1A2B", "")
	_, pasted := a.AddRecord(t.Context(), "9012 1A2B\n3456 0A1B")
	if reasonOf(typed) != notation.Mixed || reasonOf(pasted) != notation.Mixed {
		t.Errorf("other counts were dropped: %v, %v", typed, pasted)
	}
	a = must(must(must(a.Undo()).Undo()).Undo())
	a = must(a.Add("9012 1A2B", ""))
	if a.PlacedOnly || a.Turns[0] != turnOf("9012", 3, 1) {
		t.Errorf("%+v", a.Record)
	}
	if _, err := a.AddRecord(t.Context(), "1234 2\n5678 1"); reasonOf(err) != notation.Mixed {
		t.Errorf("the first turn's other count was dropped: %v", err)
	}
}
