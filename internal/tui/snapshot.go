package tui

import (
	"cmp"
	"context"
	"slices"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A snapshot is a match with its words. They are kept from one change to the next, as every frame needs them.
type snapshot struct {
	*app
	match   *match.Match
	state   match.State
	drawn   view.Board
	answers []view.Told
}

func (a *app) snapshotOf(m *match.Match) snapshot {
	s := m.Ending()
	b := a.Board(s)
	return snapshot{a, m, s, b, b.Answers}
}

// act plays on a copy of the match, so that the screen can be drawn meanwhile.
func (s *snapshot) act(action match.Action, then func(match.Outcome)) {
	next := s.match.Copy()
	var outcome match.Outcome
	do := func(ctx context.Context) (refusal, _ error) {
		outcome, refusal = next.Do(ctx, action)
		return refusal, nil
	}
	await(s.app, do, func(refusal error) {
		*s.match = *next
		s.refusal = cmp.Or(refusal, s.refusal)
		then(outcome)
	})
}

// ownGrid returns the grid of the player's side, without its notes.
func (s *snapshot) ownGrid() grid {
	rows := s.drawn.Sides[0].Rows
	return s.newGrid(s.NarratorOfGame(s.state), len(rows)).inSentences(rows)
}

// wholeGrid is ownGrid with every side.
func (s *snapshot) wholeGrid() grid {
	g := s.ownGrid()
	for _, rival := range s.drawn.Sides[1:] {
		g = g.beside(rival)
	}
	return g
}

// showAnswers shows all that the coach has said.
func (s *snapshot) showAnswers() {
	s.push(&pager{app: s.app, title: s.T("tui.answers_title"), lines: func() []string {
		if len(s.answers) == 0 {
			return s.paragraphs(plain, s.T("tui.no_answers"))
		}
		return s.answerLines(true)
	}})
}

// answerLines draws the coach's answers, the newest first, and perhaps the turns that each cites.
func (s *snapshot) answerLines(withTurns bool) (lines []string) {
	for i, answer := range slices.Backward(s.answers) {
		asked := " · " + s.T("word."+string(answer.Kind))
		heading := s.T("tui.after_turn", "n", answer.After) + asked
		switch {
		case s.drawn.Given:
			heading = s.T("tui.hint_number", "n", i+1)
		case answer.After == 0:
			heading = s.T("tui.at_start") + asked
		}
		lines = append(lines, muted.Render(heading))
		if withTurns {
			lines = append(lines, s.ownGrid().evidence(s.state.Known, answer.News()...)...)
		}
		lines = slices.Concat(lines, s.spoken(answer.Lines()...), blank(min(i, 1)))
	}
	return lines
}
