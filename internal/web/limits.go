package web

import (
	"cmp"
	"time"

	"golang.org/x/time/rate"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// docs/hosting.md states the limits in this file.
const (
	largeBody           = 8 << 20
	mostUploads         = 16
	mostWaiting         = 256
	mostWaitingByCaller = 32
	longestThought      = 20 * time.Second
	longestTransfer     = 5 * time.Minute
)

var publicQuota = play.Quota{Turns: 1000, Bytes: 32 << 20}

// routeLimits returns those on each cost of route.
// A whole school may share one address, so that gets far more than a player.
func routeLimits(public bool) map[api.Cost][]step {
	gamesOfAddress := atRate(1000, 200, byAddress)
	if !public {
		return map[api.Cost][]step{api.Starts: {gamesOfAddress}, api.Imports: {gamesOfAddress}}
	}
	requests := atOnce(4, mostWaitingByCaller, byPlayer) // which bounds the memory that long games take
	listings := atOnce(1, mostWaitingByCaller, byPlayer)
	games := atRate(60, 1, byKnownPlayer)
	adding := []step{atRate(400, 2, byNewcomersAddress), games, gamesOfAddress, giveCookie, requests}
	seldom := rate.Every(5 * time.Minute)
	return map[api.Cost][]step{
		api.Reads:   {requests},
		api.Moves:   {atRate(1000, 25, byPlayer), requests},
		api.Starts:  adding,
		api.Imports: adding,
		api.Lists:   {listings, requests},
		api.Exports: {games, listings, requests},
		api.Hosts:   {giveCookie, atRate(30, seldom, byPlayer), atRate(200, seldom, byAddress), requests},
		api.Joins:   {giveCookie, atRate(2000, 2, byAddress), requests},
	}
}

func streamLimits() []step {
	return []step{
		atOnce(8, 0, func(v *visit) string { return cmp.Or(byPlayer(v), v.address) }),
		atOnce(2000, 0, byAddress),
		atOnce(5000, 0, func(*visit) string { return "all" }),
	}
}

// atOnce lets so many of a caller's requests be in progress, and so many more wait.
func atOnce(width, line int, by func(*visit) string) step {
	gates := newGates(width, line, refuse.TooOften)
	return func(v *visit) error { return gates.run(v.r.Context(), by(v), v.next) }
}

// atRate lets a caller make a burst of requests, and then so many a second.
func atRate(burst int, perSecond rate.Limit, by func(*visit) string) step {
	rateOf := newRates(burst, perSecond)
	return func(v *visit) error {
		if caller, now := by(v), v.Host.Now(); caller != "" && !rateOf(caller, now).AllowN(now, 1) {
			return refuse.TooOften
		}
		return v.next()
	}
}

// These name whom a limit counts a request against, or else give "".

func byAddress(v *visit) string { return v.address }

func byPlayer(v *visit) string {
	if v.token == "" {
		return ""
	}
	return v.Host.Player
}

// byKnownPlayer needs a token that owns a game. Anyone can make up one that owns none.
func byKnownPlayer(v *visit) string {
	if v.token == "" || !v.Host.Known() {
		return ""
	}
	return v.Host.Player
}

func byNewcomersAddress(v *visit) string {
	if byKnownPlayer(v) != "" {
		return ""
	}
	return v.address
}
