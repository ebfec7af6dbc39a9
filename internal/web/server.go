// Package web serves the page and the routes of package api over HTTP.
//
//	server.go   listening, and the guards on every request
//	visit.go    a request and its steps; who is calling: the cookie, and the address behind a proxy
//	limits.go   how much and how often
//	gates.go    taking turns, and keeping to a rate
//	call.go     a request's body, its route, and its reply
//	files.go    the page's files
//	rooms.go    who may reach a room, and the routes that only HTTP has
//	events.go   a room as server-sent events
//	qr.go       QR codes, for the page and for a terminal
//	network.go  the addresses at which a server is found
package web

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/room"
)

// Options say whom a server serves.
type Options struct {
	Host         match.Host
	Rooms        room.Store      // used only if Public
	NetworkURL   string          // at which other devices find the server, if that is known
	Public       bool            // each browser is a player of its own, and any Host header will do
	Proxies      []netip.Prefix  // that are believed when they name a visitor's address
	Language     locale.Language // for a browser that asks for none of ours
	KeepLanguage bool            // Language also beats the browser's, though not the page's switch
}

// A Server is the page and its routes.
type Server struct {
	Options
	mux                          http.ServeMux
	sameOrigin                   http.CrossOriginProtection
	coaching, dodging, transfers queue
	uploads, largeUploads        *gates
	wrongCodes                   func(address string, now time.Time) *rate.Limiter
	rooms                        *room.Hub     // nil unless Public
	stopping                     chan struct{} // closed to end the streams
}

// New returns a server.
func New(o Options) *Server {
	workers := max(runtime.GOMAXPROCS(0)-1, 1) // one core stays free for guesses
	s := &Server{
		Options:      o,
		coaching:     newQueue(workers, longestThought),
		dodging:      newQueue(workers, longestThought),
		transfers:    newQueue(2, longestTransfer),
		uploads:      newGates(mostUploads, 0, refuse.TooOften),
		largeUploads: newGates(1, mostUploads, refuse.TooOften),
		wrongCodes:   newRates(60, 0.5),
		stopping:     make(chan struct{}),
	}
	if s.Public {
		s.rooms = room.NewHub(s.Rooms, s.Host)
		s.Host.Referee = s.rooms
	}
	handle := func(pattern string, stages ...[]step) {
		steps := append([]step{s.checkOrigin}, slices.Concat(stages...)...)
		s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			s.answer(w, r, steps)
		})
	}
	handle("GET /", []step{serveFile})
	limits := routeLimits(s.Public)
	for _, route := range api.Routes {
		handle(route.Pattern, s.stepsOf(route, limits))
	}
	ofRoom := []step{s.findRoom}
	for _, route := range api.RoomRoutes(s.rooms) {
		handle(route.Pattern, ofRoom, s.stepsOf(route, limits))
	}
	// The cookie comes before a seat is asked for,
	// so that asking again after a lost answer takes no second one.
	handle("GET /api/rooms", ofRoom, []step{giveCookie, s.serveEntrance})
	handle("GET /api/rooms/{key}/events", ofRoom, streamLimits(), []step{s.serveEvents})
	handle("GET /api/rooms/{key}/qr.svg", ofRoom, []step{serveQR})
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy",
		"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
			"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	s.mux.ServeHTTP(w, r)
}

func (s *Server) checkOrigin(v *visit) error {
	switch {
	// A page elsewhere can point a name of its own at this machine,
	// and would then be the local player.
	case !s.Public && !IsLoopback(hostname(v.r)):
		return refuse.ForeignHost
	case s.sameOrigin.Check(v.r) != nil && !s.lostItsPort(v.r):
		return refuse.CrossSite
	}
	return v.next()
}

func hostname(r *http.Request) string { return (&url.URL{Host: r.Host}).Hostname() }

// lostItsPort reports whether a request's origin differs from its
// host only by a port that a proxy has dropped.
// That lets in no one new: a browser gives a player's cookie to every port of a host.
func (s *Server) lostItsPort(r *http.Request) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || !s.Public || r.Header.Get("Sec-Fetch-Site") != "" {
		return false
	}
	return origin.Port() != "" && origin.Host == r.Host+":"+origin.Port()
}

// Serve serves until the context ends, and then lets the requests in hand finish.
// It fails if a room is left unsaved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) (err error) {
	const tendPeriod = 5 * time.Second
	server := &http.Server{
		Handler:           s,
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
	}
	server.RegisterOnShutdown(func() { close(s.stopping) })
	if s.Public {
		defer func() { err = cmp.Or(err, s.rooms.Tend()) }()
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	for ctx.Err() == nil {
		select {
		case err := <-failed:
			return err
		case <-time.After(tendPeriod):
			if s.Public {
				_ = s.rooms.Tend() // the next time, it tries again
			}
		case <-ctx.Done():
		}
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return server.Close()
	}
	return nil
}
