package notation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

// given is all that a player may say about a record.
type given struct {
	Options
	Dialect
}

// rulesOf takes digits, letters, the record's colours and some more symbols.
func rulesOf(record Draft, more string) game.Rules {
	rules := game.Rules{Alphabet: "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ" + more + record.Palette(0), Length: record.Length}
	if record.Len() > 0 && strings.ContainsFunc(string(record.Guesses()[0]), isDigit) && more+record.Stated.Alphabet == "" {
		rules.Alphabet = "0123456789"
	}
	return rules
}

// read returns the turns as "1234=1A2B …", or the first question as "reason@line".
func read(text string, g given) string {
	g.Options.Order = g.Dialect.Order
	record, err := Parse(context.Background(), text, g.Options)
	if failure, ok := errors.AsType[*Error](err); ok {
		return fmt.Sprintf("%s@%d", failure.Reason, failure.Line)
	}
	m := record.Meaning(rulesOf(record, g.Alphabet), g.Dialect)
	if m.Question != nil {
		return fmt.Sprintf("%s@%d", m.Question.Reason, m.Question.Line)
	}
	return spell(m.Turns)
}

func spell(turns []game.Turn) string {
	var all []string
	for _, turn := range turns {
		all = append(all, fmt.Sprintf("%s=%s", turn.Guess, turn.Clue))
	}
	return strings.Join(all, " ")
}

func expect(t *testing.T, text string, o given, want string) {
	t.Helper()
	if got := read(text, o); got != want {
		t.Errorf("%.200q: got %s, want %s", text, got, want)
	}
}

func TestNotations(t *testing.T) {
	for want, clues := range map[string]string{
		"1A2B": "1A2B|1a 2b|2B1A|1 A 2 B|A1B2|A:1 B:2|A2B|1H2B|1S2B|2B 1S|1B2C|2c1b|1B2W|" +
			"1 bull 2 cows|2 cows and 1 bull|one bull, two cows|bulls: 1, cows: 2|" +
			"1 black 2 white|2 white pegs, 1 black peg|1 hit 2 blow|2 blows 1 hit|1 strike 2 balls|" +
			"+1 -2|-2 +1|+1-2|+--|●○○|○ ● ○ ·|⚫️⚪️⚪️|BWW|⬛⬜⬜|1A, 2B|gives 1A2B|" +
			"1ヒット2ブロー|2볼 1스트라이크|猜中了3个数字; 猜中了1个位置|" +
			"字符对个数：3,位置对个数：1(总次数=1,exit---退出)|数字对3个，位置对1个|1黑2白|" +
			"present 3, placed 1|placed 1 present 3|猜中 3，位置對 1|１Ａ２Ｂ|(1A2B)|1A2B (close!)|1A2B # close|1A2B.",
		"0A2B": "2B|no bulls, 2 cows|2 cows|2볼|-2|○○|BB",
		"1A1B": "HB|AB|bull cow",
		"2A0B": "2A|2 bulls|+2|2S",
		"0A0B": "0|0A0B|0 0|낫싱|nothing|····|0B",
	} {
		for clue := range strings.SplitSeq(clues, "|") {
			for _, guess := range []string{"4321", "4321:", "682:", "4 3 2 1 ->", "mouse", "D E F G J"} {
				expect(t, guess+" "+clue, given{}, string(game.Clean(strings.TrimRight(guess, "->:")))+"="+want)
			}
		}
	}
}

func TestLayouts(t *testing.T) {
	for _, text := range []string{
		"1234 1A2B\n0567 0A1B",
		"1234=1A2B\r\n0567=1B\r\n",
		"1234\t1A2B\r0567\t1B",
		"\uFEFF\"1234\",\"1A2B\"\n\n'0567';'0A1B';",
		"Friday puzzle\n\n1) 1234 -> 1A2B\n2) 0567 → 0A1B",
		"Game 1\n1. 1234: 1A2B\n2. 0567: 1B",
		"2026-01-02\n#1 1234 1A2B\n#2 0567 1B",
		"1 1234 1A2B\n2 0567 1B",
		"Guess 1: 1234 1A2B\nGuess 2: 0567 1B",
		"第1次：1234，1A2B\n第2次：0567，1B",
		"(1) 1234 1A2B\n② 0567 1B",
		"- 1234 - 1A2B\n- 0567 - 0A1B",
		"1 2 3 4 1 A 2 B\n0 5 6 7 0 A 1 B",
		"1,2,3,4,1A2B\n0,5,6,7,1B",
		"[1, 2, 3, 4] 1A2B\n[0, 5, 6, 7] 1B",
		"1234\n1A2B\n0567\n1B",
		"Guess: 1234\nResult: 1A2B\nGuess: 0567\nResult: 1B",
		"> 1234\n1. 1234  1A2B\n> hint\n> 12\n2. 0567  0A1B",
		"# mine\n1234 1A2B\n// and\n0567 1B\nNo luck so far",
		"guess,A,B\n1234,1,2\n0567,0,1",
		"Guess;Cows;Bulls\n1234;2;1\n0567;1;0",
		"turn\tguess\tpresent\tplaced\n1\t1234\t3\t1\n2\t0567\t1\t0",
		"My game\nguess B C\n1234 1 2\n0567 0 1",
		"| guess | A | B |\n|---|---|---|\n| 1234 | 1 | 2 |\n| 0567 | 0 | 1 |",
		"guess,clue\n1234,1A2B\n0567,1B\n,\n",
		"1234 1B2C\n0567 1C",
		"B,A,Guess,Notes\n2.0,1.0,1234,\"close, I think\"\n1,0,0567,",
		"Who;Guess;Result;When\nAnn;1234;1A2B;10:05\nBo;0567;1B;10:06",
		"1A2B 游戏\n第一次 1234 ➜ 1A2B\n-----\n第二次 0567 ... 1B",
		"[10:05] Ann: 1234 1A2B\n10:06 0567 1B\nAnswer: 1720",
		"1,2, 3,\u00a04 1A2B\n0  5  6  7 1B",
		"\x1b[1m1234\x1b[0m 1A2B\n0567 \x1b[32m1B\x1b[m",
		"1234 1A2B\n0567 B",
		"A title that is long enough for one stray\x00 byte\n1234 1A2B\n0567 1B",
		`{"event":"start","turns":[{"guess":"1234","present":3,"placed":1}]}` + "\n" +
			`{"event":"hint","guess":"9876"}` + "\n" +
			`{"event":"clue","guess":"0567","present":1,"placed":0}`,
	} {
		expect(t, text, given{}, "1234=1A2B 0567=0A1B")
		expect(t, text, given{Options: Options{Alphabet: "0123456789", Length: 4}}, "1234=1A2B 0567=0A1B")
	}
	expect(t, "Bulls and Cows\nMy lunch puzzle\nguess 1A2B\nblack 0A1B\nwhite\n2B\nRound 2\nround  0", given{},
		"GUESS=1A2B BLACK=0A1B WHITE=0A2B ROUND=0A0B")
	expect(t, "1. WHITE  present 1, placed 0\n2. WRONG  present 2, placed 1", given{}, "WHITE=0A1B WRONG=1A1B")
	expect(t, "moo with Ann\nMOUSE\npresent 1, placed 0", given{}, "MOUSE=0A1B")
	expect(t, "金木水 1A1B\n火 土 金 2B", given{Options: Options{Alphabet: "金木水火土"}}, "金木水=1A1B 火土金=0A2B")
	expect(t, "1A2B 1A2B\nAB12 AB", given{Options: Options{Alphabet: "0123456789ABCDEF"}}, "1A2B=1A2B AB12=1A1B")
	hex := given{Options: Options{Alphabet: "0123456789ABCDEF"}}
	expect(t, "7591 0A2B\nB77A 0A1B\n8407 0A1B\n4043 1A0B", hex, "7591=0A2B B77A=0A1B 8407=0A1B 4043=1A0B")
	expect(t, "10 placed 0\n21 placed 1", given{Options: Options{Length: 2}}, "10=0A0B 21=1A0B")
	expect(t, "A2 0A0B\n06 0A0B\nC1 0A1B\n12 1A0B", hex, "A2=0A0B 06=0A0B C1=0A1B 12=1A0B")
	expect(t, "c2be A0B0\n[2, f, e, d] 0A1B", hex, "C2BE=0A0B 2FED=0A1B")
	expect(t, "Guess: 8b7f\nResult: 0A1B (close!)\nGuess: 0, c, 2, a\nResult: 1B", hex, "8B7F=0A1B 0C2A=0A1B")
	expect(t, "d56a\n0a 0b\nb2a1\n0A1B", hex, "D56A=0A0B B2A1=0A1B")
	expect(t, "1 3 7 4 0 red 0 white", given{Options: Options{Length: 3}}, "unreadable@1")
	expect(t, "B present 0, placed 0", given{Options: Options{Length: 1}}, "B=0A0B")
	expect(t, "12 1A\n21 2B\n34 0", given{}, "12=1A0B 21=0A2B 34=0A0B")
}

func TestWhatBMeansIsSettledByTheWholeRecord(t *testing.T) {
	expect(t, "1234 2B\n5678 1B", given{}, "1234=0A2B 5678=0A1B")
	expect(t, "1234 2B\n5678 1C", given{}, "1234=2A0B 5678=0A1B")
}

func TestOrders(t *testing.T) {
	for _, open := range []string{
		"1234 2 1", "Bulls and Cows\n1234 2 1", "1234 1 2", "1234 2\n5678 0", "1234 2 correct",
		"9643 1 1\n6024 0 2\n2810 1 2\n1927 0 2",
	} {
		expect(t, open, given{}, "ambiguous@0")
	}
	expect(t, "guess,A\n1234,1", given{}, "one_column@0")
	expect(t, "1234 2 1\n5678 0 2", given{}, "1234=2A1B 5678=0A2B")
	expect(t, "1234 3 2\n5678 1 0", given{}, "1234=2A1B 5678=0A1B")
	expect(t, "1234 2\n5678 0", given{Dialect: Dialect{Order: PresentOnly}}, "1234=0A2B 5678=0A0B")
	expect(t, "1234 1A2B", given{Dialect: Dialect{Order: PlacedOnly}}, "mixed@1")
	expect(t, "1 2 3 4 1\n5 6 7 8 0", given{Dialect: Dialect{Order: PlacedOnly}}, "1234=1A0B 5678=0A0B")
	expect(t, "1234 2 1", given{Dialect: Dialect{Bare: PresentPlaced}}, "1234=1A1B")
	expect(t, "1234 2A1B", given{Dialect: Dialect{Bare: PresentPlaced}}, "1234=2A1B")
	expect(t, "1234 2A4B\n1243 4B", given{Dialect: Dialect{Order: PlacedPresent}}, "1234=2A2B 1243=0A4B")
	expect(t, "1234 3A1B\n5678 1 bull 2 cows", given{Dialect: Dialect{Order: PresentPlaced}}, "1234=1A2B 5678=1A2B")
	expect(t, "guess A B\n1234 2 1", given{Dialect: Dialect{Order: PresentPlaced}}, "1234=1A1B")
}

func TestAQuestionTakesNoOrder(t *testing.T) {
	for text, orders := range map[string]int{"1234 2 1\n5678 1 1": 2, "1234 3A2B\n5678 1A1B": 0} {
		draft := parsed(t, text, Options{})
		if m := draft.Meaning(rulesOf(draft, ""), Dialect{}); m.Order != "" || len(m.Question.Orders) != orders {
			t.Errorf("%q: %q, with %v", text, m.Order, m.Question.Orders)
		}
	}
}

func TestNothingLikeATurnIsSkipped(t *testing.T) {
	for line, want := range map[string]string{
		"5678 banana": "no_clue", "5678": "no_clue", "2) 5678": "no_clue", "567": "no_clue", "5678 1A2B 3456": "no_clue",
		"1A2B": "no_guess", "56 78 1A": "no_guess", "56?8 1A1B": "unreadable", "56x8 1 2": "unreadable",
		"5678 maybe 1A": "unreadable", "5678 1A2": "unreadable", "5678 1A1A": "unreadable", "5678 1A?B": "unreadable",
		"5678 1Z2B": "unreadable", "5678 1 2 3": "no_clue", "567 1A": "bad_guess", "56789 1A": "bad_guess",
		"5678 2A3B": "impossible", "5678 present 1, placed 2": "impossible", "5678 2": "unordered", "5678 present 2": "incomplete",
		"So 1234 was 2A": "disagrees", "Can digits repeat?": "rule",
	} {
		expect(t, "1234 1A\n"+line+"\n9012 1B", given{}, want+"@2")
	}
	for _, line := range []string{"HOUSE banana", "HOUSE 1Z2", "HOUS 1A", "HOUSE", "HOUSE 1 2 3"} {
		if got := read("MOUSE 1A\n"+line+"\nTIGER 1B", given{}); !strings.HasSuffix(got, "@2") {
			t.Errorf("%q: %s", line, got)
		}
	}
	expect(t, "666\n1. evounf: 数字对 3，位置对 0", given{}, "EVOUNF=0A3B")
	expect(t, "1234 banana", given{}, "no_clue@1")
	expect(t, "hello there", given{Options: Options{OnlyTurns: true}}, "unreadable@1")
}

func TestATextThatIsNoClueHasNoTurn(t *testing.T) {
	for _, text := range []string{"", "house", "5678 1A2B", "B", "1A2B3"} {
		draft, isClue := ParseClue(text, "1234")
		if m := draft.Meaning(rulesOf(draft, ""), Dialect{}); isClue || len(m.Turns) > 0 {
			t.Errorf("%q: %v", text, m.Turns)
		}
	}
}

func TestLimits(t *testing.T) {
	if got := read(strings.Repeat("1234 1A\n", MaxTurns), given{}); strings.Count(got, "=") != MaxTurns {
		t.Errorf("at the limit: %.40s", got)
	}
	expect(t, strings.Repeat("1234 1A\n", MaxTurns+1), given{}, "too_many_turns@0")
	expect(t, "1234\n1A"+strings.Repeat("(a)", 100_000), given{}, "unreadable@2")
	if _, err := ReadText(endless{}, ""); err == nil || err.(*Error).Reason != TooLarge {
		t.Errorf("endless input: %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func parsed(t *testing.T, text string, o Options) Draft {
	t.Helper()
	draft, err := Parse(t.Context(), text, o)
	if err != nil {
		t.Fatal(err)
	}
	return draft
}

func TestStatedRules(t *testing.T) {
	for want, rules := range map[string]string{
		`{"alphabet":"123456789"}`:             "Digits are from 1 to 9|Use the numbers 1-9|每位数字是1到9|There are no zeros|不含0|digits between 1 and 9",
		`{"alphabet":"123456","repeats":true}`: "6 colors|4 pegs, six different colours|共有6种颜色|{\"num_colors\": 6}",
		`{"alphabet":"0123456789ABCDEF"}`:      "The code uses 0-9, a-f",
		`{"repeats":true}`:                     "Repeats are allowed.|Digits may repeat|duplicates allowed|数字可以重复|數字可重複|{\"repeats\": true}",
		`{"repeats":false}`:                    "No repeats|4 different digits|All digits are unique|4位不重复的数字|Digits cannot be repeated",
		`{"leading_zero":false}`:               "首位不是0|It doesn't start with 0|No leading zero|a number between 1000 and 9999|第一位不能为0",
		`{"leading_zero":true}`:                "The first digit can be 0|首位可以是0",
		`{}`:                                   "Try different digits|Can you repeat that?|Rounds 1 to 8|A guess may repeat a digit|So there is no 0|A code of 4 colours",
	} {
		for rule := range strings.SplitSeq(rules, "|") {
			draft := parsed(t, rule+"\n1234 1A2B", Options{})
			got, _ := json.Marshal(draft.Stated)
			if string(got) != want || draft.Len() != 1 || len(draft.questions) > 0 {
				t.Errorf("%q: %s, %v", rule, got, draft.questions)
			}
		}
	}
}

func TestAWordListsSymbolsOnlyAfterItsLabel(t *testing.T) {
	if got := parsed(t, "My game from Tuesday, with friends\nmouse 1A2B", Options{}).Stated; got != (Stated{}) {
		t.Errorf("%+v", got)
	}
	if got := parsed(t, "Colours: RGBYOP\nRGBY 1A2B", Options{}); got.Stated.Alphabet != "RGBYOP" || got.Length != 4 {
		t.Errorf("%+v", got)
	}
}

func TestAQuestionLeavesTheOtherTurnsAndNamesItsLines(t *testing.T) {
	const text = "Friday\n1234\n1A2B\n5678\n1 bull 2 cwos\n-----\n9012 0A1B\n3456 9A0B"
	draft := parsed(t, text, Options{})
	m := draft.Meaning(rulesOf(draft, ""), Dialect{})
	if q := m.Question; spell(m.Turns) != "1234=1A2B 9012=0A1B" || q.Line != 5 || !slices.Equal(q.SkipAll(), []int{4, 5, 8}) {
		t.Fatalf("%v, with %+v", m.Turns, q)
	}
	answered := Options{Skip: m.Question.SkipAll()}
	expect(t, text, given{Options: answered}, "1234=1A2B 9012=0A1B")
	want := []Line{{1, "Friday"}, {4, "5678"}, {5, "1 bull 2 cwos"}, {8, "3456 9A0B"}}
	if got := parsed(t, text, answered).Skipped; !slices.Equal(got, want) {
		t.Errorf("skipped %v", got)
	}
}

// Whatever is read must be possible, and must read the same once moo has written it out.
func FuzzParse(f *testing.F) {
	for _, file := range layouts(f) {
		f.Add(file.Data)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		text, _ := ReadText(bytes.NewReader(raw), "")
		read(text.Decoded, given{Options{Alphabet: "金木+01AB"}, Dialect{Order: PlacedPresent}})
		ParseClue(text.Decoded, "1234")
		record, err := Parse(t.Context(), text.Decoded, Options{})
		if err != nil {
			return
		}
		rules := rulesOf(record, "")
		record.Names(rules.Alphabet)
		for _, turn := range record.Meaning(rules, Dialect{}).Turns {
			if turn.Placed < 0 || turn.Placed > turn.Present || turn.Present > rules.Length {
				t.Fatalf("read %+v", turn)
			}
			if isDigit(rune(turn.Guess[0])) && span(string(turn.Guess), isDigit) == rules.Length {
				written := fmt.Sprintf("1. %s  present %d, placed %d", turn.Guess, turn.Present, turn.Placed)
				expect(t, written, given{Options: Options{Length: rules.Length}}, spell([]game.Turn{turn}))
			}
		}
	})
}
