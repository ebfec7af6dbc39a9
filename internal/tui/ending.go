package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// An ending is a finished game.
type ending struct {
	snapshot
	turns    scroller
	solution func() []string // of given rows
}

var nextKeys = map[string]string{"again": "n", "typed": "s", "replay": "a"}

func newEnding(a *app, m *match.Match) *ending {
	e := &ending{snapshot: a.snapshotOf(m)}
	if e.drawn.Given {
		e.solution = e.eventually(e.solve)
	}
	return e
}

func (e *ending) solve(ctx context.Context) (func() []string, error) {
	steps, err := e.match.Solution(ctx)
	return func() []string {
		return e.ownGrid().explanation(e.state.Known, e.NarratorOfGame(e.state).Explained(steps))
	}, err
}

func (e *ending) press(key string) {
	switch {
	case key == "esc":
		e.back()
	case e.drawn.Given:
		e.turns.scrollDown(key)
	default:
		e.turns.scrollUp(key)
	}
}

func (e *ending) typed(text string) {
	end := e.drawn.Ending
	key := strings.ToLower(game.Fold(text))
	for _, next := range end.Next {
		if key == nextKeys[next.Name] {
			e.askSecrets(next.Label, next.Setup, e.state.Rules, next.Hides)
		}
	}
	switch {
	case key == "r" && end.Review != "":
		await(e.app, e.match.Review, e.showReview)
	case key == "f" && end.Retraction != "":
		e.push(e.retraction())
	case key == "c":
		e.share(end.Share + "\n" + end.Invitation)
	case key == answersKey.sign:
		e.showAnswers()
	case key == "q":
		e.quit()
	case key == helpKey.sign:
		e.push(newHelp(e.app, e.state))
	}
}

// retraction asks for the true clue of the rival's last guess.
func (e *ending) retraction() *prompt {
	rows := e.drawn.Sides[1].Rows
	p := &prompt{app: e.app, title: e.drawn.Title, question: e.T("duel.ask", "guess", rows[len(rows)-1].Guess)}
	p.submit = func(clue string) {
		line := match.Line{Text: "fix " + strconv.Itoa(len(rows)) + " " + clue, Bare: e.NarratorOfGame(e.state).Bare()}
		e.act(line, func(match.Outcome) {
			if e.refusal == nil {
				e.open(e.match)
			}
		})
	}
	return p
}

func (e *ending) page() page {
	end := e.drawn.Ending
	keys := []keyHelp{when(end.Retraction != "", "f", e.T("tui.retract"))}
	for _, next := range end.Next {
		keys = append(keys, keyHelp{nextKeys[next.Name], next.Label})
	}
	keys = append(keys,
		when(end.Review != "", "r", e.T("ui.review")),
		when(e.drawn.Given, "↑↓", e.T("tui.scroll")),
		keyHelp{"c", e.T("tui.share")}, keyHelp{"esc", e.T("tui.back")}, keyHelp{"q", e.T("tui.leave")},
		when(e.state.Assisted, answersKey.sign, e.T("tui.answers")))
	return page{title: e.drawn.Title, keys: keys, body: e.body}
}

// outcome says how the game ended, and where that leaves the streak or the running score.
func (e *ending) outcome() []string {
	end := e.drawn.Ending
	style := strong
	if end.Celebrate {
		style = e.good().Bold(true)
	}
	return append(e.paragraphs(style, end.Outcome), e.paragraphs(plain, end.Standing)...)
}

// body keeps the last turns in sight, with the outcome under them where the row was.
func (e *ending) body(rows int) []string {
	g := e.wholeGrid()
	turns := g.turns(e.state.Known)
	invitation := e.paragraphs(muted, e.drawn.Ending.Invitation)
	if e.drawn.Given { // read from the top, as the whole solution follows
		solution := append(e.paragraphs(strong, e.T("puzzle.solution")), e.solution()...)
		lines := slices.Concat(e.gap(), e.outcome(), e.gap(), turns, blank(1), solution, blank(1), invitation)
		return e.turns.fromTop(lines, rows, e.T("tui.more"))
	}
	free := space(rows - 1)
	names := free.take(g.names(e.drawn.Sides))
	outcome := free.take(e.outcome())
	below := free.take(e.gap())
	outcome = append(outcome, free.takeWhole(invitation, min(len(turns), 3))...)
	above := free.takeWhole(e.gap(), len(turns)-1)
	turnRows := max(int(free)+1, 1)
	return slices.Concat(above, names, airy(e.turns.fromBottom(turns, turnRows), turnRows), below, outcome)
}

// share asks the terminal to copy a text. Many ignore that, and none says so, so the text is shown as well.
func (a *app) share(text string) {
	text = strings.TrimSpace(text)
	a.send(tea.SetClipboard(text))
	a.push(&pager{app: a, title: a.T("tui.share"), lines: func() []string {
		return slices.Concat(a.paragraphs(muted, a.T("tui.copy_asked")), blank(1), a.paragraphs(plain, text))
	}})
}
