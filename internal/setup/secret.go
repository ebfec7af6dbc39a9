package setup

import (
	"crypto/rand"
	"crypto/sha256"
	"io"
	"math/big"
	"strconv"

	"github.com/moo/moo/game"
)

// RandomSecret draws a secret, each with the same chance.
func RandomSecret(rules game.Rules, random io.Reader) (game.Code, error) {
	index, err := rand.Int(random, big.NewInt(rules.Secrets()))
	if err != nil {
		return "", err
	}
	return rules.Secret(index.Int64()), nil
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
	index := new(big.Int).SetBytes(digest[:])
	return rules.Secret(index.Mod(index, big.NewInt(rules.Secrets())).Int64())
}
