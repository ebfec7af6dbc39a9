package browser

import (
	"cmp"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	static "github.com/moo/moo/internal/site"
)

var buildSite = sync.OnceValues(static.Build)

// A host is as plain as a static host can be: it compresses nothing, allows no caching, and knows only the commonest types.
type host struct {
	*testing.T
	mutex    sync.Mutex
	files    static.Files
	headers  func(name string, header http.Header)
	requests []string
}

func newHost(t *testing.T) *host {
	chromium(t) // without which there is no need to build
	files, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	return &host{T: t, files: maps.Clone(files)}
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	h.mutex.Lock()
	content, found := h.files[name]
	h.requests = append(h.requests, name)
	h.mutex.Unlock()
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/plain")
	if extension := path.Ext(name); slices.Contains([]string{".html", ".css", ".js", ".svg"}, extension) {
		w.Header().Set("Content-Type", mime.TypeByExtension(extension))
	}
	if h.headers != nil {
		h.headers(name, w.Header())
	}
	w.Write(content)
}

// listen serves the site in a sub-folder.
func (h *host) listen() (string, *network) {
	server := httptest.NewServer(h)
	h.Cleanup(server.Close)
	network := newNetwork(h.T, must(url.Parse(server.URL)))
	return network.base, network
}

func (h *host) open() *tab { return openTab(h.T, "en", h.listen) }

// prepend publishes a version in which a script starts with more.
func (h *host) prepend(name, script string) {
	h.change(func(files static.Files) {
		files[name] = slices.Concat([]byte(script+"\n"), files[name])
		if err := files.Seal(); err != nil {
			h.Error(err)
		}
	})
}

func (h *host) change(how func(static.Files)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	how(h.files)
}

// served returns how many requests had a text in their file's name.
func (h *host) served(text string) (count int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, name := range h.requests {
		if strings.Contains(name, text) {
			count++
		}
	}
	return count
}

var siteScenarios = map[string]func(*host){
	"TakesAGuessBeforeTheWasmHasCome": takesAGuessBeforeTheWasmHasCome,
	"RecoversFromABrokenDownload":     recoversFromABrokenDownload,
	"PlaysOfflineAfterOneVisit":       playsOfflineAfterOneVisit,
	"UpdatesWholeAndBetweenGames":     updatesWholeAndBetweenGames,
	"PlaysInAnOldBrowserOverHTTP":     playsInAnOldBrowserOverHTTP,
	"EndsAStuckCoach":                 endsAStuckCoach,
	"SaysHowToGetRooms":               saysHowToGetRooms,

	"TwoTabsCannotForkAGame":     twoTabsCannotForkAGame,
	"PlaysOnWhenStorageIsDenied": playsOnWhenStorageIsDenied,
	"PlaysOnWhenStorageIsFull":   playsOnWhenStorageIsFull,
	"TradesGamesWithTheTerminal": tradesGamesWithTheTerminal,
	"OpensEveryStoredFormat":     opensEveryStoredFormat,
	"StorePassesItsOwnTests":     storePassesItsOwnTests,
}

func TestStaticSite(t *testing.T) {
	t.Parallel()
	for _, s := range scenarios {
		if s.needsNetwork {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			if s.name != "PlaysDigitsByTouch" {
				needsTime(t)
			}
			t.Parallel()
			s.run(openTab(t, cmp.Or(s.language, "en"), newHost(t).listen))
		})
	}
	for name, run := range siteScenarios {
		t.Run(name, func(t *testing.T) {
			if name != "PlaysOfflineAfterOneVisit" && name != "TwoTabsCannotForkAGame" {
				needsTime(t)
			}
			t.Parallel()
			run(newHost(t))
		})
	}
	t.Run("GameInWebKit", func(t *testing.T) {
		needsTime(t)
		t.Parallel()
		base, _ := newHost(t).listen()
		playInWebKit(t, base)
	})
}
