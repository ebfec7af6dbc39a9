package match

import (
	"cmp"
	"context"
	"encoding/hex"
	"io"
	"strconv"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Start begins a game. A daily that was begun before goes on instead, as does a game that the setup reopens.
func (h Host) Start(ctx context.Context, s Setup) (*Match, error) {
	p, err := h.prepare(ctx, s)
	if err != nil || p.Revision > 0 {
		return h.open(p, err)
	}
	allowance, _ := h.History.Allowance(h.Player, h.Quota) // with a fault, nothing is stored
	if err := allowance.Take(&p); err != nil {
		return nil, err
	}
	drawn, err := h.randomText()
	if err != nil {
		return nil, err
	}
	p.Key = cmp.Or(s.Key, drawn)
	if err := h.History.Save(&p); err == nil {
		return h.open(p, nil)
	}
	// Another process or request has just begun it, or else its row can't be read.
	if begun, err := h.prepare(ctx, s); err != nil || begun.Revision > 0 {
		return h.open(begun, err)
	}
	return nil, play.ErrUnreadable
}

// Preview returns the game that Start would, but stores nothing. A new game has no key.
func (h Host) Preview(ctx context.Context, s Setup) (*Match, error) {
	return h.open(h.prepare(ctx, s))
}

func (h Host) randomText() (string, error) {
	random := make([]byte, 8)
	_, err := io.ReadFull(h.Random, random)
	return hex.EncodeToString(random), err
}

func (h Host) seed(s Setup) (string, error) {
	if s.Seed != nil {
		return strconv.FormatInt(*s.Seed, 10), nil
	}
	return h.randomText()
}

// prepare returns the stored play that a setup leads to, or else a new one.
// If the history has a fault, it is a new one, so that the game can be played all the same.
func (h Host) prepare(ctx context.Context, s Setup) (play.Play, error) {
	p, err := h.newPlay(s)
	if err != nil {
		return p, err
	}
	if retried, err := h.History.Load(h.Player, s.Key); err == nil {
		return retried, nil
	}
	switch {
	case s.Daily:
		if attempt, err := h.History.Attempt(h.Player, p.Day()); err == nil {
			return attempt, nil
		}
	case s.ID != nil:
		met, err := h.met(&p)
		if err == nil && s.Reopen {
			return met, nil
		}
		p.FromID = true
		p.Replayed = err == nil && (met.Replayed || met.Over() || len(met.Guesses) > 0)
	}
	switch {
	case s.Puzzle:
		_, err = h.fillPuzzle(ctx, &p, s, 1)
	case s.Duel:
		err = h.fillDuel(&p, s)
	case p.Puzzle != nil:
		err = h.checkOneAnswer(ctx, &p)
	}
	return p, err
}

// met returns the newest play of an id. An old game that had the same secret by chance is not one.
func (h Host) met(fresh *play.Play) (play.Play, error) {
	const remembered = 24 * time.Hour
	now := h.Now()
	id := fresh.ID()
	return h.History.Newest(play.Query{Player: h.Player, Challenge: fresh.Challenge}, now, func(p *play.Play) bool {
		justShared := p.Over() && now.Sub(p.Updated) < remembered
		byDesign := p.Mode == play.Practice || p.Puzzle != nil || justShared
		return byDesign && !p.Sealed && p.ID() == id
	})
}

func (h Host) newPlay(s Setup) (p play.Play, err error) {
	now := h.Now()
	p = play.Play{Mode: play.Practice, Hard: s.Hard, Player: h.Player, Started: now, Updated: now}
	p.Challenge, p.Puzzle, err = s.resolve()
	switch {
	case err != nil:
	case s.Key != "" && !play.ValidKey(s.Key):
		err = ErrBadKey
	case s.ID != nil:
		p.Hard = s.Hard && p.Puzzle == nil
	case s.Daily:
		p.Date, p.Mode, err = h.dailyDate(s.Date)
		p.Secret = setup.DailySecret(p.Game, p.Date)
	case s.Evil:
		p.Mode = play.Evil
		p.Secret, err = setup.RandomSecret(p.Rules, h.Random)
	case p.Secret == "":
		p.Mode = play.Random
		p.Secret, err = setup.RandomSecret(p.Rules, h.Random)
	}
	return p, err
}

func (h Host) dailyDate(typed string) (date string, mode play.Mode, err error) {
	today := h.Today()
	date = cmp.Or(game.Fold(typed), today)
	_, err = time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return "", "", ErrBadDate
	case date > today:
		return "", "", ErrFutureDate
	case date < today:
		return date, play.Archive, nil
	}
	return date, play.Daily, nil
}
