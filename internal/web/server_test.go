package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/sqlite"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type site struct {
	*Server
	t testing.TB
}

func newSite(t testing.TB, public bool) *site { return siteIn(t, t.TempDir(), public) }

func siteIn(t testing.TB, folder string, public bool) *site {
	file := sqlite.Open(folder)
	host := match.Host{History: play.NewHistory(file), Now: time.Now, Random: rand.Reader}
	t.Cleanup(func() {
		host.History.Close(context.Background(), nil)
		file.Close()
	})
	return &site{New(Options{Host: host, Rooms: file, Public: public, Language: locale.English}), t}
}

// A browser keeps its cookie.
type browser struct {
	*site
	cookie  *http.Cookie
	headers map[string]string
	address string
}

func (s *site) browser() *browser { return &browser{site: s} }

type reply struct {
	Key, Reason, Code, Message, Result, Secret, ID, Date, Mode string
	Turns                                                      []struct{ Present, Placed int }
	Assisted                                                   bool
	body                                                       string
	header                                                     http.Header
}

func (v *browser) send(status int, request, body string) (r reply) {
	v.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	req := httptest.NewRequest(method, "http://localhost:8080"+path, strings.NewReader(body))
	req.RemoteAddr = cmp.Or(v.address, req.RemoteAddr)
	for name, value := range v.headers {
		req.Header.Set(name, value)
		if name == "Host" {
			req.Host = value
		}
	}
	if v.cookie != nil {
		req.AddCookie(v.cookie)
	}
	w := httptest.NewRecorder()
	v.ServeHTTP(w, req)
	for _, cookie := range w.Result().Cookies() {
		v.cookie = cookie
	}
	_ = json.Unmarshal(w.Body.Bytes(), &r)
	r.body = w.Body.String()
	r.header = w.Header()
	if w.Code != status && status != 0 {
		v.t.Errorf("%s %s: status %d, want %d: %s", request, body[:min(len(body), 80)], w.Code, status, r.body)
	}
	return r
}

func (v *browser) start(setup string) string {
	v.t.Helper()
	return "/api/games/" + v.send(201, "POST /api/games", setup).Key
}

func TestAGameKeepsItsSecretUntilTheEnd(t *testing.T) {
	v := newSite(t, false).browser()
	game := v.start(`{"game":"letters","secret":"mouse"}`)
	var seen string
	for _, step := range []struct {
		status               int
		request, body, wants string
	}{
		{200, "GET " + game, "", `"turns":[],"result":"playing"`},
		{422, "POST " + game + "/guesses", `{"guess":"abc"}`, `"reason":"length"`},
		{422, "POST " + game + "/guesses?lang=zh", `{"guess":"abc<1"}`, `本局不能使用“\u003c”`},
		{200, "POST " + game + "/guesses", `{"guess":"monte"}`, `{"guess":"MONTE","present":3,"placed":3}`},
		{200, "GET " + game + "/check?guess=a1", "", `"reason":"symbol"`},
		{200, "POST " + game + "/notes", `{"symbol":"M","mark":"in"}`, `"notes":{"M":"in"}`},
		{422, "POST " + game + "/notes", `{"symbol":"M","mark":"<b>"}`, `"reason":"invalid"`},
		{200, "POST " + game + "/coach", `{"ask":"left"}`, `"assisted":true`},
		{422, "POST " + game + "/coach", `{"ask":"giveup"}`, `"reason":"command"`},
		{409, "GET " + game + "/review", "", `"reason":"unfinished"`},
		{400, "POST " + game + "/guesses", `{"guess":7}`, `"reason":"json"`},
		{413, "POST " + game + "/guesses", strings.Repeat(" ", api.SmallBody+1), `"reason":"size"`},
		{404, "GET /api/games/nothing", "", `"reason":"not_found"`},
		{422, "POST /api/games", `{"game":"leters"}`, `Did you mean “letters”?`},
		{200, "GET /api/history", "", `"result":"playing"`},
		{200, "GET /api/overview", "", `"unfinished":{"key"`},
		{200, "GET /api/export", "", ""},
	} {
		r := v.send(step.status, step.request, step.body)
		seen += r.body
		if !strings.Contains(r.body, step.wants) {
			t.Errorf("%s lacks %s: %s", step.request, step.wants, r.body)
		}
	}
	end := v.send(200, "POST "+game+"/guesses", `{"guess":"MOUSE"}`)
	if end.Result != "won" || end.Secret != "MOUSE" || end.ID == "" {
		t.Errorf("the end is %s", end.body)
	}
	if strings.Contains(seen, "MOUSE") || strings.Contains(seen, end.ID) {
		t.Errorf("before the end: %s", seen)
	}
	if r := v.send(422, "POST "+game+"/guesses", `{"guess":"MOUSE"}`); r.Reason != "over" {
		t.Errorf("after the end: %s", r.body)
	}
	v.send(200, "GET "+game+"/review", "")
}

func TestARepeatedRequestSpendsOneTurn(t *testing.T) {
	v := newSite(t, false).browser()
	game := v.start(`{"secret":"7408"}`)
	var taps sync.WaitGroup
	for range 8 {
		taps.Go(func() { v.send(200, "POST "+game+"/guesses", `{"guess":"1234","turn":1}`) })
	}
	taps.Wait()
	v.send(409, "POST "+game+"/guesses", `{"guess":"5678","turn":1}`)
	if r := v.send(200, "GET "+game, ""); len(r.Turns) != 1 {
		t.Errorf("%d turns", len(r.Turns))
	}
}

func TestPublicPlayersAreApart(t *testing.T) {
	folder := t.TempDir()
	local := siteIn(t, folder, false).browser()
	public := siteIn(t, folder, true)
	ann := public.browser()
	bo := public.browser()
	stranger := &browser{site: public, cookie: &http.Cookie{Name: cookieName}}
	games := map[*browser]string{local: local.start(""), ann: ann.start(""), bo: bo.start("")}
	if local.cookie != nil || !ann.cookie.HttpOnly || ann.cookie.Value == bo.cookie.Value {
		t.Errorf("cookies: %v, %v, %v", local.cookie, ann.cookie, bo.cookie)
	}
	for owner, game := range games {
		for _, other := range []*browser{local, ann, bo, stranger} {
			if other != owner {
				other.send(404, "POST "+game+"/giveup", "")
			}
		}
		owner.send(200, "POST "+game+"/giveup", "")
	}
	for v, want := range map[*browser]int{local: 1, ann: 1, bo: 1, stranger: 0} {
		if got := strings.Count(v.send(200, "GET /api/export", "").body, "\n"); got != want {
			t.Errorf("exported %d games, want %d", got, want)
		}
	}
	// Importing another's play makes a copy, and leaves theirs alone.
	export := ann.send(200, "GET /api/export", "").body
	if r := bo.send(200, "POST /api/import", export); !strings.Contains(r.body, `"added":1`) {
		t.Error(r.body)
	}
	ann.site = siteIn(t, folder, true) // a restart
	ann.send(200, "GET "+games[ann], "")
}

func TestAStrayCookieDoesNotHideThePlayers(t *testing.T) {
	v := newSite(t, true).browser()
	game := v.start("")
	v.headers = map[string]string{"Cookie": cookieName + "=stray"} // which is sent first
	v.start("")
	v.send(200, "GET "+game, "")
}

func TestForeignHostsAndSitesAreRefused(t *testing.T) {
	local := newSite(t, false)
	public := newSite(t, true)
	for _, c := range []struct {
		site          *site
		header, value string
		status        int
	}{
		{local, "Host", "moo.example:8080", 403},
		{local, "Host", "localhost.moo.example", 403},
		{local, "Host", "127.0.0.1:1", 201},
		{local, "Host", "[::1]:8080", 201},
		{public, "Host", "moo.example", 201},
		{local, "Origin", "http://moo.example", 403},
		{public, "Sec-Fetch-Site", "cross-site", 403},
		{public, "Sec-Fetch-Site", "same-origin", 201},
	} {
		v := &browser{site: c.site, headers: map[string]string{c.header: c.value}}
		v.send(c.status, "POST /api/games", "{}")
	}
}

func TestNewGamesHaveARate(t *testing.T) {
	s := newSite(t, true)
	now := time.Now()
	s.Host.Now = func() time.Time { return now }
	v := s.browser()
	for range 1 + 60 {
		v.start("")
	}
	v.send(429, "POST /api/games", "")
	s.browser().start("")
	now = now.Add(time.Second)
	v.start("")
}

func TestAFullQueueStallsNoGuess(t *testing.T) {
	v := newSite(t, false).browser()
	games := []string{v.start(`{"secret":"7408"}`), v.start(`{"evil":true}`)}
	v.coaching = newQueue(0, time.Millisecond) // in which no job gets a turn
	for _, game := range games {
		v.send(503, "POST "+game+"/coach", `{"ask":"hint"}`)
		if r := v.send(200, "POST "+game+"/guesses", `{"guess":"1234"}`); r.Assisted {
			t.Error("a hint that never came counts as help")
		}
	}
}

func TestTheDailyTakesAnyDateThatIsTodaySomewhere(t *testing.T) {
	v := newSite(t, false).browser()
	v.Host.Now = func() time.Time { return time.Date(2026, 3, 10, 11, 0, 0, 0, time.UTC) }
	for date, mode := range map[string]string{
		"2026-03-08": "archive",
		"2026-03-09": "daily",
		"2026-03-11": "daily",
		"2026-03-12": "",
	} {
		if r := v.send(0, "POST /api/games?today="+date, fmt.Sprintf(`{"daily":true,"date":%q}`, date)); r.Mode != mode {
			t.Errorf("%s: %s", date, r.body)
		}
	}
}

func TestADamagedFileStillPlays(t *testing.T) {
	folder := t.TempDir()
	must(0, os.WriteFile(folder+"/"+sqlite.FileName, []byte(strings.Repeat("junk", 1000)), 0o600))
	v := siteIn(t, folder, true).browser()
	game := v.start(`{"secret":"7408"}`)
	r := v.send(200, "POST "+game+"/guesses", `{"guess":"7408"}`)
	if r.Result != "won" || !strings.Contains(r.body, "not being saved") {
		t.Error(r.body)
	}
	for _, path := range []string{"/api/stats", "/api/export"} {
		if r := v.send(500, "GET "+path, ""); strings.Contains(r.body, folder) {
			t.Errorf("a visitor is shown the path: %s", r.body)
		}
	}
}

func TestThePageIsSmallAndSelfContained(t *testing.T) {
	v := newSite(t, false).browser()
	v.headers = map[string]string{"Accept-Encoding": "gzip"}
	size := len(v.send(200, "GET /api/messages?lang=zh", "").body)
	size += len(v.send(201, "POST /api/games", "").body)
	for name, file := range files() {
		text := strings.ReplaceAll(string(file.plain), `"http://www.w3.org/`, "") // namespaces, which are never fetched
		if strings.Contains(text, "http://") || strings.Contains(text, "https://") {
			t.Errorf("%s names another site", name)
		}
		r := v.send(200, "GET /"+name, "")
		if r.header.Get("Content-Type") == "" {
			t.Errorf("%s has no type of ours", name)
		}
		size += len(r.body)
	}
	if size >= 100_000 {
		t.Errorf("the whole page is sent in %d bytes", size)
	}
	t.Logf("the whole page is sent in %d bytes", size)
}

func TestShutdownFinishesTheRequestInHand(t *testing.T) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	s := newSite(t, false)
	s.Host.Now = func() time.Time {
		stop()
		time.Sleep(10 * time.Millisecond)
		return time.Now()
	}
	go func() { served <- s.Serve(ctx, listener) }()
	response := must(http.Post(URL(listener.Addr())+"/api/games", "", nil))
	defer response.Body.Close()
	if err := <-served; err != nil || response.StatusCode != 201 {
		t.Errorf("%v, status %d", err, response.StatusCode)
	}
	policy := response.Header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestRecordsFollowTheClueStyle(t *testing.T) {
	v := newSite(t, false).browser()
	const won = `{"game":"digits","text":"1234 0A1B\n7408 4A0B"}`
	const oneWrong = `{"text":"1234 1A1B\n5678 1A1B\n2571 0A1B\n9021 1A1B\n8217 2A2B\n3871 2A1B"}`
	for _, c := range []struct {
		status               int
		request, body, wants string
	}{
		{200, "POST /api/solve?show=ab", oneWrong, "“2A1B”"},
		{200, "POST /api/solve", `{"text":"1234 0A1B\n5678 0A2B","explain":true}`, "exactly one of 9 and 0 is in"},
		{200, "POST /api/solve?show=counts", oneWrong, "“present 3, placed 2”"},
		{200, "POST /api/solve", `{"turns":[{"guess":"1234","present":1}],"entry":"4A","proposed":"7408"}`, `"solved":true`},
		{200, "POST /api/review?show=pegs", won, `"turn":2,"guess":"7408"`},
		{200, "POST /api/review?show=pegs", won, `"chart":[{"label":"","count":4536,"share":1}`},
		{422, "POST /api/review", oneWrong, `"code":"nothing_fits"`},
		{422, "POST /api/review", `{"text":"1234 1A1B\n5678 9A"}`, `"line":2`},
	} {
		if r := v.send(c.status, c.request, c.body); !strings.Contains(r.body, c.wants) {
			t.Errorf("%s lacks %s: %s", c.request, c.wants, r.body)
		}
	}
}

func TestTheHistoryComesInPages(t *testing.T) {
	v := newSite(t, false).browser()
	for range 51 {
		v.start("")
	}
	v.send(200, "POST "+v.start("")+"/giveup", "")
	for query, want := range map[string]string{"": "50 true", "?offset=50": "2 false", "?offset=50&unfinished=1": "1 false"} {
		var page struct {
			Games []any
			More  bool
		}
		must(0, json.Unmarshal([]byte(v.send(200, "GET /api/history"+query, "").body), &page))
		if got := fmt.Sprint(len(page.Games), page.More); got != want {
			t.Errorf("%q: %s", query, got)
		}
	}
}

// Servers hold files like this, so every version must open its rooms.
func TestARoomOfTheSecondFormatOpens(t *testing.T) {
	folder := t.TempDir()
	must(0, os.WriteFile(folder+"/"+sqlite.FileName, must(os.ReadFile("../store/testdata/v2/moo.db")), 0o600))
	options := siteIn(t, folder, true).Options
	options.Host.Now = func() time.Time { return time.Date(2026, 12, 26, 0, 0, 0, 0, time.UTC) }
	reopened := &site{New(options), t}
	room := reopened.browser().send(200, "GET /api/rooms/C6WQHK", "").body
	for _, want := range []string{`"round":2,"over":false`, `"name":"小明"`, `"wins":1`} {
		if !strings.Contains(room, want) {
			t.Errorf("no %s in %s", want, room)
		}
	}
}

// A message outside the groups that the page is sent would leave its button blank.
func TestThePageIsSentEveryMessageThatItNames(t *testing.T) {
	sent := newSite(t, false).browser().send(200, "GET /api/messages", "").body
	named := regexp.MustCompile("\\bt\\([\"`](\\w+\\.\\w*)")
	for name, file := range files() {
		for _, found := range named.FindAllSubmatch(file.plain, -1) {
			if key := string(found[1]); !strings.Contains(sent, `"`+key) {
				t.Errorf("%s names %s", name, key)
			}
		}
	}
}
