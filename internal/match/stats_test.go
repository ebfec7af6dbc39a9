package match

import (
	"bytes"
	"testing"
)

func TestOnlyTheCostsOfImportedGamesArePutOff(t *testing.T) {
	now := at("UTC", "2026-06-01 12:00")
	here, there := newHost(t, &now), newHost(t, &now)
	for range 3 {
		win(must(here.Start(t.Context(), Setup{Game: "lock"})))
	}
	expect := func(h Host, charted int) {
		t.Helper()
		s := must(h.statsWithin(t.Context(), 0)).Games["lock"]
		if len(s.Costs) != charted || s.CostsPending != 3-charted {
			t.Errorf("%d charted and %d pending, want %d charted", len(s.Costs), s.CostsPending, charted)
		}
	}
	expect(here, 3)

	var export bytes.Buffer
	must(here.Export(t.Context(), &export))
	must(there.Import(t.Context(), &export))
	expect(there, 1)
	expect(there, 2)
	there.CatchUp(t.Context())
	expect(there, 3)
}
