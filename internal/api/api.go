// Package api is the routes as plain calls. It knows neither HTTP nor SQL, so
// that a server and a browser can both run it.
//
//	api.go       a call, its reply, and the list of routes
//	games.go     starting and playing
//	state.go     a game with the sentences that the page shows for it
//	records.go   solving and reviewing
//	past.go      the overview, statistics, history, export and import
//	rooms.go     a room with its sentences, for a server to give
//	messages.go  the page's own words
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
	"github.com/moo/moo/internal/notation"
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
	Header map[string]string
	Value  any
	Stream func(io.Writer) error
}

// A Cost is what a route takes of a server, which may limit each kind.
type Cost int

// The costs.
const (
	Reads   Cost = iota
	Moves        // changes a game
	Starts       // adds a game
	Exports      // reads all of a player's games
	Imports      // adds many
	Hosts        // adds a room
	Joins        // adds a seat
)

// The limits of bodies.
const (
	SmallBody  = 16 << 10
	recordBody = 2 * notation.MaxBytes // room for JSON's escapes
)

// A Route is a method and a path, and what they do.
type Route struct {
	Pattern string
	Cost    Cost
	MaxBody int64
	handle  func(*call) (Reply, error)
}

// Routes lists the routes. docs/interfaces.md describes them.
var Routes = []Route{
	{"POST /api/games", Starts, SmallBody, (*call).start},
	{"POST /api/preview", Reads, SmallBody, (*call).preview},
	{"GET /api/games/{key}", Reads, 0, (*call).look},
	{"DELETE /api/games/{key}", Moves, SmallBody, (*call).discard},
	{"POST /api/games/{key}/guesses", Moves, SmallBody, (*call).guess},
	{"POST /api/games/{key}/clues", Moves, SmallBody, (*call).reply},
	{"POST /api/games/{key}/giveup", Moves, SmallBody, (*call).giveUp},
	{"POST /api/games/{key}/notes", Moves, SmallBody, (*call).note},
	{"POST /api/games/{key}/coach", Moves, SmallBody, (*call).ask},
	{"GET /api/games/{key}/check", Reads, 0, (*call).check},
	{"GET /api/games/{key}/review", Reads, 0, (*call).reviewGame},
	{"POST /api/challenges", Reads, SmallBody, (*call).challenge},
	{"POST /api/puzzles", Reads, SmallBody, (*call).printPuzzles},
	{"POST /api/solve", Reads, recordBody, (*call).solve},
	{"POST /api/review", Reads, recordBody, (*call).reviewRecord},
	{"GET /api/overview", Reads, 0, (*call).overview},
	{"GET /api/stats", Reads, 0, (*call).stats},
	{"GET /api/history", Reads, 0, (*call).history},
	{"GET /api/export", Exports, 0, (*call).export},
	{"POST /api/import", Imports, play.MaxImportBytes, (*call).importPlays},
	{"GET /api/messages", Reads, 0, (*call).messages},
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
	return &view.View{Locale: locales[language](), Show: view.ParseShow(r.Query.Get("show")), Page: r.Query.Get("front") == "page"}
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
