package logic

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

func TestNextTellsAllThatIsCertainAndNothingTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range times(300) {
		c := smallClues(random, 0)
		var keys []string
		var told []Fact
		for d := must(c.Next(t.Context(), nil)); len(d) > 0; d = must(c.Next(t.Context(), keys)) {
			if err := c.checkSteps(d, nil); err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			if Key(d) == "" || slices.Contains(keys, Key(d)) {
				t.Fatalf("%+v: %+v is no news after %q", c, d, keys)
			}
			fresh := slices.DeleteFunc(slices.Clone(d), func(s Step) bool { return s.Told })
			for _, f := range factsOf(fresh) {
				if slices.Contains(told, f) {
					t.Fatalf("%+v: %+v is told again after %q", c, f, keys)
				}
			}
			if c.implied(nil, factsOf(fresh)) {
				t.Fatalf("%+v: %+v tells only the rules", c, d)
			}
			keys = append(keys, Key(d))
			told = append(told, factsOf(fresh)...)
		}
		if err := c.checkComplete(told); err != nil {
			t.Fatalf("%+v after %q: %v", c, keys, err)
		}
	}
}

// implied reports whether some facts hold wherever the known ones do.
func (c Clues) implied(known, facts []Fact) bool {
	return !slices.ContainsFunc(c.candidates(nil, known), func(code game.Code) bool { return !allTrueOf(facts, code) })
}

func TestNextTakesTheEasiestUsefulStepFirst(t *testing.T) {
	for _, test := range []struct {
		clues Clues
		told  []string
		want  []string
	}{
		{cluesOf("digits", "7519", "1234", "5678"), nil,
			[]string{"count 09 1-1", "not_at 1 1;not_at 2 2;not_at 3 3;not_at 4 4", "not_at 5 1;not_at 6 2;not_at 7 3;not_at 8 4"}},
		{cluesOf("digits", "3078", "7901", "1259"), nil,
			[]string{"out 1259 0", "in 70 0", "not_at 7 1;not_at 0 3"}},
		{cluesOf("mastermind", "5255", "5555"), nil, []string{"count 5 3-4;count 5 0-3;in 5 0"}},
		{cluesOf("digits", "3078", "1259"), []string{"out 1 0", "out 2 0", "out 5 0", "out 9 0", "", "nonsense", "at 7 99"}, nil},
	} {
		keys := test.told
		for d := must(test.clues.Next(t.Context(), keys)); len(d) > 0; d = must(test.clues.Next(t.Context(), keys)) {
			keys = append(keys, Key(d))
		}
		if got := keys[len(test.told):]; !slices.Equal(got, test.want) {
			t.Errorf("%v tells %q, want %q", test.clues.Turns, got, test.want)
		}
	}
}

func TestStepsFromNamesEachPattern(t *testing.T) {
	in := func(symbol string) Fact { return Fact{Kind: In, Symbol: symbol} }
	out := func(symbol string) Fact { return Fact{Kind: Out, Symbol: symbol} }
	at := func(symbol string, position int) Fact { return Fact{Kind: At, Symbol: symbol, Position: position} }
	notAt := func(symbol string, position int) Fact { return Fact{Kind: NotAt, Symbol: symbol, Position: position} }
	for pattern, test := range map[Pattern]struct {
		guesses []game.Code
		known   []Fact
		gives   Fact
	}{
		None:           {[]game.Code{"456"}, nil, out("5")},
		AllIn:          {[]game.Code{"214"}, []Fact{out("4")}, in("2")},
		UsedUp:         {[]game.Code{"145"}, []Fact{in("1")}, out("4")},
		NothingInPlace: {[]game.Code{"214"}, nil, notAt("2", 1)},
		LastSeat:       {nil, []Fact{at("1", 1), in("2"), notAt("2", 3)}, at("2", 2)},
		Headcount:      {nil, []Fact{in("1"), in("2"), in("3")}, out("9")},
		MustMove:       {[]game.Code{"134"}, []Fact{at("1", 1)}, notAt("3", 2)},
		OnlyChoice:     {[]game.Code{"134"}, []Fact{out("4"), notAt("3", 2)}, at("1", 1)},
		StayPut:        {[]game.Code{"145"}, []Fact{in("1")}, at("1", 1)},
		NoSeat:         {nil, []Fact{at("1", 1), at("2", 2), notAt("4", 3)}, out("4")},
		TheRest:        {[]game.Code{"124", "356"}, nil, out("7")},
		OneChange:      {[]game.Code{"456", "451"}, nil, in("1")},
		Reordered:      {[]game.Code{"124", "214"}, nil, at("1", 1)},
		Trade:          {[]game.Code{"124", "456"}, nil, in("2")},
		Overlap:        {[]game.Code{"124", "135"}, nil, in("1")},
	} {
		c := cluesOf("lock", "123", test.guesses...)
		steps := must(c.StepsFrom(t.Context(), test.known))
		for _, s := range steps {
			if err := c.checkStep(s, test.known); err != nil {
				t.Errorf("%s: %+v: %v", pattern, s, err)
			}
		}
		if !slices.ContainsFunc(steps, func(s Step) bool { return s.Pattern == pattern && slices.Contains(s.Facts, test.gives) }) {
			t.Errorf("no %s gives %+v in %+v", pattern, test.gives, steps)
		}
	}
}

func TestStepsFromLeadToAPuzzlesAnswer(t *testing.T) {
	for seed := range times(12) {
		p := must(Generate(t.Context(), named("lock"), setup.Levels[seed%3], strconv.Itoa(seed)))
		c := Clues{Rules: named("lock"), Turns: p.Turns}
		var known []Fact
		for len(c.candidates(nil, known)) > 1 {
			steps := must(c.StepsFrom(t.Context(), known))
			if len(steps) == 0 || c.checkStep(steps[0], known) != nil {
				t.Fatalf("%v: from %v come %+v", c.Turns, known, steps)
			}
			known = append(known, steps[0].Facts...)
		}
	}
}

func TestRefuteFindsJustTheMarksThatNoCandidateBearsOut(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for range times(300) {
		c := smallClues(random, 0)
		r := blankReasoner(c)
		marks := r.facts(slices.DeleteFunc(r.blank.undecidedClaims(), func(c claim) bool { return !isPlain(c) || random.IntN(8) > 0 }))
		wrong, steps, err := c.Refute(t.Context(), marks)
		left := c.candidates(c.allTurns(), nil)
		want := slices.DeleteFunc(slices.Clone(marks), func(f Fact) bool { return slices.ContainsFunc(left, f.TrueOf) })
		if err := errors.Join(err, c.checkSteps(steps, nil)); err != nil || !slices.Equal(wrong, want) {
			t.Fatalf("%+v: %v are refuted, want %v: %v", c, wrong, want, err)
		}
		for _, mark := range wrong {
			if slices.ContainsFunc(c.candidates(nil, factsOf(steps)), mark.TrueOf) {
				t.Fatalf("%+v: %+v leave %+v standing", c, steps, mark)
			}
		}
	}
}
