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
	match    *match.Match
	state    match.State
	turns    scroller
	solution func() []string // nil but for a puzzle
	fault    error
}

func newEnding(a *app, m *match.Match) *ending {
	e := &ending{app: a, match: m, state: m.Ending()}
	if e.state.PuzzleState != nil {
		e.solve()
	}
	return e
}

func (e *ending) press(key string) {
	switch {
	case key == "esc":
		e.back()
	case e.solution != nil:
		e.turns.scrollDown(key)
	default:
		e.turns.scrollUp(key)
	}
}

func (e *ending) typed(text string) {
	s := e.state
	switch key := game.Fold(text); {
	case key == "R" && e.solution == nil:
		e.push(newReview(e.app, e.match))
	case key == "N":
		e.fault = e.start(s.Again())
	case key == "S" && s.Duel != nil:
		e.askSecrets(e.T("tui.rematch"), s.Again(), s.Rules)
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
	s := e.state
	p := page{title: e.Title(s), body: e.body}
	review := keyHelp{"r", e.T("ui.review")}
	switch {
	case e.solution != nil:
		p.body = e.puzzleBody
		p.keys = []keyHelp{{"n", e.T("tui.next_puzzle")}, {"↑↓", e.T("tui.scroll")}}
	case s.Duel != nil:
		p.keys = []keyHelp{{"n", e.T("tui.rematch")}, {"s", e.T("tui.rematch_typed")}, review}
	default:
		p.keys = []keyHelp{{"n", e.T("ui.again")}, review}
	}
	if s.Challenge {
		p.keys = append(p.keys, keyHelp{"a", e.T("tui.replay")})
	}
	p.keys = append(p.keys, keyHelp{"c", e.T("tui.share")}, keyHelp{"esc", e.T("tui.back")}, keyHelp{"q", e.T("tui.leave")})
	if s.Assisted {
		p.keys = append(p.keys, keyHelp{answersKey.sign, e.T("tui.answers")})
	}
	return p
}

// outcome says how the game ended, and where that leaves the streak or the running score.
func (e *ending) outcome() []string {
	s := e.state
	style := strong
	if s.Result == game.Won || twoPeople(s) {
		style = e.good().Bold(true)
	}
	lines := slices.Concat(e.complaint(e.fault), e.paragraphs(style, e.Outcome(s)))
	standing := e.Streak(s)
	if s.Duel != nil {
		standing = e.Series(s)
	}
	if standing == "" {
		return lines
	}
	return append(lines, e.paragraphs(plain, standing)...)
}

// body keeps the last turns in sight, with the outcome under them where the row was.
func (e *ending) body(rows int) []string {
	s := e.state
	g := e.boardsOf(s)
	turns := g.turns(s.Turns)
	free := space(rows - 1)
	sides := free.take(g.sides(s))
	outcome := free.take(e.outcome())
	below := free.take(e.gap())
	if s.ID != "" {
		outcome = append(outcome, free.takeWhole(e.paragraphs(muted, e.Invitation(s)), min(len(turns), 3))...)
	}
	above := free.takeWhole(e.gap(), len(turns)-1)
	turnRows := max(int(free)+1, 1)
	return slices.Concat(above, sides, airy(e.turns.fromBottom(turns, turnRows), turnRows), below, outcome)
}

// share asks the terminal to copy a text. Many ignore that, and none says so, so the text is shown as well.
func (a *app) share(text string) {
	text = strings.TrimSpace(text)
	a.send(tea.SetClipboard(text))
	a.push(&pager{app: a, title: a.T("tui.share"), lines: func() []string {
		return slices.Concat(a.paragraphs(muted, a.T("tui.copy_asked")), blank(1), a.paragraphs(plain, text))
	}})
}
