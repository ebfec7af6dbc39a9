package web

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/room"
	"github.com/moo/moo/internal/view"
)

func sightIn(text string) (sight room.Sight) {
	must(0, json.Unmarshal([]byte(text), &sight))
	return sight
}

// race starts one for the secret MOUSE, and returns the room's path.
func (s *site) race(guests int) (path string, host *browser, players []*browser) {
	host = s.browser()
	path = "/api/rooms/" + host.send(201, "POST /api/rooms", `{"kind":"race","game":"letters","name":"Host"}`).Code
	for i := range guests {
		players = append(players, s.browser())
		players[i].send(200, "POST "+path+"/seats", fmt.Sprintf(`{"name":"Guest %d"}`, i))
	}
	host.send(200, "POST "+path+"/rounds", `{"secret":"mouse"}`)
	return path, host, players
}

func (v *browser) gameIn(room string) string {
	return "/api/games/" + v.send(200, "GET "+room, "").Key
}

func TestNoRouteTellsOfARoundUntilItIsOver(t *testing.T) {
	s := newSite(t, true)
	path, host, players := s.race(3)
	quitter, winner, last := players[0], players[1], players[2]
	id := must(match.Setup{Game: "letters", Secret: new("MOUSE")}.Challenge()).ID()
	game := quitter.gameIn(path)
	winners := winner.gameIn(path)
	key := strings.TrimPrefix(game, "/api/games/")
	winner.send(200, "POST "+winners+"/guesses", `{"guess":"QUIRK"}`)
	winner.send(200, "POST "+winners+"/guesses", `{"guess":"MOUSE"}`)
	quitter.send(409, "POST "+game+"/coach", `{"ask":"hint"}`)
	rules := must(json.Marshal(sightIn(host.send(200, "GET "+path, "").body).Rules))
	forged := fmt.Sprintf(`{"version":1,"key":%q,"game":"letters","rules":%s,"secret":"ABCDE","mode":"practice",`+
		`"guesses":["ABCDE"],"started":"2026-01-01T00:00:00Z","updated":"2999-01-01T00:00:00Z"}`, key, rules)

	for _, step := range []struct {
		status        int
		request, body string
	}{
		{200, "POST /api/import", forged},
		{200, "POST " + game + "/giveup", ""},
		{200, "GET " + game, ""},
		{409, "GET " + game + "/review", ""},
		{200, "GET " + game + "/check?guess=abcde&front=page", ""},
		{422, "POST " + game + "/guesses", `{"guess":"ABCDE"}`},
		{422, "POST " + game + "/coach", `{"ask":"left"}`},
		{409, "DELETE " + game, ""},
		{404, "GET " + winners, ""},
		{200, "GET /api/history", ""},
		{200, "GET /api/overview", ""},
		{200, "GET /api/stats", ""},
		{200, "GET /api/export", ""},
		{201, "POST /api/games", `{"key":"` + key + `"}`},
		{200, "GET " + path, ""},
		{200, "POST " + path + "/seats", `{"name":"Again"}`},
		{403, "GET " + path + "/results.csv", ""},
		{403, "POST " + path + "/rounds", "{}"},
		{403, "POST " + path + "/end", ""},
		{403, "POST " + path + "/remove", `{"seat":4}`},
		{403, "POST " + path + "/readmit", `{"seat":4}`},
		{403, "POST " + path + "/game", `{"game":"lock"}`},
		{403, "POST " + path + "/host", `{"seat":2}`},
		{200, "POST " + path + "/name", `{"name":"Other"}`},
		{200, "POST " + path + "/leave", "{}"},
		{200, "GET " + game, ""},
		{200, "POST " + path + "/seats", `{"name":"Back"}`},
	} {
		body := quitter.send(step.status, step.request, step.body).body
		for _, hidden := range []string{"MOUSE", id, "QUIRK", strings.TrimPrefix(winners, "/api/games/")} {
			if strings.Contains(body, hidden) {
				t.Errorf("%s tells %s: %s", step.request, hidden, body)
			}
		}
	}
	// Or one could try ids until the answer differs.
	preview := quitter.send(200, "POST /api/preview", `{"reopen":true,"id":"`+id+`"}`)
	if preview.Key != "" || strings.Contains(preview.body, `"replay":true`) {
		t.Error(preview.body)
	}
	if csv := host.send(200, "GET "+path+"/results.csv", "").body; strings.Count(csv, "\n") != 1 {
		t.Error(csv)
	}

	if r := last.send(200, "POST "+last.gameIn(path)+"/giveup", ""); r.Secret != "MOUSE" {
		t.Error(r.body)
	}
	for _, request := range []string{game, path, "/api/history", "/api/export"} {
		if r := quitter.send(200, "GET "+request, ""); !strings.Contains(r.body, "MOUSE") {
			t.Error(r.body)
		}
	}
	winner.send(200, "GET "+winners+"/review", "")
}

func TestRoomsRefuseWithACause(t *testing.T) {
	local := newSite(t, false).browser()
	if r := local.send(403, "POST /api/rooms", `{"name":"A"}`); !strings.Contains(r.Message, "--public") {
		t.Error(r.body)
	}
	v := newSite(t, true).browser()
	duel := "/api/rooms/" + v.send(201, "POST /api/rooms", `{"kind":"duel","name":"A"}`).Code
	race := "/api/rooms/" + v.send(201, "POST /api/rooms", `{"name":"A"}`).Code
	for _, c := range []struct{ request, body, code string }{
		{"POST /api/rooms", `{"kind":"chess","name":"A"}`, "bad_kind"},
		{"POST /api/rooms", `{"game":"chess","name":"A"}`, "unknown_game"},
		{"POST /api/rooms", `{"name":7}`, "json"},
		{"POST /api/rooms", `{}`, "bad_name"},
		{"POST " + race + "/secret", `{"secret":"1234"}`, "no_duelist"},
		{"GET /api/rooms/nothing/events", "", "no_room"},
		{"POST " + duel + "/secret", `{"secret":"12"}`, "length"},
		{"POST " + duel + "/rounds", `{}`, "no_rival"},
		{"POST " + race + "/rounds", `{"game":"chess"}`, "unknown_game"},
		{"POST " + race + "/name", `{"name":""}`, "bad_name"},
		{"POST " + race + "/host", `{"seat":2}`, "no_seat"},
		{"POST " + race + "/readmit", `{}`, "no_seat"},
		{"GET " + race + "/solution", "", "no_puzzle"},
		{"POST " + race + "/leave", "", race[len("/api/rooms/"):]},
		{"POST " + race + "/leave", "", "not_seated"},
	} {
		if r := v.send(0, c.request, c.body); r.Code != c.code || strings.HasPrefix(r.Message, "room.") {
			t.Errorf("%+v: %s", c, r.body)
		}
	}
}

func TestWrongCodesRunOutButNotForThoseWithASeat(t *testing.T) {
	s := stoppedSite(t)
	path, host, _ := s.race(0)
	v := s.browser()
	for range 60 {
		v.send(404, "GET /api/rooms/222222", "")
	}
	v.send(429, "POST /api/rooms/222222/seats", "")
	v.send(429, "GET "+path+"/qr.svg", "")
	host.send(200, "GET "+path, "")
}

func TestARoomMayHaveItsOwnRules(t *testing.T) {
	v := newSite(t, true).browser()
	path := "/api/rooms/" + v.send(201, "POST /api/rooms", `{"name":"A","symbols":"a-f","length":2}`).Code
	v.send(200, "POST "+path+"/rounds", "{}")
	v.send(200, "POST "+v.gameIn(path)+"/guesses", `{"guess":"FA"}`)
}

func TestEveryGameCanBeARoundOfOneRoom(t *testing.T) {
	v := newSite(t, true).browser()
	path := "/api/rooms/" + v.send(201, "POST /api/rooms", `{"name":"A"}`).Code
	v.send(200, "POST "+path+"/rounds", `{"game":"words","rare_words":true,"puzzle":true}`)
	v.send(200, "POST "+path+"/end", "")
	v.send(200, "GET "+path+"/solution", "")
	for _, name := range game.Names() {
		v.send(200, "POST "+path+"/rounds", `{"game":"`+name+`","tries":7}`)
		secret := v.send(200, "POST "+v.gameIn(path)+"/giveup", "").Secret
		v.send(200, "POST "+path+"/rounds", "{}")
		v.send(200, "POST "+v.gameIn(path)+"/guesses", `{"guess":"`+secret+`"}`)
		if sight := sightIn(v.send(200, "POST "+path+"/end", "").body); sight.Name != name || sight.Rules.Tries != 7 {
			t.Errorf("%s: %+v", name, sight)
		}
	}
}

func TestAPuzzlesSolutionWaitsForTheEndOfItsRound(t *testing.T) {
	path, host, players := newSite(t, true).race(2)
	host.send(200, "POST "+path+"/end", "")
	host.send(200, "POST "+path+"/rounds", `{"game":"lock","puzzle":true,"level":"medium","watch":true}`)
	quitter := players[0]
	quitter.send(200, "GET /api/history", "") // which starts the clock, while the store is being read
	gaveUp := quitter.send(200, "POST "+quitter.gameIn(path)+"/giveup", "")
	if gaveUp.Secret != "" || strings.Contains(gaveUp.body, `"steps"`) {
		t.Error(gaveUp.body)
	}
	quitter.send(409, "GET "+path+"/solution", "")
	secret := host.send(200, "POST "+path+"/end", "").Secret
	solution := quitter.send(200, "GET "+path+"/solution", "")
	if solution.Secret != secret || !strings.Contains(solution.body, `"steps":[{`) {
		t.Error(solution.body)
	}
}

func TestADuelIsOneResultInEveryView(t *testing.T) {
	s := newSite(t, true)
	ann, bob := s.browser(), s.browser()
	path := "/api/rooms/" + ann.send(201, "POST /api/rooms", `{"kind":"duel","name":"Ann"}`).Code
	bob.send(200, "POST "+path+"/seats", `{"name":"Bob"}`)
	for _, c := range []struct{ annsGuess, bobsMove, want string }{
		{"1234", "giveup", "won"}, {"1357", "7408", "drawn"}, {"1234", "7408", "lost"}, {"1357", "", "void"},
	} {
		bob.send(200, "POST "+path+"/secret", `{"secret":"1357"}`)
		ann.send(200, "POST "+path+"/rounds", `{"secret":"7408"}`)
		game := ann.gameIn(path)
		ann.send(200, "POST "+game+"/guesses", `{"guess":"`+c.annsGuess+`"}`)
		switch c.bobsMove {
		case "giveup":
			bob.send(200, "POST "+bob.gameIn(path)+"/giveup", "")
		case "7408":
			bob.send(200, "POST "+bob.gameIn(path)+"/guesses", `{"guess":"7408"}`)
		}
		inRoom := sightIn(ann.send(200, "POST "+path+"/end", "").body).Seats[0].Result
		elsewhere := s.browser()
		elsewhere.send(200, "POST /api/import", ann.send(200, "GET /api/export", "").body)
		got := fmt.Sprint(inRoom, " ", ann.send(200, "GET "+game, "").Result, " ", elsewhere.send(200, "GET "+game, "").Result)
		if got != strings.Join([]string{c.want, c.want, c.want}, " ") {
			t.Errorf("%+v: %s", c, got)
		}
		for _, view := range []string{"/api/history?limit=1", game + "/review"} {
			if body := ann.send(200, "GET "+view, "").body; !strings.Contains(body, `"result":"`+c.want+`"`) {
				t.Errorf("%+v: %s", c, body)
			}
		}
	}
}

// holds reports whether a JSON value has all that another has.
func holds(value, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := value.(map[string]any)
		for name := range part {
			if !holds(fields[name], part[name]) {
				return false
			}
		}
		return true
	case []any:
		items, _ := value.([]any)
		return slices.EqualFunc(items, part, holds)
	}
	return value == part
}

// The fixture is the file of a server of the release cb193b2, and what that answered each room's host.
func TestRoomsOfTheFirstFormatOpenWhole(t *testing.T) {
	folder := t.TempDir()
	must(0, os.CopyFS(folder, os.DirFS("testdata/rooms-v1")))
	var answers map[string]struct {
		Host, CSV string
		Room      map[string]any
	}
	must(0, json.Unmarshal(must(os.ReadFile(folder+"/answers.json")), &answers))
	for range 2 { // upgraded, and then as that was stored
		s := siteIn(t, folder, true)
		s.Host.Now = func() time.Time { return time.Date(2027, 1, 3, 0, 0, 0, 0, time.UTC) }
		hub := room.NewHub(s.Rooms, s.Host)
		for name, was := range answers {
			code := was.Room["code"].(string)
			var now any
			must(0, json.Unmarshal(must(json.Marshal(must(hub.Look(code, was.Host)))), &now))
			var csv strings.Builder
			must(0, view.New(locale.English).WriteResults(&csv, must(hub.Results(code, was.Host))))
			if !holds(now, was.Room) || csv.String() != was.CSV {
				t.Errorf("%s:\n%v\n%s\nwas\n%v\n%s", name, now, csv.String(), was.Room, was.CSV)
			}
		}
	}
}

func TestRoomsHaveARate(t *testing.T) {
	v := stoppedSite(t).browser()
	for _, status := range append(slices.Repeat([]int{201}, 30), 429) {
		v.send(status, "POST /api/rooms", `{"name":"A"}`)
	}
}

func TestGuessesAtOnceEndARoundOnce(t *testing.T) {
	path, host, players := newSite(t, true).race(8)
	var playing sync.WaitGroup
	for _, v := range players {
		playing.Go(func() {
			for _, guess := range []string{"ABCDE", "MOUSE"} {
				v.send(200, "POST "+v.gameIn(path)+"/guesses", `{"guess":"`+guess+`"}`)
			}
		})
	}
	playing.Wait()
	sight := sightIn(host.send(200, "GET "+path, "").body)
	wins := 0
	for _, seat := range sight.Seats {
		wins += seat.Total.Wins
	}
	if !sight.Over || wins != 1 {
		t.Errorf("%+v", sight)
	}
}

// A pipeListener makes connections in memory, where time can be faked.
type pipeListener chan net.Conn

func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) Close() error {
	close(l)
	return nil
}

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// follow returns a function that reads a stream's next message, or "" at its end.
func (l pipeListener) follow(v *browser, room string) (next func() string) {
	near, far := net.Pipe()
	l <- far
	fmt.Fprintf(near, "GET %s/events HTTP/1.1\r\nHost: moo\r\nCookie: %s=%s\r\n\r\n", room, cookieName, v.cookie.Value)
	v.t.Cleanup(func() { near.Close() })
	lines := bufio.NewScanner(must(http.ReadResponse(bufio.NewReader(near), nil)).Body)
	return func() string {
		for lines.Scan() {
			if data, isData := strings.CutPrefix(lines.Text(), "data: "); isData {
				return data
			}
		}
		return ""
	}
}

func TestThePagesStreamIsNeverQuietForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, true)
		path, _, _ := s.race(0)
		ctx, hangUp := context.WithTimeout(t.Context(), 7*pagesPulse/2)
		defer hangUp()
		stream := httptest.NewRecorder()
		s.ServeHTTP(stream, httptest.NewRequestWithContext(ctx, "GET", path+"/events?front=page", nil))
		if pulses := strings.Count(stream.Body.String(), "event: pulse\ndata:\n\n"); pulses != 3 {
			t.Error(stream.Body)
		}
	})
}

type fullDisk struct{ room.Store }

func (fullDisk) SaveRoom(string, []byte, time.Time) error { return syscall.ENOSPC }
func (fullDisk) SaveRound(string, int, []byte) error      { return syscall.ENOSPC }

func TestRoundsGoOnWithAFullDiskAndTheServerSaysSoWhenItStops(t *testing.T) {
	options := newSite(t, true).Options
	options.Rooms = fullDisk{options.Rooms}
	s := &site{New(options), t}
	path, host, _ := s.race(1)
	host.send(200, "POST "+path+"/end", "")
	host.send(200, "POST "+path+"/rounds", "{}")
	if csv := host.send(200, "GET "+path+"/results.csv", "").body; !strings.Contains(csv, "Guest 0") {
		t.Error(csv)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := s.Serve(stopped, make(pipeListener)); !errors.Is(err, syscall.ENOSPC) {
		t.Error(err)
	}
}

func TestAStreamOutlivesTimeOutsAndAStalledOneDelaysNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, true)
		listener := make(pipeListener)
		ctx, stop := context.WithCancel(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() { _ = s.Serve(ctx, listener) })
		path, host, players := s.race(2)
		next := listener.follow(host, path)
		for range 8 {
			listener.follow(players[1], path) // and never reads
		}
		players[1].send(429, "HEAD "+path+"/events", "")
		if first := next(); len(sightIn(first).Seats) != 3 {
			t.Error(first)
		}

		game := players[0].gameIn(path)
		for turn, pause := range []time.Duration{time.Second, time.Second, time.Hour} {
			due := time.Now().Add(pause)
			time.AfterFunc(pause, func() { players[0].send(200, "POST "+game+"/guesses", `{"guess":"ABCDE"}`) })
			message := next()
			if seats := sightIn(message).Seats; len(seats) != 1 || seats[0].Guesses != turn+1 || time.Since(due) > eventGap {
				t.Errorf("%s, %v late", message, time.Since(due))
			}
			synctest.Wait()
		}
		players[1].send(200, "HEAD "+path+"/events", "") // as those streams have been closed
		host.send(200, "POST "+path+"/end", "")
		if last := next(); len(sightIn(last).Boards) != 2 {
			t.Error(last)
		}
		stop()
		if rest := next(); rest != "" {
			t.Error(rest)
		}
		serving.Wait()
	})
}
