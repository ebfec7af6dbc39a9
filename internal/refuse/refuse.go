// Package refuse is the one table of the reasons to refuse something, with all that programs and people are told of each.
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

const invalid = "invalid"

// failure is a row whose code is the last part of its message's key.
func failure(status int, key, reason string) *Error {
	code := key[strings.LastIndex(key, ".")+1:]
	return &Error{code, cmp.Or(reason, code), Failure, status, key}
}

// wrongCall is a row for a call that could never work.
func wrongCall(key, reason string) *Error {
	e := failure(422, key, reason)
	e.Exit = WrongCall
	return e
}

// Game returns the row for one of package game's reasons.
func Game(reason game.Reason) *Error { return wrongCall("refused."+string(reason), "") }

// The table. Programs rely on the codes, and on the reasons, which are the codes unless they are given.
var (
	// Moves.
	Hard           = failure(422, "refused.hard", "")
	RepeatedGuess  = failure(422, "refused.repeated_guess", invalid)
	MovedOn        = failure(409, "error.moved_on", "")
	Unfinished     = failure(409, "error.unfinished", "")
	Sealed         = failure(409, "error.sealed", "unfinished")
	Begun          = failure(409, "error.begun", "")
	FalseClue      = failure(422, "duel.false_clue", "")
	ClueAwaited    = failure(422, "duel.clue_awaited", "")
	CluesClash     = failure(422, "duel.clues_clash", "clue_awaited")
	EndedEarlier   = failure(422, "duel.ended_earlier", invalid)
	NoCoach        = failure(422, "duel.no_coach", "command")
	NotInPuzzle    = failure(422, "puzzle.not_in_puzzle", "command")
	NotInLesson    = failure(422, "learn.not_in_lesson", "command")
	NotARow        = failure(422, "learn.not_a_row", invalid)
	MoreToMark     = failure(422, "learn.more_to_mark", invalid)
	NotAChoice     = failure(422, "learn.not_a_choice", invalid)
	NoSuchTurn     = failure(422, "error.no_such_turn", invalid)
	BadNote        = failure(422, "error.bad_note", invalid)
	BadMarks       = failure(422, "check.bad_marks", "")
	UnknownCommand = failure(422, "error.command", "")
	LineTooLong    = wrongCall("error.line_too_long", "length")

	// Setups.
	UnknownGame   = wrongCall("error.unknown_game", invalid)
	BadID         = wrongCall("error.bad_id", invalid)
	TwoSecrets    = wrongCall("error.two_secrets", invalid)
	IDWithRules   = wrongCall("error.id_with_rules", invalid)
	DailyChanged  = wrongCall("error.daily_changed", invalid)
	BadDate       = wrongCall("error.bad_date", invalid)
	FutureDate    = wrongCall("error.future_date", invalid)
	BadLevel      = wrongCall("puzzle.bad_level", invalid)
	PuzzleChanged = wrongCall("error.puzzle_changed", invalid)
	TodaysAnswer  = wrongCall("puzzle.todays_answer", invalid)
	RatedChanged  = wrongCall("learn.rated_changed", invalid)
	NoLesson      = wrongCall("learn.no_lesson", invalid)
	LessonChanged = wrongCall("error.lesson_changed", invalid)
	DuelChanged   = wrongCall("error.duel_changed", invalid)
	TwoOwnSecrets = wrongCall("duel.two_own_secrets", invalid)
	NoPuzzle      = wrongCall("puzzle.no_puzzle", invalid)
	BadKey        = wrongCall("error.bad_key", invalid)
	EvilTooLarge  = wrongCall("error.evil_too_large", "too_large")

	// The history.
	NotFound        = failure(404, "error.not_found", "")
	Unreadable      = failure(500, "error.unreadable_game", "storage")
	NothingToResume = failure(422, "error.nothing_to_resume", invalid)
	NoneFinished    = failure(422, "review.nothing_to_review", invalid)
	NothingToReview = failure(422, "error.nothing_to_review", invalid)
	TooManyTurns    = failure(422, "denied.turn_limit", "limit")
	TooManyBytes    = failure(413, "denied.storage_limit", "size")
	BadField        = wrongCall("error.bad_field", invalid)
	ImportTooLarge  = wrongCall("error.import_too_large", invalid)
	NotAnExport     = wrongCall("error.not_an_export", invalid)
	NewerExport     = wrongCall("error.newer_export", invalid)

	// Rooms.
	NoRooms      = failure(403, "room.no_rooms", "")
	WrongCodes   = failure(429, "room.wrong_codes", "rate")
	NoRoom       = failure(404, "room.no_room", "not_found")
	TooManyRooms = failure(429, "room.room_limit", "limit")
	BadKind      = failure(422, "room.bad_kind", invalid)
	BadName      = failure(422, "room.bad_name", invalid)
	RoomFull     = failure(409, "room.room_full", "")
	Removed      = failure(403, "room.removed", "")
	NotHost      = failure(403, "room.not_host", "")
	NotSeated    = failure(403, "room.not_seated", "")
	NoSeat       = failure(422, "room.no_seat", invalid)
	NoDuelist    = failure(422, "room.no_duelist", invalid)
	NoRival      = failure(409, "room.no_rival", "")
	NotAPuzzle   = failure(409, "room.no_puzzle", "")
	RoundOpen    = failure(409, "room.round_open", "")
	RoundOver    = failure(409, "room.round_over", "over")
	LastRound    = failure(409, "room.round_limit", "limit")
	RivalsTurn   = failure(409, "room.rivals_turn", "")

	// Requests.
	BadJSON      = failure(400, "denied.json", "")
	CrossSite    = failure(403, "denied.cross_site", "")
	ForeignHost  = failure(403, "denied.host", "")
	UploadCut    = failure(408, "denied.upload_cut", invalid)
	BodyTooLarge = failure(413, "denied.size", "")
	TooOften     = failure(429, "denied.rate", "")
	Busy         = failure(503, "denied.busy", "")

	// Their messages are made of others.
	Storage   = failure(500, "storage", "")
	BadFile   = wrongCall("file", invalid)
	BadCall   = wrongCall("usage", invalid)
	BadRecord = wrongCall("record_", invalid) // the question completes its code
	Unknown   = failure(422, "unknown", invalid)
)

// Windows has a number of its own for a port that is taken.
const windowsAddressInUse = syscall.Errno(10048)

// foreign has the errors of packages that know nothing of this one.
var foreign = map[error]*Error{
	solver.ErrTooManySecrets: wrongCall("error.too_many_secrets", "too_large"),
	solver.ErrNoCandidates:   failure(422, "solve.nothing_fits", invalid),
	solver.ErrTreeTooLarge:   wrongCall("error.tree_too_large", invalid),
	solver.ErrSearchTooLarge: wrongCall("error.search_too_large", invalid),
	solver.ErrTooShallow:     failure(422, "error.too_shallow", invalid),
	context.DeadlineExceeded: {"too_slow", "busy", Failure, 503, "denied.busy"},
	context.Canceled:         {"cancelled", "busy", Interrupted, 503, "denied.busy"},
	fs.ErrNotExist:           failure(422, "error.no_file", invalid),
	fs.ErrPermission:         failure(422, "error.permission", invalid),
	syscall.EISDIR:           failure(422, "error.is_folder", invalid),
	syscall.ENOTDIR:          failure(422, "error.not_folder", invalid),
	syscall.ENOSPC:           failure(422, "error.disk_full", invalid),
	syscall.EADDRINUSE:       failure(422, "error.address_in_use", invalid),
	windowsAddressInUse:      failure(422, "error.address_in_use", invalid),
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
