package locale

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store"
	"github.com/moo/moo/solver"
)

var plainErrors = []struct {
	err error
	key string
}{
	{match.ErrTwoSecrets, "error.two_secrets"},
	{match.ErrIDWithRules, "error.id_with_rules"},
	{match.ErrDailyChanged, "error.daily_changed"},
	{match.ErrBadDate, "error.bad_date"},
	{match.ErrFutureDate, "error.future_date"},
	{match.ErrEvilTooLarge, "error.evil_too_large"},
	{match.ErrNothingToResume, "error.nothing_to_resume"},
	{match.ErrNothingToReview, "error.nothing_to_review"},
	{match.ErrMovedOn, "error.moved_on"},
	{match.ErrBadNote, "error.bad_note"},
	{match.ErrUnknownCommand, "error.unknown_word"},
	{match.ErrLineTooLong, "error.line_too_long"},
	{coach.ErrNoSuchTurn, "error.no_such_turn"},
	{setup.ErrBadID, "error.bad_id"},
	{store.ErrNotFound, "denied.not_found"},
	{store.ErrImportTooLarge, "error.import_too_large"},
	{store.ErrNotAnExport, "error.not_an_export"},
	{store.ErrNewerExport, "error.newer_export"},
	{solver.ErrTooManySecrets, "error.too_many_secrets"},
	{solver.ErrNoCandidates, "solve.nothing_fits"},
	{solver.ErrTreeTooLarge, "error.tree_too_large"},
	{solver.ErrSearchTooLarge, "error.search_too_large"},
	{solver.ErrTooShallow, "error.too_shallow"},
	{fs.ErrNotExist, "error.no_file"},
	{fs.ErrPermission, "error.permission"},
	{syscall.EISDIR, "error.is_folder"},
	{syscall.ENOTDIR, "error.not_folder"},
	{syscall.ENOSPC, "error.disk_full"},
	{syscall.EADDRINUSE, "error.address_in_use"},
}

// Error names the cause of an error. Any text of the user's in it is safe to show.
func (l *Locale) Error(err error) string {
	switch e := err.(type) {
	case *game.Error:
		return l.T("refused."+string(e.Reason), "symbol", Safe(string(e.Symbol)), "got", e.Got, "want", e.Want)
	case *notation.Error:
		return l.recordError(e)
	case setup.UnknownGame:
		return l.Sentences(l.T("error.unknown_game", "name", Safe(string(e)), "games", List(l, game.Names())), l.Suggest(string(e), game.Names()))
	case *store.Fault:
		return l.T("fault."+string(e.Cause), "path", Safe(e.Path), "detail", l.Error(e.Err))
	case *store.LineError:
		return l.T("error.import_line", "line", e.Line, "cause", l.Error(e.Err))
	case store.FieldError:
		return l.T("error.bad_field", "field", Safe(string(e)))
	case *fs.PathError:
		return l.T("error.file", "path", Safe(e.Path), "cause", l.Error(e.Err))
	}
	for _, known := range plainErrors {
		if errors.Is(err, known.err) {
			return l.T(known.key)
		}
	}
	return Safe(err.Error())
}

// Refusal is Error for a move in a game, whose rules and clues it can then name.
func (l *Locale) Refusal(err error, rules game.Rules, show match.Show) string {
	switch e := err.(type) {
	case *match.HardError:
		length := len([]rune(e.Turn.Guess))
		return l.T("refused.hard", "turn", e.Number, "guess", e.Turn.Guess,
			"would", l.Clue(e.Would, show, length), "clue", l.Clue(e.Turn.Clue, show, length))
	case *game.Error:
		if e.Reason == game.ForeignSymbol {
			return l.Sentences(l.Error(err), l.T("refused.use", "alphabet", Alphabet(rules.Alphabet)))
		}
	}
	return l.Error(err)
}

// Warning says that games are not being saved, and why. It is empty if there is no fault.
func (l *Locale) Warning(fault error) string {
	if fault == nil {
		return ""
	}
	return l.T("error.not_saved", "cause", l.Error(fault))
}

func (l *Locale) recordError(e *notation.Error) string {
	cause := l.T("record."+string(e.Reason), "orders", Choice(l, e.Orders))
	if e.Err != nil {
		cause = l.Sentences(l.Error(e.Err), cause)
	}
	if e.Line == 0 {
		return cause
	}
	if len(e.Orders) > 0 {
		cause = l.Sentences(cause, l.T("error.other_order", "orders", Choice(l, e.Orders)))
	}
	return l.T("error.record_line", "line", e.Line, "text", Safe(e.Text), "cause", cause)
}
