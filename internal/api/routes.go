// Package api is the routes as plain calls. It knows neither HTTP nor SQL, so
// that a server and a browser can both run it.
//
//	routes.go    the list of routes, with their costs and limits
//	call.go      a request, and its reply
//	games.go     starting and playing
//	state.go     a game with the sentences that the page shows for it
//	records.go   solving and reviewing
//	retry.go     a reviewed turn again
//	overview.go  what there is to play
//	past.go      statistics, history, export, import and deleting
//	daily.go     the daily's number, streak and calendar
//	rooms.go     a room with its sentences, for a server to give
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

// AddsGames reports whether a route of this cost may add to a player's games.
func (c Cost) AddsGames() bool { return c == Starts || c == Imports }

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

// Routes lists the routes. docs/http.md describes them.
var Routes = []Route{
	{"POST /api/games", Starts, SmallBody, (*call).start},
	{"POST /api/preview", Reads, SmallBody, (*call).preview},
	{"GET /api/games/{key}", Reads, 0, (*call).look},
	{"DELETE /api/games/{key}", Moves, SmallBody, (*call).discard},
	{"POST /api/games/{key}/guesses", Moves, SmallBody, doPosted[match.Guess]},
	{"POST /api/games/{key}/clues", Moves, SmallBody, doPosted[match.Reply]},
	{"POST /api/games/{key}/attempts", Moves, SmallBody, doPosted[match.Attempt]},
	{"POST /api/games/{key}/giveup", Moves, SmallBody, (*call).giveUp},
	{"POST /api/games/{key}/notes", Moves, SmallBody, (*call).note},
	{"POST /api/games/{key}/coach", Moves, SmallBody, (*call).ask},
	{"GET /api/games/{key}/check", Reads, 0, (*call).check},
	{"GET /api/games/{key}/review", Reads, 0, (*call).reviewGame},
	{"POST /api/challenges", Reads, SmallBody, (*call).challenge},
	{"POST /api/puzzles", Reads, SmallBody, (*call).printPuzzles},
	{"POST /api/solve", Reads, recordBody, (*call).solve},
	{"POST /api/review", Reads, recordBody, (*call).reviewRecord},
	{"POST /api/retry", Reads, recordBody, (*call).retry},
	{"GET /api/overview", Reads, 0, (*call).overview},
	{"GET /api/daily", Reads, 0, (*call).daily},
	{"GET /api/lessons", Reads, 0, (*call).lessons},
	{"GET /api/stats", Reads, 0, (*call).stats},
	{"GET /api/history", Lists, 0, (*call).history},
	{"DELETE /api/history", Moves, SmallBody, (*call).clear},
	{"GET /api/export", Exports, 0, (*call).export},
	{"POST /api/import", Imports, play.MaxImportBytes, (*call).importPlays},
	{"GET /api/messages", Reads, 0, (*call).messages},
}
