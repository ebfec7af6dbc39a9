package view

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A Refusal is an error as programs get it.
type Refusal struct {
	Reason   string           `json:"reason"`
	Turn     int              `json:"turn,omitempty"`     // that a guess breaks or repeats
	Line     int              `json:"line,omitempty"`     // of a record or an import
	Skip     []int            `json:"skip,omitempty"`     // the lines of a record that are in question
	Orders   []notation.Order `json:"orders,omitempty"`   // that would read a record
	Lengths  []int            `json:"lengths,omitempty"`  // that its guesses may have
	Suspects []int            `json:"suspects,omitempty"` // turns whose clue may be the false one
	Message  string           `json:"message"`
	Code     string           `json:"code"`
	Exit     int              `json:"-"`
	Status   int              `json:"-"`
}

// Refusal classifies an error, and puts it into words.
func (v *View) Refusal(err error) Refusal {
	c := classOf(err)
	r := Refusal{Code: c.code, Message: v.Error(err), Exit: c.exit, Status: c.status}
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		switch e := cause.(type) {
		case *game.Error:
			r.Code = cmp.Or(r.Code, string(e.Reason))
		case *notation.Error:
			r.Code = "record_" + string(e.Reason)
			r.Line = e.Line
			r.Skip = e.SkipAll()
			r.Orders = e.Orders
			r.Lengths = e.Lengths
		case *play.LineError:
			r.Line = e.Line
		case *match.FalseClue:
			r.Suspects = e.Suspects
		case *match.HardError:
			r.Turn = e.Number
		case match.RepeatedGuess:
			r.Turn = int(e)
		}
	}
	r.Reason = cmp.Or(c.reason, r.Code)
	return r
}

// Error names the cause of an error. Any text of the user's in it is safe to show.
func (v *View) Error(err error) string {
	switch e := err.(type) {
	case Usage:
		return string(e)
	case BadInput:
		return v.Error(e.Err)
	case *match.GameError:
		return v.gameError(e)
	case *game.Error:
		return v.codeError(e, v.T("noun.symbol", "n", e.Got))
	case *match.FalseClue:
		return v.falseClue(e)
	case match.RepeatedGuess:
		return v.T("refused.again") // with no number, as a puzzle's answers have none
	case *notation.Error:
		return v.recordError(e)
	case setup.UnknownGame:
		unknown := v.T("error.unknown_game", "name", Safe(string(e)), "games", locale.List(v.Locale, game.Names()))
		return v.Sentences(unknown, v.Suggest(string(e), game.Names()))
	case *play.Fault:
		return v.T("fault."+string(e.Cause), "path", Safe(e.Path), "detail", v.Error(e.Err))
	case *play.LineError:
		return v.T("error.import_line", "line", strconv.Itoa(e.Line), "cause", v.Error(e.Err))
	case play.FieldError:
		return v.T("error.bad_field", "field", Safe(string(e)))
	case play.TooManyTurns:
		return v.T("denied.turns", "most", int(e))
	case play.TooManyBytes:
		return v.T("denied.bytes", "most", int64(e)>>20)
	case BodyTooLarge:
		return v.T("denied.size", "limit", int64(e)>>10)
	case *fs.PathError:
		return v.T("error.file", "path", Safe(e.Path), "cause", v.Error(e.Err))
	}
	if key := classOf(err).message; key != "" {
		return v.T(key)
	}
	return Safe(err.Error())
}

func (v *View) gameError(in *match.GameError) string {
	switch e := in.Err.(type) {
	case *match.HardError:
		style := v.style(in.Game, in.Rules)
		return v.T("refused.hard", "turn", e.Number, "guess", e.Turn.Guess, "would", v.Clue(e.Would, style), "clue", v.Clue(e.Turn.Clue, style))
	case *game.Error:
		cause := v.codeError(e, v.noun(in.Rules, e.Got))
		if e.Reason == game.ForeignSymbol {
			return v.Sentences(cause, v.T("refused.use", "alphabet", Alphabet(in.Rules.Alphabet)))
		}
		return cause
	}
	return v.Error(in.Err)
}

func (v *View) codeError(e *game.Error, noun string) string {
	meanings := locale.Choice(v.Locale, strings.Split(e.Meanings, ""))
	return v.T("refused."+string(e.Reason), "symbol", Safe(string(e.Symbol)), "meanings", meanings, "symbols", noun, "got", e.Got, "want", e.Want)
}

// Warning says that games are not being saved, and why.
func (v *View) Warning(fault *play.Fault) string {
	return v.T("error.not_saved", "cause", v.Error(fault))
}

// Unreadable says that so many stored games were skipped. It is empty for none.
func (v *View) Unreadable(games int) string {
	if games == 0 {
		return ""
	}
	return v.T("history.unreadable", "n", games)
}
