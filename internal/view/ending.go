package view

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Ending is what stays on a terminal after a game, finished or left.
func (v *View) Ending(s match.State) []string {
	switch {
	case !s.Over() && s.Saved:
		return []string{v.Sentences(v.T("end.goodbye"), v.T("end.left_saved"))}
	case !s.Over():
		return []string{v.Sentences(v.T("end.left"), v.T("end.goodbye"))}
	}
	lines := []string{v.Sentences(v.Outcome(s), v.Streak(s)), "", v.Share(s), ""}
	if invitation := v.Invitation(s); invitation != "" {
		lines = append(lines, invitation)
	}
	if s.Saved && len(s.Turns) > 0 && s.Kind != play.PuzzleKind {
		lines = append(lines, v.T("end.review", "id", cmp.Or(s.ID, s.Key)))
	}
	return lines
}

// Outcome says how a finished game ended.
func (v *View) Outcome(s match.State) string {
	switch {
	case s.Duel != nil:
		return v.duelOutcome(s)
	case s.Kind == play.PuzzleKind && s.Result == game.Won:
		return v.puzzleOutcome(s)
	case s.Sealed && s.Result == game.Won:
		return v.T("end.sealed_won", "n", s.Guesses)
	case s.Sealed:
		return v.T("end.sealed_lost")
	case s.Result == game.Won:
		return v.T("end.won", "secret", s.Secret, "n", s.Guesses, "score", s.Score)
	case s.Mode == play.Evil:
		return v.T("end.evil", "secret", s.Secret)
	case s.Tries > 0 && s.TriesLeft() == 0:
		return v.T("end.out_of_tries", "secret", s.Secret)
	case s.Room != "": // the host or a rival may have ended it
		return v.T("end.round_lost", "secret", s.Secret)
	}
	return v.T("end.gave_up", "secret", s.Secret)
}

// Streak says where a finished daily leaves the streak. It is empty for any other game.
func (v *View) Streak(s match.State) string {
	switch {
	case s.Streak == nil:
		return ""
	case *s.Streak == 0:
		return v.T("end.no_streak")
	}
	return v.T("end.streak", "n", *s.Streak)
}

// Share returns a result to paste into a chat, with neither the secret nor a guess in it.
func (v *View) Share(s match.State) string {
	const mostRows = 14
	if s.Kind != "" {
		return v.T("share.result", "title", v.Title(s), "result", v.Result(s))
	}
	count := "X"
	if s.Result == game.Won {
		count = strconv.Itoa(s.Guesses)
	}
	if s.Tries > 0 {
		count += "/" + strconv.Itoa(s.Tries)
	} else {
		count += "/∞"
	}
	lines := []string{v.T("share.heading", "title", v.Title(s), "count", count, "score", s.Score)}
	for i, turn := range s.Turns {
		switch {
		case len(s.Turns) <= mostRows, i+1 < mostRows/2, i >= len(s.Turns)-mostRows/2:
			lines = append(lines, v.Clue(turn.Clue, Style{Show: Pegs, Rules: s.Rules}))
		case i+1 == mostRows/2:
			lines = append(lines, "…")
		}
	}
	return strings.Join(lines, "\n")
}

// Invitation says how a friend can play the same game in a terminal. A daily's id would spoil the friend's own.
func (v *View) Invitation(s match.State) string {
	hard := ""
	if s.Hard {
		hard = " --hard"
	}
	switch {
	case s.ID == "":
		return ""
	case s.Date != "" && s.Kind == play.PuzzleKind:
		return v.T("end.invite", "command", "moo puzzle "+s.Game+" --level "+string(s.Level)+" --date "+s.Date)
	case s.Date != "":
		return v.T("end.invite", "command", "moo daily "+s.Game+" --date "+s.Date+hard)
	}
	return v.T("end.invite", "command", "moo play --id "+s.ID+hard)
}
