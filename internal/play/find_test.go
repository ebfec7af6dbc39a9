package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/storetest"
	"pgregory.net/rapid"
)

func TestPagesHoldEachPlayOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		store := &lockable{Store: new(memory.Store)}
		h := play.NewHistory(store)
		defer h.Close(t.Context(), func(*play.Fault) {})
		defer store.locked.Store(false)
		odd := rapid.SampledFrom([]string{"none", "unreadable", "future", "waiting"}).Draw(t, "oddity")
		for number, isOdd := range rapid.SliceOfN(rapid.Bool(), 0, 12).Draw(t, "plays") {
			p := storetest.Play(number)
			switch {
			case isOdd && odd == "unreadable":
				p.Secret = "x"
			case isOdd && odd == "future":
				p.Updated = p.Updated.AddDate(1, 0, 0)
			}
			store.locked.Store(isOdd && odd == "waiting")
			must(0, h.Save(&p))
		}
		page := func(skip, size int) (keys []string) {
			for p, err := range h.NewestFirst(play.Query{Skip: skip}, storetest.Epoch.Add(time.Hour)) {
				if err == nil {
					keys = append(keys, p.Key)
				}
				if len(keys) == size {
					break
				}
			}
			return keys
		}
		var paged []string
		for range 5 {
			paged = append(paged, page(len(paged), 3)...)
		}
		if whole := page(0, 100); !slices.Equal(paged, whole) {
			t.Fatalf("%v, want %v", paged, whole)
		}
	})
}
