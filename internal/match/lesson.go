package match

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// An Attempt answers a lesson's exercise, or else goes on to the next.
type Attempt struct {
	Text string `json:"text"` // a choice, or marks to add to the notes
	Turn int    `json:"turn"` // as in a Guess
}

// A LessonState is the part of a state that only a lesson has.
type LessonState struct {
	Name    string `json:"name"`
	Answers int    `json:"answers"`
	Right   int    `json:"right"`
	Open    bool   `json:"open"` // the exercise awaits an answer
	Turn    int    `json:"-"`    // the number of the next attempt
	Shown
}

// Shown is an exercise on the board: the worked example, an open one, or one that has been judged.
type Shown struct {
	learn.Exercise `json:"exercise,omitzero"`
	Verdict        *learn.Verdict `json:"verdict,omitempty"`
}

// A lesson is a worked example, and then exercises until enough are right.
type lesson struct{ solo }

func (lesson) draft(s Setup, p *play.Play) (err error) {
	l, ok := learn.Named(s.Lesson)
	switch {
	case !ok:
		return refuse.NoLesson
	case s != Setup{Lesson: s.Lesson, Seed: s.Seed, Key: s.Key}:
		return refuse.LessonChanged
	}
	p.Lesson = &play.Lesson{Name: l.Name}
	p.Challenge, err = s.challengeIn(l.Game)
	return err
}

func (lesson) begin(ctx context.Context, h Host, s Setup, p *play.Play) error {
	isSame := func(begun *play.Play) bool { return begun.Lesson != nil && begun.Lesson.Name == s.Lesson }
	if s.Seed == nil && h.goOn(p, isSame) {
		return nil
	}
	l, _ := learn.Named(p.Lesson.Name)
	example, err := Queued(ctx, h.Coaching, l.Example)
	p.Mode = play.Taught
	show(p, *p.Lesson, Shown{Exercise: example})
	return err
}

// exercise returns one of a lesson's, counting from 1. The play's secret is their seed.
func (h Host) exercise(ctx context.Context, p *play.Play, number int) (learn.Exercise, error) {
	l, ok := learn.Named(p.Lesson.Name)
	if !ok {
		return learn.Exercise{}, refuse.NoLesson
	}
	return Queued(ctx, h.Coaching, func(ctx context.Context) (learn.Exercise, error) {
		return l.Exercise(ctx, fmt.Sprint(p.Secret, "/", number))
	})
}

// MakeExercise returns one of the exercises of a setup, as Start would come to it.
func (h Host) MakeExercise(ctx context.Context, s Setup, number int) (learn.Exercise, error) {
	p, err := h.newPlay(s)
	if err != nil {
		return learn.Exercise{}, err
	}
	return h.exercise(ctx, &p, number)
}

// show puts an exercise on the board. The notes have what is known, and unless it is open, what follows.
func show(p *play.Play, l play.Lesson, shown Shown) {
	if !l.Done {
		l.Shown, _ = json.Marshal(shown) // plain data, which can't fail
	}
	p.Lesson = &l
	p.Notes, p.PositionNotes = nil, nil
	if shown.Marking == nil {
		return
	}
	facts := shown.Known
	if !l.AwaitsAnswer() {
		facts = slices.Concat(facts, shown.Step.Facts)
	}
	NotesOf(facts).addTo(p)
}

func shownIn(p *play.Play) (shown Shown) {
	if p.Over() || json.Unmarshal(p.Lesson.Shown, &shown) != nil {
		return Shown{}
	}
	return shown
}

func (a Attempt) do(ctx context.Context, m *Match, _ *Outcome) (err error) {
	switch l := m.play.Lesson; {
	case l == nil:
		return refuse.UnknownCommand
	case a.Turn > 0 && a.Turn <= l.Moves: // it has got through before
		return nil
	case a.Turn > l.Moves+1:
		return refuse.MovedOn
	case m.Over():
		return errOver
	}

	next := *m.play.Lesson
	shown := shownIn(&m.play)
	switch {
	case next.AwaitsAnswer():
		verdict, refused := m.judge(ctx, shown.Exercise, a.Text)
		if verdict.Right {
			next.Right++
		}
		shown.Verdict, err = &verdict, refused
	case next.Right >= learn.ToPass:
		next.Done = true
		next.Shown, shown = nil, Shown{}
	default:
		shown.Verdict = nil
		shown.Exercise, err = m.host.exercise(ctx, &m.play, next.Answers()+1)
	}
	if err != nil {
		return inGame(m.play.Challenge, err)
	}
	next.Moves++
	return m.change(func(p *play.Play) { show(p, next, shown) })
}

func (m *Match) judge(ctx context.Context, e learn.Exercise, text string) (learn.Verdict, error) {
	if e.Marking == nil {
		return e.JudgeChoice(m.play.Rules.Clean(text))
	}
	typed, err := readMarks(e.Asks(), m.play.Rules, text)
	if err != nil {
		return learn.Verdict{}, err
	}
	return Queued(ctx, m.host.Coaching, func(ctx context.Context) (learn.Verdict, error) {
		return e.JudgeMarks(ctx, append(typed, m.marks()...))
	})
}

func (lesson) meaning(_ *Match, line Line) (Action, error) { return Attempt{Text: line.Text}, nil }

func (lesson) check(*Match, game.Code) (coach.Record, error) {
	return coach.Record{}, refuse.NotInLesson
}

func (lesson) describe(m *Match, s *State) {
	l := m.play.Lesson
	s.Lesson = &LessonState{
		Name:    l.Name,
		Answers: l.Answers(),
		Right:   l.Right,
		Open:    l.AwaitsAnswer() && !m.Over(),
		Turn:    l.Moves + 1,
		Shown:   shownIn(&m.play),
	}
	s.Level = ""
	s.Secret = ""
	s.Worth = 0
	s.Guesses = l.Answers()
	s.Known = s.Lesson.Turns
	s.Commands = []Command{Help, Exit}
	s.lacking = refuse.NotInLesson
	s.Again = Setup{Lesson: l.Name}
}

// Progress returns the player's lessons and rating. A history that can't be read gives a beginner's.
func (h Host) Progress() learn.Progress {
	groups, _ := h.History.Groups(h.Player)
	return learn.ProgressOf(groups)
}
