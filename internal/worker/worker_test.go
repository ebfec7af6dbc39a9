package worker

import (
	"encoding/json"
	"errors"
	"iter"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/storetest"
)

// A page has both workers, and routes a request as the site's transport does.
type page struct {
	*testing.T
	games *Games
	coach Coach
}

func newPage(t *testing.T, store play.Store) page {
	games := NewGames(store, nil)
	t.Cleanup(func() { games.history.Close(t.Context(), nil) })
	return page{t, games, NewCoach(wayTo(games))}
}

func wayTo(games *Games) func(string) string {
	return func(question string) string {
		answer, _ := json.Marshal(games.Serve(question))
		return string(answer)
	}
}

func request(line string) Request {
	method, rest, _ := strings.Cut(line, " ")
	path, body, _ := strings.Cut(rest, " ")
	return Request{Method: method, Path: path, Body: []byte(body)}
}

// expect sends a request, and checks who answers it and how.
func (p page) expect(line, worker string, status int, text string) {
	p.Helper()
	answerer := "games"
	response := p.games.Answer(p.Context(), request(line))
	if response.NeedsCoach {
		answerer = "coach"
		again := request(line)
		if response.Ended {
			again = request("GET " + path.Dir(again.Path))
		}
		again.Fault = response.Fault
		response = p.coach.Answer(p.Context(), again)
	}
	if answerer != worker || response.Status != status || !strings.Contains(response.Body, text) {
		p.Errorf("%.80s: the %s worker answers %d %s", line, answerer, response.Status, response.Body)
	}
}

func TestOnlyThinkingGoesToTheCoach(t *testing.T) {
	p := newPage(t, new(memory.Store))
	p.expect(`POST games {"key":"a","secret":"7408"}`, "games", 201, `"key":"a"`)
	p.expect(`POST games/a/guesses {"guess":"1256"}`, "games", 200, `"1256"`)
	p.expect(`POST games/a/coach {"ask":"left"}`, "coach", 200, `"candidates":300`)
	p.expect(`GET games/a`, "games", 200, `"candidates":300`)
	p.expect(`POST games/a/giveup`, "games", 200, `"7408"`)
	p.expect(`GET games/a/review`, "coach", 200, `"verdicts"`)
	p.expect(`POST solve {"text":"1256 0A0B"}`, "coach", 200, `"candidates":360`)

	p.expect(`POST games {"key":"b","puzzle":true,"seed":1}`, "coach", 201, `"given"`)
	p.expect(`POST games/b/giveup`, "coach", 200, `"steps":[{`)
	p.expect(`POST games {"key":"c","duel":true,"mine":"1234"}`, "games", 201, `"duel"`)
	p.expect(`POST games/c/guesses {"guess":"5678"}`, "coach", 200, `"5678"`)
}

func TestTheCoachReadsTheWholeHistory(t *testing.T) {
	p := newPage(t, new(memory.Store))
	for i := range 6 {
		if err := p.games.history.Save(new(storetest.Play(i, "7408"))); err != nil {
			t.Fatal(err)
		}
	}
	p.expect("GET stats", "coach", 200, `"played":6`)
	p.expect("GET stats", "coach", 200, `"costs":[{`)
}

type leftOutStore struct{ memory.Store }

func (*leftOutStore) Delete(play.Query) (int, error) { panic(LeftOut) }

func TestWhatIsLeftOutGoesToTheCoach(t *testing.T) {
	if response := NewGames(new(leftOutStore), nil).Answer(t.Context(), request("DELETE history")); !response.NeedsCoach {
		t.Errorf("%d %s", response.Status, response.Body)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	p := newPage(t, new(memory.Store))
	p.expect("GET nowhere", "games", 404, `"message"`)
	p.expect("GET games/%zz", "games", 404, `"message"`)
	p.expect("POST games {", "games", 400, `"message"`)
	p.expect("POST games "+strings.Repeat(" ", api.SmallBody+1), "games", 413, `"message"`)
}

func TestEveryRouteIsFoundAsAServerFindsIt(t *testing.T) {
	for _, route := range api.Routes {
		method, path, _ := strings.Cut(strings.Replace(route.Pattern, "{key}", "a%2Fb", 1), " ")
		if strings.Contains(path, "{") {
			t.Fatal("a worker does not know", route.Pattern)
		}
		var key string
		mux := http.NewServeMux()
		mux.HandleFunc(route.Pattern, func(_ http.ResponseWriter, r *http.Request) { key = r.PathValue("key") })
		mux.ServeHTTP(nil, httptest.NewRequest(method, path, nil))
		found, foundKey := Request{Method: method, Path: strings.TrimPrefix(path, "/api/") + "?lang=zh"}.route()
		if found.Pattern != route.Pattern || foundKey != key {
			t.Errorf("%s leads to %q with the key %q", route.Pattern, found.Pattern, foundKey)
		}
	}
}

type fullStore struct{ memory.Store }

func (*fullStore) Save(play.Play, int) error {
	return &play.Fault{Cause: play.Full, Err: errors.New("full")}
}

func TestTheCoachKnowsAGameThatIsNotSaved(t *testing.T) {
	p := newPage(t, new(fullStore))
	p.expect(`POST games {"key":"a"}`, "games", 201, "not being saved")
	p.expect(`POST games/a/coach {"ask":"hint"}`, "coach", 200, "not being saved")
	p.expect(`GET games/a`, "games", 200, `"assisted":true`)
}

// A lostStore can be neither read nor written until it is found again.
type lostStore struct {
	memory.Store
	isLost atomic.Bool
}

var errLost = &play.Fault{Cause: play.Busy, Err: errors.New("connection lost")}

func (s *lostStore) Save(p play.Play, revision int) error {
	if s.isLost.Load() {
		return errLost
	}
	return s.Store.Save(p, revision)
}

func (s *lostStore) Find(q play.Query) iter.Seq2[play.Play, error] {
	if s.isLost.Load() {
		return func(yield func(play.Play, error) bool) { yield(play.Play{}, errLost) }
	}
	return s.Store.Find(q)
}

func TestAFaultIsToldWhileItLastsAndLosesNothing(t *testing.T) {
	store := new(lostStore)
	p := newPage(t, store)
	told := func() play.Cause { return p.games.Answer(t.Context(), request("GET overview")).Fault }
	p.expect(`POST games {"key":"before"}`, "games", 201, "")
	store.isLost.Store(true)
	if told() != play.Busy {
		t.Error("a history that can't be read is not told of")
	}
	p.expect(`GET games/before`, "games", 500, "")
	p.expect(`POST games {"key":"during","secret":"7408"}`, "games", 201, "")
	p.expect(`POST games/during/guesses {"guess":"1256"}`, "games", 200, "1256")
	store.isLost.Store(false)
	if cause := told(); cause != "" {
		t.Error("the fault has passed, but is told as", cause)
	}
	reloaded := newPage(t, store)
	reloaded.expect(`GET games/before`, "games", 200, "")
	reloaded.expect(`GET games/during`, "games", 200, "1256")
}

func TestAnAnswerThatAGuessOvertookIsDropped(t *testing.T) {
	p := newPage(t, new(memory.Store))
	p.expect(`POST games {"key":"a","secret":"7408"}`, "games", 201, "")
	p.coach = NewCoach(func(text string) string {
		var q question
		if json.Unmarshal([]byte(text), &q) == nil && q.Save != nil {
			p.expect(`POST games/a/guesses {"guess":"1256"}`, "games", 200, "")
		}
		return wayTo(p.games)(text)
	})
	p.expect(`POST games/a/coach {"ask":"left"}`, "coach", 409, "")
	p.expect(`GET games/a`, "games", 200, `"assisted":false`)
}

func TestTheRemoteFindsWhatTheStoreCanRead(t *testing.T) {
	store := new(memory.Store)
	for i := range 50 {
		p := storetest.Play(i, "7408")
		if i%7 == 0 {
			p.Mode = "unreadable"
		}
		if err := store.Save(p, 0); err != nil {
			t.Fatal(err)
		}
	}
	keys := func(s play.Store, q play.Query) (keys []string) {
		for p, err := range s.Find(q) {
			if err == nil {
				keys = append(keys, p.Key)
			}
		}
		return keys
	}
	middle := storetest.Play(25)
	for _, q := range []play.Query{
		{},
		{OldestFirst: true},
		{Key: "k3"},
		{Stage: play.Unfinished},
		{After: middle.Updated},
		{Secret: middle.Secret},
	} {
		got := keys(remote{send: wayTo(NewGames(store, nil))}, q)
		if want := keys(store, q); !slices.Equal(got, want) {
			t.Errorf("%+v finds\n%v, want\n%v", q, got, want)
		}
	}
}
