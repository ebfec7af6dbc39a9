package view

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/notation"
)

var updateSteps = flag.Bool("update-steps", false, "write the explanations in testdata")

func played(name string, secret game.Code, guesses ...game.Code) coach.Record {
	rules, _ := game.Named(name)
	r := coach.Record{Rules: rules}
	for _, guess := range guesses {
		r.Turns = append(r.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	return r
}

// oddRecord is by any kind of rules. Its clues are true, or else its first is another secret's.
func oddRecord(random *rand.Rand, truthful bool) coach.Record {
	coin := func() bool { return random.IntN(2) == 0 }
	rules := game.Rules{
		Alphabet:     "012345"[:4+random.IntN(3)],
		Length:       1 + random.IntN(4),
		Repeats:      coin(),
		GuessRepeats: true,
		LeadingZero:  coin(),
	}
	guesses := rules
	guesses.Repeats = rules.Repeats || coin()
	draw := func(rules game.Rules) game.Code { return rules.Secret(random.Int64N(rules.Secrets())) }
	r := coach.Record{Rules: rules, PlacedOnly: random.IntN(6) == 0}
	secret := draw(rules)
	for range 1 + random.IntN(6) {
		guess := draw(guesses)
		r.Turns = append(r.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	if !truthful {
		r.Turns[0].Clue = game.Compare(draw(guesses), r.Turns[0].Guess)
	}
	for i := range r.Turns {
		if r.PlacedOnly {
			r.Turns[i].Present = r.Turns[i].Placed
		}
	}
	return r
}

// broken finds a missing message or argument, and a list or clause that came out empty.
var broken = regexp.MustCompile(`[{}]|[a-z]\.[a-z0-9]|\S  | [,.，。]|^[ ,.a-z]|(已知|所以|因为|因為|可是|：)[，。]|-\d|^$`)

func (n Narrator) tell(steps []logic.Step) string { return n.paragraph(n.Steps(steps)) }

func allViews() (views []*View) {
	for _, language := range locale.Languages {
		views = append(views, New(language))
	}
	return views
}

func TestEveryStepHasAWholeSentence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	views := allViews()
	for i := range 900 {
		clues := oddRecord(random, i%2 == 0).Clues()
		e, _ := clues.Explain(t.Context())
		if !clues.WellFormed(e.Steps) {
			t.Fatalf("%+v: %+v would not be read back", clues, e.Steps)
		}
		for _, s := range (Narrator{View: views[i%3], Clues: clues}).Steps(e.Steps) {
			if broken.MatchString(s.Text) {
				t.Fatalf("%+v: %q for %+v", clues, s.Text, s.Step)
			}
			for _, turn := range s.Turns {
				if s.Technique != logic.Search && !strings.Contains(s.Text, string(clues.Turns[turn-1].Guess)) {
					t.Fatalf("%q leaves out the guess of turn %d", s.Text, turn)
				}
			}
		}
	}
}

func TestStepsThatWereTamperedWithAreRefusedOrWorded(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	value := regexp.MustCompile(`:("\w*"|\d+|\[[\d,]*\])`)
	v := New(locale.English)
	refused := 0
	for i := range 700 {
		clues := oddRecord(random, i%2 == 0).Clues()
		e, _ := clues.Explain(t.Context())
		stored, _ := json.Marshal(e.Steps)
		values := append(value.FindAllString(string(stored), -1), ":0", ":99", ":[]", ":[99]", `:""`, `:"Z"`)
		tampered := value.ReplaceAllStringFunc(string(stored), func(old string) string {
			if random.IntN(len(values)) < 2 {
				return values[random.IntN(len(values))]
			}
			return old
		})
		var steps []logic.Step
		_ = json.Unmarshal([]byte(tampered), &steps) // what could not be read stays zero
		if clues.WellFormed(steps) {
			Narrator{View: v, Clues: clues}.Explained(logic.Explanation{Steps: steps}).Lines() // which must not panic
		} else {
			refused++
		}
	}
	if refused < 100 {
		t.Errorf("only %d were refused", refused)
	}
}

func TestDeduceNamesTheTwoDigitsThatAreLeft(t *testing.T) {
	r := played("digits", "7519", "1234", "5678")
	fact, _ := r.Deduce(t.Context(), nil)
	got := Narrator{View: New(locale.English), Clues: r.Clues()}.tell(fact.Steps)
	const want = "The rest: 1234 and 5678 hold three of the four, so exactly one of 9 and 0 is in."
	if !strings.HasPrefix(got, want) {
		t.Error(got)
	}
}

func TestExplanationsStayShort(t *testing.T) {
	const records, mostWords = 60, 150
	random := rand.New(rand.NewPCG(4, 4))
	v := New(locale.English)
	words := 0
	for range records {
		r := played("digits", "")
		draw := func() game.Code { return r.Rules.Secret(random.Int64N(r.Rules.Secrets())) }
		var e logic.Explanation
		for secret := draw(); e.Secret == ""; e, _ = r.Explain(t.Context()) {
			guess := draw()
			r.Turns = append(r.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
		}
		words += len(strings.Fields(Narrator{View: v, Clues: r.Clues()}.tell(e.Steps)))
	}
	t.Logf("%d words to an explanation", words/records)
	if words > records*mostWords {
		t.Errorf("that is more than %d", mostWords)
	}
}

func TestStepsSpellColours(t *testing.T) {
	r := played("mastermind", "3456", "1122")
	e, _ := r.Explain(t.Context())
	n := Narrator{View: New(locale.English), Clues: r.Clues(), Names: notation.Names{"1": "red", "2": "blue"}}
	if got := n.tell(e.Steps); got != "None: red red blue blue rules out red and blue." {
		t.Error(got)
	}
}

// The files are there to be read: a change of wording shows in them as a learner will see it.
func TestExplanationsReadAsRecorded(t *testing.T) {
	conflict := played("digits", "9765", "8214", "9268", "9861")
	conflict.Turns[2].Placed = 1
	records := []coach.Record{
		played("digits", "6841", "6157", "6840", "9621"),
		played("digits", "4173", "5178", "1780", "4370"),
		played("digits", "3078", "1234", "1235", "5690"),
		played("mastermind", "3611", "6452", "4566", "1662", "5633"),
		played("letters", "UYPDM", "WSVJA", "BUOSG", "UPQOD", "KIFYU", "UWXCD", "UBPLR", "BMJGX", "HDJYE"),
		played("letters", "AGQSW", "ABCDE", "FGHIJ", "KLMNO", "PQRST"),
		played("words", "CRANE", "STAIR", "MONEY", "CLOUD"),
		played("words", "BRAKE", "STAIR", "MONEY", "GRAPE"),
		conflict,
	}
	for _, v := range allViews() {
		var lines []string
		for _, r := range records {
			e, _ := r.Explain(t.Context())
			lines = append(lines, Narrator{View: v, Clues: r.Clues(), Show: AB}.Record(r.Turns)...)
			lines = append(lines, Narrator{View: v, Clues: r.Clues()}.Explained(e).Lines()...)
			lines = append(lines, "")
		}
		for _, clue := range []game.Clue{
			{},
			{Present: 1},
			{Present: 2},
			{Present: 1, Placed: 1},
			{Present: 2, Placed: 2},
			{Present: 3, Placed: 1},
		} {
			lines = append(lines, fmt.Sprint(clue, " ", Narrator{View: v, Clues: conflict.Clues()}.lockClue(clue)))
		}
		got := strings.Join(lines, "\n") + "\n"
		path := "testdata/steps-" + string(v.Language) + ".txt"
		if *updateSteps {
			_ = os.WriteFile(path, []byte(got), 0o644) // the read below shows a failure
		}
		if want, _ := os.ReadFile(path); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
			t.Errorf("%s is out of date. If that is meant, run with -update-steps.\n%s", path, got)
		}
	}
}

func TestColourNamesAreSpacedAsChineseIsWritten(t *testing.T) {
	for record, want := range map[string]string{
		"红黄蓝绿 1黑1白":                  "答案共四个，红黄蓝绿占了两个，所以有橙、紫。",
		"red yellow blue green 1A1B": "green 占了两个，所以有 orange、purple。",
	} {
		reading, err := coach.Source{}.ReadFile(t.Context(), "no repeats\n"+record)
		if err != nil {
			t.Fatal(err)
		}
		e, _ := reading.Explain(t.Context())
		if got := New(locale.Simplified).NarratorOf(reading).tell(e.Steps); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyColoursAreCalledColours(t *testing.T) {
	for record, want := range map[string]string{
		"red blue green 0A2B\nblue red yellow 1A1B": "three colours",
		"up down left 0A2B\ndown up right 1A1B":     "three symbols",
	} {
		reading, err := coach.Source{}.ReadFile(t.Context(), record)
		if got := New(locale.English).NarratorOf(reading).amount(3); err != nil || got != want {
			t.Errorf("%q has %s, %v", record, got, err)
		}
	}
}
