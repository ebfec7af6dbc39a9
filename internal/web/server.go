// Package web is the browser's front end: a page of embedded files, and the
// JSON routes behind it, which bots may use too.
package web

import (
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
)

//go:embed static
var static embed.FS

// Options say whom a server serves.
type Options struct {
	Host         match.Host
	Public       bool            // each browser is a player of its own, and any Host header will do
	Language     locale.Language // for a browser that asks for none of ours
	KeepLanguage bool            // Language also beats the browser's, though not the page's switch
	Warn         func(fault error)
}

// A Server is the page and its routes.
type Server struct {
	Options
	handler http.Handler
	locales map[locale.Language]*locale.Locale
	limits  limits
	// Evil games need the solver for each guess, and must not wait behind hints.
	coaching, dodging *queue
	// A transfer holds a connection to the file for as long as its client takes.
	transfers *queue
}

// New returns a server.
func New(o Options) *Server {
	workers := max(runtime.GOMAXPROCS(0)-1, 1) // one core stays free for guesses
	s := &Server{
		Options: o, locales: map[locale.Language]*locale.Locale{}, limits: newLimits(),
		coaching: newQueue(workers), dodging: newQueue(workers), transfers: newQueue(2),
	}
	for _, language := range locale.Languages {
		s.locales[language] = locale.Load(language)
	}
	mux := http.NewServeMux()
	files, _ := fs.Sub(static, "static")
	mux.Handle("GET /", http.FileServerFS(files))
	for pattern, route := range map[string]route{
		"POST /api/games":               (*call).newGame,
		"GET /api/games/{key}":          inGame(func(*call, *match.Match) error { return nil }),
		"POST /api/games/{key}/guesses": inGame((*call).guess),
		"POST /api/games/{key}/giveup":  inGame(func(_ *call, m *match.Match) error { return m.GiveUp() }),
		"POST /api/games/{key}/notes":   inGame((*call).note),
		"POST /api/games/{key}/coach":   inGame((*call).ask),
		"GET /api/games/{key}/check":    (*call).check,
		"GET /api/games/{key}/review":   (*call).reviewGame,
		"POST /api/challenges":          (*call).challenge,
		"POST /api/solve":               (*call).solve,
		"POST /api/review":              (*call).reviewRecord,
		"GET /api/overview":             (*call).overview,
		"GET /api/stats":                (*call).stats,
		"GET /api/history":              (*call).history,
		"GET /api/export":               (*call).export,
		"POST /api/import":              (*call).importPlays,
		"GET /api/messages":             (*call).messages,
	} {
		mux.Handle(pattern, s.api(route))
	}
	sameSite := http.NewCrossOriginProtection()
	sameSite.SetDenyHandler(s.api(func(*call) error { return errCrossSite }))
	s.handler = sameSite.Handler(mux)
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	// A page elsewhere can point a name of its own at this machine, and would then be the local player.
	if name := (&url.URL{Host: r.Host}).Hostname(); !s.Public && !IsLoopback(name) {
		s.api(func(*call) error { return errForeignHost }).ServeHTTP(w, r)
		return
	}
	s.handler.ServeHTTP(w, r)
}

// Serve serves until the context ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	s.warn()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func (s *Server) warn() {
	if fault := s.Host.Store.Warning(); fault != nil {
		s.Warn(fault)
	}
}

// IsLoopback reports whether a host's name or address can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(host, "localhost")
}

// URL returns an address at which a browser on this machine finds a listener.
func URL(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + address.String()
}
