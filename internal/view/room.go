package view

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/room"
)

// A seat words a game of any kind that is played in a room, where others have a say in how it ends.
type seat struct {
	kind
	base solo
}

func (k seat) heading() Heading {
	h := k.kind.heading()
	if s := k.base.s; s.Verdict {
		h.Result = k.base.T("seat.result_" + string(s.Result))
	}
	return h
}

func (k seat) end(e *Ending) {
	k.kind.end(e)
	switch v, s := k.base.View, k.base.s; {
	case s.Sealed && s.Result == game.Won:
		e.Outcome = v.T("end.sealed_won", "n", s.Guesses)
	case s.Sealed:
		e.Outcome = v.T("end.sealed_lost")
	case s.Verdict:
		e.Outcome = v.Sentences(v.T("seat."+string(s.Result)), v.T("seat.secret", "secret", s.Secret))
	case s.Result != game.Won && !k.base.outOfTries(): // the host may have ended it
		e.Outcome = v.T("end.round_lost", "secret", s.Secret)
	}
}

// A Room is a sight of a room, with what the page needs to draw it.
type Room struct {
	room.Sight
	Show Show     `json:"show"`
	Look Look     `json:"look"`
	Text RoomText `json:"text"`
}

// RoomText is the sentences of a room.
type RoomText struct {
	Title   string `json:"title"` // of the round's game
	Goal    string `json:"goal"`
	Outcome string `json:"outcome"` // once the round is over
	Next    string `json:"next"`    // the title of the next round's game
	Secret  string `json:"secret"`  // what kind of code that has
}

// Room puts a sight into words.
func (v *View) Room(s room.Sight) Room {
	wanted := s.Setup("")
	wanted.Puzzle, wanted.Level = s.Puzzle, s.Level
	blank, _ := wanted.Blank() // the room has checked both
	next, _ := s.Next.Setup("").Blank()
	board := v.Board(blank)
	return Room{s, board.Look.Show, board.Look, RoomText{
		Title:   board.Title,
		Goal:    board.Goal,
		Outcome: v.roundOutcome(s),
		Next:    v.Heading(next).Title,
		Secret:  v.Secret(s.Next.Rules),
	}}
}

// A Walkthrough is a round's puzzle, to be gone through a step at a time.
type Walkthrough struct {
	Printed
	Rows  []Row          `json:"rows"`
	Marks [][]play.Notes `json:"marks"` // what is known after each step: of the whole secret, and then of each position
}

// Walkthrough puts the solution of a round that is over into words.
func (v *View) Walkthrough(s room.Sight, steps []logic.Step) Walkthrough {
	solved := logic.Puzzle{Level: s.Level, Turns: s.Given, Secret: s.Secret, Steps: steps}
	w := Walkthrough{
		Printed: v.Printed(match.Puzzle{Puzzle: solved, Game: s.Name, Rules: s.Rules}),
		Rows:    v.puzzleNarrator(s.Name, s.Rules, s.Given).rowsOf(s.Given),
	}
	marks := make([]play.Notes, s.Rules.Length+1)
	for _, step := range steps {
		marks = each(marks, play.Notes.Clone)
		for _, note := range match.NotesOf(step.Facts) {
			marks[note.Position][note.Symbol] = note.Mark
		}
		w.Marks = append(w.Marks, marks)
	}
	return w
}

func (v *View) roundOutcome(s room.Sight) string {
	if !s.Over {
		return ""
	}
	first := slices.IndexFunc(s.Boards, func(p room.Placing) bool { return p.Rank == 1 })
	switch {
	case first < 0 && s.Kind == room.Duel:
		return v.T("room.void")
	case first < 0:
		return v.T("room.nobody_won")
	case s.Boards[first].Result == play.Drawn:
		return v.T("room.drawn")
	}
	return v.T("room.won_by", "name", s.Boards[first].Name)
}
