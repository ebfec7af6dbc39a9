package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// An item is a row of a list. No key is a letter of "exit", so that typing it leaves from here too.
type item struct {
	key, label, detail string
	do                 func()
}

// A list is where the player is among some items.
type list struct {
	*app
	scroller
	chosen int
	clicks map[int]func() // on the rows as they were last drawn
}

func (a *app) newList() list { return list{app: a, clicks: map[int]func(){}} }

// offer returns a page of items, with a blank line before each group if there is room, and some lines below them.
func (l *list) offer(title string, groups [][]item, foot []string) page {
	items := slices.Concat(groups...)
	p := page{title: title, clicks: l.clicks}
	p.body = func(rows int) []string { return l.body(rows, groups, foot) }
	p.press = func(key string) { l.move(key, len(items)) }
	for i, it := range items {
		p.keys = append(p.keys, when(it.key != "", it.key, "", l.choose(i, it)))
	}
	return p
}

func (l *list) move(key string, items int) {
	l.chosen = around(l.chosen+vertical[key]+map[string]int{"tab": 1, "shift+tab": -1}[key], items)
}

func (l *list) choose(index int, it item) func() {
	return func() {
		l.chosen = index
		it.do()
	}
}

func (l *list) body(rows int, groups [][]item, foot []string) (lines []string) {
	items := slices.Concat(groups...)
	free := space(rows - 2)
	foot = free.take(foot)
	rows -= len(foot)
	hasGaps := rows >= len(items)+len(groups)+min(len(foot), 1)

	// The choice keeps clear of the last row, which may only say that there is more.
	l.offset = min(max(l.offset, l.chosen+2-rows), l.chosen)
	l.fit(len(items), rows)
	hasMore := l.offset+rows < len(items)
	if hasMore && rows > 1 {
		rows--
		foot = slices.Insert(foot, 0, muted.Render("↓ "+l.T("tui.more")))
	}

	clear(l.clicks)
	width := labelWidth(items)
	index := 0
	for _, group := range groups {
		if hasGaps && len(group) > 0 {
			lines = append(lines, "")
		}
		for _, it := range group {
			if l.offset <= index && len(lines) < rows {
				l.clicks[len(lines)] = l.choose(index, it)
				lines = append(lines, l.line(it, index == l.chosen, width))
			}
			index++
		}
	}
	return slices.Concat(lines, blank(min(rows-len(lines), 1)), foot)
}

func labelWidth(items []item) (width int) {
	for _, it := range items {
		width = max(width, ansi.StringWidth(it.label))
	}
	return width
}

// line mutes the detail of an item that has a key, as that is only a remark.
func (l *list) line(it item, chosen bool, labelWidth int) string {
	pointer, style := "  ", plain
	if chosen {
		pointer, style = l.lit().Render("› "), l.lit()
	}
	if it.key == "" {
		return pointer + style.Render(pad(it.label, labelWidth)+it.detail)
	}
	line := pointer + strong.Render(it.key) + "  " + style.Render(pad(it.label, labelWidth+2))
	return line + muted.Render(shortened(it.detail, l.column-ansi.StringWidth(line)))
}
