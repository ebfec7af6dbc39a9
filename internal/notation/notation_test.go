package notation

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

// rulesOf takes digits, letters, the record's colours and some more symbols.
func rulesOf(record *Draft, more string) game.Rules {
	return game.Rules{
		Alphabet: "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ" + more + record.Palette(0),
		Length:   len([]rune(record.Guesses()[0])),
	}
}

// read returns each reading as "1234=1A2B …", or the fault as "reason@line".
func read(text string, o Options) string {
	var readings []Meaning
	record, err := Parse(context.Background(), text, o)
	if err == nil && len(record.Guesses()) > 0 {
		readings, err = record.Meanings(rulesOf(record, o.Alphabet))
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		return fmt.Sprintf("%s@%d", failure.Reason, failure.Line)
	}
	var all []string
	for _, reading := range readings {
		var turns []string
		for _, turn := range reading.Turns {
			turns = append(turns, fmt.Sprintf("%s=%s", turn.Guess, turn.Clue))
		}
		all = append(all, strings.Join(turns, " "))
	}
	return strings.Join(all, " | ")
}

func expect(t *testing.T, text string, o Options, want string) {
	t.Helper()
	if got := read(text, o); got != want {
		t.Errorf("%.400q with %+v\n got %s\nwant %s", text, o, got, want)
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
		"0A2B": "2B|no bulls, 2 cows|2 cows|2볼|-2|○○|BB|present 2",
		"1A1B": "HB|AB|1H B|bull cow",
		"2A0B": "2A|2 bulls|+2|2S",
		"0A0B": "0|0A0B|0 0|낫싱|nothing|····|0B",
	} {
		for clue := range strings.SplitSeq(clues, "|") {
			for _, guess := range []string{"4321", "4321:", "682:", "4 3 2 1 ->", "mouse", "D E F G H"} {
				expect(t, guess+" "+clue, Options{}, string(game.Clean(strings.TrimRight(guess, "->:")))+"="+want)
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
		"12341A2B\n05670A1B",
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
		"1,2, 3,\u00a04 1A2B\n0  5 6\t7 1B",
		"\x1b[1m1234\x1b[0m 1A2B\n0567 \x1b[32m1B\x1b[m",
		"1234 1A2B\n0567 B",
		"A title that is long enough for one stray\x00 byte\n1234 1A2B\n0567 1B",
		`{"event":"start","turns":[{"guess":"1234","present":3,"placed":1}]}` + "\n" +
			`{"event":"hint","guess":"9876"}` + "\n" +
			`{"event":"clue","guess":"0567","present":1,"placed":0}`,
	} {
		expect(t, text, Options{}, "1234=1A2B 0567=0A1B")
		expect(t, text, Options{Alphabet: "0123456789", Length: 4}, "1234=1A2B 0567=0A1B")
	}
	expect(t, "Bulls and Cows\nLunch puzzle\nguess 1A2B\nGuess 2: black 1B\nwhite\n2B\nRound 2\nround 0", Options{},
		"GUESS=1A2B BLACK=0A1B WHITE=0A2B ROUND=0A0B")
	expect(t, "WHITE present 1, placed 0\nWRONG present 2, placed 1", Options{}, "WHITE=0A1B WRONG=1A1B")
	expect(t, "moo with Ann\nMOUSE\npresent 1, placed 0", Options{}, "MOUSE=0A1B")
	expect(t, "金木水 1A1B\n火 土 金 2B", Options{Alphabet: "金木水火土"}, "金木水=1A1B 火土金=0A2B")
	expect(t, "1A2B 1A2B\nAB12 AB", Options{Alphabet: "0123456789ABCDEF"}, "1A2B=1A2B AB12=1A1B")
	hex := Options{Alphabet: "0123456789ABCDEF"}
	expect(t, "1A2B 游戏\nc2be A0B0\n[2, f, e, d] A0B1", hex, "C2BE=0A0B 2FED=0A1B")
	expect(t, "Guess: 8b7f\nResult: 0A1B (close!)\nGuess: 0, c, 2, a\nResult: 1B", hex, "8B7F=0A1B 0C2A=0A1B")
	expect(t, "d56a\n0a 0b\nb2a1\n0A1B", hex, "D56A=0A0B B2A1=0A1B")
	expect(t, "1 3 7 4 0 red 0 white", Options{Length: 3}, "unreadable@1")
	expect(t, "B present 0, placed 0", Options{Length: 1}, "B=0A0B")
	expect(t, "12 1A\n21 2B\n34 0", Options{}, "12=1A0B 21=0A2B 34=0A0B")
}

func TestWhatBMeansIsSettledByTheWholeRecord(t *testing.T) {
	expect(t, "1234 2B\n5678 1B", Options{}, "1234=0A2B 5678=0A1B")
	expect(t, "1234 2B\n5678 1C", Options{}, "1234=2A0B 5678=0A1B")
}

func TestOrders(t *testing.T) {
	expect(t, "1234 2 1", Options{}, "1234=2A1B | 1234=1A1B")
	expect(t, "Bulls and Cows\nBulls & Cows\n1234 2 1", Options{}, "1234=2A1B | 1234=1A1B")
	expect(t, "1234 1 2", Options{}, "1234=1A2B | 1234=1A1B")
	expect(t, "1234 2\n5678 0", Options{}, "1234=2A0B 5678=0A0B")
	expect(t, "1 2 3 4 1\n5 6 7 8 0", Options{Order: PlacedOnly}, "1234=1A0B 5678=0A0B")
	expect(t, "1234 2 1", Options{Bare: PresentPlaced}, "1234=1A1B")
	expect(t, "1234 2A1B", Options{Bare: PresentPlaced}, "1234=2A1B")
	expect(t, "1234 2A4B\n1243 4B", Options{Order: PlacedPresent}, "1234=2A2B 1243=0A4B")
	expect(t, "1234 3A1B\n5678 1 bull 2 cows", Options{Order: PresentPlaced}, "1234=1A2B 5678=1A2B")
	expect(t, "guess A B\n1234 2 1", Options{Order: PresentPlaced}, "1234=1A1B")
}

func TestNothingLikeATurnIsSkipped(t *testing.T) {
	for line, want := range map[string]string{
		"5678 banana": "unreadable", "5678 x": "unreadable", "2) what now": "unreadable",
		"56 78 1A": "unreadable", "5678 maybe 1A": "unreadable",
		"5678 1A2": "unreadable", "5678 1A1A": "unreadable", "5678 1A?B": "unreadable", "5678 1Z2B": "unreadable",
		"5678 1 2 3": "unreadable", "5678": "no_clue", "2) 5678": "no_clue", "567": "no_clue", "1A2B": "no_guess",
		"567 1A": "bad_guess", "56789 1A": "bad_guess", "56?8 1A1B": "unreadable",
		"5678 2A3B": "impossible", "5678 present 1, placed 2": "impossible", "5678 2": "unordered", "5678 1A2B 9012": "unreadable",
	} {
		expect(t, "1234 1A\n"+line+"\n9012 1B", Options{}, want+"@2")
	}
	for _, line := range []string{"HOUSE banana", "HOUSE 1Z2", "HOUS 1A", "HOUSE", "HOUSE 1 2 3"} {
		if got := read("MOUSE 1A\n"+line+"\nTIGER 1B", Options{}); !strings.HasSuffix(got, "@2") {
			t.Errorf("%q: %s", line, got)
		}
	}
	if got := read("666\n1. evounf: 数字对 3，位置对 0", Options{}); !isRefusal(got) {
		t.Errorf("a number above a numbered turn: %s", got)
	}
	expect(t, "1234 banana", Options{}, "unreadable@1")
	expect(t, "hello there", Options{OnlyTurns: true}, "unreadable@1")
}

func TestLimits(t *testing.T) {
	if got := read(strings.Repeat("1234 1A\n", MaxTurns), Options{}); strings.Count(got, "=") != MaxTurns {
		t.Errorf("at the limit: %.40s", got)
	}
	expect(t, strings.Repeat("1234 1A\n", MaxTurns+1), Options{}, "too_many_turns@0")
	expect(t, "1234\n1A"+strings.Repeat("(a)", 100_000), Options{}, "unreadable@2")
	if _, err := ReadText(endless{}); err == nil || err.(*Error).Reason != TooLarge {
		t.Errorf("endless input: %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

// Whatever is read must be possible, and must read the same once moo has written it out.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"1) 1 2 3 4 -> 1a2b",
		"guess,A,B\n1234,1,2",
		"abcde\n字符对个数：1,位置对个数：1(x)",
		"123 1볼 1스트라이크",
		"12 +1 -1\n> 21\n●○",
		`{"guess":"12","placed":1}`,
	} {
		f.Add([]byte(seed))
	}
	for _, file := range layouts(f) {
		f.Add(file.Data)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		text, _ := ReadText(strings.NewReader(string(raw)))
		read(text, Options{Alphabet: "金木+01AB", Order: PlacedPresent})
		record, err := Parse(t.Context(), text, Options{})
		if err != nil || len(record.Guesses()) == 0 {
			return
		}
		rules := rulesOf(record, "")
		if rules.Length > game.MaxLength {
			return
		}
		readings, _ := record.Meanings(rules)
		for _, reading := range readings {
			for _, turn := range reading.Turns {
				if turn.Placed < 0 || turn.Placed > turn.Present || turn.Present > rules.Length {
					t.Fatalf("read %+v", turn)
				}
				written := fmt.Sprintf("%s present %d, placed %d", turn.Guess, turn.Present, turn.Placed)
				expect(t, written, Options{Length: rules.Length}, fmt.Sprintf("%s=%s", turn.Guess, turn.Clue))
			}
		}
	})
}
