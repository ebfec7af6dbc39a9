package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
)

// A call is one request to a route, with its player and language.
type call struct {
	*locale.Locale
	server *Server
	w      http.ResponseWriter
	r      *http.Request
	ctx    context.Context
	host   match.Host
	show   match.Show

	rules  game.Rules // of the game in hand, for a refusal to name
	answer *answer
}

type route func(*call) error

func (s *Server) api(handle route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{Locale: s.locales[s.language(r)], server: s, w: w, r: r, ctx: r.Context(), host: s.Host}
		if show := match.Show(r.URL.Query().Get("show")); slices.Contains(match.Shows, show) {
			c.show = show
		}
		c.host.Now = clockOn(r.URL.Query().Get("today"), s.Host.Now)
		if s.Public {
			c.host.Player = playerOf(token(r))
		}
		if err := handle(c); err != nil {
			c.fail(err)
		}
		s.warn()
	})
}

func (s *Server) language(r *http.Request) locale.Language {
	tags := []string{r.URL.Query().Get("lang")}
	if !s.KeepLanguage {
		tags = append(tags, strings.Split(r.Header.Get("Accept-Language"), ",")...)
	}
	for _, tag := range tags {
		if language, ok := locale.Match(tag); ok {
			return language
		}
	}
	return s.Language
}

// clockOn moves a clock to a time zone where it is the given date, if there is one.
func clockOn(date string, now func() time.Time) func() time.Time {
	for _, hours := range []int{0, -12, 14} {
		if zone := time.FixedZone("", hours*3600); date != "" && now().In(zone).Format(time.DateOnly) == date {
			return func() time.Time { return now().In(zone) }
		}
	}
	return now
}

// read decodes the request's body. An empty one leaves the value as it is.
func (c *call) read(value any, limit int64) error {
	if c.r.ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, limit))
	if err == nil && len(bytes.TrimSpace(body)) > 0 && json.Unmarshal(body, value) != nil {
		return errBadJSON
	}
	return err
}

func (c *call) reply(status int, value any) error {
	c.w.Header().Set("Content-Type", "application/json")
	c.w.WriteHeader(status)
	_ = json.NewEncoder(c.w).Encode(value) // a client that has gone needs no answer
	return nil
}

// A denial is a refusal by the server itself. Its reason is also its message's key.
type denial struct {
	status int
	reason string
}

func (d denial) Error() string { return d.reason }

var (
	errBadJSON     = denial{http.StatusBadRequest, "json"}
	errCrossSite   = denial{http.StatusForbidden, "cross_site"}
	errForeignHost = denial{http.StatusForbidden, "host"}
	errNotFound    = denial{http.StatusNotFound, "not_found"}
	errUnfinished  = denial{http.StatusConflict, "unfinished"}
	errTooOften    = denial{http.StatusTooManyRequests, "rate"}
	errStorage     = denial{http.StatusInternalServerError, "storage"}
	errBusy        = denial{http.StatusServiceUnavailable, "busy"}
)

type failure struct {
	match.Refusal
	Message string `json:"message"`
}

func (c *call) failure(err error) failure {
	return failure{match.Refuse(err), c.Refusal(err, c.rules, c.show)}
}

func (c *call) fail(err error) {
	_, isFault := errors.AsType[*store.Fault](err)
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = errNotFound
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		err = errBusy
	case isFault: // its path is for the server's log, and not for a visitor
		err = errStorage
	}
	status, body := http.StatusUnprocessableEntity, c.failure(err)
	if denied, ok := err.(denial); ok {
		status, body.Reason, body.Message = denied.status, denied.reason, c.T("denied."+denied.reason)
	} else if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, body.Reason, body.Message = http.StatusRequestEntityTooLarge, "size", c.T("denied.size", "limit", large.Limit>>10)
	} else if errors.Is(err, match.ErrMovedOn) {
		status = http.StatusConflict
	}
	if err == errTooOften || err == errBusy {
		c.w.Header().Set("Retry-After", "1")
	}
	_ = c.reply(status, body)
}
