package match

import (
	"testing"
	"time"
)

func TestAWordIsJudgedOnlyOnceItIsTypedInFull(t *testing.T) {
	m := must(newHost(t, new(time.Now())).Start(t.Context(), Setup{Game: "words"}))
	for typed, faulty := range map[string]bool{"x": false, "xzge": false, "xzgev": true, "hello": false, "he1": true} {
		if err := m.Check(Guess{Text: typed}); (err != nil) != faulty {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
