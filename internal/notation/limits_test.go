package notation

import (
	"strings"
	"testing"
)

// BenchmarkLargest reads records of MaxBytes, each made of a line that is hard on one stage.
func BenchmarkLargest(b *testing.B) {
	for name, line := range map[string]string{
		"short lines":  "x\n",
		"numbers":      "7\n",
		"talk":         "owl: is one of these the one you want, or should we wait for two more people?\n",
		"Chinese talk": "小白：我们先等一下，有两个人还没有到，对了你吃饭了没有\n",
		"chat":         "[14/03/2026, 20:10:05] Ann Lee: see you at 8:30\n",
		"near clues":   "a 1 b, one 2 c; no x, 3 black y, 1 2 3 4 5 6 7 z, red blue 1 w, all right? 123 456 789 h\n",
		"symbols":      strings.Repeat("1 2,3-4 ", 70) + "\n",
		"headers":      "guess,right place,wrong place,x\n",
		"JSON":         `{"a":{"b":[1,2,3]},"note":"none","level":3}` + "\n",
		"one line":     "1 bull x ",
	} {
		text := "1234 1A2B\n" + strings.Repeat(line, (MaxBytes-20)/len(line))
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read(text, Options{})
			}
		})
	}
}
