package worker

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net/url"
	"strings"
	"time"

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

	NeedsCoach bool       `json:"needsCoach"` // there is no answer: the request is for a [coach]
	Ended      bool       `json:"ended"`      // it was a move, and its game is over
	Changes    bool       `json:"changes"`    // its route is one that saves
	Fault      play.Cause `json:"fault"`      // why games are not being saved or read, if they are not
}

// A call is a request with its route.
type call struct {
	api.Route
	request api.Request
	refusal error // why it can't be made
}

func newCall(r Request, history *play.History, now func() time.Time) call {
	path, query, _ := strings.Cut(r.Path, "?")
	c := call{refusal: play.ErrNotFound}
	c.request.Host = match.Host{History: history, Now: now, Random: random{}, Fleeting: r.Fault != ""}
	c.request.Language, _ = locale.Accepted(r.Language)
	c.request.Query, _ = url.ParseQuery(query) // as on a server, the sound pairs count
	c.request.Body = bytes.NewReader(r.Body)
	for _, route := range api.Routes {
		key, fits := matchPattern(route.Pattern, r.Method+" /api/"+path)
		if fits {
			c.Route = route
			c.request.Key = key
			c.refusal = nil
			break
		}
	}
	if c.refusal == nil && int64(len(r.Body)) > c.MaxBody {
		c.refusal = refuse.BodyTooLarge.With("limit", c.MaxBody>>10)
	}
	return c
}

// random reads the runtime's generator, which the browser's own has seeded. crypto/rand would add to the first download.
type random struct{}

func (random) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(rand.Uint32())
	}
	return len(p), nil
}

// matchPattern is as much of an [net/http.ServeMux] as the routes need, which would add half to the download.
func matchPattern(pattern, request string) (key string, fits bool) {
	before, after, hasKey := strings.Cut(pattern, "{key}")
	if !hasKey {
		return "", pattern == request
	}
	rest, starts := strings.CutPrefix(request, before)
	escaped, ends := strings.CutSuffix(rest, after)
	key, err := url.PathUnescape(escaped)
	isOneSegment := err == nil && escaped != "" && !strings.Contains(escaped, "/")
	return key, starts && ends && isOneSegment
}

func (c call) answer(ctx context.Context) Response {
	if c.refusal != nil {
		return c.respond(c.request.Refuse(c.refusal))
	}
	return c.respond(c.Call(ctx, c.request))
}

func (c call) respond(reply api.Reply) Response {
	var body strings.Builder
	if err := reply.Write(&body); err != nil {
		return c.respond(c.request.Refuse(err))
	}
	changes := c.Cost == api.Moves || c.Cost.AddsGames()
	return Response{Status: reply.Status, Header: reply.Header, Body: body.String(), Changes: changes}
}
