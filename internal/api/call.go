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

// A Reply has a value to send as JSON, or else a stream that is too long to hold.
type Reply struct {
	Status int
	Value  any
	Stream func(io.Writer) error
	OfPage bool              // it is as much a part of the page as its files, and as worth compressing
	header map[string]string // nil for JSON
}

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

func (r Request) view() *view.View {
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
	reply, err := route.handle(&call{r, r.view(), ctx})
	if err != nil {
		return r.Refuse(err)
	}
	return reply
}

// Refuse answers a request with an error.
func (r Request) Refuse(err error) Reply {
	v := r.view()
	refusal := v.Refusal(err)
	if _, isFault := errors.AsType[*play.Fault](err); isFault {
		refusal.Message = v.T("denied.storage") // its path is for the server's log, and not for a visitor
	}
	return Reply{Status: refusal.Status, Value: refusal}
}

func ok(value any) (Reply, error) { return Reply{Status: 200, Value: value}, nil }

// download is a reply for the browser to save as a file.
func download(name, mediaType string, stream func(io.Writer) error) Reply {
	return Reply{Status: 200, Stream: stream, header: map[string]string{
		"Content-Type":        mediaType,
		"Content-Disposition": `attachment; filename="` + name + `"`,
	}}
}

// Header returns the reply's headers.
func (r Reply) Header() map[string]string {
	if r.header == nil {
		return map[string]string{"Content-Type": "application/json"}
	}
	return r.header
}

// Write writes the reply's body.
func (r Reply) Write(w io.Writer) error {
	if r.Stream != nil {
		return r.Stream(w)
	}
	return json.NewEncoder(w).Encode(r.Value)
}

// clockOn moves a clock to a time zone where it is the given date, if there is one.
func clockOn(date string, now func() time.Time) func() time.Time {
	if date == "" {
		return now
	}
	for _, hours := range []int{0, -12, 14} {
		zone := time.FixedZone("", hours*3600)
		if now().In(zone).Format(time.DateOnly) == date {
			return func() time.Time { return now().In(zone) }
		}
	}
	return now
}

// read decodes the request's body. An empty one leaves the value as it is.
func (c *call) read(value any) error {
	body, err := io.ReadAll(c.Body)
	if err != nil || len(bytes.TrimSpace(body)) == 0 {
		return err
	}
	if err := json.Unmarshal(body, value); err != nil {
		return view.ErrBadJSON
	}
	return nil
}
