package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// The load: each player guesses every two seconds, and finds the secret with the last guess of a round.
const (
	loadRooms, loadSeats    = 25, 40
	loadRounds, loadGuesses = 2, 5
	loadPace                = 2 * time.Second
)

type loadPlayer struct {
	*testing.B
	client *http.Client
	room   string // its URL
}

func newLoadPlayer(b *testing.B, room string) *loadPlayer {
	return &loadPlayer{b, &http.Client{Jar: must(cookiejar.New(nil)), Transport: &http.Transport{}}, room}
}

func (p *loadPlayer) call(method, url, body string) (r reply) {
	response := must(p.client.Do(must(http.NewRequest(method, url, strings.NewReader(body)))))
	defer response.Body.Close()
	if err := json.Unmarshal(must(io.ReadAll(response.Body)), &r); err != nil || response.StatusCode >= 300 {
		p.Errorf("%s: %s %v", url, response.Status, err)
	}
	return r
}

func (p *loadPlayer) openStream(ctx context.Context) io.Reader {
	return must(p.client.Do(must(http.NewRequestWithContext(ctx, "GET", p.room+"/events", nil)))).Body
}

// A loadRoom notes when each guess was due, and when the last of the seats heard of it.
type loadRoom struct {
	players []*loadPlayer

	mutex   sync.Mutex
	guesses [loadRounds][loadSeats][loadGuesses]struct {
		due, heard time.Time
		hearers    int
	}
}

func (r *loadRoom) listen(stream io.Reader) {
	var known [loadRounds][loadSeats]int
	var sight struct {
		Round int
		Seats []struct{ Seat, Guesses int }
	}
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		data, isData := strings.CutPrefix(lines.Text(), "data: ")
		if !isData || json.Unmarshal([]byte(data), &sight) != nil || sight.Round == 0 {
			continue
		}
		r.mutex.Lock()
		for _, s := range sight.Seats {
			if s.Seat == 1 {
				continue // the host
			}
			for count := &known[sight.Round-1][s.Seat-2]; *count < s.Guesses; *count++ {
				guess := &r.guesses[sight.Round-1][s.Seat-2][*count]
				guess.heard = time.Now()
				guess.hearers++
			}
		}
		r.mutex.Unlock()
	}
}

func (r *loadRoom) play(server string, host *loadPlayer, begins time.Time) {
	for round := range loadRounds {
		time.Sleep(time.Until(begins))
		host.call("POST", host.room+"/rounds", `{"secret":"7408"}`)
		begins = time.Now()
		var playing sync.WaitGroup
		for seat, p := range r.players {
			playing.Go(func() {
				first := begins.Add(time.Duration(seat) * loadPace / loadSeats)
				time.Sleep(time.Until(first))
				game := server + "/api/games/" + p.call("GET", p.room, "").Key
				for turn, guess := range [loadGuesses]string{"1234", "5678", "9012", "3456", "7408"} {
					due := first.Add(time.Duration(turn) * loadPace)
					r.guesses[round][seat][turn].due = due
					time.Sleep(time.Until(due))
					p.call("POST", game+"/guesses", `{"guess":"`+guess+`"}`)
				}
			})
		}
		playing.Wait()
	}
}

// delays returns how long each guess took to reach every seat.
func (r *loadRoom) delays(b *testing.B) (all []time.Duration) {
	for _, round := range r.guesses {
		for _, seat := range round {
			for _, guess := range seat {
				if guess.hearers != loadSeats {
					b.Fatalf("a guess reached %d seats", guess.hearers)
				}
				all = append(all, guess.heard.Sub(guess.due))
			}
		}
	}
	return all
}

// BenchmarkRooms plays whole rounds on loopback, while each room's host has a stream that is never read.
// A guess is timed from when it was due. The memory is all that the process took, for the players too.
func BenchmarkRooms(b *testing.B) {
	for b.Loop() {
		server := httptest.NewServer(newSite(b, true))
		ctx, hangUp := context.WithCancel(b.Context())
		var listening, playing sync.WaitGroup
		var rooms [loadRooms]loadRoom
		var hosts [loadRooms]*loadPlayer
		for i := range rooms {
			hosts[i] = newLoadPlayer(b, server.URL+"/api/rooms")
			hosts[i].room += "/" + hosts[i].call("POST", hosts[i].room, `{"name":"Host"}`).Code
			hosts[i].openStream(ctx)
			for seat := range loadSeats {
				p := newLoadPlayer(b, hosts[i].room)
				p.call("POST", p.room+"/seats", fmt.Sprintf(`{"name":"Player %d"}`, seat))
				rooms[i].players = append(rooms[i].players, p)
			}
			for _, p := range rooms[i].players {
				stream := p.openStream(ctx)
				listening.Go(func() { rooms[i].listen(stream) })
			}
		}
		began := time.Now()
		for i := range rooms {
			playing.Go(func() { rooms[i].play(server.URL, hosts[i], began.Add(time.Duration(i)*loadPace/loadRooms)) })
		}
		playing.Wait()
		took := time.Since(began) - loadPace // which is how far apart the rooms begin
		time.Sleep(time.Second)
		hangUp()
		listening.Wait()
		server.Close()

		var delays []time.Duration
		for i := range rooms {
			delays = append(delays, rooms[i].delays(b)...)
		}
		slices.Sort(delays)
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(len(delays))/took.Seconds(), "guesses/s")
		b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	}
}
