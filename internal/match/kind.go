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
	// side returns the guesses of the player or of a rival, and whether the next is theirs.
	side(m *Match, rival bool) (guesses []game.Code, toMove bool)
	// check returns the record that a guess would join, or why it is not taken.
	check(*Match, game.Code) (coach.Record, error)
	// move works out what a checked guess does to the play, which may be slow.
	move(context.Context, *Match, game.Code) (change, error)

	// describe completes a state, which also says what the coach and a review may do.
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
