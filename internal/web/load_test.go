package web

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// BenchmarkLoad has 200 players guess five times a second each for ten seconds,
// on loopback. A guess is timed from when it was due, so a stall can't hide.
func BenchmarkLoad(b *testing.B) {
	const players, pace, guessesEach = 200, 200 * time.Millisecond, 50
	for name, askers := range map[string]int{"guesses": 0, "with hints": 8} {
		b.Run(name, func(b *testing.B) {
			server := httptest.NewServer(newSite(b, true))
			defer server.Close()
			newPlayer := func() func(path, body string) reply {
				client := &http.Client{Jar: must(cookiejar.New(nil)), Transport: &http.Transport{}}
				return func(path, body string) (r reply) {
					response := must(client.Post(server.URL+"/api/games"+path, "application/json", strings.NewReader(body)))
					defer response.Body.Close()
					if err := json.NewDecoder(response.Body).Decode(&r); err != nil || response.StatusCode >= 300 {
						b.Errorf("%s: %s %v", path, response.Status, err)
					}
					return r
				}
			}
			var mutex sync.Mutex
			var times []time.Duration
			hints := 0
			for b.Loop() {
				var guessing, asking sync.WaitGroup
				playing, stop := context.WithCancel(b.Context())
				for range askers {
					asking.Go(func() {
						post := newPlayer()
						game := "/" + post("", `{"game":"letters"}`).Key
						for post(game+"/guesses", `{"guess":"ABCDE"}`); playing.Err() == nil; {
							post(game+"/coach", `{"ask":"hint"}`)
							mutex.Lock()
							hints++
							mutex.Unlock()
						}
					})
				}
				began := time.Now()
				for player := range players {
					guessing.Go(func() {
						post, state := newPlayer(), reply{}
						for turn := range guessesEach {
							due := began.Add(time.Duration(turn)*pace + time.Duration(player)*pace/players)
							time.Sleep(time.Until(due))
							if state.Result != "playing" {
								state = post("", "")
							}
							state = post("/"+state.Key+"/guesses", `{"guess":"0123"}`)
							mutex.Lock()
							times = append(times, time.Since(due))
							mutex.Unlock()
						}
					})
				}
				guessing.Wait()
				b.ReportMetric(players*guessesEach/time.Since(began).Seconds(), "guesses/s")
				stop()
				asking.Wait()
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(hints), "hints")
		})
	}
}
