package api

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
)

// A caller uses the routes with no HTTP.
type caller struct {
	testing.TB
	host  match.Host
	key   string // of the last state
	query url.Values
}

func newCaller(t testing.TB) *caller {
	return &caller{TB: t, query: url.Values{"front": {"page"}}, host: match.Host{
		History: play.NewHistory(new(memory.Store)),
		Now:     time.Now,
		Random:  rand.Reader,
	}}
}

func (c *caller) call(pattern, body string) (status int, answer string) {
	route := Routes[slices.IndexFunc(Routes, func(r Route) bool { return r.Pattern == pattern })]
	reply := route.Call(context.Background(), Request{
		Host:  c.host,
		Key:   c.key,
		Query: c.query,
		Body:  strings.NewReader(body),
	})
	var out strings.Builder
	if err := reply.Write(&out); err != nil {
		c.Fatal(err)
	}
	var s struct{ Key string }
	if json.Unmarshal([]byte(out.String()), &s) == nil && s.Key != "" && reply.Header["Content-Type"] == "application/json" {
		c.key = s.Key
	}
	return reply.Status, out.String()
}

const (
	starts  = "POST /api/games"
	guesses = "POST /api/games/{key}/guesses"
	clues   = "POST /api/games/{key}/clues"
	notes   = "POST /api/games/{key}/notes"
	asks    = "POST /api/games/{key}/coach"
	givesUp = "POST /api/games/{key}/giveup"
)

// playEveryKind leaves a finished game, puzzle and duel, each with the coach's answers.
func (c *caller) playEveryKind() {
	for _, step := range []struct {
		status               int
		pattern, body, wants string
	}{
		{200, "POST /api/preview", `{"symbols":"a-f"}`, `"key":"","game":"digits","alphabet":"ABCDEF"`},
		{200, "POST /api/preview", `{"symbols":"a-f"}`, `"title":"Letters · changed rules"`},
		{200, "POST /api/preview", `{"symbols":"金木水火土"}`, `"title":"Symbols · changed rules"`},
		{200, "POST /api/preview", `{"game":"mastermind","symbols":"a-f"}`, `"title":"Mastermind · changed rules"`},
		{201, starts, `{"secret":"7408"}`, `"answers":[]`},
		{200, guesses, `{"guess":"1234"}`, `"guesses":1`},
		{422, guesses, `{"guess":"1234","fresh":true}`,
			`"turn":1,"message":"You have tried that already.","code":"repeated_guess"`},
		{200, guesses, `{"guess":"5678"}`, `"guesses":2`},
		{200, notes, `{"notes":[{"symbol":"1","mark":"out"},{"symbol":"7","position":1,"mark":"in"}]}`,
			`"position_notes":[{"7":"in"},{}`},
		{200, asks, `{"ask":"deduce"}`, `"technique":"sum"`},
		{200, asks, `{"ask":"left"}`, `"answers":[{"after":2,"kind":"deduce"`},
		{200, asks, `{"ask":"hint"}`, `"answer":{"after":2,"kind":"hint"`},
		{409, "DELETE /api/games/{key}", "", `"code":"begun"`},
		{200, givesUp, "", `"secret":"7408"`},

		{201, starts, `{"puzzle":true,"level":"expert","seed":1}`, `"commands":["help","tip","nudge","hint","check","giveup","exit"]`},
		{200, asks, `{"ask":"hint"}`, `"fact":{"steps":[`},
		{200, guesses, `{"guess":"012","turn":1}`, `012 breaks clue`},
		{200, givesUp, "", `"steps":[{"technique"`},
		{422, "GET /api/games/{key}/review", "", `"code":"not_in_puzzle"`},
		{200, "POST /api/puzzles", `{"count":2}`, `"clues":["`},
		{422, "POST /api/puzzles", `{"count":41}`, `1 to 40`},

		{201, starts, `{"duel":true,"in_head":true,"seed":1}`, `"awaits":"guess"`},
		{200, guesses, `{"guess":"0123"}`, `"awaits":"clue"`},
		{422, clues, `{"turn":1,"present":4,"placed":3}`, `"suspects":[1]`},
		{200, clues, `{"turn":1,"present":4,"placed":4}`, `"result":"lost"`},
		{201, starts, `{"duel":true,"friend":true,"secret":"7408","mine":"1357"}`, `Player 1 to guess`},
		{200, guesses, `{"guess":"7408"}`, `"awaits":"rival"`},
		{200, guesses, `{"guess":"1357"}`, `"result":"drawn"`},
		{200, "GET /api/games/{key}/review", "", `"side":"Player 2"`},
	} {
		status, answer := c.call(step.pattern, step.body)
		if status != step.status || !strings.Contains(answer, step.wants) {
			c.Errorf("%s %s lacks %s: %d %s", step.pattern, step.body, step.wants, status, answer)
		}
	}
}

// canBeShown imports a text, and if that is taken, has every route that reads a game word it.
func canBeShown(t testing.TB, line string) {
	c := newCaller(t)
	if status, _ := c.call("POST /api/import", line); status != 200 {
		return
	}
	var history struct{ Games []struct{ Key string } }
	_, listed := c.call("GET /api/history", "")
	if err := json.Unmarshal([]byte(listed), &history); err != nil {
		t.Fatal(err)
	}
	for _, game := range history.Games {
		c.key = game.Key
		if status, answer := c.call("GET /api/games/{key}", ""); status != 200 || strings.Contains(answer, `\u001b`) {
			t.Errorf("%s: %d %s", line, status, answer)
		}
	}
}

func exportOfEveryKind(t testing.TB) string {
	c := newCaller(t)
	c.playEveryKind()
	_, export := c.call("GET /api/export", "")
	return export
}

func TestEveryKindIsPlayedAndNoChangedExportBreaksARoute(t *testing.T) {
	value := regexp.MustCompile(`[:,\[](-?[\d.]+|"[^"]*"|true|false|\[[^\[\]{}]*\])[,\]}]`)
	for line := range strings.Lines(exportOfEveryKind(t)) {
		for _, at := range value.FindAllStringSubmatchIndex(line, -1) {
			for _, other := range []string{"-1", "99", `""`, `"\u001b"`, `"77"`, "true", "[]"} {
				canBeShown(t, line[:at[2]]+other+line[at[3]:])
			}
		}
	}
}

func FuzzImportedGames(f *testing.F) {
	for line := range strings.Lines(exportOfEveryKind(f)) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) { canBeShown(t, line) })
}
