//go:build linux

package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// The load: each player guesses about every two seconds, and finds the secret with the last guess of a round.
const (
	loadRooms   = 25
	loadSeats   = 40
	loadRounds  = 2
	loadGuesses = 5
	loadPace    = 1950 * time.Millisecond
)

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
	time.Sleep(time.Until(begins))
	for round := range loadRounds {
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
		for deadline := time.Now().Add(time.Minute); !r.allHeard(round) && time.Now().Before(deadline); {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

func (r *loadRoom) allHeard(round int) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for seat := range loadSeats {
		if r.guesses[round][seat][loadGuesses-1].hearers < loadSeats {
			return false
		}
	}
	return true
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

// startServer runs a real build, so that its memory can be told from the players'.
func startServer(b *testing.B) (server *exec.Cmd, url string) {
	folder := b.TempDir()
	binary := filepath.Join(folder, "moo")
	must(exec.Command("go", "build", "-o", binary, "../..").Output())
	server = exec.CommandContext(b.Context(), binary, "serve", "--public", "--addr", "127.0.0.1:0")
	server.Env = []string{"MOO_HOME=" + folder}
	output := must(server.StdoutPipe())
	must(0, server.Start())
	must(fmt.Fscan(output, &url))
	return server, url
}

// BenchmarkRooms plays whole rounds on loopback, while each room's host has a stream that is never read.
// A guess is timed from when it was due.
func BenchmarkRooms(b *testing.B) {
	for b.Loop() {
		server, url := startServer(b)
		ctx, hangUp := context.WithCancel(b.Context())
		var listening, playing sync.WaitGroup
		var rooms [loadRooms]loadRoom
		var hosts [loadRooms]*loadPlayer
		for i := range rooms {
			hosts[i] = newLoadPlayer(b, url+"/api/rooms")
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
			begins := began.Add(time.Duration(i) * loadPace / loadRooms)
			playing.Go(func() { rooms[i].play(url, hosts[i], begins) })
		}
		playing.Wait()
		took := time.Since(began) - loadPace // which is how far apart the rooms begin
		hangUp()
		listening.Wait()
		must(0, server.Process.Signal(os.Interrupt))
		_ = server.Wait() // its status is that of the signal

		var delays []time.Duration
		for i := range rooms {
			delays = append(delays, rooms[i].delays(b)...)
		}
		b.ReportMetric(float64(len(delays))/took.Seconds(), "guesses/s")
		reportP99(b, delays)
		b.ReportMetric(float64(server.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, "server-MB")
		b.ReportMetric((server.ProcessState.UserTime() + server.ProcessState.SystemTime()).Seconds(), "server-cpu-s")
	}
}
