package room

import (
	"cmp"
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// A Choice names a game, and changes its rules. With no name, it changes those that the room has.
type Choice struct {
	Game string `json:"game"`
	setup.Changes
}

func (r *room) chosen(c Choice) (g Game, err error) {
	g.Name = cmp.Or(c.Game, r.Name)
	if c.Game == "" {
		g.Rules, err = c.Apply(r.Rules)
	} else {
		g.Rules, err = c.Rules(c.Game)
	}
	return g, err
}

// Choose sets the next round's game ahead of its start, so that a duel's guest can hide a secret for it.
func (h *Hub) Choose(code, player string, choice Choice) error {
	return h.asHost(code, player, func(s *slot) error {
		chosen, err := s.chosen(choice)
		if err == nil {
			s.setGame(chosen)
		}
		return err
	})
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

// Hide sets the secret that a player's rival seeks in the next duel. An empty one is drawn.
func (h *Hub) Hide(code, player, typed string) error {
	return h.change(code, player, func(s *slot) error {
		own := s.seatOf(player)
		switch {
		case own == nil || own.Vacant || s.Kind != Duel:
			return ErrNoDuelist
		case s.Round.isOpen():
			return ErrRoundOpen
		}
		c, err := s.Setup(typed).Challenge()
		if err == nil {
			own.Hidden = c.Secret
		}
		return err
	})
}

// Setup returns that of a game for a typed secret, or if that is empty, for any.
func (g Game) Setup(secret string) match.Setup {
	s := match.Setup{Game: g.Name, Changes: setup.ChangesTo(g.Rules)}
	if secret != "" {
		s.Secret = &secret
	}
	return s
}

// An Opening is the host's choices for a round.
type Opening struct {
	Choice
	Puzzle   bool        `json:"puzzle"`
	Level    setup.Level `json:"level"`     // of the puzzle
	Secret   string      `json:"secret"`    // that of a race, which the host then watches, or the host's own in a duel
	Watch    bool        `json:"watch"`     // the host watches a race even if its secret is drawn
	KeepOpen bool        `json:"keep_open"` // a race waits for more players, until the host ends it
}

// Start begins the next round. A puzzle is made in the host's queue, while the room stays free for others.
func (h *Hub) Start(ctx context.Context, code string, host match.Host, opening Opening) error {
	next, err := h.plan(ctx, code, host, opening)
	if err != nil {
		return err
	}
	return h.change(code, host.Player, func(s *slot) error {
		if err := s.mayStart(host.Player); err != nil {
			return err
		}
		next.Number = s.Round.Number + 1
		s.setGame(next.Game)
		if s.Kind == Duel {
			s.seat(s.Host).Hidden = cmp.Or(next.Secret, s.seat(s.Host).Hidden)
			next.Secret = ""
		} else {
			next.Secret = cmp.Or(next.Secret, h.draw(s.Rules))
			next.KeepOpen = opening.KeepOpen
		}
		if s.Kind == Race && (opening.Watch || opening.Secret != "") {
			next.Watcher = s.Host
		}
		s.Round = next
		return h.enter(s, s.seated()...)
	})
}

// plan returns a round with its game, and with its secret if that is typed or a puzzle's.
func (h *Hub) plan(ctx context.Context, code string, host match.Host, opening Opening) (next round, err error) {
	var wanted match.Setup
	err = h.with(code, host.Player, func(s *slot) (err error) {
		next.Game, err = s.chosen(opening.Choice)
		wanted = next.Setup(opening.Secret)
		wanted.Duel = s.Kind == Duel
		return cmp.Or(s.mayStart(host.Player), err)
	})
	if err != nil {
		return next, err
	}
	if !opening.Puzzle {
		c, err := wanted.Challenge()
		next.Secret = c.Secret
		return next, err
	}
	wanted.Level = cmp.Or(opening.Level, setup.Easy)
	made, err := host.MakePuzzle(ctx, wanted, 1)
	next.Secret = made.Secret
	next.Puzzle = &setup.Puzzle{Level: wanted.Level}
	for _, turn := range made.Turns {
		next.Puzzle.Given = append(next.Puzzle.Given, turn.Guess)
	}
	return next, err
}

func (r *room) mayStart(player string) error {
	switch {
	case !r.isHost(player):
		return ErrNotHost
	case r.Round.isOpen():
		return ErrRoundOpen
	case r.Round.Number >= mostRounds:
		return ErrLastRound
	case r.Kind == Duel && len(r.seated()) < 2:
		return ErrNoRival
	}
	return nil
}

func (h *Hub) draw(rules game.Rules) game.Code { return sure(setup.RandomSecret(rules, h.host.Random)) }

// enter gives seats their games. The room is saved first, so that no kill leaves a sealed game that no room knows.
func (h *Hub) enter(s *slot, seats ...*seat) error {
	earlier := len(s.Round.Entries)
	for i, own := range seats {
		e := &entry{Seat: own.Number, Key: h.randomText("0123456789abcdef", 16), Secret: s.Round.Secret, result: game.Playing}
		if s.Kind == Duel {
			rival := seats[1-i]
			e.Secret = cmp.Or(rival.Hidden, h.draw(s.Rules))
			rival.Hidden = ""
		}
		if own.Number != s.Round.Watcher {
			s.Round.Entries = append(s.Round.Entries, e)
		}
	}
	h.commit(s)
	return s.read(h.begin, s.Round.Entries[earlier:]...)
}
