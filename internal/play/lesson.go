package play

import (
	"encoding/json"
	"strings"
)

// A Lesson is how far a player has got in one.
// Its play has no guesses, and its secret only seeds the exercises.
type Lesson struct {
	Name string `json:"name"`
	// Moves go by turns: on from the example or from an answer, and then the next answer.
	Moves int  `json:"moves"`
	Right int  `json:"right"` // answers
	Done  bool `json:"done"`
	// Shown is the board, until the end: a later moo may make other exercises.
	Shown json.RawMessage `json:"shown,omitempty"`
}

// Answers counts the exercises that have been answered.
func (l *Lesson) Answers() int { return l.Moves / 2 }

// AwaitsAnswer reports whether an exercise is open.
func (l *Lesson) AwaitsAnswer() bool { return l.Moves%2 == 1 }

func (p *Play) soundLesson() bool {
	l := p.Lesson
	if l == nil {
		return p.Mode != Taught
	}
	isAlone := p.Mode == Taught && p.Puzzle == nil && p.Duel == nil && len(p.Guesses) == 0
	return isAlone && ValidKey(strings.ReplaceAll(l.Name, "_", "")) && l.Right >= 0 && l.Right <= l.Answers()
}
