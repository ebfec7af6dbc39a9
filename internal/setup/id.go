package setup

// An id is a version letter, and then in base 32 a three-byte check and a body.
// That is mixed with a stream made from the check, which hides the secret from a
// glance and from nothing else. docs/formats.md has the layout.

import (
	"crypto/sha256"
	"crypto/sha3"
	"crypto/subtle"
	"encoding/base32"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
)

const (
	gameVersion   = "A"
	puzzleVersion = "B"
	checkSize     = 3
	longestID     = 1024
	idSymbols     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // Crockford's: no I, L, O or U
)

var idEncoding = base32.NewEncoding(idSymbols).WithPadding(base32.NoPadding)

// ID returns a short text that holds the whole challenge.
func (c Challenge) ID() string { return c.IDWith(nil) }

// IDWith returns an id that also holds a puzzle's clues, unless the puzzle is nil.
func (c Challenge) IDWith(puzzle *Puzzle) string {
	version := gameVersion
	body := appendCode(c.rulesInID(), c.Secret, c.Rules)
	if puzzle != nil {
		version = puzzleVersion
		body = append(body, byte(slices.Index(Levels, puzzle.Level)), byte(len(puzzle.Given)))
		for _, guess := range puzzle.Given {
			body = appendCode(body, guess, c.Rules)
		}
	}
	digest := sha256.Sum256(body)
	check := digest[:checkSize:checkSize]
	return version + idEncoding.EncodeToString(append(check, scramble(check, body)...))
}

func scramble(check, body []byte) []byte {
	stream := sha3.SumSHAKE128(check, len(body))
	subtle.XORBytes(stream, stream, body)
	return stream
}

// ParseID reads an id in either case, with or without spaces and hyphens. It also
// finds one in a link or a message, as chat apps leave their own words and signs around it.
func ParseID(text string) (Challenge, *Puzzle, error) {
	if c, puzzle, ok := parseBareID(text); ok {
		return c, puzzle, nil
	}
	isOutsideIDs := func(r rune) bool { return !strings.ContainsRune(idSymbols+"ILOU-", r) }
	text = strings.ReplaceAll(game.Fold(text), "%3D", "=")
	for word := range strings.FieldsFuncSeq(text, isOutsideIDs) {
		for word != "" && word[:1] != gameVersion && word[:1] != puzzleVersion {
			_, word, _ = strings.Cut(word, "-")
		}
		if c, puzzle, ok := parseBareID(word); ok {
			return c, puzzle, nil
		}
	}
	return Challenge{}, nil, refuse.BadID
}

var lookalikes = strings.NewReplacer("-", "", "O", "0", "I", "1", "L", "1")

func parseBareID(text string) (c Challenge, puzzle *Puzzle, ok bool) {
	id := lookalikes.Replace(string(game.Clean(text)))
	if id == "" || len(id) > longestID {
		return c, nil, false
	}
	raw, err := idEncoding.DecodeString(id[1:])
	if err != nil || len(raw) <= checkSize {
		return c, nil, false
	}
	body := bodyReader(scramble(raw[:checkSize], raw[checkSize:]))
	c, ok = body.challenge()
	if !ok || c.Check() != nil {
		return c, nil, false
	}
	if id[:1] == puzzleVersion {
		puzzle = body.puzzle(c.Rules)
		ok = puzzle.Suits(c)
	}
	// Writing the id again tests its version, its check and every spare bit.
	return c, puzzle, ok && c.IDWith(puzzle) == id
}
