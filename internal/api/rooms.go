package api

import (
	"io"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/room"
)

// RoomRoutes lists the routes whose key is a room's code. Were it a variable, the static site would link them.
func RoomRoutes() []Route {
	return []Route{
		{"POST /api/rooms", Hosts, SmallBody, withBody(makeRoom)},
		{"GET /api/rooms/{key}", Reads, 0, lookAtRoom},
		{"POST /api/rooms/{key}/seats", Joins, SmallBody, join},
		{"POST /api/rooms/{key}/name", Moves, SmallBody, inRoom(room.Rename)},
		{"POST /api/rooms/{key}/leave", Moves, SmallBody, inRoom(room.Leave)},
		{"POST /api/rooms/{key}/secret", Moves, SmallBody, inRoom(room.Hide)},
		{"POST /api/rooms/{key}/game", Moves, SmallBody, inRoom(room.Choose)},
		{"POST /api/rooms/{key}/rounds", Starts, SmallBody, withBody(startRound)},
		{"POST /api/rooms/{key}/end", Moves, SmallBody, inRoom(room.End)},
		{"POST /api/rooms/{key}/remove", Moves, SmallBody, inRoom(room.Remove)},
		{"POST /api/rooms/{key}/readmit", Moves, SmallBody, inRoom(room.Readmit)},
		{"POST /api/rooms/{key}/host", Moves, SmallBody, inRoom(room.HandOver)},
		{"GET /api/rooms/{key}/solution", Reads, 0, solution},
		{"GET /api/rooms/{key}/results.csv", Exports, 0, results},
	}
}

func (c call) worded(sight room.Sight, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return c.Room(sight), nil
}

func makeRoom(c call, order room.Order) (any, error) {
	made, err := c.worded(c.Rooms.Make(c.Host.Player, order))
	return JSON(201, made), err
}

func lookAtRoom(c call) (any, error) { return c.worded(c.Rooms.Look(c.Key, c.Host.Player)) }

func inRoom(action room.Action) handler {
	return withBody(func(c call, order room.Order) (any, error) {
		return c.worded(c.Rooms.Do(c.Key, c.Host.Player, action, order))
	})
}

// join refuses a player who could store no game of a round.
func join(c call) (any, error) {
	if err := c.Host.CheckQuota(); err != nil {
		return nil, err
	}
	return inRoom(room.Join)(c)
}

func startRound(c call, order room.Order) (any, error) {
	return c.worded(c.Rooms.Start(c.ctx, c.Key, c.Host, order))
}

// solution gives the puzzle of a round that is over, with its steps.
func solution(c call) (any, error) {
	sight, err := c.Rooms.Look(c.Key, c.Host.Player)
	switch {
	case err != nil:
		return nil, err
	case !sight.Puzzle:
		return nil, refuse.NotAPuzzle
	case !sight.Over:
		return nil, refuse.RoundOpen
	}
	solved, err := match.Queued(c.ctx, c.Host.Coaching, coach.Record{Rules: sight.Rules, Turns: sight.Given}.Explain)
	return c.Walkthrough(sight, solved.Steps), err
}

func results(c call) (any, error) {
	placings, err := c.Rooms.Results(c.Key, c.Host.Player)
	write := func(w io.Writer) error { return c.WriteResults(w, placings) }
	return download("moo-results.csv", "text/csv; charset=utf-8", write), err
}
