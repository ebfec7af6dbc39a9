package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
)

func stoppedSite(t *testing.T) *site {
	s := newSite(t, true)
	now := time.Now()
	s.Host.Now = func() time.Time { return now }
	return s
}

func TestAMadeUpCookieIsANewPlayer(t *testing.T) {
	s := stoppedSite(t)
	startWithMadeUp := func(status int) {
		v := &browser{site: s, cookie: &http.Cookie{Name: cookieName, Value: rand.Text()}}
		v.send(status, "POST /api/games", "")
	}
	for range 400 {
		startWithMadeUp(201)
	}
	startWithMadeUp(429)
}

func TestMovesHaveARate(t *testing.T) {
	s := stoppedSite(t)
	for range 2 {
		v := s.browser()
		game := v.start("")
		for range 1000 {
			v.send(422, "POST "+game+"/guesses", `{"guess":"0"}`)
		}
		v.send(429, "POST "+game+"/guesses", `{"guess":"0123"}`)
	}
}

func TestAPublicPlayerHasLimitsButLongGamesGoOn(t *testing.T) {
	v := newSite(t, true).browser()
	withTurns := func(turns int) string {
		key := v.send(201, "POST /api/games", `{"game":"bulls","secret":"7408"}`).Key
		owner := &visit{}
		owner.become(v.cookie.Value)
		p := must(v.Host.History.Load(owner.Host.Player, key))
		p.Guesses = slices.Repeat([]game.Code{"1234"}, turns)
		must(0, v.Host.History.Save(&p))
		return "POST /api/games/" + key + "/guesses"
	}
	if r := v.send(422, withTurns(publicQuota.Turns), `{"guess":"5678"}`); r.Code != "turn_limit" {
		t.Error(r.body)
	}
	v.send(200, withTurns(3*publicQuota.Turns), `{"guess":"7408"}`)
	long := v.send(200, "GET /api/export", "").body
	if r := v.site.browser().send(422, "POST /api/import", long); r.Code != "turn_limit" {
		t.Error(r.body)
	}

	const line = `{"version":1,"key":"k%d","game":"bulls","rules":{"alphabet":"12","length":1},"secret":"1",` +
		`"mode":"random","started":"2026-01-01T00:00:00Z","updated":"2026-01-01T00:00:00Z"}` + "\n"
	var unfinished strings.Builder
	for i := range 1100 {
		fmt.Fprintf(&unfinished, line, i)
	}
	if r := v.send(413, "POST /api/import", unfinished.String()); r.Code != "storage_limit" {
		t.Error(r.body)
	}
	v.start("")
}

func TestStalledUploadsBlockNobody(t *testing.T) {
	s := newSite(t, true)
	var uploads sync.WaitGroup
	for range mostUploads {
		body, sender := io.Pipe()
		defer sender.CloseWithError(errors.New("read tcp 127.0.0.1:8080->127.0.0.1:5555: i/o timeout"))
		uploads.Go(func() {
			w := httptest.NewRecorder()
			s.ServeHTTP(w, httptest.NewRequest("POST", "/api/import", iotest.OneByteReader(body)))
			if w.Code != 408 || strings.Contains(w.Body.String(), "127.0.0.1") {
				t.Errorf("%d %s", w.Code, w.Body)
			}
		})
		must(sender.Write([]byte("{")))
	}
	t.Cleanup(uploads.Wait)
	v := s.browser()
	v.send(200, "GET /api/export", "")
	v.send(200, "POST /api/import", "")
	large := strings.Repeat("\n", api.SmallBody+1)
	v.send(429, "POST /api/import", large)
	v.address = "192.0.2.2:1"
	v.send(200, "POST /api/import", large)
}

func TestOnlyATrustedProxyNamesTheVisitor(t *testing.T) {
	s := new(Server)
	s.Proxies = []netip.Prefix{must(ParseProxy("127.0.0.1")), must(ParseProxy("10.0.0.0/8"))}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"127.0.0.1:1", "", "127.0.0.1"},
		{"127.0.0.1:1", "192.0.2.1", "192.0.2.1"},
		{"127.0.0.1:1", "192.0.2.9, 192.0.2.1, 10.1.1.1", "192.0.2.1"},
		{"127.0.0.1:1", "nonsense", "127.0.0.1"},
		{"192.0.2.5:1", "192.0.2.1", "192.0.2.5"},
		{"[::ffff:127.0.0.1]:1", "2001:db8::7", "2001:db8::/64"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := s.address(request); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestAProxyMayDropThePort(t *testing.T) {
	s := newSite(t, true)
	for origin, status := range map[string]int{
		"https://moo.example:8443":     201,
		"https://moo.example.net:8443": 403,
		"null":                         403,
	} {
		v := &browser{site: s, headers: map[string]string{"Host": "moo.example", "Origin": origin}}
		v.send(status, "POST /api/games", "")
	}
}

func TestCallersTakeTurnsAndADroppedJobLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1, time.Minute)
		order := ""
		dropped, drop := context.WithCancel(t.Context())
		var jobs sync.WaitGroup
		for _, caller := range strings.Split("aaaxb", "") {
			ctx := t.Context()
			if caller == "x" {
				ctx = dropped
			}
			jobs.Go(func() {
				_ = q(func() string { return caller })(ctx, func(context.Context) error {
					order += caller
					time.Sleep(time.Second)
					return nil
				})
			})
			synctest.Wait()
		}
		drop()
		jobs.Wait()
		if order != "abaa" {
			t.Errorf("ran %s", order)
		}
	})
}

// A stalledReader is a client that takes no answer until it is released.
type stalledReader struct {
	*httptest.ResponseRecorder
	release <-chan struct{}
}

func (s stalledReader) Write(p []byte) (int, error) {
	<-s.release
	return len(p), nil
}

// stall sends a request until the test ends, and returns once the server is stuck with it.
func (v *browser) stall(path string) {
	request := httptest.NewRequestWithContext(v.t.Context(), "GET", path, nil)
	request.AddCookie(v.cookie)
	var serving sync.WaitGroup
	reader := stalledReader{httptest.NewRecorder(), v.t.Context().Done()}
	serving.Go(func() { v.ServeHTTP(reader, request) })
	v.t.Cleanup(serving.Wait)
	synctest.Wait()
}

func TestAPlayerListsOneHistoryAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newSite(t, true).browser()
		game := v.start("")
		for range 1 + mostWaitingByCaller {
			v.stall("/api/history")
		}
		v.send(429, "GET /api/history", "")
		v.send(200, "GET "+game, "")
	})
}

func TestAGateIsForgottenWithItsLastUser(t *testing.T) {
	g := newGates(1, 0, refuse.Busy)
	err := g.run(t.Context(), "a", func() error { return g.run(t.Context(), "a", nil) })
	if err != refuse.Busy || len(g.callers) > 0 {
		t.Error(err, g.callers)
	}
}
