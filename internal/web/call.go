package web

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/refuse"
)

func (s *Server) stepsOf(route api.Route, limits map[api.Cost][]step) []step {
	call := func(v *visit) error {
		caller := func() string { return cmp.Or(byKnownPlayer(v), v.address) }
		v.Host.Coaching = s.coaching(caller)
		v.Host.Dodging = s.dodging(caller)
		v.Host.Transfers = s.transfers(caller)
		return v.send(route.Call(v.r.Context(), v.Request))
	}
	return slices.Concat([]step{s.limitBody(route.MaxBody)}, limits[route.Cost], []step{call})
}

// limitBody refuses a body past its limit, and gives one that may be large the time to come.
func (s *Server) limitBody(limit int64) step {
	if s.Public {
		// In the export of a whole quota, a symbol may take three times its bytes.
		limit = min(limit, 3*publicQuota.Bytes)
	}
	return func(v *visit) error {
		v.Body = upload{http.MaxBytesReader(v.w, v.r.Body, limit)}
		size := v.r.ContentLength // or -1
		switch {
		case limit == 0:
			return v.next()
		case size > limit:
			return refuse.BodyTooLarge.With("limit", limit>>10)
		case limit > largeBody:
			deadline := time.Now().Add(longestTransfer)
			control := http.NewResponseController(v.w)
			_ = control.SetReadDeadline(deadline) // or else the usual ones hold
			_ = control.SetWriteDeadline(deadline)
		}
		switch {
		case limit > largeBody && !s.Public: // only the local player's import is too large for memory
			return v.next()
		case limit <= api.SmallBody, size >= 0 && size <= api.SmallBody:
			return s.readBody(v)
		}
		return s.uploads.run(v.r.Context(), v.address, func() error { return s.readBody(v) })
	}
}

// readBody reads to the end, so that a sender who stalls holds no place in a queue.
// An address has one large body in memory at a time.
func (s *Server) readBody(v *visit) error {
	start, err := io.ReadAll(io.LimitReader(v.Body, largeBody))
	if err != nil {
		return err
	}
	sender := ""
	if len(start) == largeBody {
		sender = v.address
	}
	return s.largeUploads.run(v.r.Context(), sender, func() error {
		rest, err := io.ReadAll(v.Body)
		if err != nil {
			return err
		}
		v.Body = io.MultiReader(bytes.NewReader(start), bytes.NewReader(rest))
		return v.next()
	})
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
