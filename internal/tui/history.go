package tui

import (
	"context"
	"slices"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A history lists the player's games, and reads more of them as the choice nears the end.
type history struct {
	list
	unfinished bool // only those are listed
	games      []match.State
	listed     match.Listed
	fault      error
}

// historyStretch is how many games are read at a time. It is more than a page shows.
const historyStretch = 50

func (a *app) openHistory() {
	h := &history{list: a.newList()}
	h.readMore()
	a.push(h)
}

// refresh keeps the choice on its game, which moves to the top if it was played on.
func (h *history) refresh() {
	key := h.games[h.chosen].Key
	h.games = nil
	h.readMore()
	h.chosen = max(slices.IndexFunc(h.games, func(s match.State) bool { return s.Key == key }), 0)
}

func (h *history) readMore() {
	listing := match.Listing{Unfinished: h.unfinished, Offset: len(h.games)}
	listing.Limit = max(h.chosen-len(h.games), 0) + historyStretch
	h.listed, h.fault = h.host.List(listing, func(s match.State) error {
		h.games = append(h.games, s)
		return nil
	})
}

func (h *history) switchListing() {
	*h = history{list: h.newList(), unfinished: !h.unfinished}
	h.readMore()
}

func (h *history) press(key string) {
	h.chosen = max(min(h.chosen+h.distance(key), len(h.games)-1), 0)
	if h.listed.More && h.chosen+tallestPage > len(h.games) {
		h.readMore()
	}
}

func (h *history) openChosen() {
	key := h.games[h.chosen].Key
	h.load(func(context.Context) (*match.Match, error) { return h.host.Open(key) }, func(b *board) {
		h.push(b)
		if !b.state.Over() {
			h.keep(b)
		}
	})
}

func (h *history) page() page {
	title := h.T("tui.history")
	other := h.T("tui.unfinished")
	none := h.T("ui.no_history")
	if h.unfinished {
		title += " · " + other
		other = h.T("tui.all_games")
		none = h.T("tui.none_unfinished")
	}

	items := make([]item, len(h.games))
	// No others can be in sight.
	for i := max(h.chosen-h.height, 0); i < min(h.chosen+h.height, len(items)); i++ {
		items[i] = h.item(i)
	}
	foot := slices.Concat(
		h.paragraphs(plain, only(len(items) == 0, none)),
		h.result(),
		h.complaint(h.fault),
		h.paragraphs(problem, h.Unreadable(h.listed.Unreadable)),
	)

	p := h.offer(title, [][]item{items}, foot)
	place := locale.Number(int64(h.chosen+1)) + " / " + locale.Number(int64(len(items)))
	p.status = muted.Render(only(len(items) > 0, place+only(h.listed.More, "+")))
	p.press = h.press
	p.keys = []binding{
		when(len(items) > 0, "enter", h.T("tui.open"), h.openChosen),
		{"tab", other, h.switchListing},
		{"esc|q", h.T("tui.back"), h.back},
		{"↑↓", h.T("tui.choose"), nil},
	}
	return p
}

// result gives that of the chosen game, if the rows have no room for results.
func (h *history) result() []string {
	if h.column >= wideColumn || len(h.games) == 0 {
		return nil
	}
	return []string{h.accent().Render(view.Capitalised(h.Heading(h.games[h.chosen]).Result))}
}

// item dims a finished game, so that the others stand out.
func (h *history) item(index int) item {
	const besideTitle = 44 // cells for the pointer, the date and the result
	s := h.games[index]
	heading := h.Heading(s)
	updated := s.Updated.In(h.host.Now().Location())

	text := updated.Format("01-02") + " " + heading.Title
	if h.column >= wideColumn {
		width := h.column - besideTitle
		title := ansi.Truncate(shortened(heading.Title, width), width, "…")
		text = updated.Format(time.DateOnly) + " " + pad(title, width) + " " + heading.Result
	}
	if s.Over() && index != h.chosen {
		text = muted.Render(text)
	}
	return item{detail: text, do: h.openChosen}
}
