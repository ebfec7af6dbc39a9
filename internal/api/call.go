package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"sync"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

// A Request is one call of a route.
type Request struct {
	Host     match.Host
	Language locale.Language // unless the query names one
	Key      string          // the {key} of the route's path
	Query    url.Values
	Body     io.Reader // at most the route's MaxBody
}

// A Reply writes its own body, as that may be too long to hold.
type Reply struct {
	Status int
	Header map[string]string
	Write  func(io.Writer) error
	OfPage bool // it is as much a part of the page as its files, and as worth compressing
}

// A handler returns a [Reply], or else a value to send as JSON.
type handler func(call) (any, error)

// A call is a request, with the view that answers it.
type call struct {
	Request
	*view.View
	ctx context.Context
}

// Each catalogue is loaded when it is first needed, as in a browser that is most of a start.
var locales = func() map[locale.Language]func() *locale.Locale {
	all := map[locale.Language]func() *locale.Locale{}
	for _, language := range locale.Languages {
		all[language] = sync.OnceValue(func() *locale.Locale { return locale.Load(language) })
	}
	return all
}()

// Wording returns the view that a request asks for.
func (r Request) Wording() *view.View {
	language, _ := locale.First(r.Query.Get("lang"), string(r.Language))
	return &view.View{
		Locale: locales[language](),
		Show:   view.ParseShow(r.Query.Get("show")),
		Page:   r.Query.Get("front") == "page",
	}
}

// Call answers a request, with a refusal if need be.
func (route Route) Call(ctx context.Context, r Request) Reply {
	r.Host.Now = clockOn(r.Query.Get("today"), r.Host.Now)
	answer, err := route.handle(call{r, r.Wording(), ctx})
	if err != nil {
		return r.Refuse(err)
	}
	if reply, isReply := answer.(Reply); isReply {
		return reply
	}
	return JSON(200, answer)
}

// Refuse answers a request with an error.
func (r Request) Refuse(err error) Reply {
	v := r.Wording()
	refusal := v.Refusal(err)
	if _, isFault := errors.AsType[*play.Fault](err); isFault {
		// Its path is for the server's log, and not for a visitor.
		refusal.Message = v.T("denied.storage")
	}
	return JSON(refusal.Status, refusal)
}

// JSON returns the reply that sends a value.
func JSON(status int, value any) Reply {
	return stream(status, "application/json", func(w io.Writer) error {
		return json.NewEncoder(w).Encode(value)
	})
}

func stream(status int, mediaType string, write func(io.Writer) error) Reply {
	return Reply{Status: status, Header: map[string]string{"Content-Type": mediaType}, Write: write}
}

// download is a reply for the browser to save as a file.
func download(name, mediaType string, write func(io.Writer) error) Reply {
	reply := stream(200, mediaType, write)
	reply.Header["Content-Disposition"] = `attachment; filename="` + name + `"`
	return reply
}

// clockOn moves a clock to a time zone where it is the given date, if there is one.
func clockOn(date string, now func() time.Time) func() time.Time {
	for _, hours := range []int{0, -12, 14} {
		zone := time.FixedZone("", hours*3600)
		if now().In(zone).Format(time.DateOnly) == date {
			return func() time.Time { return now().In(zone) }
		}
	}
	return now
}

// withBody gives a handler the request's JSON, which may be left out.
func withBody[Body any](handle func(call, Body) (any, error)) handler {
	return func(c call) (any, error) {
		text, err := io.ReadAll(c.Body)
		if err != nil {
			return nil, err
		}
		var body Body
		if len(bytes.TrimSpace(text)) > 0 && json.Unmarshal(text, &body) != nil {
			return nil, refuse.BadJSON
		}
		return handle(c, body)
	}
}

// coached runs a handler in the coach's queue.
func coached[Body any](think func(call, Body) (any, error)) func(call, Body) (any, error) {
	return func(c call, body Body) (any, error) {
		return match.Queued(c.ctx, c.Host.Coaching, func(ctx context.Context) (any, error) {
			c.ctx = ctx
			return think(c, body)
		})
	}
}
