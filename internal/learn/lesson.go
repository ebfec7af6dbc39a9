// Package learn trains a player: lessons, exercises that never run out, and ratings.
//
//	lesson.go    the table of lessons
//	exercise.go  drawing positions until one suits a lesson
//	marking.go   exercises that ask what follows, and judging the marks
//	choosing.go  exercises that ask for a guess, and what each would cost
//	rating.go    how hard a puzzle is, and how good a player
//	progress.go  where a player stands, from their stored plays
package learn

import (
	"slices"

	"github.com/moo/moo/internal/logic"
)

// ToPass is how many exercises must be answered rightly to finish a lesson.
const ToPass = 3

// A Lesson teaches one pattern, or one idea about guessing.
// The catalogues have its idea under "learn.idea_".
type Lesson struct {
	Name    string // stored plays hold it, so it never changes
	Stage   string
	Game    string
	guesses []draw // of an exercise's turns
	task    task
}

// Lessons lists them in the order in which they are taken.
// One that teaches a pattern has the pattern's name.
var Lessons = []Lesson{
	{"reading", "counting", "digits", []draw{anyCode}, choosing{candidate, misfit, 400, 1500, true}},
	{"none", "counting", "digits", []draw{anyCode, anyCode}, marking{logic.None, logic.Out}},
	{"all_in", "counting", "digits", []draw{absent, anyCode}, marking{logic.AllIn, logic.In}},
	{"used_up", "counting", "digits", []draw{absent, anyCode, anyCode}, marking{logic.UsedUp, logic.Out}},
	{"headcount", "counting", "digits", []draw{absent, absent}, marking{logic.Headcount, logic.In}},

	{"nothing_in_place", "placing", "digits", []draw{absent, anyCode}, marking{logic.NothingInPlace, logic.NotAt}},
	{"only_choice", "placing", "digits", []draw{absent, anyCode, oneChanged}, marking{logic.OnlyChoice, logic.At}},
	{"must_move", "placing", "digits", []draw{absent, anyCode, oneChanged}, marking{logic.MustMove, logic.NotAt}},
	{"stay_put", "placing", "digits", []draw{absent, anyCode, anyCode}, marking{logic.StayPut, logic.At}},
	{"last_seat", "placing", "digits", []draw{absent, candidate, candidate}, marking{logic.LastSeat, logic.At}},

	{"the_rest", "combining", "digits", []draw{anyCode, untried}, marking{logic.TheRest, logic.Out}},
	{"one_change", "combining", "digits", []draw{anyCode, oneChanged}, marking{logic.OneChange, logic.In}},
	{"reordered", "combining", "digits", []draw{anyCode, swapped}, marking{logic.Reordered, logic.At}},
	{"trade", "combining", "digits", []draw{anyCode, anyCode}, marking{logic.Trade, logic.In}},
	{"overlap", "combining", "digits", []draw{anyCode, anyCode}, marking{logic.Overlap, logic.In}},
	{"suppose", "combining", "lock", []draw{anyCode, anyCode, anyCode}, marking{logic.Suppose, logic.Out}},

	{"opening", "guessing", "digits", []draw{opener}, choosing{suggested, timid, 500, 5000, false}},
	{"fitting", "guessing", "digits", []draw{anyCode, candidate, candidate}, choosing{candidate, misfit, 2, 12, true}},
	{"ending", "guessing", "digits", []draw{anyCode, candidate, candidate}, choosing{candidate, candidate, 4, 5, false}},
	{"probe", "guessing", "digits", []draw{anyCode, candidate, candidate}, choosing{outsider, candidate, 3, 5, false}},

	{"letters", "letters", "letters", []draw{anyCode}, choosing{untried, timid, 1_000_000, 8_000_000, false}},
	{"doubles", "letters", "letters", []draw{absent, doubled}, marking{logic.AllIn, logic.In}},
}

// Names lists the lessons' names.
func Names() (names []string) {
	for _, l := range Lessons {
		names = append(names, l.Name)
	}
	return names
}

// Named returns a lesson, if there is one of that name.
func Named(name string) (Lesson, bool) { return numbered(slices.Index(Names(), name)) }

// Following returns the lesson after the named one, unless that is the last.
func Following(name string) (Lesson, bool) { return numbered(slices.Index(Names(), name) + 1) }

func numbered(i int) (Lesson, bool) {
	if i < 0 || i >= len(Lessons) {
		return Lesson{}, false
	}
	return Lessons[i], true
}
