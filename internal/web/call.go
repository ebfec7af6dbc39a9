package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
)

// A handler answers a request, or else returns why it is refused.
type handler func(*visit) error

// calling calls a route within the limits.
func (s *Server) calling(route api.Route) handler {
	return func(v *visit) (err error) {
		if err := s.admit(v, route.Cost); err != nil {
			return err
		}
		v.Body, err = s.readBody(v, route.MaxBody)
		if err != nil {
			return err
		}
		if err := s.enter(v, route.Cost); err != nil {
			return err
		}
		v.Host.Coaching = s.coaching.of(v.caller)
		v.Host.Dodging = s.dodging.of(v.caller)
		v.Host.Transfers = s.transfers.of(v.caller)
		return v.send(route.Call(v.r.Context(), v.Request))
	}
}

// readBody reads a request's body to its end, so that a sender who stalls holds no place in a queue.
// An address has a few bodies in memory at a time that are not small, and one that is large.
func (s *Server) readBody(v *visit, limit int64) (io.Reader, error) {
	if s.Public {
		// In the export of a whole quota, a symbol may take three times its bytes.
		limit = min(limit, 3*publicQuota.Bytes)
	}
	size := v.r.ContentLength // or -1
	switch {
	case limit == 0:
		return http.NoBody, nil
	case size > limit:
		return nil, refuse.BodyTooLarge.With("limit", limit>>10)
	case limit > largeBody:
		deadline := time.Now().Add(longestTransfer)
		control := http.NewResponseController(v.w)
		_ = control.SetReadDeadline(deadline) // or else the usual ones hold
		_ = control.SetWriteDeadline(deadline)
	}
	body := upload{http.MaxBytesReader(v.w, v.r.Body, limit)}
	if !s.Public && limit > largeBody { // only the local player's import is too large for memory
		return body, nil
	}
	if size > api.SmallBody || size < 0 && limit > api.SmallBody {
		if err := v.enter(v.r.Context(), pass{s.limits.uploads, v.address}); err != nil {
			return nil, err
		}
	}
	start, err := io.ReadAll(io.LimitReader(body, largeBody))
	if err != nil || len(start) < largeBody {
		return bytes.NewReader(start), err
	}
	if err := v.enter(v.r.Context(), pass{s.limits.largeUploads, v.address}); err != nil {
		return nil, err
	}
	rest, err := io.ReadAll(body)
	return io.MultiReader(bytes.NewReader(start), bytes.NewReader(rest)), err
}

// An upload is a body whose errors are fit to be shown. Those of a socket name its addresses.
type upload struct{ io.Reader }

func (u upload) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return n, refuse.BodyTooLarge.With("limit", large.Limit>>10)
	}
	if err != nil && err != io.EOF {
		return n, refuse.UploadCut
	}
	return n, err
}

func (v *visit) refuse(err error) { _ = v.send(v.Refuse(err)) }

// send returns the error of a reply that fails before its first byte, and so can still be refused.
func (v *visit) send(reply api.Reply) error {
	if reply.OfPage {
		var text strings.Builder
		err := reply.Write(&text)
		newFile(text.String()).serve(v.w, v.r, reply.Header["Content-Type"])
		return err
	}
	out := &lateHeader{w: v.w, reply: reply}
	err := reply.Write(out)
	switch {
	case err == nil:
		_, _ = out.Write(nil) // an empty export has its header too
	case out.begun:
		panic(http.ErrAbortHandler) // a cut stream must not pass for a whole one
	}
	return err
}

// A lateHeader sends a reply's header with its first bytes.
type lateHeader struct {
	w     http.ResponseWriter
	reply api.Reply
	begun bool
}

func (l *lateHeader) Write(p []byte) (int, error) {
	if !l.begun {
		l.begun = true
		for name, value := range l.reply.Header {
			l.w.Header().Set(name, value)
		}
		if l.reply.Status == http.StatusTooManyRequests || l.reply.Status == http.StatusServiceUnavailable {
			l.w.Header().Set("Retry-After", "1")
		}
		l.w.WriteHeader(l.reply.Status)
	}
	return l.w.Write(p)
}
