package setup

import (
	"crypto/sha256"
	"encoding/binary"
	"io"
	"math/bits"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
)

// RandomSecret draws a secret, each with the same chance.
func RandomSecret(rules game.Rules, random io.Reader) (game.Code, error) {
	count := uint64(rules.Secrets())
	width := bits.Len64(count - 1)
	var drawn [8]byte
	for {
		if _, err := io.ReadFull(random, drawn[8-(width+7)/8:]); err != nil {
			return "", err
		}
		if index := binary.BigEndian.Uint64(drawn[:]) & (1<<width - 1); index < count {
			return rules.Secret(int64(index)), nil
		}
	}
}

// SeededSecret returns the secret that a seed stands for.
func SeededSecret(rules game.Rules, seed int64) game.Code {
	return derive(rules, "moo seed "+strconv.FormatInt(seed, 10))
}

// DuelSecret returns the player's own secret in a duel with the given seed.
func DuelSecret(rules game.Rules, seed string) game.Code { return derive(rules, "moo duel "+seed) }

// DailySecret returns a named game's secret for a date written as YYYY-MM-DD.
func DailySecret(name, date string) game.Code {
	rules, _ := game.Named(name)
	return derive(rules, "moo daily "+name+" "+date)
}

// derive uses SHA-256, as the output of Go's generators may change between releases.
func derive(rules game.Rules, text string) game.Code {
	digest := sha256.Sum256([]byte(text))
	var index uint64 // the digest as one number, modulo the secrets
	for word := range slices.Chunk(digest[:], 8) {
		index = bits.Rem64(index, binary.BigEndian.Uint64(word), uint64(rules.Secrets()))
	}
	return rules.Secret(int64(index))
}
