package match

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
)

// A kind is one way to play. Each embeds [solo], and says only how it differs.
type kind interface {
	// draft checks a setup, and gives a new play its rules. It is quick, and reads no history.
	draft(Setup, *play.Play) error
	// begin gives that play whatever else it needs, or puts one that must be finished first in its place.
	begin(context.Context, Host, Setup, *play.Play) error

	// meaning says what a typed line is, if it is no command.
	meaning(*Match, Line) (Action, error)
	// check returns the record that a guess would join, or why it is not taken.
	check(*Match, game.Code) (coach.Record, error)
	// move works out what a checked guess does to the play, which may be slow.
	move(context.Context, *Match, game.Code) (change, error)
	// events tells what has happened since an earlier stage of the play.
	events(m *Match, before *play.Play) []Event

	// ask puts a question to the coach, or refuses it.
	ask(*Match, Command) (Question, error)
	// reviewed returns the record of each person whose guesses a review judges.
	reviewed(*Match) ([]coach.Record, error)
	// describe completes a state.
	describe(*Match, *State)
}

// A change is made to a copy of the play, which is then saved.
type change func(*play.Play)

func (s Setup) kind() kind {
	switch {
	case s.Lesson != "":
		return lesson{}
	case s.Puzzle, s.Rated:
		return puzzle{}
	case s.Duel:
		return duel{}
	}
	return solo{}
}

func kindOf(p *play.Play) kind {
	var k kind = solo{}
	switch name, _ := p.Kind(); name {
	case play.PuzzleKind:
		k = puzzle{}
	case play.DuelKind:
		k = duel{}
	case play.LessonKind:
		k = lesson{}
	}
	if p.Sealed {
		return seat{k}
	}
	return k
}

func (m *Match) kind() kind { return kindOf(&m.play) }
