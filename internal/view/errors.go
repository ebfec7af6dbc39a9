package view

import (
	"context"
	"errors"
	"io/fs"
	"syscall"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/room"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// The refusals of the layers above, which are declared here so that the table can have them.
var (
	ErrBadJSON     = errors.New("not JSON of the expected shape")
	ErrCrossSite   = errors.New("a request from another site")
	ErrForeignHost = errors.New("a request for another host")
	ErrTooOften    = errors.New("too many requests")
	ErrBusy        = errors.New("the queue is full")
	ErrUploadCut   = errors.New("the request's body did not arrive")
	ErrNoRooms     = errors.New("only a public server has rooms")
	ErrWrongCodes  = errors.New("too many wrong codes")
)

// A BodyTooLarge is the limit, in bytes, that a request has passed.
type BodyTooLarge int64

func (BodyTooLarge) Error() string { return "the request is too large" }

// A Usage is a wrong call of a command, already in the reader's language.
type Usage string

func (u Usage) Error() string { return string(u) }

// A BadInput is a failure to read a file that the player named.
type BadInput struct{ Err error }

func (e BadInput) Error() string { return e.Err.Error() }
func (e BadInput) Unwrap() error { return e.Err }

// The exit statuses of errors.
const (
	Failure     = 1
	WrongCall   = 2
	Interrupted = 130
)

// A class is all that programs are told of a kind of error.
type class struct {
	has     func(error) bool
	code    string // empty if the error names its own
	reason  string // broader than the code, and released; empty if it is the code
	exit    int
	status  int    // in HTTP
	message string // its key; empty if [View.Error] has to fill it in
}

func is(target error) func(error) bool {
	return func(err error) bool { return errors.Is(err, target) }
}

func isA[T error](err error) bool {
	_, ok := errors.AsType[T](err)
	return ok
}

const invalid = "invalid"

// Windows has a number of its own for a port that is taken.
const windowsAddressInUse = syscall.Errno(10048)

// The first class that has an error is its class, so one that wraps another comes before it.
var classes = []class{
	{isA[*play.Fault], "storage", "", Failure, 500, ""},
	{isA[BadInput], "file", invalid, WrongCall, 422, ""},
	{isA[Usage], "usage", invalid, WrongCall, 422, ""},

	// Moves.
	{isA[*notation.Error], "", invalid, WrongCall, 422, ""},
	{isA[*game.Error], "", "", WrongCall, 422, ""},
	{isA[*match.HardError], "hard", "", Failure, 422, ""},
	{isA[match.RepeatedGuess], "repeated_guess", invalid, Failure, 422, ""},
	{is(match.ErrMovedOn), "moved_on", "", Failure, 409, "error.moved_on"},
	{is(match.ErrUnfinished), "unfinished", "", Failure, 409, "error.unfinished"},
	{is(match.ErrSealed), "sealed", "unfinished", Failure, 409, "error.sealed"},
	{is(match.ErrBegun), "begun", "", Failure, 409, "error.begun"},
	{isA[*match.FalseClue], "false_clue", "", Failure, 422, ""},
	{is(match.ErrClueAwaited), "clue_awaited", "", Failure, 422, "duel.clue_awaited"},
	{is(match.ErrCluesClash), "clues_clash", "clue_awaited", Failure, 422, "duel.clues_clash"},
	{is(match.ErrEndedEarlier), "ended_earlier", invalid, Failure, 422, "duel.ended_earlier"},
	{is(match.ErrNoCoach), "no_coach", "command", Failure, 422, "duel.no_coach"},
	{is(match.ErrNotInPuzzle), "not_in_puzzle", "command", Failure, 422, "puzzle.not_here"},
	{is(match.ErrNotInLesson), "not_in_lesson", "command", Failure, 422, "learn.not_here"},
	{is(match.ErrNotARow), "not_a_row", invalid, Failure, 422, "learn.not_a_row"},
	{is(learn.ErrMoreToMark), "more_to_mark", invalid, Failure, 422, "learn.more_to_mark"},
	{is(learn.ErrNotAChoice), "not_a_choice", invalid, Failure, 422, "learn.not_a_choice"},
	{is(match.ErrBadNote), "bad_note", invalid, Failure, 422, "error.bad_note"},
	{is(match.ErrBadMarks), "bad_marks", "", Failure, 422, "check.bad_marks"},
	{is(match.ErrUnknownCommand), "command", "", Failure, 422, "error.unknown_word"},
	{is(match.ErrLineTooLong), "line_too_long", "length", WrongCall, 422, "error.line_too_long"},

	// Setups.
	{isA[setup.UnknownGame], "unknown_game", invalid, WrongCall, 422, ""},
	{is(setup.ErrBadID), "bad_id", invalid, WrongCall, 422, "error.bad_id"},
	{is(match.ErrTwoSecrets), "two_secrets", invalid, WrongCall, 422, "error.two_secrets"},
	{is(match.ErrIDWithRules), "id_with_rules", invalid, WrongCall, 422, "error.id_with_rules"},
	{is(match.ErrDailyChanged), "daily_changed", invalid, WrongCall, 422, "error.daily_changed"},
	{is(match.ErrBadDate), "bad_date", invalid, WrongCall, 422, "error.bad_date"},
	{is(match.ErrFutureDate), "future_date", invalid, WrongCall, 422, "error.future_date"},
	{is(match.ErrBadLevel), "bad_level", invalid, WrongCall, 422, "puzzle.bad_level"},
	{is(match.ErrPuzzleChanged), "puzzle_changed", invalid, WrongCall, 422, "puzzle.changed"},
	{is(match.ErrTodaysAnswer), "todays_answer", invalid, WrongCall, 422, "puzzle.todays_answer"},
	{is(match.ErrRatedChanged), "rated_changed", invalid, WrongCall, 422, "learn.rated_changed"},
	{is(match.ErrNoLesson), "no_lesson", invalid, WrongCall, 422, "learn.no_lesson"},
	{is(match.ErrLessonChanged), "lesson_changed", invalid, WrongCall, 422, "learn.changed"},
	{is(match.ErrDuelChanged), "duel_changed", invalid, WrongCall, 422, "duel.changed"},
	{is(match.ErrTwoOwnSecrets), "two_own_secrets", invalid, WrongCall, 422, "duel.two_own_secrets"},
	{is(logic.ErrNoPuzzle), "no_puzzle", invalid, WrongCall, 422, "puzzle.none"},
	{is(match.ErrBadKey), "bad_key", invalid, WrongCall, 422, "error.bad_key"},
	{is(match.ErrEvilTooLarge), "evil_too_large", "too_large", WrongCall, 422, "error.evil_too_large"},

	// The history.
	{is(play.ErrNotFound), "not_found", "", Failure, 404, "error.not_found"},
	{is(play.ErrUnreadable), "unreadable_game", "storage", Failure, 500, "error.unreadable_game"},
	{is(match.ErrNothingToResume), "nothing_to_resume", invalid, Failure, 422, "error.nothing_to_resume"},
	{is(match.ErrNoneFinished), "nothing_to_review", invalid, Failure, 422, "error.none_finished"},
	{is(match.ErrNothingToReview), "nothing_to_review", invalid, Failure, 422, "error.nothing_to_review"},
	{isA[play.TooManyTurns], "turn_limit", "limit", Failure, 422, ""},
	{isA[play.TooManyBytes], "storage_limit", "size", Failure, 413, ""},
	{isA[play.FieldError], "bad_field", invalid, WrongCall, 422, ""},
	{is(play.ErrImportTooLarge), "import_too_large", invalid, WrongCall, 422, "error.import_too_large"},
	{is(play.ErrNotAnExport), "not_an_export", invalid, WrongCall, 422, "error.not_an_export"},
	{is(play.ErrNewerExport), "newer_export", invalid, WrongCall, 422, "error.newer_export"},

	// The coach.
	{is(coach.ErrNoSuchTurn), "no_such_turn", invalid, Failure, 422, "error.no_such_turn"},
	{is(solver.ErrTooManySecrets), "too_many_secrets", "too_large", WrongCall, 422, "error.too_many_secrets"},
	{is(solver.ErrNoCandidates), "nothing_fits", invalid, Failure, 422, "solve.nothing_fits"},
	{is(solver.ErrTreeTooLarge), "tree_too_large", invalid, WrongCall, 422, "error.tree_too_large"},
	{is(solver.ErrSearchTooLarge), "search_too_large", invalid, WrongCall, 422, "error.search_too_large"},
	{is(solver.ErrTooShallow), "too_shallow", invalid, Failure, 422, "error.too_shallow"},

	// Rooms.
	{is(ErrNoRooms), "no_rooms", "", Failure, 403, "room.no_rooms"},
	{is(ErrWrongCodes), "wrong_codes", "rate", Failure, 429, "room.wrong_codes"},
	{is(room.ErrNotFound), "no_room", "not_found", Failure, 404, "room.no_room"},
	{is(room.ErrTooMany), "room_limit", "limit", Failure, 429, "room.room_limit"},
	{is(room.ErrBadKind), "bad_kind", invalid, Failure, 422, "room.bad_kind"},
	{is(room.ErrBadName), "bad_name", invalid, Failure, 422, "room.bad_name"},
	{is(room.ErrFull), "room_full", "", Failure, 409, "room.room_full"},
	{is(room.ErrRemoved), "removed", "", Failure, 403, "room.removed"},
	{is(room.ErrNotHost), "not_host", "", Failure, 403, "room.not_host"},
	{is(room.ErrNotSeated), "not_seated", "", Failure, 403, "room.not_seated"},
	{is(room.ErrNoSeat), "no_seat", invalid, Failure, 422, "room.no_seat"},
	{is(room.ErrNoDuelist), "no_duelist", invalid, Failure, 422, "room.no_duelist"},
	{is(room.ErrNoRival), "no_rival", "", Failure, 409, "room.no_rival"},
	{is(ErrNoPuzzle), "no_puzzle", "", Failure, 409, "room.no_puzzle"},
	{is(room.ErrRoundOpen), "round_open", "", Failure, 409, "room.round_open"},
	{is(room.ErrRoundOver), "round_over", "over", Failure, 409, "room.round_over"},
	{is(room.ErrLastRound), "round_limit", "limit", Failure, 409, "room.round_limit"},
	{is(room.ErrRivalsTurn), "rivals_turn", "", Failure, 409, "room.rivals_turn"},

	// Requests.
	{is(ErrBadJSON), "json", "", WrongCall, 400, "denied.json"},
	{is(ErrCrossSite), "cross_site", "", Failure, 403, "denied.cross_site"},
	{is(ErrForeignHost), "host", "", Failure, 403, "denied.host"},
	{is(ErrUploadCut), "upload_cut", invalid, Failure, 408, "denied.upload_cut"},
	{isA[BodyTooLarge], "size", "", WrongCall, 413, ""},
	{is(ErrTooOften), "rate", "", Failure, 429, "denied.rate"},
	{is(ErrBusy), "busy", "", Failure, 503, "denied.busy"},
	{is(context.DeadlineExceeded), "too_slow", "busy", Failure, 503, "denied.busy"},
	{is(context.Canceled), "cancelled", "busy", Interrupted, 503, "denied.busy"},

	// The system.
	{is(fs.ErrNotExist), "no_file", invalid, Failure, 422, "error.no_file"},
	{is(fs.ErrPermission), "permission", invalid, Failure, 422, "error.permission"},
	{is(syscall.EISDIR), "is_folder", invalid, Failure, 422, "error.is_folder"},
	{is(syscall.ENOTDIR), "not_folder", invalid, Failure, 422, "error.not_folder"},
	{is(syscall.ENOSPC), "disk_full", invalid, Failure, 422, "error.disk_full"},
	{is(syscall.EADDRINUSE), "address_in_use", invalid, Failure, 422, "error.address_in_use"},
	{is(windowsAddressInUse), "address_in_use", invalid, Failure, 422, "error.address_in_use"},
}

func classOf(err error) class {
	for _, c := range classes {
		if c.has(err) {
			return c
		}
	}
	return class{code: "unknown", reason: invalid, exit: Failure, status: 422}
}
