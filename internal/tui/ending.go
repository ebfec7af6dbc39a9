package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// An ending is a finished game.
type ending struct {
	*app
	match *match.Match
	state match.State
	turns scroller
	fault error
}

func newEnding(a *app, m *match.Match) *ending {
	return &ending{app: a, match: m, state: m.Ending()}
}

func (e *ending) press(key string) {
	e.turns.scrollUp(key)
	if key == "esc" {
		e.back()
	}
}

func (e *ending) typed(text string) {
	s := e.state
	switch key := game.Fold(text); {
	case key == "R":
		e.push(newReview(e.app, e.match))
	case key == "N":
		e.fault = e.start(s.Again())
	case key == "A" && s.Challenge:
		e.fault = e.start(match.Setup{ID: &s.ID, Hard: s.Hard})
	case key == "C":
		e.share(e.Share(s) + "\n" + e.Invitation(s))
	case key == answersKey.sign:
		e.push(newAnswers(e.app, e.match))
	case key == "Q":
		e.quit()
	case key == helpKey.sign:
		e.push(newHelp(e.app, s))
	}
}

func (e *ending) page() page {
	keys := []keyHelp{{"n", e.T("ui.again")}, {"r", e.T("ui.review")}, {"c", e.T("tui.share")}}
	if e.state.Challenge {
		keys = append(keys, keyHelp{"a", e.T("tui.replay")})
	}
	keys = append(keys, keyHelp{"esc", e.T("tui.back")}, keyHelp{"q", e.T("tui.leave")})
	if e.state.Assisted {
		keys = append(keys, keyHelp{answersKey.sign, e.T("tui.answers")})
	}
	return page{title: e.Title(e.state), keys: keys, body: e.body}
}

// body keeps the last turns in sight, with the outcome under them where the row was.
func (e *ending) body(rows int) []string {
	s := e.state
	style := strong
	if s.Result == game.Won {
		style = e.good().Bold(true)
	}
	turns := e.gridOf(s).turns(s.Turns)
	free := space(rows - 1)
	outcome := free.take(slices.Concat(e.complaint(e.fault), e.paragraphs(style, e.Outcome(s))))
	if streak := e.Streak(s); streak != "" {
		outcome = append(outcome, free.take(e.paragraphs(plain, streak))...)
	}
	below := free.take(e.gap())
	if s.ID != "" {
		outcome = append(outcome, free.takeWhole(e.paragraphs(muted, e.Invitation(s)), min(len(turns), 3))...)
	}
	above := free.takeWhole(e.gap(), len(turns)-1)
	turnRows := max(int(free)+1, 1)
	return slices.Concat(above, airy(e.turns.fromBottom(turns, turnRows), turnRows), below, outcome)
}

// share asks the terminal to copy a text. Many ignore that, and none says so, so the text is shown as well.
func (a *app) share(text string) {
	text = strings.TrimSpace(text)
	a.send(tea.SetClipboard(text))
	a.push(&pager{app: a, title: a.T("tui.share"), lines: func() []string {
		return slices.Concat(a.paragraphs(muted, a.T("tui.copy_asked")), blank(1), a.paragraphs(plain, text))
	}})
}
