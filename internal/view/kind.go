package view

import (
	"cmp"
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A kind words one way to play. Each embeds [solo], and says only how it differs.
type kind interface {
	heading() Heading
	prompt() *Prompt
	// draw and end add its own to what every board and every ending has.
	draw(*Board)
	end(*Ending)
	// news tells the moves since an earlier state.
	news(before match.State) []News
}

func (v *View) kindOf(s match.State) kind {
	base := solo{v.NarratorOfGame(s), s}
	var k kind = base
	switch s.Kind {
	case play.PuzzleKind:
		k = puzzle{base}
	case play.DuelKind:
		k = duelOf(base)
	case play.LessonKind:
		k = lesson{base}
	}
	if s.Room != "" {
		return seat{k, base}
	}
	return k
}

// Heading returns the heading of a match's board.
func (v *View) Heading(s match.State) Heading { return v.kindOf(s).heading() }

// Prompt returns what a match asks for, or nil at its end.
func (v *View) Prompt(s match.State) *Prompt {
	if s.Over() {
		return nil
	}
	return v.kindOf(s).prompt()
}

// News is one move, for a front end that can't draw the board again.
type News struct {
	Round  int      // the number of the player's own guess in it
	Lines  []string // for a person
	Event  string   // for a program, with the fields of these
	Fields []any
}

// A Message is the field that has an event's words.
type Message struct {
	Text string `json:"message"`
}

// News tells the moves between two states. In the plain game it takes no longer as that grows.
func (v *View) News(before, now match.State) []News { return v.kindOf(now).news(before) }

// Board returns the board of a state.
func (v *View) Board(s match.State) Board {
	k := v.kindOf(s)
	n := v.NarratorOfGame(s)
	b := Board{
		Heading: k.heading(),
		Legend:  n.Legend(),
		Look:    n.Look(),
		Example: new(ExampleOf(s.Rules)),
		Sides:   []Side{{Rows: n.rowsOf(s.Known), Tries: s.Tries}},
		Prompt:  v.Prompt(s),
		Ladder:  v.ladder(s),
		Answers: each(s.Answers(), n.Told),
	}
	b.Notes = notesOf(s, b.Answers)
	for _, command := range s.Commands {
		b.Commands = append(b.Commands, Command{command, n.word(command), v.T("does." + string(command))})
	}
	if !s.Saved {
		b.Warning = v.T("ui.not_saved")
	}

	k.draw(&b)
	if s.Over() {
		b.Ending = v.ending(s, b.Heading)
		k.end(b.Ending)
	}
	return b
}

// WholeBoard is Board with what takes longer to find out: a streak, a rating and a solution.
func (v *View) WholeBoard(ctx context.Context, m *match.Match) (match.State, Board) {
	s := m.Ending()
	b := v.Board(s)
	if solution, _ := m.Solution(ctx); len(solution.Steps) > 0 { // the ending does without it while the coach is busy
		b.Ending.Solution = v.NarratorOfGame(s).Explained(solution)
	}
	return s, b
}

func (v *View) ending(s match.State, h Heading) *Ending {
	e := &Ending{
		Celebrate:  s.Result == game.Won,
		Share:      v.T("share.result", "title", h.Title, "result", h.Result),
		Link:       s.Invitation().Fragment,
		Invitation: v.Invitation(s),
	}
	if s.Reviewed != nil && s.Guesses > 0 {
		e.Review = cmp.Or(s.ID, s.Key)
	}
	switch {
	case s.Streak == nil:
	case *s.Streak == 0:
		e.Standing = v.T("end.no_streak")
	default:
		e.Standing = v.T("end.streak", "n", *s.Streak)
	}
	return e
}

// Invitation says how a friend can play the same game in a terminal, if they can.
func (v *View) Invitation(s match.State) string {
	if s.ID == "" {
		return ""
	}
	return v.T("end.invite", "command", s.Invitation().Command)
}

// Farewell is what stays on a terminal after a game, finished or left.
func (v *View) Farewell(b Board) []string {
	e := b.Ending
	switch {
	case e == nil && b.Warning == "":
		return []string{v.Sentences(v.T("end.goodbye"), v.T("end.left_saved"))}
	case e == nil:
		return []string{v.Sentences(v.T("end.left"), v.T("end.goodbye"))}
	}
	review := ""
	if e.Review != "" && b.Warning == "" {
		review = v.T("end.review", "id", e.Review)
	}
	lines := Lines(e.Outcome, e.Standing)
	if e.Solution != nil {
		lines = slices.Concat(lines, []string{v.T("puzzle.solution")}, e.Solution.Lines())
	}
	return slices.Concat(lines, []string{"", e.Share, ""}, Lines(e.Invitation, review))
}
