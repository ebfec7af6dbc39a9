package view

// A record that has its symbols by name is answered in the same names.

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
)

func namedSymbols(r coach.Reading, symbols string) string {
	if r.Names == nil {
		return Alphabet(symbols)
	}
	return r.Spell(game.Code(symbols))
}

// SecretOf describes the secrets that a record's rules allow.
func (v *View) SecretOf(r coach.Reading) string {
	if !r.Colours && r.Names == nil {
		return v.Secret(r.Rules)
	}
	key := "record.named_distinct"
	switch {
	case r.Colours && r.Rules.Repeats:
		key = "record.secret_repeats"
	case r.Colours:
		key = "record.secret_distinct"
	case r.Rules.Repeats:
		key = "record.named_repeats"
	}
	return v.T(key, "n", r.Rules.Length, "colours", namedSymbols(r, r.Rules.Alphabet))
}
