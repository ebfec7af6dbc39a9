// Package worker answers the routes of package api inside a browser.
//
// Go's wasm runs one thing at a time and can't be interrupted, so there are two kinds of
// worker. [Games] has the history, and gets every request. When one reaches the coach's
// queue, it stops and says so, and the page gives the same request to a [Coach], which it
// can end at any time. A coach keeps nothing: it reads and saves through Games, and so
// also knows the plays that a browser refuses to store.
package worker

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net/url"
	"strings"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// A Request is what the page would send to a server.
type Request struct {
	Method   string
	Path     string // after /api/, with the query
	Language string // the browser's, as in Accept-Language
	Body     []byte
	Fault    play.Cause // why games are not being saved, if that is known
}

// A Response is what a server would answer.
type Response struct {
	Status int               `json:"status"`
	Header map[string]string `json:"headers"`
	Body   string            `json:"body"`

	NeedsCoach bool       `json:"needsCoach"` // there is no answer: the request is for a [Coach]
	Ended      bool       `json:"ended"`      // it was a move, and its game is over
	Changes    bool       `json:"changes"`    // its route is one that saves
	Fault      play.Cause `json:"fault"`      // why games are not being saved or read, if they are not
}

// route is as much of an [net/http.ServeMux] as the routes need,
// which would add half to the download.
func (r Request) route() (route api.Route, key string) {
	path, _, _ := strings.Cut(r.Path, "?")
	segments := strings.Split(path, "/")
	if len(segments) > 1 {
		key, _ = url.PathUnescape(segments[1])
		segments[1] = "{key}"
	}
	for _, route := range api.Routes {
		if route.Pattern == r.Method+" /api/"+strings.Join(segments, "/") {
			return route, key
		}
	}
	return route, ""
}

func (r Request) answer(ctx context.Context, host match.Host) Response {
	host.Random = random{}
	host.Fleeting = r.Fault != ""
	route, key := r.route()
	_, query, _ := strings.Cut(r.Path, "?")
	request := api.Request{Host: host, Key: key, Body: bytes.NewReader(r.Body)}
	request.Language, _ = locale.Accepted(r.Language)
	request.Query, _ = url.ParseQuery(query) // as on a server, the sound pairs count
	switch {
	case route.Pattern == "":
		return respond(request, request.Refuse(refuse.NotFound))
	case int64(len(r.Body)) > route.MaxBody:
		tooLarge := refuse.BodyTooLarge.With("limit", route.MaxBody>>10)
		return respond(request, request.Refuse(tooLarge))
	}
	return respond(request, route.Call(ctx, request))
}

func respond(request api.Request, reply api.Reply) Response {
	var body strings.Builder
	if err := reply.Write(&body); err != nil {
		return respond(request, request.Refuse(err))
	}
	return Response{Status: reply.Status, Header: reply.Header, Body: body.String()}
}

// random reads the runtime's generator, which the browser's own has seeded.
// crypto/rand would add to the first download.
type random struct{}

func (random) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(rand.Uint32())
	}
	return len(p), nil
}
