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

var buildSite = sync.OnceValues(func() (static.Files, error) { return static.Build("") })

// A host is as plain as a static host can be: it compresses nothing, allows no caching, and knows only the commonest types.
type host struct {
	*testing.T
	mutex           sync.Mutex
	unsealed, files static.Files
	requests        []string
}

func newHost(t *testing.T) *host {
	chromium(t) // without which there is no need to build
	files, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	return &host{T: t, unsealed: maps.Clone(files), files: files.Sealed()}
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	h.mutex.Lock()
	content, found := h.files[name]
	h.requests = append(h.requests, name)
	h.mutex.Unlock()
	if name == "core/api.js" { // which scenarios import, and the site has in its one script
		content, found = []byte(`export * from "../main.js";`), true
	}
	// A download manager takes such files away from the page.
	if !found || slices.Contains([]string{".gz", ".bin", ".zip", ".br"}, path.Ext(name)) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/plain")
	if extension := path.Ext(name); slices.Contains([]string{".html", ".css", ".js", ".svg"}, extension) {
		w.Header().Set("Content-Type", mime.TypeByExtension(extension))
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
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.unsealed[name] = slices.Concat([]byte(script+"\n"), h.unsealed[name])
	h.files = h.unsealed.Sealed()
}

// replace changes one file, and not the version.
func (h *host) replace(name string, content []byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.files[name] = content
}

// sent returns the size of all that was asked for.
func (h *host) sent() (size int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, name := range h.requests {
		size += len(h.files[name])
	}
	return size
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

// siteScenarios are for the static site alone. Each file adds its own.
var siteScenarios = map[string]func(*host){}

func addSiteScenarios(more map[string]func(*host)) { maps.Copy(siteScenarios, more) }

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
			if !slices.Contains([]string{"FirstClueComesAfterLittle", "PlaysOfflineOnceItSaysSo"}, name) {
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
