package match

import (
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// answer types a line, and returns what the coach said to it.
func answer(t *testing.T, m *Match, line string) Answer {
	t.Helper()
	if err := try(m, Line{Text: line}); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	answers := m.State().Answers()
	return answers[len(answers)-1]
}

func gameOf(t *testing.T, secret string, guesses ...string) *Match {
	m := started(t, Setup{Secret: &secret})
	for _, guess := range guesses {
		must(0, try(m, Guess{Text: guess}))
	}
	return m
}

func TestATipClimbsTheLadder(t *testing.T) {
	puzzle := started(t, Setup{Puzzle: true})
	for _, test := range []struct {
		m    *Match
		want []Command
	}{
		{gameOf(t, "7408"), []Command{Hint, Hint}},
		{gameOf(t, "7408", "1259"), []Command{Nudge, Deduce, Hint, Nudge, Hint}}, // there is no second step
		{puzzle, []Command{Nudge, Deduce, Nudge, Deduce}},
	} {
		var got []Command
		for range test.want {
			got = append(got, answer(t, test.m, "tip").Kind)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%v, want %v", got, test.want)
		}
	}
	m := gameOf(t, "7408", "1259")
	answer(t, m, "tip")
	must(0, try(m, Guess{Text: "7901"}))
	if got := answer(t, m, "tip").Kind; got != Nudge {
		t.Errorf("after a new clue the ladder is at %s", got)
	}
}

func TestANudgePointsToTheNextStepAndTellsNoFact(t *testing.T) {
	m := gameOf(t, "7408", "1234", "5678", "7901", "3406")
	for range 5 {
		nudge := answer(t, m, "nudge")
		steps := slices.DeleteFunc(answer(t, m, "deduce").Fact.Steps, func(s logic.Step) bool { return s.Told })
		if nudge.Fact != nil || nudge.Nudge.Pattern != steps[0].Pattern || !slices.Equal(nudge.Nudge.Turns, steps[0].Turns) {
			t.Fatalf("%+v, and then %+v", nudge.Nudge, steps)
		}
	}
}

func TestHelpThatTellsNothingIsFree(t *testing.T) {
	m := gameOf(t, "7408")
	for line := range strings.FieldsSeq("nudge deduce") {
		answer(t, m, line)
	}
	answer(t, m, "check +1")
	must(0, try(m, Guess{Text: "1259"}))
	answer(t, m, "check")
	if m.State().Assisted || m.play.Outline().Assisted {
		t.Error("the game is assisted")
	}
	answer(t, m, "check -1")
	answer(t, m, "check")
	if !m.State().Assisted || !m.play.Outline().Assisted {
		t.Error("a real check left no mark")
	}
	for line := range strings.FieldsSeq("tip left hint") {
		blank := gameOf(t, "7408")
		answer(t, blank, line)
		if !blank.State().Assisted {
			t.Errorf("%s left no mark", line)
		}
	}
}

func TestCheckGoesByTheCluesAndNotTheSecret(t *testing.T) {
	want := []logic.Fact{{Kind: logic.In, Symbol: "1"}, {Kind: logic.At, Symbol: "2", Position: 3}}
	m := gameOf(t, "7408", "1259")
	must(0, try(m, Notes{
		{Symbol: "1", Mark: play.In},
		{Symbol: "2", Mark: play.In, Position: 3},
		{Symbol: "5", Mark: play.Unsure},
		{Symbol: "9", Mark: play.Out, Position: 1},
		{Symbol: "7", Mark: play.Out}, // false, but no clue says so
	}))
	for _, line := range []string{"check", "check +1 __2_ -79", "/检查 ＋１ __2_ -7,9"} {
		if got := answer(t, m, line); !slices.Equal(got.Wrong, want) || got.Marks != 4 || got.Fact == nil {
			t.Errorf("%s: %+v", line, got.Checked)
		}
	}
	for _, line := range []string{"check +", "check +x", "check 12", "check ____"} {
		if err := try(m, Line{Text: line}); err != refuse.BadMarks {
			t.Errorf("%s: %v", line, err)
		}
	}
}

// A lesson names the first mark that is not certain, which must not be left to chance.
func TestMarksComeInOneOrder(t *testing.T) {
	m := gameOf(t, "7408")
	for symbol := range strings.SplitSeq("9081726354", "") {
		must(0, try(m, Notes{{Symbol: symbol, Mark: play.Out}}))
	}
	bySymbol := func(a, b logic.Fact) int { return strings.Compare(a.Symbol, b.Symbol) }
	if marks := m.marks(); len(marks) != 10 || !slices.IsSortedFunc(marks, bySymbol) {
		t.Error(marks)
	}
}

func TestAnImportedAnswerAboutAnotherGameIsLeftOut(t *testing.T) {
	for said, isKept := range map[string]bool{
		`{"hint":{"guess":"0123"}}`:                        true,
		`{"hint":{"guess":"012"}}`:                         false,
		`{"nudge":{"pattern":"none","turns":[1]}}`:         true,
		`{"nudge":{"pattern":"none","turns":[2]}}`:         false,
		`{"nudge":{"pattern":"odd","turns":[1]}}`:          false,
		`{"fact":{"steps":[{"turns":[9]}]}}`:               false,
		`{"marks":1,"wrong":[{"kind":"in","symbol":"X"}]}`: false,
		`[]`: false,
	} {
		m := gameOf(t, "7408", "1259")
		m.play.Help = []play.Help{{After: 1, Kind: play.Hint, Answer: []byte(said)}}
		if got := m.State().Answers(); (len(got) == 1) != isKept {
			t.Errorf("%s gives %+v", said, got)
		}
	}
}
