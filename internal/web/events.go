package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/moo/moo/internal/room"
)

const (
	eventGap     = 80 * time.Millisecond // changes in quicker succession are sent together
	longestQuiet = 15 * time.Second      // so that proxies know the line to be alive
	pagesPulse   = time.Second           // by which the page tells a stream that is held up from a quiet room
	longestStall = 30 * time.Second
)

// serveEvents sends the room, and then what changes. Each stream looks for itself
// and nothing is queued for it, so one that stalls costs and delays nothing.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request, v *visitor) error {
	if err := s.enterStream(r.Context(), v); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	if r.Method != http.MethodHead {
		s.stream(w, r, v)
	}
	return nil
}

func (s *Server) stream(w http.ResponseWriter, r *http.Request, v *visitor) {
	request := s.request(r)
	// A browser's EventSource tells of no comment.
	quiet, signOfLife := longestQuiet, ":\n\n"
	if request.Query.Get("front") == "page" {
		quiet, signOfLife = pagesPulse, "event: pulse\ndata:\n\n"
	}
	var sent room.Sight
	for {
		sight, err := s.rooms.Look(request.Key, v.host.Player)
		if err != nil {
			return // the client learns why when it comes again
		}
		switch changed, isAll := sight.ChangedSince(sent); {
		case !isAll:
			err = sendEvent(w, "", request.Room(sight))
		case len(changed) > 0:
			err = sendEvent(w, "event: seats\n", map[string][]room.Standing{"seats": changed})
		default:
			err = sendText(w, "%s", signOfLife)
		}
		sent = sight
		if err != nil || !s.awaitChange(r.Context(), sight, quiet) {
			return
		}
	}
}

// awaitChange returns false if the stream is to end.
func (s *Server) awaitChange(ctx context.Context, sight room.Sight, quiet time.Duration) bool {
	began := time.Now()
	select {
	case <-sight.Outdated:
		time.Sleep(eventGap - time.Since(began))
	case <-time.After(quiet):
	case <-ctx.Done():
		return false
	case <-s.stopping:
		return false
	}
	return true
}

func sendEvent(w http.ResponseWriter, heading string, value any) error {
	data, _ := json.Marshal(value) // plain data, which can't fail
	return sendText(w, "%sdata: %s\n\n", heading, data)
}

// sendText gives each write a deadline of its own, in place of the server's one for a whole answer.
func sendText(w http.ResponseWriter, format string, args ...any) error {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(longestStall)) // or else the usual one holds
	if _, err := fmt.Fprintf(w, format, args...); err != nil {
		return err
	}
	return control.Flush()
}
