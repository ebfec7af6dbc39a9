package view

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Sides names the player and the rival in a duel.
func (v *View) Sides(s match.State) (player, rival string) {
	if s.Level == play.Friend {
		return v.T("duel.first"), v.T("duel.second")
	}
	return v.T("duel.you"), v.T("duel.computer")
}

// Mine says what the player's own secret is. It is empty if a friend shares the screen.
func (v *View) Mine(s match.State) string {
	switch {
	case s.Level == play.Friend:
		return ""
	case s.Duel.InHead:
		return v.T("duel.in_head")
	}
	return v.T("duel.mine", "secret", s.Duel.Mine)
}

// Awaited asks for the move that a duel waits for. It is empty if that is simply the player's guess.
func (v *View) Awaited(s match.State) string {
	player, rival := v.Sides(s)
	switch d := s.Duel; {
	case d.Awaits == play.PlayerReplies:
		return v.T("duel.ask", "guess", d.Pending)
	case d.Awaits == play.RivalGuesses && s.Turns[len(s.Turns)-1].Placed == s.Length:
		return v.T("duel.last_chance", "first", player, "second", rival)
	case d.Awaits == play.RivalGuesses:
		return v.T("duel.to_move", "name", rival)
	case d.Awaits == play.PlayerGuesses && s.Level == play.Friend:
		return v.T("duel.to_move", "name", player)
	}
	return ""
}

// HowToReply shows how to type a clue for the rival's guess.
func (v *View) HowToReply(style Style) string {
	clue := exampleClue(style.Rules)
	return v.T("duel.how_to_reply", "clue", v.Clue(clue, style), "ab", clue)
}

// Series gives the running score.
func (v *View) Series(s match.State) string {
	player, rival := v.Sides(s)
	series := s.Duel.Series
	score := v.T("duel.series", "first", player, "won", series.Won, "lost", series.Lost, "second", rival)
	if series.Drawn > 0 {
		score += v.T("duel.series_drawn", "n", series.Drawn)
	}
	return score
}

func (v *View) duelResult(s match.State) string {
	winner, rival := v.Sides(s)
	switch {
	case s.Result == play.Drawn:
		return v.T("duel.result_drawn", "n", s.Guesses)
	case s.Result == game.Lost:
		winner = rival
	}
	return v.T("duel.result", "name", winner, "n", s.Guesses)
}

func (v *View) duelOutcome(s match.State) string {
	secrets := v.T("duel.secret", "secret", s.Secret)
	if s.Level == play.Friend {
		player, rival := v.Sides(s)
		secrets = v.T("duel.secrets", "first", player, "mine", s.Duel.Mine, "second", rival, "secret", s.Secret)
	}
	return v.Sentences(v.duelVerdict(s), secrets)
}

func (v *View) duelVerdict(s match.State) string {
	winner, loser := v.Sides(s)
	if s.Result == game.Lost {
		winner, loser = loser, winner
	}
	switch {
	case s.Result == play.Drawn && s.Turns[len(s.Turns)-1].Placed == s.Length:
		return v.T("duel.both_found", "n", s.Guesses)
	case s.Result == play.Drawn:
		return v.T("duel.neither_found")
	case s.Level == play.Friend && s.Duel.GaveUp:
		return v.T("duel.friend_gave_up", "loser", loser, "winner", winner)
	case s.Level == play.Friend:
		return v.T("duel.friend_won", "winner", winner, "n", s.Guesses)
	case s.Duel.GaveUp:
		return v.T("duel.gave_up")
	case s.Result == game.Won:
		return v.T("duel.won", "n", s.Guesses)
	}
	return v.T("duel.lost", "n", s.Guesses)
}

func (v *View) falseClue(e *match.FalseClue) string {
	var suspects []string
	for _, number := range e.Suspects {
		turn := e.Turns[number-1]
		clue := v.Clue(turn.Clue, v.StyleOfReading(e.Reading))
		suspects = append(suspects, v.T("duel.suspect", "turn", number, "guess", turn.Guess, "clue", clue))
	}
	return v.Sentences(v.T("duel.false_clue", "turns", locale.List(v.Locale, suspects)), v.T("duel.correct"))
}
