package match

import (
	"cmp"
	"context"
	"encoding/hex"
	"strconv"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// Start begins a game. A daily, a lesson or a rated puzzle that was begun before goes on instead,
// as does a game that the setup reopens.
func (h Host) Start(ctx context.Context, s Setup) (*Match, error) {
	p, err := h.prepare(ctx, s)
	if err != nil || p.Revision > 0 {
		return h.open(p, err)
	}
	if err := h.History.Admit(&p, h.Quota); err != nil {
		return nil, err
	}
	p.Key = cmp.Or(s.Key, h.randomText())
	if err := h.History.Save(&p); err == nil {
		return h.open(p, nil)
	}
	// Another process or request has just begun it, or else its row can't be read.
	if begun, err := h.prepare(ctx, s); err != nil || begun.Revision > 0 {
		return h.open(begun, err)
	}
	return nil, refuse.Unreadable
}

// Preview returns the game that Start would, but stores nothing. A new game has no key.
func (h Host) Preview(ctx context.Context, s Setup) (*Match, error) {
	return h.open(h.prepare(ctx, s))
}

func (h Host) randomText() string {
	random := make([]byte, 8)
	_, _ = h.Random.Read(random)
	return hex.EncodeToString(random)
}

func (h Host) seed(s Setup) string {
	if s.Seed != nil {
		return strconv.FormatInt(*s.Seed, 10)
	}
	return h.randomText()
}

// prepare returns the stored play that a setup leads to, or else a new one.
// If the history has a fault, it is a new one, so that the game can be played all the same.
func (h Host) prepare(ctx context.Context, s Setup) (play.Play, error) {
	s = s.followLink()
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
	case s.ID != nil && s.Reopen:
		if met, err := h.met(&p, nil); err == nil {
			return met, nil
		}
	case s.ID != nil:
		p.Replayed = h.hasSeen(&p)
	}
	err = kindOf(&p).begin(ctx, h, s, &p)
	return p, err
}

// goOn puts the newest unfinished play that passes a test in place of a new one,
// and reports whether there is one.
func (h Host) goOn(p *play.Play, passes func(*play.Play) bool) bool {
	begun, err := h.newest(play.Query{Stage: play.Unfinished}, passes)
	if err == nil {
		*p = begun
	}
	return err == nil
}

// met returns the newest other play of an id that passes a test, or of all if that is nil.
// An old game that had the same secret by chance is not one.
func (h Host) met(fresh *play.Play, passes func(*play.Play) bool) (play.Play, error) {
	const remembered = 24 * time.Hour
	id := fresh.ID()
	holdsMore := id != fresh.Challenge.ID() // than a secret, and so is never met by chance
	return h.newest(play.Query{Secret: fresh.Secret}, func(p *play.Play) bool {
		justShared := p.Over() && h.Now().Sub(p.Updated) < remembered
		byDesign := p.Mode == play.Practice || holdsMore || justShared
		isAnother := p.Key != fresh.Key && p.ID() == id
		return isAnother && byDesign && !p.Sealed && (passes == nil || passes(p))
	})
}

// hasSeen reports whether the player has learnt something of this very game in another go at it.
func (h Host) hasSeen(fresh *play.Play) bool {
	_, err := h.met(fresh, func(p *play.Play) bool { return p.Over() || len(p.Guesses) > 0 || len(p.Help) > 0 })
	return err == nil
}

func (h Host) newPlay(s Setup) (play.Play, error) {
	p, err := s.draft()
	p.Player = h.Player
	p.Started = h.Now()
	p.Updated = p.Started
	switch {
	case err != nil:
	case s.Daily:
		p.Date, p.Mode, err = h.dailyDate(s.Date)
		p.Secret = setup.DailySecret(p.Game, p.Date)
	case p.Secret == "":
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
		return "", "", refuse.BadDate
	case date > today:
		return "", "", refuse.FutureDate
	case date < today:
		return date, play.Archive, nil
	}
	return date, play.Daily, nil
}
