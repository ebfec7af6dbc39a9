package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

func (s *Server) request(r *http.Request) api.Request {
	language, asked := locale.Accepted(r.Header.Get("Accept-Language"))
	if !asked || s.KeepLanguage {
		language = s.Language
	}
	return api.Request{Host: s.Host, Language: language, Key: r.PathValue("key"), Query: r.URL.Query()}
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	request := s.request(r)
	send(w, request, request.Refuse(err))
}

// A handler answers a request, or else returns why it is refused.
type handler func(http.ResponseWriter, *http.Request, *visitor) error

func (s *Server) handle(pattern string, serve handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		v := s.visitor(r)
		defer v.leave()
		if err := serve(w, r, v); err != nil {
			s.refuse(w, r, err)
		}
	})
}

// handlerOf calls a route within the limits.
func (s *Server) handlerOf(route api.Route) handler {
	return func(w http.ResponseWriter, r *http.Request, v *visitor) error {
		if err := s.admit(w, v, route.Cost); err != nil {
			return err
		}
		body, err := s.readBody(w, r, v, s.bodyLimit(route))
		if err != nil {
			return err
		}
		if err := s.enter(r.Context(), v, route.Cost); err != nil {
			return err
		}
		request := s.request(r)
		request.Host = v.host
		request.Host.Coaching = s.coaching.of(v.caller)
		request.Host.Dodging = s.dodging.of(v.caller)
		request.Host.Transfers = s.transfers.of(v.caller)
		request.Body = body
		reply := route.Call(r.Context(), request)
		if reply.OfPage {
			text, _ := json.Marshal(reply.Value) // plain data, which can't fail
			newFile(string(text)).serve(w, r, "application/json")
			return nil
		}
		send(w, request, reply)
		return nil
	}
}

// readBody reads a request's body to its end, so that a sender who stalls holds no place in a queue.
// An address has a few bodies in memory at a time that are not small, and one that is large.
func (s *Server) readBody(w http.ResponseWriter, r *http.Request, v *visitor, limit int64) (io.Reader, error) {
	switch {
	case limit == 0:
		return http.NoBody, nil
	case r.ContentLength > limit:
		return nil, view.BodyTooLarge(limit)
	case limit > largeBody:
		deadline := time.Now().Add(longestTransfer)
		control := http.NewResponseController(w)
		_ = control.SetReadDeadline(deadline) // or else the usual ones hold
		_ = control.SetWriteDeadline(deadline)
	}
	body := upload{http.MaxBytesReader(w, r.Body, limit)}
	if !s.Public && limit > largeBody { // only the local player's import is too large for memory
		return body, nil
	}
	isSmall := limit <= api.SmallBody || r.ContentLength >= 0 && r.ContentLength <= api.SmallBody
	if !isSmall {
		if err := v.enter(r.Context(), pass{s.limits.uploads, v.address}); err != nil {
			return nil, err
		}
	}
	start, err := io.ReadAll(io.LimitReader(body, largeBody))
	if err != nil || len(start) < largeBody {
		return bytes.NewReader(start), err
	}
	if err := v.enter(r.Context(), pass{s.limits.largeUploads, v.address}); err != nil {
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
		return n, view.BodyTooLarge(large.Limit)
	}
	if err != nil && err != io.EOF {
		return n, view.ErrUploadCut
	}
	return n, err
}

func send(w http.ResponseWriter, request api.Request, reply api.Reply) {
	out := &lateHeader{w: w, reply: reply}
	err := reply.Write(out)
	switch {
	case err == nil:
		out.begin()
	case reply.Stream == nil: // a client that has gone needs no answer
	case out.begun:
		panic(http.ErrAbortHandler) // a cut stream must not pass for a whole one
	default:
		send(w, request, request.Refuse(err))
	}
}

// A lateHeader sends a reply's status with its first bytes, so that a stream that fails at once can still be refused.
type lateHeader struct {
	w     http.ResponseWriter
	reply api.Reply
	begun bool
}

func (l *lateHeader) Write(p []byte) (int, error) {
	l.begin()
	return l.w.Write(p)
}

func (l *lateHeader) begin() {
	if l.begun {
		return
	}
	l.begun = true
	header := l.w.Header()
	for name, value := range l.reply.Header() {
		header.Set(name, value)
	}
	if l.reply.Status == http.StatusTooManyRequests || l.reply.Status == http.StatusServiceUnavailable {
		header.Set("Retry-After", "1")
	}
	l.w.WriteHeader(l.reply.Status)
}
