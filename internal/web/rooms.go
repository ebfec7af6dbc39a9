package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
)

// findRoom keeps an address from trying code after code. Past its limit even a
// right code is refused, or the answer would still tell; but never to one who has a seat.
func (s *Server) findRoom(v *visit) error {
	if !s.Public {
		return refuse.NoRooms
	}
	if v.Key == "" {
		return v.next()
	}
	sight, err := s.rooms.Look(v.Key, v.Host.Player)
	now := s.Host.Now()
	switch {
	case sight.Seat == 0 && s.wrongCodes(v.address, now).TokensAt(now) < 1:
		return refuse.WrongCodes
	case errors.Is(err, refuse.NoRoom):
		s.wrongCodes(v.address, now).AllowN(now, 1)
	case err == nil:
		v.Key = sight.Code
		return v.next()
	}
	return err
}

// serveEntrance says that there are rooms.
func (s *Server) serveEntrance(v *visit) error {
	entrance := map[string]string{}
	isOnThisMachine := IsLoopback(hostname(v.r)) && parseAddress(v.r.RemoteAddr).IsLoopback()
	if isOnThisMachine && s.NetworkURL != "" {
		// For links, as the page's own address would lead friends nowhere.
		entrance["network"] = s.NetworkURL
	}
	return v.send(api.JSON(http.StatusOK, entrance))
}

// serveQR draws the link to a room.
// The page names its own address, which a proxy may hide from the server.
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
