package api

import (
	"io"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/room"
	"github.com/moo/moo/internal/view"
)

// A roomCall is a call whose key, if it has one, is a room's code.
type roomCall struct {
	*call
	hub *room.Hub
}

// RoomRoutes lists the routes of a server's rooms. docs/http.md describes them.
func RoomRoutes(hub *room.Hub) []Route {
	in := func(handle func(roomCall) (Reply, error)) func(*call) (Reply, error) {
		return func(c *call) (Reply, error) { return handle(roomCall{c, hub}) }
	}
	return []Route{
		{"POST /api/rooms", Hosts, SmallBody, in(roomCall.makeRoom)},
		{"GET /api/rooms/{key}", Reads, 0, in(roomCall.lookAtRoom)},
		{"POST /api/rooms/{key}/seats", Joins, SmallBody, in(roomCall.join)},
		{"POST /api/rooms/{key}/name", Moves, SmallBody, in(roomCall.rename)},
		{"POST /api/rooms/{key}/leave", Moves, SmallBody, in(plainly(hub.Leave))},
		{"POST /api/rooms/{key}/secret", Moves, SmallBody, in(roomCall.hide)},
		{"POST /api/rooms/{key}/game", Moves, SmallBody, in(roomCall.choose)},
		{"POST /api/rooms/{key}/rounds", Starts, SmallBody, in(roomCall.startRound)},
		{"POST /api/rooms/{key}/end", Moves, SmallBody, in(plainly(hub.End))},
		{"POST /api/rooms/{key}/remove", Moves, SmallBody, in(toSeat(hub.Remove))},
		{"POST /api/rooms/{key}/readmit", Moves, SmallBody, in(toSeat(hub.Readmit))},
		{"POST /api/rooms/{key}/host", Moves, SmallBody, in(toSeat(hub.HandOver))},
		{"GET /api/rooms/{key}/solution", Reads, 0, in(roomCall.solution)},
		{"GET /api/rooms/{key}/results.csv", Exports, 0, in(roomCall.results)},
	}
}

// Room returns a sight of a room as the routes send it.
func (r Request) Room(sight room.Sight) view.Room { return r.view().Room(sight) }

func (c roomCall) lookAtRoom() (Reply, error) {
	sight, err := c.hub.Look(c.Key, c.Host.Player)
	if err != nil {
		return Reply{}, err
	}
	return ok(c.View.Room(sight))
}

// act reads the body, does something to the room, and answers with what the player then sees.
func (c roomCall) act(body any, action func() error) (Reply, error) {
	if err := c.read(body); err != nil {
		return Reply{}, err
	}
	if err := action(); err != nil {
		return Reply{}, err
	}
	return c.lookAtRoom()
}

// plainly is a route that needs no body.
func plainly(action func(code, player string) error) func(roomCall) (Reply, error) {
	return func(c roomCall) (Reply, error) {
		return c.act(new(struct{}), func() error { return action(c.Key, c.Host.Player) })
	}
}

// toSeat is a route whose body names a seat.
func toSeat(action func(code, player string, seat int) error) func(roomCall) (Reply, error) {
	return func(c roomCall) (Reply, error) {
		var body struct{ Seat int }
		return c.act(&body, func() error { return action(c.Key, c.Host.Player, body.Seat) })
	}
}

func (c roomCall) makeRoom() (Reply, error) {
	var plan room.Plan
	reply, err := c.act(&plan, func() (err error) {
		c.Key, err = c.hub.Make(c.Host.Player, plan)
		return err
	})
	reply.Status = 201
	return reply, err
}

func (c roomCall) join() (Reply, error) {
	var body struct{ Name string }
	return c.act(&body, func() error {
		if err := c.Host.CheckQuota(); err != nil {
			return err
		}
		return c.hub.Join(c.Key, c.Host.Player, body.Name)
	})
}

func (c roomCall) rename() (Reply, error) {
	var body struct{ Name string }
	return c.act(&body, func() error { return c.hub.Rename(c.Key, c.Host.Player, body.Name) })
}

func (c roomCall) choose() (Reply, error) {
	var choice room.Choice
	return c.act(&choice, func() error { return c.hub.Choose(c.Key, c.Host.Player, choice) })
}

func (c roomCall) hide() (Reply, error) {
	var body struct{ Secret string }
	return c.act(&body, func() error { return c.hub.Hide(c.Key, c.Host.Player, body.Secret) })
}

func (c roomCall) startRound() (Reply, error) {
	var opening room.Opening
	return c.act(&opening, func() error {
		if err := c.Host.CheckQuota(); err != nil {
			return err
		}
		return c.hub.Start(c.ctx, c.Key, c.Host, opening)
	})
}

// solution gives the puzzle of a round that is over, with its steps.
func (c roomCall) solution() (Reply, error) {
	sight, err := c.hub.Look(c.Key, c.Host.Player)
	switch {
	case err != nil:
		return Reply{}, err
	case !sight.Puzzle:
		return Reply{}, view.ErrNoPuzzle
	case !sight.Over:
		return Reply{}, room.ErrRoundOpen
	}
	solved, err := match.Queued(c.ctx, c.Host.Coaching, coach.Record{Rules: sight.Rules, Turns: sight.Given}.Explain)
	if err != nil {
		return Reply{}, err
	}
	return ok(c.Walkthrough(sight, solved.Steps))
}

func (c roomCall) results() (Reply, error) {
	placings, err := c.hub.Results(c.Key, c.Host.Player)
	if err != nil {
		return Reply{}, err
	}
	write := func(w io.Writer) error { return c.WriteResults(w, placings) }
	return download("moo-results.csv", "text/csv; charset=utf-8", write), nil
}
