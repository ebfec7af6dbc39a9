package match

import (
	"errors"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

// A Refusal is the cause of a refused move, for programs.
type Refusal struct {
	Reason string `json:"reason"`
	Turn   int    `json:"turn,omitempty"` // that a guess in hard mode breaks
}

// Refuse names the cause of an error.
func Refuse(err error) Refusal {
	if refused, ok := errors.AsType[*game.Error](err); ok {
		return Refusal{Reason: string(refused.Reason)}
	}
	if hard, ok := errors.AsType[*HardError](err); ok {
		return Refusal{"hard", hard.Number}
	}
	switch {
	case errors.Is(err, ErrMovedOn):
		return Refusal{Reason: "moved_on"}
	case errors.Is(err, solver.ErrTooManySecrets), errors.Is(err, ErrEvilTooLarge):
		return Refusal{Reason: "too_large"}
	case errors.Is(err, ErrUnknownCommand):
		return Refusal{Reason: "command"}
	case errors.Is(err, ErrLineTooLong):
		return Refusal{Reason: "length"}
	}
	return Refusal{Reason: "invalid"}
}
