package notation

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func TestVeryManyShortLines(t *testing.T) {
	talk := strings.Repeat("ok\n", mostLines)
	expect(t, talk+"owl: mouse\nnothing\n"+talk+"tiger 1B", given{}, "MOUSE=0A0B TIGER=0A1B")
	expect(t, "abc 1B\n"+strings.Repeat("xyz\n", mostLines), given{}, "no_clue@2")
	expect(t, strings.Repeat("7\n", mostLines+1), given{}, "too_many_turns@0")
}

// A lastingContext ends when it has been asked so many times.
type lastingContext struct {
	context.Context
	asks *int
}

func (c lastingContext) Err() error {
	*c.asks--
	if *c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestReadingStopsWhereverItsContextEnds(t *testing.T) {
	const text = "guess,A,B\nmouse,1,2\n20:10 owl: tiger\n20:11 fox: 1B"
	for lasts := 0; ; lasts++ {
		asks := lasts
		draft, err := Parse(lastingContext{t.Context(), &asks}, text, Options{})
		if asks >= 0 && err == nil && draft.Len() == 2 {
			return
		}
		if draft.Len() > 0 || !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d asks: %v, %v", lasts, draft, err)
		}
	}
}

// BenchmarkLargest reads records of MaxBytes, each made of a line that is hard on one stage.
func BenchmarkLargest(b *testing.B) {
	for name, line := range map[string]string{
		"short lines":       "x\n",
		"short clues":       "no, go on!\n",
		"short chat":        "ann: be 12\n",
		"spaced words":      strings.Repeat("a b, c d; ", 55) + "1\n",
		"words and counts":  "mouse one tiger two right x\n",
		"short times":       "10:01 ok a\n",
		"numbers":           "7\n",
		"earlier guesses":   "1234 had 1 bull\n",
		"years":             "ann: be 2012\n",
		"corrections":       "oops 1A oops 2B no wait 1 bull 1 cow\n",
		"talk":              "owl: is one of these the one you want, or should we wait for two more people?\n",
		"Chinese talk":      "小白：我们先等一下，有两个人还没有到，对了你吃饭了没有\n",
		"chat":              "[14/03/2026, 20:10:05] Ann Lee: see you at 8:30\n",
		"near clues":        "a 1 b, one 2 c; no x, 3 black y, 1 2 3 4 5 6 7 z, red blue 1 w, all right? 123 456 789 h\n",
		"symbols":           strings.Repeat("1 2,3-4 ", 70) + "\n",
		"headers":           "guess,right place,wrong place,x\n",
		"JSON":              `{"a":{"b":[1,2,3]},"note":"none","level":3}` + "\n",
		"one line":          "1 bull x ",
		"one line of codes": "10:01 3/4 1999-1 ",
		"quoted headers":    "\"a\",b;c|d\te  f\n",
	} {
		text := "1234 1A2B\n" + strings.Repeat(line, (MaxBytes-20)/len(line))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(text, given{})
			}
		})
	}
}
