package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/room"
	"github.com/moo/moo/internal/view"
)

const tendPeriod = 5 * time.Second

func (s *Server) addRooms() {
	if s.Public {
		s.rooms = room.NewHub(s.Rooms, s.Host)
		s.Host.Referee = s.rooms
	}
	for _, route := range api.RoomRoutes(s.rooms) {
		s.handleRoom(route.Pattern, s.handlerOf(route))
	}
	s.handleRoom("GET /api/rooms", s.serveEntrance)
	s.handleRoom("GET /api/rooms/{key}/events", s.serveEvents)
	s.handleRoom("GET /api/rooms/{key}/qr.svg", s.serveQR)
}

func (s *Server) handleRoom(pattern string, serve handler) {
	s.handle(pattern, func(w http.ResponseWriter, r *http.Request, v *visitor) error {
		if err := s.mayReach(v, r.PathValue("key")); err != nil {
			return err
		}
		return serve(w, r, v)
	})
}

// mayReach keeps an address from trying code after code. Past its limit even a
// right code is refused, or the answer would still tell; but never to one who has a seat.
func (s *Server) mayReach(v *visitor, code string) error {
	if s.rooms == nil {
		return view.ErrNoRooms
	}
	if code == "" {
		return nil
	}
	now := s.Host.Now()
	sight, err := s.rooms.Look(code, v.host.Player)
	if sight.Seat == 0 && s.limits.wrongCodes.isSpent(v.address, now) {
		return view.ErrWrongCodes
	}
	if errors.Is(err, room.ErrNotFound) {
		s.limits.wrongCodes.allow(v.address, now)
	}
	return err
}

// serveEntrance says that there are rooms. It gives the cookie before a seat is
// asked for, so that asking again after a lost answer takes no second one.
func (s *Server) serveEntrance(w http.ResponseWriter, r *http.Request, v *visitor) error {
	v.setCookie(w)
	var entrance struct {
		Network string `json:"network,omitempty"` // for links, when the page's own address would lead friends nowhere
	}
	isOnThisMachine := IsLoopback(hostname(r)) && parseAddress(r.RemoteAddr).IsLoopback()
	if isOnThisMachine {
		entrance.Network = s.NetworkURL
	}
	send(w, s.request(r), api.Reply{Status: http.StatusOK, Value: entrance})
	return nil
}

// serveQR draws the link to a room. The page names its own address, which a proxy may hide from the server.
func (s *Server) serveQR(w http.ResponseWriter, r *http.Request, v *visitor) error {
	const longestLink = 500
	sight, err := s.rooms.Look(r.PathValue("key"), v.host.Player)
	if err != nil {
		return err
	}
	link, err := url.Parse(r.URL.Query().Get("page"))
	if err != nil || link.Scheme != "http" && link.Scheme != "https" {
		link = &url.URL{Scheme: "http", Host: r.Host, Path: "/"}
	}
	link.Fragment = "room=" + sight.Code
	if len(link.String()) > longestLink {
		http.Error(w, http.StatusText(http.StatusRequestURITooLong), http.StatusRequestURITooLong)
		return nil
	}
	w.Header().Set("Content-Type", fileTypes[".svg"])
	_, _ = io.WriteString(w, svgQR(link.String())) // a client that has gone needs no answer
	return nil
}

// tendRooms returns the fault that leaves a room unsaved.
func (s *Server) tendRooms() error {
	if s.rooms == nil {
		return nil
	}
	return s.rooms.Tend()
}
