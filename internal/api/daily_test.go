package api

import (
	"net/url"
	"strings"
	"testing"
	"time"
)

func TestADailyHasItsNumberStreakAndCalendar(t *testing.T) {
	c := newCaller(t)
	now := firstDaily.Add(time.Hour)
	c.host.Now = func() time.Time { return now }
	expect := func(query string, status int, want string) {
		t.Helper()
		c.query, _ = url.ParseQuery(query)
		if got, answer := c.call("GET /api/daily", ""); got != status || !strings.Contains(answer, want) {
			t.Errorf("?%s: %d %s, want %s", query, got, answer, want)
		}
	}
	expect("", 200, `{"game":"digits","date":"2026-12-25","number":1,"streak":0,`)

	c.call(starts, `{"daily":true}`)
	c.call(givesUp, "")
	now = now.AddDate(0, 0, 1)
	c.call(starts, `{"daily":true}`)
	expect("", 200, `"number":2,"result":"playing","streak":0,`)
	today, err := c.host.History.Attempt("", "digits 2026-12-26 ")
	if err != nil {
		t.Fatal(err)
	}
	c.call(guesses, `{"guess":"`+string(today.Secret)+`"}`)

	expect("", 200, `"result":"won","streak":1,"best_streak":1,"chart":[{"label":"1","count":1,`)
	expect("month=2026-12", 200, `"days":{"2026-12-25":"lost","2026-12-26":"won"}`)
	expect("game=letters", 200, `"number":2,"streak":0,`)
	expect("date=2020-02-29", 200, `"date":"2020-02-29","streak":1,`)
	expect("game=chess", 422, `"code":"unknown_game"`)
	expect("month=December", 422, `no date`)
}
