package sqlite

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/storetest"
)

// manyPlays returns an export in which every tenth game is a daily.
func manyPlays(games int) []byte {
	var out bytes.Buffer
	for i := range games {
		p := storetest.Play(i)
		p.Key = fmt.Sprintf("%016x", uint64(i)*0x9E3779B97F4A7C15)
		p.Secret = setup.SeededSecret(p.Rules, int64(i))
		if i%10 == 0 {
			p.Mode = play.Daily
			p.Date = storetest.Epoch.AddDate(0, 0, -i/10).Format(time.DateOnly)
			p.Secret = setup.DailySecret(p.Game, p.Date)
		}
		p.Guesses = append(slices.Repeat([]game.Code{"0123"}, i%9), p.Secret)
		fmt.Fprintf(&out, `{"version":1,%s`+"\n", encode(p, "")[1:])
	}
	return out.Bytes()
}

func Benchmark(b *testing.B) {
	for _, games := range []int{0, 100_000} {
		folder := b.TempDir()
		export := manyPlays(games)
		run := func(name string, job func(opened)) {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				for b.Loop() {
					o := open(b, folder)
					job(o)
					o.close()
				}
			})
		}
		first := open(b, folder)
		must(first.Import(b.Context(), "", bytes.NewReader(export), play.Quota{}))
		first.close()
		run("stats", func(o opened) { must(o.Stats("", storetest.Epoch)) })
		run("export", func(o opened) { must(o.Export(b.Context(), "", io.MultiWriter())) })
		run("last page", func(o opened) {
			for _, err := range o.NewestFirst(play.Query{Skip: max(games-50, 0)}, time.Now()) {
				must(0, err)
			}
		})
		number := games
		run("start", func(o opened) {
			number++
			must(0, o.Save(new(storetest.Play(number))))
		})
		run("import", func(opened) {
			must(open(b, b.TempDir()).Import(b.Context(), "", bytes.NewReader(export), play.Quota{}))
		})
	}
}
