package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (b *board) page() page {
	if b.drawn.Ending != nil {
		return b.endingPage()
	}
	p := page{title: b.drawn.Title, hasRefusal: true, body: b.body}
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
	const leastWidth, widestPage = 96, 124
	const leastTurns, leastAside, gap = 48, 40, 3
	whole := min(b.width-margins, widestPage)
	turns := widestColumn
	if b.drawn.OwnRows() {
		turns = max(b.ownGrid().turnWidth(), leastTurns)
	}
	hasRoom := b.roomy() && b.width >= leastWidth && whole-turns >= leastAside
	b.hasAside = hasRoom && b.drawn.Notes != nil && b.drawn.Teaching == nil
	if !b.hasAside {
		return
	}

	p.width = whole
	p.body = func(rows int) []string {
		left := b.within(turns, func() []string { return b.body(rows) })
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
	notes := b.table(b.grid(), rows*2/3-2)
	title := func(key string) []string { return []string{"", strong.Render(b.T(key))} }
	return b.abridged(slices.Concat(title("tui.notes_title"), notes, title("tui.coach_title"), said), rows)
}

// abridged returns the lines that fit, and says how to read the rest.
func (b *board) abridged(lines []string, rows int) []string {
	return cut(lines, rows, b.T("tui.read_on", "key", answersKey.in(b.state.Rules)))
}

// body gives its rows first to the entry and the newest or cited turns, then to the message, the notes and older turns.
func (b *board) body(rows int) []string {
	const usualMessage, usualTurns = 2, 3
	g := b.grid()
	names, lines := b.sides(g)
	cited := min(len(g.cited.turns), rows/3)
	needed := min(len(lines), 1+max(cited, 1))
	wanted := min(len(lines), 1+usualTurns)
	if b.drawn.Given { // every clue is needed
		wanted = len(lines)
	}

	var open, strip, positions, notice []string
	if g.marks != nil && !b.hasAside {
		strip = b.strip(g, b.notes.position)
		positions = g.positionNotes()
	}
	if b.drawn.Ladder != nil && len(b.state.Known) > 0 && !b.hasAside {
		notice = b.paragraphs(muted, b.drawn.Ladder.Notice)
	}
	if b.notes.open {
		open, strip = strip, nil
	}

	free := space(rows)
	turnRows := free.reserve(needed)
	names = free.take(names)
	open = free.take(open)
	message := free.take(b.message(g, int(free)))
	turnRows += free.reserve(wanted - turnRows)
	heading := b.heading(&free)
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

// heading returns what goes above given turns. The legend leaves a row for the notes.
func (b *board) heading(free *space) []string {
	if !b.drawn.Given {
		return nil
	}
	lines := free.takeWhole(b.paragraphs(plain, b.drawn.Goal))
	if legend := b.paragraphs(muted, b.drawn.Legend); len(legend) < int(*free) {
		lines = append(lines, free.take(legend)...)
	}
	return lines
}

// misses lists the answers that have been tried.
func (b *board) misses() []string {
	if len(b.drawn.Misses) == 0 {
		return nil
	}
	items := []string{muted.Render(b.T("tui.tried"))}
	for _, miss := range b.drawn.Misses {
		items = append(items, string(miss.Guess))
	}
	return flow(items, "  ", b.column)
}

// message returns the one thing that the player most needs to read now, in at most so many rows.
func (b *board) message(g grid, rows int) []string {
	d := b.drawn
	if d.Ending != nil {
		return append(b.outcome(), b.paragraphs(muted, d.Ending.Invitation)...)
	}
	typing := b.aboutTyping(g)
	advice := b.advice()
	asked := b.paragraphs(b.lit(), d.Prompt.Text)
	switch {
	case d.Teaching != nil:
		return b.abridged(b.teaching(typing), max(rows-len(b.state.Known)+1, 2))
	case typing != nil:
		return typing
	case b.thinking != nil && !b.hasAside:
		return b.paragraphs(muted, b.T("ui.thinking"))
	case len(advice) > 0 && !b.hasAside:
		return b.abridged(append(asked, b.spoken(advice[0].Lines()...)...), rows)
	case len(d.Misses) > 0:
		return b.paragraphs(problem, d.Misses[len(d.Misses)-1].Text)
	case len(b.state.Known) == 0:
		first := b.paragraphs(b.lit(), b.Sentences(append(d.Intro, d.Prompt.Text)...))
		return slices.Concat(first, b.paragraphs(plain, d.Goal), b.paragraphs(muted, g.style.Legend()))
	}
	return append(asked, b.paragraphs(muted, d.Prompt.How)...)
}

// aboutTyping returns what there is to say of the last key, or of the entry so far.
func (b *board) aboutTyping(g grid) []string {
	typed := b.entry.text()
	command := b.match.Parse(typed)
	switch does := b.drawn.Command(command).Does; {
	case b.refusal != nil:
		return g.refused(b.refusal)
	case b.notes.position > 0:
		return b.paragraphs(muted, b.T("tui.notes_at", "n", b.notes.position))
	case b.notes.open:
		return b.paragraphs(muted, b.T("tui.notes_how"))
	case b.entry.recalled > 0:
		return b.paragraphs(muted, b.T("tui.recalled", "n", b.entry.recalled))
	case does != "":
		return b.paragraphs(b.accent(), b.T("tui.enter_to", "action", does))
	case typed == "", b.typingLine(), match.StartsCommand(typed):
		return nil
	}
	return g.refused(b.match.Check(match.Guess{Text: typed, Fresh: true}))
}

// teaching draws what a lesson says of its rows, and what it asks. A refusal takes the place of how to answer.
func (b *board) teaching(aboutTyping []string) []string {
	t := b.drawn.Teaching
	verdict := b.good().Bold(true)
	if t.Wrong {
		verdict = problem
	}
	if aboutTyping == nil {
		aboutTyping = b.paragraphs(muted, b.drawn.Prompt.How)
	}
	return slices.Concat(
		b.paragraphs(plain, t.Known),
		b.paragraphs(verdict, t.Verdict),
		b.spoken(view.StepLines(t.Steps...)...),
		b.paragraphs(b.lit(), b.drawn.Prompt.Text),
		aboutTyping,
	)
}
