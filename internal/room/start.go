package room

import (
	"cmp"
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// changedBy returns the game that an order makes of this one.
func (g Game) changedBy(o Order) (changed Game, err error) {
	changed.Name = cmp.Or(o.Game, g.Name)
	if o.Game == "" {
		changed.Rules, err = o.Apply(g.Rules)
	} else {
		changed.Rules, err = o.Rules(o.Game)
	}
	return changed, err
}

// Setup returns that of a game for a typed secret, or if that is empty, for any.
func (g Game) Setup(secret string) match.Setup {
	s := match.Setup{Game: g.Name, Changes: setup.ChangesTo(g.Rules)}
	if secret != "" {
		s.Secret = &secret
	}
	return s
}

// choose sets the next round's game ahead of its start,
// so that a duel's guest can hide a secret for it.
func (r *room) choose(_ *seat, o Order) error {
	chosen, err := r.changedBy(o)
	if err == nil {
		r.setGame(chosen)
	}
	return err
}

// setGame drops the hidden secrets that don't suit the game.
func (r *room) setGame(g Game) {
	r.Game = g
	for _, own := range r.Seats {
		if g.Rules.CheckSecret(own.Hidden) != nil {
			own.Hidden = ""
		}
	}
}

// hide sets the secret that a player's rival seeks in the next duel. An empty one is drawn.
func (r *room) hide(own *seat, o Order) error {
	switch {
	case own.Vacant || r.Kind != Duel:
		return refuse.NoDuelist
	case r.Round.isOpen():
		return refuse.RoundOpen
	}
	c, err := r.Setup(o.Secret).Challenge()
	if err == nil {
		own.Hidden = c.Secret
	}
	return err
}

// Start begins the next round.
// A puzzle is made in the host's queue, while the room stays free for others.
func (h *Hub) Start(ctx context.Context, code string, host match.Host, o Order) (Sight, error) {
	var next round
	var wanted match.Setup
	err := h.with(code, host.Player, func(r *room, own *seat) (err error) {
		next.Game, err = r.changedBy(o)
		wanted = next.Setup(o.Secret)
		wanted.Duel = r.Kind == Duel
		return cmp.Or(r.checkRole(own, hosting), r.mayStart(), err)
	})
	if err := cmp.Or(host.CheckQuota(), err); err != nil {
		return Sight{}, err
	}
	if err := next.deal(ctx, host, wanted, o); err != nil {
		return Sight{}, err
	}
	return h.Do(code, host.Player, Action{hosting, next.begin}, o)
}

func (r *room) mayStart() error {
	switch {
	case r.Round.isOpen():
		return refuse.RoundOpen
	case r.Round.Number >= mostRounds:
		return refuse.LastRound
	case r.Kind == Duel && len(r.seated()) < 2:
		return refuse.NoRival
	}
	return nil
}

// deal gives a round its secret, if that is typed or a puzzle's.
func (next *round) deal(ctx context.Context, host match.Host, wanted match.Setup, o Order) error {
	if !o.Puzzle {
		c, err := wanted.Challenge()
		next.Secret = c.Secret
		return err
	}
	wanted.Level = cmp.Or(o.Level, setup.Easy)
	made, err := host.MakePuzzle(ctx, wanted, 1)
	next.Secret = made.Secret
	next.Puzzle = &setup.Puzzle{Level: wanted.Level}
	for _, turn := range made.Turns {
		next.Puzzle.Given = append(next.Puzzle.Given, turn.Guess)
	}
	return err
}

// begin makes a round the room's newest.
func (next round) begin(r *room, host *seat, o Order) error {
	if err := r.mayStart(); err != nil {
		return err
	}
	next.Number = r.Round.Number + 1
	r.setGame(next.Game)
	if r.Kind == Duel {
		host.Hidden = cmp.Or(next.Secret, host.Hidden)
		next.Secret = ""
	} else {
		next.Secret = cmp.Or(next.Secret, r.draw())
		next.KeepOpen = o.KeepOpen
	}
	if r.Kind == Race && (o.Watch || o.Secret != "") {
		next.Watcher = r.Host
	}
	r.Round = next
	return r.enter(r.seated()...)
}

func (r *room) draw() game.Code {
	// A server's randomness is crypto/rand, which can't fail.
	secret, _ := setup.RandomSecret(r.Rules, r.hub.host.Random)
	return secret
}

// enter gives seats their games.
// The room is saved first, so that no kill leaves a sealed game that no room knows.
func (r *room) enter(seats ...*seat) error {
	earlier := len(r.Round.Entries)
	for i, own := range seats {
		e := &entry{
			Seat:   own.Number,
			Key:    randomText("0123456789abcdef", 16),
			Secret: r.Round.Secret,
		}
		e.state.Result = game.Playing
		if r.Kind == Duel {
			rival := seats[1-i]
			e.Secret = cmp.Or(rival.Hidden, r.draw())
			rival.Hidden = ""
		}
		if own.Number != r.Round.Watcher {
			r.Round.Entries = append(r.Round.Entries, e)
		}
	}
	r.commit()
	return r.read(r.Round.Entries[earlier:]...)
}
