package match

import (
	"context"
	"errors"
	"slices"

	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
)

// ErrBadNote refuses a note on a foreign symbol or position, or with an unknown mark.
var ErrBadNote = errors.New("not a note")

// An Action is something that a player does: a [Line], a [Guess], a [Command], [Notes], a [Reply], an [Attempt], or taking an [Answer].
type Action interface{ isAction() }

// A Line is typed text, which is a guess or a command.
type Line struct {
	Text  string
	Fresh bool           // as in a Guess
	Bare  notation.Order // of the numbers in a typed clue
}

// A Guess is a try at the secret, as it was typed.
type Guess struct {
	Text  string `json:"guess"`
	Turn  int    `json:"turn"`  // if given, sending the guess again spends no other turn
	Fresh bool   `json:"fresh"` // refuse it if it is on the board already
	Rival bool   `json:"rival"` // with Turn: it is the second person's, in a duel of two
}

// Notes are marks to make, all at once.
type Notes []play.Note

func (Line) isAction()    {}
func (Guess) isAction()   {}
func (Command) isAction() {}
func (Notes) isAction()   {}
func (Reply) isAction()   {}
func (Answer) isAction()  {}

// Do carries out an action, and returns what came of it. A change is saved before
// it is told. A question to the coach gives [Asked], as the thinking may be done elsewhere.
func (m *Match) Do(ctx context.Context, action Action) (events []Event) {
	before := m.play
	event, err := m.dispatch(ctx, action)
	if fault := m.Unsaved(); fault != nil {
		events = append(events, Unsaved{fault})
	}
	if err != nil {
		event = Rejected{err}
	}
	if event != nil {
		events = append(events, event)
	}
	// Some of these may have been played in another window.
	events = append(events, m.kind().events(m, &before)...)
	if m.Over() && !before.Over() {
		events = append(events, Ended{})
	}
	return events
}

// DoAndWait is Do for a front end that can wait for the coach, and so gives no [Asked].
func (m *Match) DoAndWait(ctx context.Context, action Action) (events []Event) {
	for _, event := range m.Do(ctx, action) {
		if asked, ok := event.(Asked); ok {
			events = append(events, m.Do(ctx, asked.Answer(ctx))...)
		} else {
			events = append(events, event)
		}
	}
	return events
}

func (m *Match) dispatch(ctx context.Context, action Action) (Event, error) {
	switch action := action.(type) {
	case Line:
		meant, err := m.meaning(action)
		if err != nil {
			return nil, err
		}
		return m.dispatch(ctx, meant)
	case Reply:
		return nil, m.reply(ctx, action)
	case Guess:
		return nil, m.guess(ctx, action)
	case Attempt:
		return nil, m.attempt(ctx, action)
	case Command:
		return m.command(action)
	case typedMarks:
		event, err := m.command(Check)
		if asked, ok := event.(Asked); ok {
			asked.marks = action
			event = asked
		}
		return event, err
	case Notes:
		return nil, m.note(action)
	case Answer:
		return Answered{action}, m.accept(action)
	}
	return nil, ErrUnknownCommand
}

func (m *Match) meaning(line Line) (Action, error) {
	command, unknown := m.Parse(line.Text)
	if command != "" {
		return command, nil
	}
	if marks, err := m.parseMarks(line.Text); marks != nil || err != nil {
		return marks, err
	}
	action, err := m.kind().meaning(m, line)
	if _, isGuess := action.(Guess); isGuess {
		err = unknown
	}
	return action, err
}

func (m *Match) command(command Command) (Event, error) {
	switch {
	case command == Help:
		return HelpWanted{}, nil
	case command == Exit:
		return Leaving{}, nil
	case m.Over():
		return nil, errOver
	case command == GiveUp:
		return nil, m.change(func(p *play.Play) { p.GaveUp = true })
	case command == Tip:
		return m.command(m.State().Rung)
	case command.AsksCoach():
		question, err := m.kind().ask(m, command)
		return Asked{question}, err
	}
	return nil, ErrUnknownCommand
}

func (m *Match) note(notes Notes) error {
	notes = slices.Clone(notes)
	for i := range notes {
		notes[i].Symbol = m.play.Rules.Fold(notes[i].Symbol)
		if !m.play.CanNote(notes[i]) {
			return ErrBadNote
		}
	}
	return m.change(func(p *play.Play) {
		for _, note := range notes {
			p.AddNote(note)
		}
	})
}
