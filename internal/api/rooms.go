package api

import (
	"io"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/room"
	"github.com/moo/moo/internal/view"
)

// A roomCall is a call whose key, if it has one, is a room's code.
type roomCall struct {
	*call
	hub *room.Hub
}

// RoomRoutes lists the routes of a server's rooms. docs/rooms.md describes them.
func RoomRoutes(hub *room.Hub) []Route {
	in := func(handle func(roomCall) (Reply, error)) func(*call) (Reply, error) {
		return func(c *call) (Reply, error) { return handle(roomCall{c, hub}) }
	}
	return []Route{
		{"POST /api/rooms", Hosts, SmallBody, in(roomCall.makeRoom)},
		{"GET /api/rooms/{key}", Reads, 0, in(roomCall.lookAtRoom)},
		{"POST /api/rooms/{key}/seats", Joins, SmallBody, in(roomCall.join)},
		{"POST /api/rooms/{key}/secret", Moves, SmallBody, in(roomCall.hide)},
		{"POST /api/rooms/{key}/rounds", Starts, SmallBody, in(roomCall.startRound)},
		{"POST /api/rooms/{key}/end", Moves, SmallBody, in(roomCall.endRound)},
		{"POST /api/rooms/{key}/remove", Moves, SmallBody, in(roomCall.remove)},
		{"GET /api/rooms/{key}/results.csv", Exports, 0, in(roomCall.results)},
	}
}

// Room returns a sight of a room as the routes send it, with the sentences that the page shows for it.
func (r Request) Room(sight room.Sight) any {
	v := r.view()
	blank := match.State{Game: sight.Game, Rules: sight.Rules}
	text := roomText{
		Goal:    v.Goal(blank),
		Secret:  v.Secret(sight.Rules),
		Outcome: v.RoundOutcome(sight),
		labels:  labelsOf(v, sight.Rules),
	}
	return struct {
		room.Sight
		Show view.Show `json:"show"`
		Text roomText  `json:"text"`
	}{sight, v.StyleOf(blank).Show, text}
}

type roomText struct {
	Goal    string `json:"goal"`
	Secret  string `json:"secret"` // what kind of code it is
	Outcome string `json:"outcome"`
	labels
}

func (c roomCall) lookAtRoom() (Reply, error) {
	sight, err := c.hub.Look(c.Key, c.Host.Player)
	if err != nil {
		return Reply{}, err
	}
	return ok(c.Room(sight))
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
	var body struct {
		Name string `json:"name"`
	}
	return c.act(&body, func() error {
		if err := c.Host.CheckQuota(); err != nil {
			return err
		}
		return c.hub.Join(c.Key, c.Host.Player, body.Name)
	})
}

func (c roomCall) hide() (Reply, error) {
	var body struct {
		Secret string `json:"secret"`
	}
	return c.act(&body, func() error { return c.hub.Hide(c.Key, c.Host.Player, body.Secret) })
}

func (c roomCall) startRound() (Reply, error) {
	var opening room.Opening
	return c.act(&opening, func() error {
		if err := c.Host.CheckQuota(); err != nil {
			return err
		}
		return c.hub.Start(c.Key, c.Host.Player, opening)
	})
}

func (c roomCall) endRound() (Reply, error) {
	return c.act(new(struct{}), func() error { return c.hub.End(c.Key, c.Host.Player) })
}

func (c roomCall) remove() (Reply, error) {
	var body struct {
		Seat int `json:"seat"`
	}
	return c.act(&body, func() error { return c.hub.Remove(c.Key, c.Host.Player, body.Seat) })
}

func (c roomCall) results() (Reply, error) {
	placings, err := c.hub.Results(c.Key, c.Host.Player)
	if err != nil {
		return Reply{}, err
	}
	write := func(w io.Writer) error { return c.WriteResults(w, placings) }
	return download("moo-results.csv", "text/csv; charset=utf-8", write), nil
}
