package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/room"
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

const (
	eventGap     = 80 * time.Millisecond // changes in quicker succession are sent together
	longestQuiet = 15 * time.Second      // so that proxies know the line to be alive
	pagesPulse   = time.Second           // by which the page tells a stream that is held up from a quiet room
	longestStall = 30 * time.Second
)

// serveEvents sends the room, and then what changes. Each stream looks for itself
// and nothing is queued for it, so one that stalls costs and delays nothing.
func (s *Server) serveEvents(v *visit) error {
	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	wording := v.Wording()
	quiet, signOfLife := longestQuiet, ":\n\n"
	if wording.Page { // a browser's EventSource tells of no comment
		quiet, signOfLife = pagesPulse, "event: pulse\ndata:\n\n"
	}
	var sent room.Sight
	for v.r.Method != http.MethodHead {
		sight, err := s.rooms.Look(v.Key, v.Host.Player)
		if err != nil {
			break // the client learns why when it comes again
		}
		event := signOfLife
		if changed, isAll := sight.ChangedSince(sent); !isAll {
			event = data(wording.Room(sight))
		} else if len(changed) > 0 {
			event = "event: seats\n" + data(map[string]any{"seats": changed})
		}
		sent = sight
		if v.sendEvent(event) != nil || !s.awaitChange(v, sight, quiet) {
			break
		}
	}
	return nil
}

func data(value any) string {
	text, _ := json.Marshal(value) // plain data, which can't fail
	return "data: " + string(text) + "\n\n"
}

// sendEvent gives each write a deadline of its own,
// in place of the server's one for a whole answer.
func (v *visit) sendEvent(event string) error {
	control := http.NewResponseController(v.w)
	_ = control.SetWriteDeadline(time.Now().Add(longestStall)) // or else the usual one holds
	_, _ = io.WriteString(v.w, event)                          // the flush fails too
	return control.Flush()
}

// awaitChange returns false if the stream is to end.
func (s *Server) awaitChange(v *visit, sight room.Sight, quiet time.Duration) bool {
	began := time.Now()
	select {
	case <-sight.Outdated:
		time.Sleep(eventGap - time.Since(began))
	case <-time.After(quiet):
	case <-v.r.Context().Done():
		return false
	case <-s.stopping:
		return false
	}
	return true
}
