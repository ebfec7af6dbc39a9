package web

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// docs/hosting.md states the limits in this file.
const (
	largeBody           = 8 << 20
	mostWaiting         = 256
	mostWaitingByCaller = 32
	longestThought      = 20 * time.Second
	longestTransfer     = 5 * time.Minute
)

var publicQuota = play.Quota{Turns: 1000, Bytes: 32 << 20}

type limits struct {
	gamesByPlayer, gamesByAddress, newPlayers, movesByPlayer *limiter
	requests, listings                                       *gates // by player
	uploads, largeUploads                                    *gates // by address

	roomsByPlayer, roomsByAddress, seatsByAddress, wrongCodes *limiter
	streamsByPlayer, streamsByAddress, streams                *gates
}

// A whole school may share one address, so an address gets far more than a player.
func newLimits() limits {
	everyFiveMinutes := rate.Every(5 * time.Minute)
	return limits{
		gamesByPlayer:  &limiter{perSecond: 1, burst: 60},
		gamesByAddress: &limiter{perSecond: 200, burst: 1000},
		newPlayers:     &limiter{perSecond: 2, burst: 400},
		movesByPlayer:  &limiter{perSecond: 25, burst: 1000},
		requests:       &gates{width: 4, line: mostWaitingByCaller, full: refuse.TooOften},
		listings:       &gates{width: 1, line: mostWaitingByCaller, full: refuse.TooOften},
		uploads:        &gates{width: 16, full: refuse.TooOften},
		largeUploads:   &gates{width: 1, line: 16, full: refuse.TooOften},

		roomsByPlayer:    &limiter{perSecond: everyFiveMinutes, burst: 30},
		roomsByAddress:   &limiter{perSecond: everyFiveMinutes, burst: 200},
		seatsByAddress:   &limiter{perSecond: 2, burst: 2000},
		wrongCodes:       &limiter{perSecond: 0.5, burst: 60},
		streamsByPlayer:  &gates{width: 8, full: refuse.TooOften},
		streamsByAddress: &gates{width: 2000, full: refuse.TooOften},
		streams:          &gates{width: 5000, full: refuse.TooOften},
	}
}

// admit lets a request through within the rates, and makes a browser that adds a game or takes a seat a player.
func (s *Server) admit(v *visit, cost api.Cost) error {
	adds := cost.AddsGames()
	now := s.Host.Now()
	allowed := true
	switch {
	case !s.Public:
	case cost == api.Hosts:
		v.setCookie()
		allowed = s.limits.roomsByPlayer.allow(v.Host.Player, now) && s.limits.roomsByAddress.allow(v.address, now)
	case cost == api.Joins:
		v.setCookie()
		allowed = s.limits.seatsByAddress.allow(v.address, now)
	case adds && !v.known():
		allowed = s.limits.newPlayers.allow(v.address, now)
	case adds, cost == api.Exports && v.known():
		allowed = s.limits.gamesByPlayer.allow(v.Host.Player, now)
	case cost == api.Moves && v.token != "":
		allowed = s.limits.movesByPlayer.allow(v.Host.Player, now)
	}
	if !allowed || adds && !s.limits.gamesByAddress.allow(v.address, now) {
		return refuse.TooOften
	}
	if adds && s.Public {
		v.setCookie()
	}
	return nil
}

// enter keeps a public player to a few requests at a time, which bounds the memory that long games take.
func (s *Server) enter(v *visit, cost api.Cost) error {
	request := pass{s.limits.requests, v.Host.Player}
	switch {
	case v.token == "":
		return nil
	case cost == api.Lists, cost == api.Exports:
		return v.enter(v.r.Context(), pass{s.limits.listings, v.Host.Player}, request)
	}
	return v.enter(v.r.Context(), request)
}

func (s *Server) enterStream(v *visit) error {
	player := v.address
	if v.token != "" {
		player = v.Host.Player
	}
	return v.enter(v.r.Context(),
		pass{s.limits.streamsByPlayer, player},
		pass{s.limits.streamsByAddress, v.address},
		pass{s.limits.streams, ""},
	)
}

// A limiter keeps a rate for each of many callers.
type limiter struct {
	perSecond rate.Limit
	burst     int

	mutex   sync.Mutex
	callers map[string]*rate.Limiter
	swept   time.Time
}

func (l *limiter) allow(caller string, now time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.callers == nil {
		l.callers = map[string]*rate.Limiter{}
	}
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.callers, func(_ string, c *rate.Limiter) bool { return c.TokensAt(now) >= float64(l.burst) })
	}
	if l.callers[caller] == nil {
		l.callers[caller] = rate.NewLimiter(l.perSecond, l.burst)
	}
	return l.callers[caller].AllowN(now, 1)
}

// isSpent reports whether allow would refuse.
func (l *limiter) isSpent(caller string, now time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.callers[caller] != nil && l.callers[caller].TokensAt(now) < 1
}
