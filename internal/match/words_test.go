package match

import "testing"

func TestAWordIsJudgedOnlyOnceItIsTypedInFull(t *testing.T) {
	m := started(t, Setup{Game: "words"})
	for typed, faulty := range map[string]bool{"x": false, "xzge": false, "xzgev": true, "hello": false, "he1": true} {
		if err := m.Check(Guess{Text: typed}); (err != nil) != faulty {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
