package logic

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A stream is numbers that depend on its seed alone, on every platform and Go release.
type stream struct{ state [sha256.Size]byte }

func newStream(rules game.Rules, level setup.Level, seed string) *stream {
	text := fmt.Sprintf("moo puzzle\n%s\n%d %t %t\n%s\n%s",
		rules.Alphabet, rules.Length, rules.Repeats, rules.BansLeadingZero(), level, seed)
	return &stream{sha256.Sum256([]byte(text))}
}

// below returns a number from 0 to n-1. No game has secrets enough for the remainder's bias to show.
func (s *stream) below(n int64) int64 {
	s.state = sha256.Sum256(s.state[:])
	return int64(binary.BigEndian.Uint64(s.state[:]) % uint64(n))
}

func (s *stream) code(rules game.Rules) game.Code { return rules.Secret(s.below(rules.Secrets())) }
