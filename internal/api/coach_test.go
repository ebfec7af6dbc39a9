package api

import (
	"strings"
	"testing"
)

func TestASecondTryIsRatedOrRefusedWithItsCause(t *testing.T) {
	const (
		digits = `"rules":{"alphabet":"0123456789","length":4,"tries":10}`
		turn   = `{"guess":"1259","present":0,"placed":0}`
	)
	c := newCaller(t)
	for body, want := range map[string]string{
		digits + `,"turns":[` + turn + `],"guess":"３０４６"`:                              `"grade":"best"`,
		digits + `,"turns":[` + turn + `],"guess":"1259"`:                              `"grade":"blunder"`,
		digits + `,"turns":[` + turn + `],"guess":"1346","hard":true`:                  `"reason":"hard"`,
		digits + `,"guess":"12"`:                                                       `"reason":"length"`,
		digits + `,"guess":"1234","present_only":true`:                                 `how many are placed`,
		digits + `,"guess":"1234","turns":[{"guess":"12"}]`:                            `"reason":"length"`,
		digits + `,"guess":"1234","turns":[{"guess":"1234","present":-1,"placed":99}]`: `secret`,
		`"guess":"1234"`: `"reason"`,
		`"rules":{"alphabet":"ABCDEFGHIJKLMNOPQRSTUVWXYZ","length":10},"guess":"ABCDEFGHIJ"`: `"reason"`,
	} {
		if status, answer := c.call("POST /api/retry", "{"+body+"}"); status >= 500 || !strings.Contains(answer, want) {
			t.Errorf("%s: %d %s", body, status, answer)
		}
	}
}
