package setup

// An id is a version letter, and then in base 32 a three-byte check and the
// challenge. That is mixed with a stream made from the check, which hides the
// secret from a glance and from nothing else. docs/interfaces.md has the layout.

import (
	"crypto/sha256"
	"crypto/sha3"
	"crypto/subtle"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/moo/moo/game"
)

const (
	idVersion   = "A"
	checkSize   = 3
	longestID   = 512
	customRules = 0x80
	idSymbols   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's: no I, L, O or U
)

// ErrBadID refuses an id that is mistyped, cut short, or from a later version.
var ErrBadID = errors.New("not a game id")

// Ids hold a game as its place in this list, so the list may only grow at its end.
var idGames = []string{"digits", "letters", "bulls", "mastermind", "super"}

var idEncoding = base32.NewEncoding(idSymbols).WithPadding(base32.NoPadding)

// ID returns a short text that holds the whole challenge.
func (p Challenge) ID() string {
	body := []byte{byte(slices.Index(idGames, p.Game))}
	if Custom(p.Game, p.Rules) {
		body[0] |= customRules
		body = p.appendRules(body)
	}
	symbols, number := []rune(p.Rules.Alphabet), uint64(0)
	for _, symbol := range p.Secret {
		number = number*uint64(len(symbols)) + uint64(slices.Index(symbols, symbol))
	}
	body = binary.AppendUvarint(body, number)
	digest := sha256.Sum256(body)
	check := digest[:checkSize:checkSize]
	return idVersion + idEncoding.EncodeToString(append(check, scramble(check, body)...))
}

func switches(r *game.Rules) []*bool { return []*bool{&r.Repeats, &r.GuessRepeats, &r.LeadingZero} }

func (p Challenge) appendRules(body []byte) []byte {
	packed := byte(p.Rules.Length)
	for i, on := range switches(&p.Rules) {
		if *on {
			packed |= 0x10 << i
		}
	}
	body = binary.AppendUvarint(append(body, packed), uint64(p.Rules.Tries))
	alphabet := p.Rules.Alphabet
	if named, _ := game.Named(p.Game); alphabet == named.Alphabet {
		alphabet = ""
	}
	return append(binary.AppendUvarint(body, uint64(len(alphabet))), alphabet...)
}

func scramble(check, body []byte) []byte {
	stream := sha3.SumSHAKE128(check, len(body))
	subtle.XORBytes(stream, stream, body)
	return stream
}

// Where an id stands in a link or a command, and then anywhere.
var idsInText = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{regexp.MustCompile(`ID(?:=|%3D|\s+)([0-9A-Z-]+)`), regexp.MustCompile(`\b(A[0-9A-Z-]{8,})`)}
})

// ParseID reads an id in either case, with or without spaces and hyphens. It also
// finds one in a link or a message, as chat apps leave their own words and signs around it.
func ParseID(text string) (Challenge, error) {
	const mostTried = 8
	c, err := parseBareID(text)
	if err == nil {
		return c, nil
	}
	for _, pattern := range idsInText() {
		for _, found := range pattern.FindAllStringSubmatch(game.Fold(text), mostTried) {
			if c, err := parseBareID(found[1]); err == nil {
				return c, nil
			}
		}
	}
	return c, err
}

func parseBareID(text string) (Challenge, error) {
	if len(text) > longestID {
		return Challenge{}, ErrBadID
	}
	id := strings.NewReplacer("-", "", "O", "0", "I", "1", "L", "1").Replace(string(game.Clean(text)))
	raw, err := idEncoding.DecodeString(strings.TrimPrefix(id, idVersion))
	if err != nil || len(raw) <= checkSize {
		return Challenge{}, ErrBadID
	}
	// Writing the id again tests its version, its check and every spare bit.
	p, ok := readBody(scramble(raw[:checkSize], raw[checkSize:]))
	if !ok || p.Check() != nil || p.ID() != id {
		return Challenge{}, ErrBadID
	}
	return p, nil
}

func readBody(body []byte) (p Challenge, ok bool) {
	take := func(n uint64) []byte {
		n = min(n, uint64(len(body)))
		taken := body[:n]
		body = body[n:]
		return taken
	}
	number := func() uint64 {
		value, size := binary.Uvarint(body)
		take(uint64(max(size, 0)))
		return value
	}
	kind := take(1)[0]
	if int(kind&^customRules) >= len(idGames) {
		return p, false
	}
	p.Game = idGames[kind&^customRules]
	p.Rules, _ = game.Named(p.Game)
	if kind&customRules != 0 {
		packed := number()
		for i, on := range switches(&p.Rules) {
			*on = packed&(0x10<<i) != 0
		}
		p.Rules.Length = int(packed & 0xF)
		p.Rules.Tries = int(number())
		alphabet := take(number())
		if len(alphabet) > 0 {
			p.Rules.Alphabet = string(alphabet)
		}
	}
	symbols, secret, rest := []rune(p.Rules.Alphabet), make([]rune, p.Rules.Length), number()
	for position := range slices.Backward(secret) {
		secret[position] = symbols[rest%uint64(len(symbols))]
		rest /= uint64(len(symbols))
	}
	p.Secret = game.Code(secret)
	return p, true
}
