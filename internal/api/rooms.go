package api

import (
	"io"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/room"
)

type rooms struct{ *room.Hub }

// RoomRoutes lists the routes of a server's rooms, whose key is a room's code.
func RoomRoutes(hub *room.Hub) []Route {
	r := rooms{hub}
	return []Route{
		{"POST /api/rooms", Hosts, SmallBody, withBody(r.make)},
		{"GET /api/rooms/{key}", Reads, 0, r.look},
		{"POST /api/rooms/{key}/seats", Joins, SmallBody, r.join},
		{"POST /api/rooms/{key}/name", Moves, SmallBody, r.do(room.Rename)},
		{"POST /api/rooms/{key}/leave", Moves, SmallBody, r.do(room.Leave)},
		{"POST /api/rooms/{key}/secret", Moves, SmallBody, r.do(room.Hide)},
		{"POST /api/rooms/{key}/game", Moves, SmallBody, r.do(room.Choose)},
		{"POST /api/rooms/{key}/rounds", Starts, SmallBody, withBody(r.start)},
		{"POST /api/rooms/{key}/end", Moves, SmallBody, r.do(room.End)},
		{"POST /api/rooms/{key}/remove", Moves, SmallBody, r.do(room.Remove)},
		{"POST /api/rooms/{key}/readmit", Moves, SmallBody, r.do(room.Readmit)},
		{"POST /api/rooms/{key}/host", Moves, SmallBody, r.do(room.HandOver)},
		{"GET /api/rooms/{key}/solution", Reads, 0, r.solution},
		{"GET /api/rooms/{key}/results.csv", Exports, 0, r.results},
	}
}

func (c call) worded(sight room.Sight, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return c.Room(sight), nil
}

func (r rooms) make(c call, order room.Order) (any, error) {
	made, err := c.worded(r.Make(c.Host.Player, order))
	return JSON(201, made), err
}

func (r rooms) look(c call) (any, error) { return c.worded(r.Look(c.Key, c.Host.Player)) }

func (r rooms) do(action room.Action) handler {
	return withBody(func(c call, order room.Order) (any, error) {
		return c.worded(r.Do(c.Key, c.Host.Player, action, order))
	})
}

// join refuses a player who could store no game of a round.
func (r rooms) join(c call) (any, error) {
	if err := c.Host.CheckQuota(); err != nil {
		return nil, err
	}
	return r.do(room.Join)(c)
}

func (r rooms) start(c call, order room.Order) (any, error) {
	return c.worded(r.Start(c.ctx, c.Key, c.Host, order))
}

// solution gives the puzzle of a round that is over, with its steps.
func (r rooms) solution(c call) (any, error) {
	sight, err := r.Look(c.Key, c.Host.Player)
	switch {
	case err != nil:
		return nil, err
	case !sight.Puzzle:
		return nil, refuse.NotAPuzzle
	case !sight.Over:
		return nil, refuse.RoundOpen
	}
	given := coach.Record{Rules: sight.Rules, Turns: sight.Given}
	solved, err := match.Queued(c.ctx, c.Host.Coaching, given.Explain)
	return c.Walkthrough(sight, solved.Steps), err
}

func (r rooms) results(c call) (any, error) {
	placings, err := r.Results(c.Key, c.Host.Player)
	write := func(w io.Writer) error { return c.WriteResults(w, placings) }
	return download("moo-results.csv", "text/csv; charset=utf-8", write), err
}
