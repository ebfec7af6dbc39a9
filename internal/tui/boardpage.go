package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

func (b *board) page() page {
	if b.drawn.Ending != nil {
		return b.endingPage()
	}
	p := page{title: b.drawn.Title, hasRefusal: true, body: b.narrowBody}
	p.status = strings.Join(b.drawn.Status, muted.Render(" · "))
	if ansi.StringWidth(p.status) > b.column*2/3 {
		p.status = b.drawn.Status[0]
	}
	if b.notes.open {
		p.keys = b.notesKeys()
		p.press = b.moveInNotes
		p.typed = b.mark
	} else {
		p.keys = b.keys()
		p.press = b.press
		p.typed = b.typed
		p.hasField = true
		p.midLine = b.typingLine() && b.entry.text() != ""
	}
	b.widen(&p)
	return p
}

// widen puts the notes and the coach beside the turns, if the terminal has room for that.
func (b *board) widen(p *page) {
	const leastWidth, widestPage, leastTurns, leastAside, gap = 96, 124, 48, 40, 3
	whole := min(b.width-margins, widestPage)
	turns := widestColumn
	if b.drawn.OwnRows() {
		turns = max(b.ownGrid().turnWidth(), leastTurns)
	}
	hasRoom := b.roomy() && b.width >= leastWidth && whole-turns >= leastAside
	if !hasRoom || b.drawn.Notes == nil || b.drawn.Teaching != nil {
		return
	}

	p.width = whole
	p.body = func(rows int) []string {
		left := b.within(turns, func() []string { return b.body(rows, true) })
		right := b.within(whole-turns-gap, func() []string { return b.aside(rows) })
		return beside(left, turns+gap, right)
	}
}

func (b *board) aside(rows int) []string {
	said := b.answerLines(false)
	switch {
	case b.thinking != nil:
		said = b.paragraphs(muted, b.T("ui.thinking"))
	case len(said) == 0:
		said = b.paragraphs(muted, b.T("tui.coach_idle", "key", tipKey.in(b.state.Rules)))
	}
	notes := b.notes.table(b.grid(), rows*2/3-2)
	title := func(key string) []string { return []string{"", strong.Render(b.T(key))} }
	return b.abridged(slices.Concat(title("tui.notes_title"), notes, title("tui.coach_title"), said), rows)
}

// abridged returns the lines that fit, and says how to read the rest.
func (b *board) abridged(lines []string, rows int) []string {
	return cut(lines, rows, b.T("tui.read_on", "key", answersKey.in(b.state.Rules)))
}

func (b *board) narrowBody(rows int) []string { return b.body(rows, false) }

// body gives its rows first to the entry and the newest or cited turns, then to the message, the notes and older turns.
func (b *board) body(rows int, hasAside bool) []string {
	const usualMessage, usualTurns = 2, 3
	g := b.grid()
	names, lines := b.sides(g)
	wanted := min(len(lines), 1+usualTurns)
	if b.drawn.Given { // every clue is needed
		wanted = len(lines)
	}

	var open, strip, positions, notice []string
	if g.marks != nil && !hasAside {
		strip = b.notes.strip(g, b.notes.position, g.stripLabel(b.notes.position))
		positions = g.positionNotes()
	}
	if b.drawn.Ladder != nil && len(b.state.Known) > 0 && !hasAside {
		notice = b.paragraphs(muted, b.drawn.Ladder.Notice)
	}
	if b.notes.open {
		open, strip = strip, nil
	}

	free := space(rows)
	turnRows := free.reserve(min(len(lines), 1+max(1, min(len(g.cited.turns), rows/3))))
	names = free.take(names)
	open = free.take(open)
	message := free.take(b.message(g, int(free), hasAside))
	turnRows += free.reserve(wanted - turnRows)
	heading := free.takeWhole(b.heading()...)
	foot := append(open, free.takeWhole(strip, positions, b.misses())...)
	foot = append(free.takeWhole(notice), foot...)
	if heading != nil {
		heading = append(heading, free.takeWhole(b.gap())...)
	}
	if b.roomy() {
		// Room for a message is kept, so that the turns don't jump when one comes.
		message = append(message, free.takeWhole(blank(usualMessage-len(message)))...)
	}
	below := free.takeWhole(b.gap())
	turnRows += free.reserve(len(lines) - turnRows)
	above := free.takeWhole(b.gap())

	lines = airy(b.inSight(lines, g.cited, turnRows), turnRows+int(free))
	lines = slices.Concat(above, heading, names, lines, below, message)
	return slices.Concat(lines, blank(rows-len(lines)-len(foot)), foot)
}

// inSight returns the lines that fit. Unless they are scrolled, those are the newest turns, though cited ones go before them.
func (b *board) inSight(lines []string, cited citation, rows int) (kept []string) {
	if len(lines) <= rows || rows < 2 {
		return lines[len(lines)-min(len(lines), rows):]
	}
	turns, last := lines[:len(lines)-1], lines[len(lines)-1]
	if shown := b.fromBottom(turns, rows-1); b.offset > 0 {
		return append(shown, last)
	}
	spare := len(lines) - rows
	for i, line := range turns {
		if spare > 0 && !slices.Contains(cited.turns, i+1) {
			spare--
		} else {
			kept = append(kept, line)
		}
	}
	return append(kept[:rows-1], last)
}

// airy puts a blank line between rows of tiles, if there is room for all.
func airy(lines []string, rows int) []string {
	if 2*len(lines)-1 > rows || len(lines) == 0 {
		return lines
	}
	return strings.Split(strings.Join(lines, "\n\n"), "\n")
}
