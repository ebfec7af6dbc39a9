package view

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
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

// A Usage is a wrong call of a command, already in the reader's language.
type Usage string

func (u Usage) Error() string { return string(u) }

// A BadInput is a failure to read a file that the player named.
type BadInput struct{ Err error }

func (e BadInput) Error() string { return e.Err.Error() }
func (e BadInput) Unwrap() error { return e.Err }

// Error names the cause of an error. Any text of the user's in it is safe to show.
func (v *View) Error(err error) string { return v.Refusal(err).Message }

// Refusal classifies an error, and puts it into words.
func (v *View) Refusal(err error) Refusal { return Narrator{View: v}.refusal(err) }

func refusalOf(e *refuse.Error, message string) Refusal {
	return Refusal{
		Code:    e.Code,
		Reason:  e.Reason,
		Exit:    e.Exit,
		Status:  e.Status,
		Message: message,
	}
}

func (n Narrator) refusal(err error) (r Refusal) {
	switch e := err.(type) {
	case Usage:
		r = refusalOf(refuse.BadCall, string(e))
	case BadInput:
		r = refusalOf(refuse.BadFile, n.Error(e.Err))
	case *play.Fault:
		message := n.T("fault."+string(e.Cause), "path", Safe(e.Path), "detail", n.Error(e.Err))
		r = refusalOf(refuse.Storage, message)
	case *refuse.Detailed:
		r = n.detailed(e)
	case *match.GameError:
		r = n.narrator(e.Game, e.Rules, nil).refusal(e.Err)
	case *game.Error:
		r = refusalOf(refuse.Game(e.Reason), n.codeError(e))
	case *notation.Error:
		r = refusalOf(refuse.BadRecord, n.recordError(e))
		r.Code += string(e.Reason)
		r.Line = e.Line
		r.Skip = e.SkipAll()
		r.Orders = e.Orders
		r.Lengths = e.Lengths
	case *match.FalseClue:
		suspects := n.NarratorOf(e.Reading).suspects(e.Suspects, e.Turns)
		message := n.Sentences(n.T("duel.false_clue", "turns", suspects), n.T("duel.correct"))
		r = refusalOf(refuse.FalseClue, message)
		r.Suspects = e.Suspects
	case setup.UnknownGame:
		unknown := n.T("error.unknown_game", "name", Safe(string(e)), "games", n.and(game.Names()))
		r = refusalOf(refuse.UnknownGame, n.Sentences(unknown, n.Suggest(string(e), game.Names())))
	case *play.LineError:
		r = n.refusal(e.Err)
		r.Line = e.Line
		r.Message = n.T("error.import_line", "line", strconv.Itoa(e.Line), "cause", r.Message)
	case *fs.PathError:
		r = n.refusal(e.Err)
		r.Message = n.T("error.file", "path", Safe(e.Path), "cause", r.Message)
	default:
		reason := refuse.Of(err)
		r = refusalOf(reason, n.T(reason.Message))
		if reason == refuse.Unknown {
			r.Message = Safe(err.Error())
		}
	}
	return r
}

func (n Narrator) detailed(e *refuse.Detailed) Refusal {
	args := slices.Clone(e.Args)
	turn := 0
	for i, arg := range args {
		switch arg := arg.(type) {
		case game.Clue:
			args[i] = n.Clue(arg)
		case string:
			args[i] = Safe(arg)
		}
		if arg == "turn" {
			turn, _ = args[i+1].(int)
		}
	}
	r := refusalOf(e.Err, n.T(e.Err.Message, args...))
	r.Turn = turn
	return r
}

func (n Narrator) codeError(e *game.Error) string {
	meanings := locale.Choice(n.Locale, strings.Split(e.Meanings, ""))
	cause := n.T("refused."+string(e.Reason), "symbol", Safe(string(e.Symbol)),
		"meanings", meanings, "symbols", n.noun(e.Got), "got", e.Got, "want", e.Want)
	if e.Reason == game.ForeignSymbol && n.Rules.Alphabet != "" {
		return n.Sentences(cause, n.T("refused.use", "alphabet", Alphabet(n.Rules.Alphabet)))
	}
	return cause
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
