package match

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
)

// The reasons to refuse a lesson, or something in one.
var (
	ErrNoLesson      = errors.New("no such lesson")
	ErrLessonChanged = errors.New("a lesson has its own game and rules")
	ErrNotInLesson   = errors.New("not in a lesson")
	ErrNotARow       = errors.New("not a row with blanks")
)

// An Attempt answers a lesson's exercise, or else goes on to the next.
type Attempt struct {
	Text string `json:"text"` // a choice, or marks to add to the notes
	Turn int    `json:"turn"` // as in a Guess
}

func (Attempt) isAction() {}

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
		return ErrNoLesson
	case s != Setup{Lesson: s.Lesson, Seed: s.Seed, Key: s.Key}:
		return ErrLessonChanged
	}
	p.Lesson = &play.Lesson{Name: l.Name}
	p.Challenge, err = s.challengeIn(l.Game)
	return err
}

func (lesson) begin(ctx context.Context, h Host, s Setup, p *play.Play) error {
	if s.Seed == nil && h.goOn(p, func(begun *play.Play) bool { return begun.Lesson != nil && begun.Lesson.Name == s.Lesson }) {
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
		return learn.Exercise{}, ErrNoLesson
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
	for _, note := range NotesOf(facts) {
		p.AddNote(note)
	}
}

func shownIn(p *play.Play) (shown Shown) {
	if p.Over() || json.Unmarshal(p.Lesson.Shown, &shown) != nil {
		return Shown{}
	}
	return shown
}

func (m *Match) attempt(ctx context.Context, a Attempt) (err error) {
	switch l := m.play.Lesson; {
	case l == nil:
		return ErrUnknownCommand
	case a.Turn > 0 && a.Turn <= l.Moves: // it has got through before
		return nil
	case a.Turn > l.Moves+1:
		return ErrMovedOn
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
	typed, err := marksOfKind(e.Asks(), m.play.Rules, text)
	if err != nil {
		return learn.Verdict{}, err
	}
	return Queued(ctx, m.host.Coaching, func(ctx context.Context) (learn.Verdict, error) {
		return e.JudgeMarks(ctx, append(typed, m.marks()...))
	})
}

// marksOfKind reads symbols, or for marks on positions, a row such as _4__.
func marksOfKind(kind logic.Kind, rules game.Rules, text string) (marks []logic.Fact, err error) {
	symbols := []rune(rules.Clean(text))
	if learn.HasPosition(kind) && len(symbols) > 0 && len(symbols) != rules.Length {
		return nil, ErrNotARow
	}
	for i, symbol := range symbols {
		mark := logic.Fact{Kind: kind, Symbol: string(symbol)}
		if learn.HasPosition(kind) {
			mark.Position = i + 1
		}
		switch {
		case strings.ContainsRune(rules.Alphabet, symbol):
			marks = append(marks, mark)
		case !strings.ContainsRune("_.。-+?*", symbol):
			return nil, &game.Error{Reason: game.ForeignSymbol, Symbol: symbol}
		}
	}
	return marks, nil
}

func (lesson) meaning(_ *Match, line Line) (Action, error) { return Attempt{Text: line.Text}, nil }

func (lesson) check(*Match, game.Code) (coach.Record, error) { return coach.Record{}, ErrNotInLesson }

func (lesson) ask(*Match, Command) (Question, error) { return Question{}, ErrNotInLesson }

func (lesson) reviewed(*Match) ([]coach.Record, error) { return nil, ErrNotInLesson }

func (lesson) events(m *Match, before *play.Play) []Event {
	isRetold := before.Lesson == nil
	if m.Over() || !isRetold && before.Lesson.Moves == m.play.Lesson.Moves {
		return nil
	}
	return []Event{Taught{IsNew: !isRetold && m.play.Lesson.AwaitsAnswer()}}
}

func (lesson) describe(m *Match, s *State) {
	l := m.play.Lesson
	s.Lesson = &LessonState{l.Name, l.Answers(), l.Right, l.AwaitsAnswer() && !m.Over(), l.Moves + 1, shownIn(&m.play)}
	s.Level = ""
	s.Secret = ""
	s.Worth = 0
	s.Guesses = l.Answers()
	s.known = s.Lesson.Turns
	s.commands = []Command{Help, Exit}
	s.again = Setup{Lesson: l.Name}
}

// Progress returns the player's lessons and rating. A history that can't be read gives a beginner's.
func (h Host) Progress() learn.Progress {
	groups, _ := h.History.Groups(h.Player)
	return learn.ProgressOf(groups)
}
