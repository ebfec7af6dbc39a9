package view

import (
	"cmp"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// solo words the plain game. The other kinds embed it, and change what it has made.
type solo struct {
	*View
	s match.State
}

func (k solo) heading() Heading {
	s := k.s
	h := k.titled("")
	h.Result = k.T("result."+string(s.Result), "n", s.Guesses, "score", s.Score)
	if !s.Over() {
		h.Status = []string{k.standing(), k.T("ui.worth", "score", s.Worth)}
	}
	return h
}

// standing says how many tries are left, or with no limit, how many were used.
func (k solo) standing() string {
	if k.s.Tries > 0 {
		return k.T("play.tries_left", "n", k.s.TriesLeft())
	}
	return k.T("play.tries_used", "n", k.s.Guesses)
}

func (k solo) board() Board {
	s := k.s
	style := k.StyleOf(s)
	goal := k.goal(k.T("rules.goal", "secret", k.Secret(s.Rules)), k.T("rules.no_limit"))
	b := Board{
		Goal:    goal,
		Legend:  k.Legend(style),
		Rules:   k.rules(goal, style),
		Look:    k.Look(style),
		Example: exampleOf(s.Rules),
		Sides:   []Side{{Rows: rowsOf(s.Turns), Tries: s.Tries}},
		Notes:   notesOf(s),
		How:     k.T("play.how", "help", k.word(match.Help), "hint", k.word(match.Tip), "exit", k.exit()),
	}
	for _, command := range s.Commands() {
		b.Commands = append(b.Commands, Command{command, k.word(command), k.T("does." + string(command))})
	}
	if !s.Saved {
		b.Warning = k.T("ui.not_saved")
	}
	if s.Over() {
		b.Ending = k.ending()
	}
	return b
}

func (k solo) prompt() *Prompt {
	if k.s.Over() {
		return nil
	}
	return &Prompt{Wants: WantsGuess, Turn: k.s.Guesses + 1}
}

func rowsOf(turns []game.Turn) []Row {
	rows := make([]Row, len(turns))
	for i, turn := range turns {
		rows[i].Turn = turn
	}
	return rows
}

// goal follows what to find with how many tries there are, and the modes.
func (k solo) goal(find, withNoLimit string) string {
	parts := []string{find, withNoLimit}
	if k.s.Tries > 0 {
		parts[1] = k.T("rules.tries", "n", k.s.Tries)
	}
	if k.s.Hard {
		parts = append(parts, k.T("rules.hard"))
	}
	if k.s.Mode == play.Evil {
		parts = append(parts, k.T("rules.evil"))
	}
	return k.Sentences(parts...)
}

// word returns a command as a player of these rules would type it.
func (k solo) word(command match.Command) string {
	return match.Typed(k.T("word."+string(command)), k.s.Rules)
}

func (k solo) exit() string { return match.Typed("exit", k.s.Rules) }

func (k solo) ending() *Ending {
	s := k.s
	e := &Ending{
		Outcome:    k.outcome(),
		Celebrate:  s.Result == game.Won,
		Standing:   k.streak(),
		Link:       s.Invitation().Fragment,
		Invitation: k.Invitation(s),
		Next:       []Next{{Name: "again", Label: k.T("ui.again"), Setup: s.Again()}},
		Offer:      k.T("play.again"),
		Grid:       k.grid(),
	}
	if s.Challenge {
		e.Next = append(e.Next, Next{Name: "replay", Label: k.T("end.replay"), Setup: match.Setup{ID: &s.ID, Hard: s.Hard}})
	}
	if len(s.Turns) > 0 {
		e.Review = cmp.Or(s.ID, s.Key)
	}
	if !s.Custom && s.Mode != play.Evil {
		e.Par = coach.Average(s.Game)
	}
	return e
}

func (k solo) outcome() string {
	switch s := k.s; {
	case s.Result == game.Won:
		return k.T("end.won", "secret", s.Secret, "n", s.Guesses, "score", s.Score)
	case s.Mode == play.Evil:
		return k.T("end.evil", "secret", s.Secret)
	case k.outOfTries():
		return k.T("end.out_of_tries", "secret", s.Secret)
	}
	return k.T("end.gave_up", "secret", k.s.Secret)
}

func (k solo) outOfTries() bool { return k.s.Tries > 0 && k.s.TriesLeft() == 0 }

// streak says where a finished daily leaves it.
func (k solo) streak() string {
	switch streak := k.s.Streak; {
	case streak == nil:
		return ""
	case *streak == 0:
		return k.T("end.no_streak")
	default:
		return k.T("end.streak", "n", *streak)
	}
}

func (k solo) tell(move match.Event) []string {
	if clued, ok := move.(match.Clued); ok {
		return []string{k.turn(clued) + k.reminder(clued)}
	}
	return nil
}

func (k solo) turn(clued match.Clued) string { return k.Turn(clued.Number, clued.Turn, k.StyleOf(k.s)) }

// reminder follows the newest turn of a game that goes on.
func (k solo) reminder(clued match.Clued) string {
	if k.s.Over() || clued.Number != k.s.Guesses {
		return ""
	}
	return "  " + k.T("play.reminder", "standing", k.standing(), "exit", k.exit())
}
