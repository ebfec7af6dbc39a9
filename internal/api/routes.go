// Package api is the routes as plain calls. It knows neither HTTP nor SQL, so
// that a server and a browser can both run it.
//
//	routes.go    the list of routes, with their costs and limits
//	call.go      a request, and its reply
//	games.go     starting and playing
//	state.go     a game as the routes send it
//	coach.go     what only the coach can answer, and the site's first program leaves out
//	overview.go  what there is to play
//	daily.go     the daily's number, streak and calendar
//	past.go      lessons, history, export, import and deleting
//	rooms.go     rooms, which only a server has
//	messages.go  the page's own words
package api

import (
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
)

// A Cost is what a route takes of a server, which may limit each kind.
type Cost int

// The costs.
const (
	Reads   Cost = iota
	Moves        // changes a game
	Starts       // adds a game
	Lists        // reads many of a player's games
	Exports      // reads all of them
	Imports      // adds many games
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
	handle  handler
}

// Routes lists the routes. docs/http.md describes them.
var Routes = []Route{
	{"POST /api/games", Starts, SmallBody, withBody(start)},
	{"POST /api/preview", Reads, SmallBody, withBody(preview)},
	{"GET /api/games/{key}", Reads, 0, withGame(look)},
	{"DELETE /api/games/{key}", Moves, SmallBody, discard},
	{"POST /api/games/{key}/guesses", Moves, SmallBody, withBody(do[match.Guess])},
	{"POST /api/games/{key}/clues", Moves, SmallBody, withBody(do[match.Reply])},
	{"POST /api/games/{key}/attempts", Moves, SmallBody, withBody(do[match.Attempt])},
	{"POST /api/games/{key}/giveup", Moves, SmallBody, giveUp},
	{"POST /api/games/{key}/notes", Moves, SmallBody, withBody(note)},
	{"POST /api/games/{key}/coach", Moves, SmallBody, withBody(ask)},
	{"GET /api/games/{key}/check", Reads, 0, withGame(check)},
	{"GET /api/games/{key}/review", Reads, 0, withGame(reviewGame)},
	{"POST /api/challenges", Reads, SmallBody, withBody(challenge)},
	{"POST /api/puzzles", Reads, SmallBody, withBody(worksheet)},
	{"POST /api/solve", Reads, recordBody, withBody(coached(solve))},
	{"POST /api/review", Reads, recordBody, withBody(coached(reviewRecord))},
	{"POST /api/retry", Reads, recordBody, withBody(coached(retry))},
	{"GET /api/overview", Reads, 0, overview},
	{"GET /api/daily", Reads, 0, daily},
	{"GET /api/lessons", Reads, 0, lessons},
	{"GET /api/stats", Reads, 0, stats},
	{"GET /api/history", Lists, 0, history},
	{"DELETE /api/history", Moves, SmallBody, clearHistory},
	{"GET /api/export", Exports, 0, export},
	{"POST /api/import", Imports, play.MaxImportBytes, importPlays},
	{"GET /api/messages", Reads, 0, messages},
}
