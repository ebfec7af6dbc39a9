package tui

import (
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A history lists the player's games, and reads more of them as the choice nears the end.
type history struct {
	*app
	unfinished bool // only those are listed
	games      []match.State
	more       bool
	unreadable int
	chosen     int
	list       scroller
	fault      error
}

// historyStretch is how many games are read at a time. It is more than a page shows.
const historyStretch = 50

func newHistory(a *app) *history {
	h := &history{app: a}
	h.refresh()
	return h
}

// refresh keeps the choice on its game, which moves to the top if it was played on.
func (h *history) refresh() {
	var key string
	if len(h.games) > 0 {
		key = h.games[h.chosen].Key
	}
	h.games = nil
	h.read(h.chosen + historyStretch)
	h.chosen = max(slices.IndexFunc(h.games, func(s match.State) bool { return s.Key == key }), 0)
}

func (h *history) read(games int) {
	listing := match.Listing{Unfinished: h.unfinished, Offset: len(h.games), Limit: games}
	listed, err := h.host.List(listing, func(s match.State) error {
		h.games = append(h.games, s)
		return nil
	})
	h.more = listed.More
	h.unreadable = listed.Unreadable
	h.fault = err
}

func (h *history) press(key string) {
	switch {
	case key == "esc":
		h.back()
	case key == "tab":
		*h = history{app: h.app, unfinished: !h.unfinished}
		h.refresh()
	case len(h.games) == 0:
	case key == "enter":
		h.fault = h.openChosen()
	default:
		h.chosen = min(max(h.chosen+h.list.distance(key), 0), len(h.games)-1)
		if h.more && h.chosen+tallestPage > len(h.games) {
			h.read(historyStretch)
		}
	}
}

func (h *history) openChosen() error {
	m, err := h.host.Open(h.games[h.chosen].Key)
	switch {
	case err != nil:
	case m.Over():
		h.show(m)
	default:
		h.open(m)
	}
	return err
}

func (h *history) click(row int) {
	if at := row + h.list.offset; row >= 0 && row < h.list.rows && at < len(h.games) {
		h.chosen = at
		h.press("enter")
	}
}

func (h *history) typed(text string) {
	if game.Fold(text) == "Q" {
		h.back()
	}
}

func (h *history) page() page {
	p := page{title: h.T("tui.history"), body: h.body, isList: true, click: h.click}
	other := h.T("tui.unfinished")
	if h.unfinished {
		p.title += " · " + other
		other = h.T("tui.all_games")
	}
	if len(h.games) > 0 {
		place := locale.Number(int64(h.chosen+1)) + " / " + locale.Number(int64(len(h.games)))
		if h.more {
			place += "+"
		}
		p.status = muted.Render(place)
	}
	p.keys = []keyHelp{{"enter", h.T("tui.open")}, {"tab", other}, {"esc", h.T("tui.back")}, {"↑↓", h.T("tui.choose")}}
	return p
}

func (h *history) body(rows int) []string {
	warnings := append(h.complaint(h.fault), h.paragraphs(problem, h.Unreadable(h.unreadable))...)
	switch {
	case len(h.games) == 0 && h.unfinished:
		return slices.Concat(h.paragraphs(plain, h.T("tui.none_unfinished")), warnings)
	case len(h.games) == 0:
		return slices.Concat(h.paragraphs(plain, h.T("ui.no_history")), warnings)
	}
	free := space(rows - 2)
	foot := free.take(warnings)
	if h.column() < wideColumn { // the rows have no room for results
		foot = append(foot, free.take([]string{h.accent().Render(view.Capitalised(h.Heading(h.games[h.chosen]).Result))})...)
	}
	lines := make([]string, len(h.games))
	for i := max(h.chosen-rows, 0); i < min(h.chosen+rows, len(lines)); i++ { // no others can be in sight
		lines[i] = h.line(h.games[i], i == h.chosen)
	}
	return slices.Concat(h.list.following(h.chosen, lines, rows-len(foot), h.T("tui.more")), foot)
}

// line dims a finished game, so that the others stand out.
func (h *history) line(s match.State, chosen bool) string {
	const besideTitle = 44 // cells for the pointer, the date and the result
	pointer, style := h.pointer(chosen)
	if s.Over() && !chosen {
		style = muted
	}
	heading := h.Heading(s)
	updated := s.Updated.In(h.host.Now().Location())
	if h.column() < wideColumn {
		return pointer + style.Render(updated.Format("01-02")+" "+heading.Title)
	}
	titleWidth := h.column() - besideTitle
	title := ansi.Truncate(shortened(heading.Title, titleWidth), titleWidth, "…")
	return pointer + style.Render(updated.Format(time.DateOnly)+" "+pad(title, titleWidth)+" "+heading.Result)
}
