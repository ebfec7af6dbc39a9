package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/locale"
)

const (
	cookieName  = "moo_player"
	cookieLife  = 400 * 24 * 60 * 60 // seconds: the longest that browsers allow
	tokenLength = 26
)

// A visit is one request, with whoever sent it.
type visit struct {
	api.Request
	w       http.ResponseWriter
	r       *http.Request
	token   string // empty for the local player, and for a browser that has none yet
	address string
	steps   []step // that are still to come
}

// A step answers a request, or goes on to the next step, or returns why the request is refused.
type step func(*visit) error

func (v *visit) next() error {
	step := v.steps[0]
	v.steps = v.steps[1:]
	return step(v)
}

// answer takes a request through some steps.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, steps []step) {
	v := &visit{w: w, r: r, address: s.address(r), steps: steps}
	v.Request = api.Request{
		Host:     s.Host,
		Language: s.Language,
		Key:      r.PathValue("key"),
		Query:    r.URL.Query(),
	}
	language, asked := locale.Accepted(r.Header.Get("Accept-Language"))
	if asked && !s.KeepLanguage {
		v.Language = language
	}
	if s.Public {
		v.Host.Quota = publicQuota
		v.become(token(r))
	}
	if err := v.next(); err != nil {
		_ = v.send(v.Refuse(err))
	}
}

// token returns the browser's secret, or "" unless it has the form of one that the server made.
// A stray cookie of the same name must not hide it, or the next new game would write over it.
func token(r *http.Request) string {
	const base32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	for _, cookie := range r.CookiesNamed(cookieName) {
		if len(cookie.Value) >= tokenLength && strings.Trim(cookie.Value, base32) == "" {
			return cookie.Value
		}
	}
	return ""
}

// become hashes a token, so that the file holds nothing to log in with. A hash is
// never the local player's empty name, and that of the empty token owns nothing.
func (v *visit) become(token string) {
	digest := sha256.Sum256([]byte(token))
	v.token = token
	v.Host.Player = hex.EncodeToString(digest[:16])
}

// giveCookie makes a new browser a player, and renews any other's cookie.
func giveCookie(v *visit) error {
	if v.token == "" {
		v.become(rand.Text())
	}
	http.SetCookie(v.w, &http.Cookie{
		Name:     cookieName,
		Value:    v.token,
		Path:     "/",
		MaxAge:   cookieLife,
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   v.r.Header.Get("X-Forwarded-Proto") == "https",
	})
	return v.next()
}

// address returns the nearest sender that is not a trusted proxy.
// What lies beyond that one may be made up.
func (s *Server) address(r *http.Request) string {
	address := parseAddress(r.RemoteAddr)
	forwarded := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(forwarded) {
		trusted := slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool {
			return proxy.Contains(address)
		})
		before := parseAddress(strings.TrimSpace(hop))
		if !trusted || !before.IsValid() {
			break
		}
		address = before
	}
	if address.Is6() { // one home or phone has a whole network of these
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}

func parseAddress(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}

// ParseProxy reads an address or a range of them.
func ParseProxy(text string) (netip.Prefix, error) {
	if address := parseAddress(text); address.IsValid() {
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}
