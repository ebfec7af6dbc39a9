package match

import (
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/refuse"
)

func TestASealedGameTellsNothingUntilItsRoundEnds(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Seat("ROOM", "seat", must(Setup{Secret: new("7408")}.Challenge()), nil))
	if err := try(m, Left); err != refuse.Sealed {
		t.Errorf("the coach: %v", err)
	}
	must(0, try(m, GiveUp))
	var exported strings.Builder
	must(h.Export(t.Context(), &exported))
	_, err := m.Review(t.Context())
	if err != refuse.Sealed {
		t.Errorf("the review: %v", err)
	}
	if s := m.State(); s.Secret != "" || s.ID != "" || exported.Len() > 0 {
		t.Errorf("%+v, %s", s, &exported)
	}
	if s := must(h.Unseal("seat", "")).State(); s.Secret != "7408" {
		t.Errorf("%+v", s)
	}
}
