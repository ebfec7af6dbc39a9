package notation

import "testing"

func TestNamesThatHoldOneAnotherAreReadBack(t *testing.T) {
	names := Names{"A": "up", "B": "upper", "C": "per"}
	if got := names.Unspell(names.Spell("BACB")); got != "B A C B" {
		t.Error(got)
	}
}
