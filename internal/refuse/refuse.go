// Package refuse is the one table of the reasons to refuse something,
// with all that programs and people are told of each.
package refuse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

// An Error is one reason.
type Error struct {
	Code    string
	Reason  string // broader than the code, and released
	Exit    int
	Status  int    // in HTTP
	Message string // its key in the catalogues
}

func (e *Error) Error() string { return e.Code }

// With adds the arguments of its message, as names and values in turn.
func (e *Error) With(args ...any) error { return &Detailed{e, args} }

// A Detailed is an [Error] with the arguments of its message.
type Detailed struct {
	Err  *Error
	Args []any
}

func (d *Detailed) Error() string { return fmt.Sprintln(d.Err, d.Args) }
func (d *Detailed) Unwrap() error { return d.Err }

// The exit statuses of errors.
const (
	Failure     = 1
	WrongCall   = 2
	Interrupted = 130
)

// failure is a row whose code and reason are the last part of its message's key.
func failure(status int, key string) *Error {
	code := key[strings.LastIndex(key, ".")+1:]
	return &Error{code, code, Failure, status, key}
}

// as gives a row a broader reason.
func (e *Error) as(reason string) *Error {
	e.Reason = reason
	return e
}

func invalid(key string) *Error { return failure(422, key).as("invalid") }

// wrongCall is invalid for a call that could never work.
func wrongCall(key string) *Error {
	e := invalid(key)
	e.Exit = WrongCall
	return e
}

// Game returns the row for one of package game's reasons.
func Game(reason game.Reason) *Error {
	return wrongCall("refused." + string(reason)).as(string(reason))
}

// The table. Programs rely on its codes and reasons.
var (
	// Moves.
	Hard           = failure(422, "refused.hard")
	RepeatedGuess  = invalid("refused.repeated_guess")
	MovedOn        = failure(409, "error.moved_on")
	Unfinished     = failure(409, "error.unfinished")
	Sealed         = failure(409, "error.sealed").as("unfinished")
	Begun          = failure(409, "error.begun")
	FalseClue      = failure(422, "duel.false_clue")
	ClueAwaited    = failure(422, "duel.clue_awaited")
	CluesClash     = failure(422, "duel.clues_clash").as("clue_awaited")
	EndedEarlier   = invalid("duel.ended_earlier")
	NoCoach        = failure(422, "duel.no_coach").as("command")
	NotInPuzzle    = failure(422, "puzzle.not_in_puzzle").as("command")
	NotInLesson    = failure(422, "learn.not_in_lesson").as("command")
	NotARow        = invalid("learn.not_a_row")
	MoreToMark     = invalid("learn.more_to_mark")
	NotAChoice     = invalid("learn.not_a_choice")
	NoSuchTurn     = invalid("error.no_such_turn")
	SameClue       = invalid("error.same_clue")
	BadNote        = invalid("error.bad_note")
	BadMarks       = failure(422, "check.bad_marks")
	UnknownCommand = failure(422, "error.command")
	LineTooLong    = wrongCall("error.line_too_long").as("length")

	// Setups.
	UnknownGame   = wrongCall("error.unknown_game")
	BadID         = wrongCall("error.bad_id")
	TwoSecrets    = wrongCall("error.two_secrets")
	IDWithRules   = wrongCall("error.id_with_rules")
	DailyChanged  = wrongCall("error.daily_changed")
	BadDate       = wrongCall("error.bad_date")
	FutureDate    = wrongCall("error.future_date")
	BadLevel      = wrongCall("puzzle.bad_level")
	PuzzleChanged = wrongCall("error.puzzle_changed")
	TodaysAnswer  = wrongCall("puzzle.todays_answer")
	RatedChanged  = wrongCall("learn.rated_changed")
	NoLesson      = wrongCall("learn.no_lesson")
	LessonChanged = wrongCall("error.lesson_changed")
	DuelChanged   = wrongCall("error.duel_changed")
	TwoOwnSecrets = wrongCall("duel.two_own_secrets")
	NoPuzzle      = wrongCall("puzzle.no_puzzle")
	BadKey        = wrongCall("error.bad_key")
	EvilTooLarge  = wrongCall("error.evil_too_large").as("too_large")

	// The history.
	NotFound        = failure(404, "error.not_found")
	Unreadable      = failure(500, "error.unreadable_game").as("storage")
	NothingToResume = invalid("error.nothing_to_resume")
	NoneFinished    = invalid("review.nothing_to_review")
	NothingToReview = invalid("error.nothing_to_review")
	TooManyTurns    = failure(422, "denied.turn_limit").as("limit")
	TooManyBytes    = failure(413, "denied.storage_limit").as("size")
	BadField        = wrongCall("error.bad_field")
	ImportTooLarge  = wrongCall("error.import_too_large")
	NotAnExport     = wrongCall("error.not_an_export")
	NewerExport     = wrongCall("error.newer_export")

	// Rooms.
	NoRooms      = failure(403, "room.no_rooms")
	WrongCodes   = failure(429, "room.wrong_codes").as("rate")
	NoRoom       = failure(404, "room.no_room").as("not_found")
	TooManyRooms = failure(429, "room.room_limit").as("limit")
	BadKind      = invalid("room.bad_kind")
	BadName      = invalid("room.bad_name")
	RoomFull     = failure(409, "room.room_full")
	Removed      = failure(403, "room.removed")
	NotHost      = failure(403, "room.not_host")
	NotSeated    = failure(403, "room.not_seated")
	NoSeat       = invalid("room.no_seat")
	NoDuelist    = invalid("room.no_duelist")
	NoRival      = failure(409, "room.no_rival")
	NotAPuzzle   = failure(409, "room.no_puzzle")
	RoundOpen    = failure(409, "room.round_open")
	RoundOver    = failure(409, "room.round_over").as("over")
	LastRound    = failure(409, "room.round_limit").as("limit")
	RivalsTurn   = failure(409, "room.rivals_turn")

	// Requests.
	BadJSON      = failure(400, "denied.json")
	CrossSite    = failure(403, "denied.cross_site")
	ForeignHost  = failure(403, "denied.host")
	UploadCut    = failure(408, "denied.upload_cut").as("invalid")
	BodyTooLarge = failure(413, "denied.size")
	TooOften     = failure(429, "denied.rate")
	Busy         = failure(503, "denied.busy")

	// Their messages are made of others.
	Storage   = failure(500, "storage")
	BadFile   = wrongCall("file")
	BadCall   = wrongCall("usage")
	BadRecord = wrongCall("record_") // the question completes its code
	Unknown   = invalid("unknown")
)

// Windows has a number of its own for a port that is taken.
const windowsAddressInUse = syscall.Errno(10048)

// foreign has the errors of packages that know nothing of this one.
var foreign = map[error]*Error{
	solver.ErrTooManySecrets: wrongCall("error.too_many_secrets").as("too_large"),
	solver.ErrNoCandidates:   invalid("solve.nothing_fits"),
	solver.ErrTreeTooLarge:   wrongCall("error.tree_too_large"),
	solver.ErrSearchTooLarge: wrongCall("error.search_too_large"),
	solver.ErrTooShallow:     invalid("error.too_shallow"),
	context.DeadlineExceeded: {"too_slow", "busy", Failure, 503, "denied.busy"},
	context.Canceled:         {"cancelled", "busy", Interrupted, 503, "denied.busy"},
	fs.ErrNotExist:           invalid("error.no_file"),
	fs.ErrPermission:         invalid("error.permission"),
	syscall.EISDIR:           invalid("error.is_folder"),
	syscall.ENOTDIR:          invalid("error.not_folder"),
	syscall.ENOSPC:           invalid("error.disk_full"),
	syscall.EADDRINUSE:       invalid("error.address_in_use"),
	windowsAddressInUse:      invalid("error.address_in_use"),
}

// Of returns the reason that an error is or wraps, or else [Unknown].
func Of(err error) *Error {
	for cause, reason := range foreign {
		if errors.Is(err, cause) {
			return reason
		}
	}
	reason, _ := errors.AsType[*Error](err)
	return cmp.Or(reason, Unknown)
}
