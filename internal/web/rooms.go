package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
)

// ofRooms keeps an address from trying code after code. Past its limit even a
// right code is refused, or the answer would still tell; but never to one who has a seat.
func (s *Server) ofRooms(serve handler) handler {
	return func(v *visit) error {
		if !s.Public {
			return refuse.NoRooms
		}
		if v.Key == "" {
			return serve(v)
		}
		sight, err := s.rooms.Look(v.Key, v.Host.Player)
		if sight.Seat == 0 && s.limits.wrongCodes.isSpent(v.address, s.Host.Now()) {
			return refuse.WrongCodes
		}
		if errors.Is(err, refuse.NoRoom) {
			s.limits.wrongCodes.allow(v.address, s.Host.Now())
		}
		if err != nil {
			return err
		}
		v.Key = sight.Code
		return serve(v)
	}
}

// serveEntrance says that there are rooms. It gives the cookie before a seat is
// asked for, so that asking again after a lost answer takes no second one.
func (s *Server) serveEntrance(v *visit) error {
	v.setCookie()
	entrance := map[string]string{}
	isOnThisMachine := IsLoopback(hostname(v.r)) && parseAddress(v.r.RemoteAddr).IsLoopback()
	if isOnThisMachine && s.NetworkURL != "" {
		entrance["network"] = s.NetworkURL // for links, as the page's own address would lead friends nowhere
	}
	return v.send(api.JSON(http.StatusOK, entrance))
}

// serveQR draws the link to a room. The page names its own address, which a proxy may hide from the server.
func serveQR(v *visit) error {
	const longestLink = 500
	link, err := url.Parse(v.Query.Get("page"))
	if err != nil || link.Scheme != "http" && link.Scheme != "https" {
		link = &url.URL{Scheme: "http", Host: v.r.Host, Path: "/"}
	}
	link.Fragment = "room=" + v.Key
	if len(link.String()) > longestLink {
		http.Error(v.w, http.StatusText(http.StatusRequestURITooLong), http.StatusRequestURITooLong)
		return nil
	}
	v.w.Header().Set("Content-Type", fileTypes[".svg"])
	_, _ = io.WriteString(v.w, svgQR(link.String())) // a client that has gone needs no answer
	return nil
}
