package browser

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/moo/moo/game"
)

var siteFigures = flag.Bool("site-figures", false, "time the static site, which takes some minutes")

// gzipped returns a file as a host that compresses sends it.
func gzipped(name string, content []byte) (sent []byte, isEncoded bool) {
	if strings.Contains(name, "moo-") || path.Ext(name) == ".png" {
		return content, false
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(content)
	zip.Close()
	return packed.Bytes(), true
}

func TestSiteNamesNoOther(t *testing.T) {
	t.Parallel()
	files, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	addresses := regexp.MustCompile(`https?://[\w.-]+`)
	for name, content := range files {
		sent, isText := gzipped(name, content)
		t.Logf("%s: %d bytes, or %d gzipped", name, len(content), len(sent))
		for _, address := range addresses.FindAll(content, -1) {
			isNamespace := string(address) == "http://www.w3.org"
			if isText && !isNamespace && name != "licences.txt" {
				t.Errorf("%s names %s", name, address)
			}
		}
	}
}

// A slowLine carries 1.6 Mbit/s for all requests together, with a round trip of 150 ms.
type slowLine struct {
	host       http.Handler
	compresses bool

	mutex sync.Mutex
	free  time.Time
}

func (l *slowLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const (
		roundTrip = 150 * time.Millisecond
		perByte   = 5 * time.Microsecond
		packet    = 1400
	)
	answer := httptest.NewRecorder()
	l.host.ServeHTTP(answer, r)
	content := answer.Body.Bytes()
	if packed, isEncoded := gzipped(r.URL.Path, content); l.compresses && isEncoded {
		content = packed
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
	w.WriteHeader(answer.Code)
	time.Sleep(roundTrip)
	for piece := range slices.Chunk(content, packet) {
		time.Sleep(time.Until(l.reserve(time.Duration(len(piece)) * perByte)))
		w.Write(piece)
		w.(http.Flusher).Flush()
	}
}

// reserve returns when a packet will have passed.
func (l *slowLine) reserve(takes time.Duration) time.Time {
	const oversleep = 5 * time.Millisecond
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if time.Since(l.free) > oversleep {
		l.free = time.Now()
	}
	l.free = l.free.Add(takes)
	return l.free
}

// stopwatch notes when a board and a turn are first painted, in milliseconds from the start of the navigation.
const stopwatch = `window.painted = {};
new MutationObserver(() => Object.entries({ board: ".entry input", turn: ".turn:not(.sending)" }).forEach(([name, selector]) => {
	if ($(selector)) requestAnimationFrame(() => setTimeout(() => painted[name] ??= Math.round(performance.now())));
})).observe(document, { childList: true, subtree: true });`

func (b *tab) painted(name string) string {
	return b.await("painted."+name, "a time", func(value string) bool { return value != "undefined" })
}

func TestSiteFigures(t *testing.T) {
	if !*siteFigures {
		t.Skip("needs -site-figures")
	}
	for _, compresses := range []bool{true, false, true, false, true, false} {
		t.Run(fmt.Sprint("Start/gzip=", compresses), func(t *testing.T) { timeStarts(t, compresses) })
	}
	t.Run("Hints", timeHints)
}

func timeStarts(t *testing.T, compresses bool) {
	server := httptest.NewServer(&slowLine{host: newHost(t), compresses: compresses})
	t.Cleanup(server.Close)
	b := openTab(t, "en", func() (string, *network) { return server.URL + "/", nil })
	b.beforeEachPage(stopwatch)
	b.visit("")
	board := b.painted("board")
	b.keys("0123\r")
	time.Sleep(7 * time.Second) // less than the download, without asking the page all the while
	clue := b.painted("turn")
	b.awaitServiceWorker()
	offline := b.value("Math.round(performance.now())")
	var later []string
	for range 3 {
		b.visit("")
		later = append(later, b.painted("board"))
	}
	t.Logf("first board %s ms, first clue %s ms, offline within %s ms, later starts %s ms", board, clue, offline, later)
}

// followHints plays seeded games as the coach says, and times each hint as the page waits for it.
const followHints = `import("./core/api.js").then(async ({ post }) => {
	const times = [];
	for (let seed = 1; times.length < 200; seed++) {
		for (let game = await post("games", { game: %q, seed }); game.result === "playing";) {
			const asked = performance.now();
			const { answer } = await post("games/" + game.key + "/coach", { ask: "hint" });
			times.push(performance.now() - asked);
			game = await post("games/" + game.key + "/guesses", { guess: answer.hint.guess });
		}
	}
	return JSON.stringify(times);
})`

func timeHints(t *testing.T) {
	b := newHost(t).open()
	b.visit("#menu")
	for _, name := range game.Names() {
		var times []float64
		b.check(nil, json.Unmarshal([]byte(b.value(fmt.Sprintf(followHints, name))), &times))
		slices.Sort(times)
		t.Logf("%s: median %.0f ms, 99%% within %.0f ms, slowest %.0f ms",
			name, times[len(times)/2], times[len(times)*99/100], times[len(times)-1])
	}
}
