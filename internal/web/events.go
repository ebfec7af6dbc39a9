package web

import (
	"encoding/json"
	"io"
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
