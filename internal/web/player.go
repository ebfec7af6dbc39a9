package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"strings"
)

const (
	cookieName  = "moo_player"
	cookieLife  = 400 * 24 * 60 * 60 // seconds: the longest that browsers allow
	tokenLength = 26
)

// token returns the browser's secret, or "" unless it has the form of one that the server made.
func token(r *http.Request) string {
	cookie, err := r.Cookie(cookieName)
	if err != nil || len(cookie.Value) < tokenLength || strings.Trim(cookie.Value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return ""
	}
	return cookie.Value
}

// playerOf hashes a token, so that the file holds nothing to log in with. A hash
// is never the local player's empty name, and that of the empty token owns nothing.
func playerOf(token string) string {
	digest := sha256.Sum256([]byte(token))
	return hex.EncodeToString(digest[:16])
}

// admit lets the caller add to the store, within the rates, and makes a new browser a player.
func (c *call) admit() error {
	address, _, _ := net.SplitHostPort(c.r.RemoteAddr)
	limits, now, secret := c.server.limits, c.host.Now(), token(c.r)
	switch public := c.server.Public; {
	case public && secret == "" && !limits.newPlayers.allow(address, now),
		public && secret != "" && !limits.gamesByPlayer.allow(c.host.Player, now),
		!limits.gamesByAddress.allow(address, now):
		return errTooOften
	case public:
		secret = cmp.Or(secret, rand.Text())
		c.host.Player = playerOf(secret)
		http.SetCookie(c.w, &http.Cookie{
			Name: cookieName, Value: secret, Path: "/", MaxAge: cookieLife, HttpOnly: true, SameSite: http.SameSiteLaxMode,
			Secure: c.r.Header.Get("X-Forwarded-Proto") == "https",
		})
	}
	return nil
}
