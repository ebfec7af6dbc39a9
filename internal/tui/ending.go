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
	scroller
	match  *match.Match
	status string
}

func (e *ending) press(key string) {
	if e.scroll(key, 1); key == "esc" {
		e.back()
	}
}

func (e *ending) typed(text string) {
	switch game.Fold(text) {
	case "R":
		e.push(newReview(e.app, e.match))
	case "N":
		if err := e.start(e.match.State().Again()); err != nil {
			e.status = e.Error(err)
		}
	case "C":
		e.send(tea.SetClipboard(e.Share(e.match.State())))
		e.status = e.T("tui.copied")
	case "Q":
		e.quit()
	case "?":
		e.push(newHelp(e.app, e.match.State()))
	}
}

func (e *ending) page() page {
	s := e.match.State()
	keys := []string{"n", e.T("ui.again"), "r", e.T("ui.review"), "c", e.T("tui.copy"), "esc", e.T("tui.menu"), "q", e.T("tui.leave")}
	return page{title: e.Title(s), status: e.status, keys: keys, body: func(rows int) []string {
		return e.fromTop(e.lines(s, rows), rows, e.T("tui.more"))
	}}
}

func (e *ending) lines(s match.State, rows int) []string {
	style := strong
	if s.Result == game.Won {
		style = good.Bold(true)
	}
	head := e.paragraphs(style, e.Outcome(s))
	if s.ID != "" {
		head = append(head, e.paragraphs(plain, e.Invitation(s))...)
	}
	if e.roomy() {
		head = slices.Concat([]string{""}, head, []string{""})
	}
	turns := e.newGrid(e.StyleOf(s), len(s.Turns), nil).turns(s.Turns)
	share := e.paragraphs(plain, strings.Split(e.Share(s), "\n")...)
	if len(head)+len(turns)+1+len(share) > rows { // the turns have been seen already
		turns, share = share, turns
	}
	return slices.Concat(head, turns, []string{""}, share)
}
