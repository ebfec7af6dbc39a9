package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A loadPlayer has a cookie and connections of its own.
type loadPlayer struct {
	*testing.B
	client *http.Client
	room   string // its URL, if it is in one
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

// askForHints asks until the context ends, and returns how many it got.
func (p *loadPlayer) askForHints(ctx context.Context, games string) (hints int64) {
	game := games + "/" + p.call("POST", games, `{"game":"letters"}`).Key
	p.call("POST", game+"/guesses", `{"guess":"ABCDE"}`)
	for ; ctx.Err() == nil; hints++ {
		p.call("POST", game+"/coach", `{"ask":"hint"}`)
	}
	return hints
}

const (
	guessers    = 200
	guessesEach = 50
	guessPace   = 200 * time.Millisecond
)

// guessSteadily returns how long each guess took from when it was due, so that a stall can't hide.
func (p *loadPlayer) guessSteadily(games string, first time.Time) (delays []time.Duration) {
	var state reply
	for turn := range guessesEach {
		due := first.Add(time.Duration(turn) * guessPace)
		time.Sleep(time.Until(due))
		if state.Result != "playing" {
			state = p.call("POST", games, "")
		}
		state = p.call("POST", games+"/"+state.Key+"/guesses", `{"guess":"0123"}`)
		delays = append(delays, time.Since(due))
	}
	return delays
}

func reportP99(b *testing.B, delays []time.Duration) {
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkLoad has 200 players guess five times a second each for ten seconds, on loopback.
func BenchmarkLoad(b *testing.B) {
	for name, askers := range map[string]int{"guesses": 0, "with hints": 8} {
		b.Run(name, func(b *testing.B) {
			server := httptest.NewServer(newSite(b, true))
			defer server.Close()
			games := server.URL + "/api/games"
			var delays [guessers][]time.Duration
			var hints atomic.Int64
			for b.Loop() {
				var guessing, asking sync.WaitGroup
				playing, stop := context.WithCancel(b.Context())
				for range askers {
					asking.Go(func() { hints.Add(newLoadPlayer(b, "").askForHints(playing, games)) })
				}
				began := time.Now()
				for i := range guessers {
					guessing.Go(func() {
						first := began.Add(time.Duration(i) * guessPace / guessers)
						delays[i] = append(delays[i], newLoadPlayer(b, "").guessSteadily(games, first)...)
					})
				}
				guessing.Wait()
				b.ReportMetric(guessers*guessesEach/time.Since(began).Seconds(), "guesses/s")
				stop()
				asking.Wait()
			}
			reportP99(b, slices.Concat(delays[:]...))
			b.ReportMetric(float64(hints.Load()), "hints")
		})
	}
}
