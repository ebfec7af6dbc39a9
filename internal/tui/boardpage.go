package tui

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (b *board) page() page {
	p := page{title: b.drawn.Title, keys: b.keys(), hasRefusal: true, aside: b.aside, bodyWidth: b.besideTurns()}
	p.status = strings.Join(b.drawn.Status, muted.Render(" · "))
	if ansi.StringWidth(p.status) > b.column()*2/3 {
		p.status = b.drawn.Status[0]
	}
	if !b.notes.open {
		p.cursor = &tea.Position{}
	}
	p.body = func(rows int) []string { return b.body(rows, p.cursor) }
	return p
}

func (b *board) keys() []keyHelp {
	if b.notes.open {
		return []keyHelp{{"tab", b.T("tui.done")}, {"↑↓", b.T("tui.by_position")}, {"←→", b.T("tui.choose")}, {"space", b.T("tui.mark")}}
	}
	rules := b.state.Rules
	hinted := b.hinted()
	guessing := !b.typingLine()
	notes := cmp.Or(b.drawn.Notes, new(view.Notes))
	rung := cmp.Or(b.drawn.Ladder, new(view.Ladder)).Label
	return []keyHelp{
		when(guessing && hinted != "" && b.row.text() != string(hinted), "→", b.T("ui.use_hint", "guess", hinted)),
		when(b.drawn.Prompt.Wants == view.WantsOnward, "enter", b.T("ui.go_on")),
		when(b.drawn.Correctable(), "fix N", b.T("tui.fix")),
		when(len(notes.Deduced) > 0, noteKey.in(rules), b.T("tui.note_facts")),
		when(len(notes.CrossOut) > 0, crossOutKey.in(rules), b.T("tui.cross_out")),
		{helpKey.in(rules), b.T("tui.does_help")},
		when(rung != "", tipKey.in(rules), strings.ToLower(rung)),
		when(rung != "" && b.hasMarks(), checkKey.in(rules), b.T("word.check")),
		when(b.drawn.Command(match.Left).Name != "", leftKey.in(rules), b.T("tui.does_left")),
		when(b.drawn.Notes != nil, "tab", b.T("tui.notes")),
		when(b.drawn.Given && len(b.drawn.Sides[0].Rows) > b.height/2, "↑↓", b.T("tui.scroll")),
		{"esc", b.T("tui.back")},
		{match.Typed("exit", rules), b.T("tui.leave")},
		when(len(b.answers) > 0, answersKey.in(rules), b.T("tui.answers")),
		when(guessing && len(b.recallable()) > 0, "↑", b.T("tui.recall")),
	}
}

// abridged returns the lines that fit, and says how to read the rest.
func (b *board) abridged(lines []string, rows int) []string {
	return cut(lines, rows, b.T("tui.read_on", "key", answersKey.in(b.state.Rules)))
}

// hasAside reports whether the body is being drawn beside the notes and the coach.
func (b *board) hasAside() bool { return b.drawnWidth > 0 }

// message returns the one thing that the player most needs to read now, in at most so many rows.
func (b *board) message(g grid, rows int) []string {
	if t := b.drawn.Teaching; t != nil {
		room := max(rows-len(b.drawn.Sides[0].Rows)+1, 2)
		return b.abridged(b.teaching(t, b.aboutTyping(g)), room)
	}
	if lines := b.aboutTyping(g); lines != nil {
		return lines
	}
	d := b.drawn
	advice := b.advice()
	asked := b.paragraphs(b.accent().Bold(true), d.Prompt.Text)
	switch {
	case b.thinking != nil && !b.hasAside():
		return b.paragraphs(muted, b.T("ui.thinking"))
	case len(advice) > 0 && !b.hasAside():
		return b.abridged(append(asked, b.spoken(advice[0].Lines()...)...), rows)
	case len(d.Misses) > 0:
		return b.paragraphs(problem, d.Misses[len(d.Misses)-1].Text)
	case len(d.Sides[0].Rows) == 0:
		first := b.paragraphs(b.accent().Bold(true), b.Sentences(append(d.Intro, d.Prompt.Text)...))
		return slices.Concat(first, b.paragraphs(plain, d.Goal), b.paragraphs(muted, g.style.Legend()))
	}
	return append(asked, b.paragraphs(muted, d.Prompt.How)...)
}

// aboutTyping returns what there is to say of the last key, or of the row so far.
func (b *board) aboutTyping(g grid) []string {
	typed := b.typedText()
	command := b.match.Parse(typed)
	var fault error
	if typed != "" && !b.typingLine() && !match.StartsCommand(typed) {
		fault = b.match.Check(match.Guess{Text: typed, Fresh: true})
	}
	switch does := b.drawn.Command(command).Does; {
	case b.refusal != nil:
		return g.refused(b.refusal)
	case b.notes.open && b.notes.position > 0:
		return b.paragraphs(muted, b.T("tui.notes_at", "n", b.notes.position))
	case b.notes.open:
		return b.paragraphs(muted, b.T("tui.notes_how"))
	case b.row.recalled > 0:
		return b.paragraphs(muted, b.T("tui.recalled", "n", b.row.recalled))
	case does != "":
		return b.paragraphs(b.accent(), b.T("tui.enter_to", "action", does))
	}
	return g.refused(fault)
}

func (b *board) grid() grid {
	g := b.wholeGrid()
	if b.drawn.Notes != nil {
		g.marks = b.drawn.Notes.Marks
	}
	doubted := slices.IndexFunc(b.drawn.Sides[0].Rows, func(row view.Row) bool { return row.Doubted })
	switch {
	case b.row.recalled > 0:
		g.cited.turns = []int{b.row.recalled}
	case doubted >= 0 && len(b.advice()) == 0:
		g.cited.turns = []int{doubted + 1}
	case b.drawn.Teaching != nil:
		g.cited = citationOf(b.drawn.Teaching.Steps...)
	default:
		g.cited = b.cited()
	}
	if falseClue, ok := errors.AsType[*match.FalseClue](b.refusal); ok {
		g.rival.rows = slices.Clone(g.rival.rows)
		for _, number := range falseClue.Suspects {
			g.rival.rows[number-1].Doubted = true
		}
	}
	return g
}

// lines draws the turns, and the line being typed with the cell of its cursor.
func (b *board) lines(g grid) (turns []string, entry string, cursor int) {
	turns = g.turns(b.state.Known)
	switch last := len(turns) - 1; {
	case b.typingLine():
		entry, cursor = b.input(b.line.text)
	case b.drawn.Prompt.Side > 0 && !g.rival.cluesOnly:
		entry, cursor = g.friendsEntry(turns[last], b.row)
		turns = turns[:last]
	default:
		entry, cursor = g.entry(b.row)
	}
	return turns, entry, cursor
}

// inSight returns the turns that fit: the newest, though those that are cited go before them.
func (b *board) inSight(turns []string, cited citation, rows int) []string {
	shown := b.turns.fromBottom(turns, rows)
	if b.turns.offset > 0 || b.row.recalled > 0 {
		return shown
	}
	var kept []string
	spare := len(turns) - rows
	for i, line := range turns {
		if spare > 0 && !slices.Contains(cited.turns, i+1) {
			spare--
		} else {
			kept = append(kept, line)
		}
	}
	return kept[:len(shown)]
}

// heading returns what goes above the turns, if that leaves so many rows for them.
func (b *board) heading(g grid, free *space, spared int) []string {
	if !b.drawn.Given {
		return nil
	}
	lines := free.takeWhole(b.paragraphs(plain, b.drawn.Goal), spared)
	if g.sentences == nil {
		lines = append(lines, free.takeWhole(b.paragraphs(muted, g.style.Legend()), spared+1)...)
	}
	if lines == nil {
		return nil
	}
	return append(lines, free.takeWhole(b.gap(), spared+1)...)
}

// strip returns what goes at the foot of the body, if that leaves so many rows for the turns.
func (b *board) strip(g grid, free *space, spared int) (lines []string) {
	if b.drawn.Notes == nil || b.hasAside() {
		return free.takeWhole(b.misses(), spared)
	}
	if !b.notes.open {
		lines = free.takeWhole(b.notes.strip(g, 0), spared)
	}
	lines = append(lines, free.takeWhole(g.positionNotes(), spared)...)
	lines = append(lines, free.takeWhole(b.misses(), spared)...)
	if ladder := b.drawn.Ladder; ladder != nil && len(b.state.Known) > 0 {
		return append(free.takeWhole(b.paragraphs(muted, ladder.Notice), spared), lines...)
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
	return flow(items, b.column())
}

// body gives its rows first to the newest or cited turns and the input, then to the message, the notes and older turns.
func (b *board) body(rows int, cursor *tea.Position) []string {
	const usualMessage, usualTurns = 2, 3
	g := b.grid()
	turns, entry, x := b.lines(g)
	newest := min(len(turns), 1)
	if b.row.recalled == 0 {
		newest = max(newest, min(len(g.cited.turns), rows/3))
	}
	older := max(min(len(turns), usualTurns)-newest, 0)
	if b.drawn.Given { // every clue is needed
		older = len(turns) - newest
	}
	free := space(rows - 1 - newest)

	sides := free.take(g.names(b.drawn.Sides))
	var openNotes []string
	if b.notes.open && !b.hasAside() {
		openNotes = free.take(b.notes.strip(g, b.notes.position))
	}
	message := free.take(b.message(g, int(free)))
	heading := b.heading(g, &free, older)
	strip := append(openNotes, b.strip(g, &free, older)...)
	if b.roomy() {
		// Room for a message is kept, so that the turns don't jump when one comes.
		message = append(message, free.takeWhole(blank(usualMessage-len(message)), older)...)
	}
	below := free.takeWhole(b.gap(), older)
	above := free.takeWhole(b.gap(), len(turns)-newest)

	turnRows := max(int(free)+newest, min(len(turns), 1))
	shown := append(b.inSight(turns, g.cited, max(turnRows, 1)), entry)
	lines := slices.Concat(above, heading, sides, airy(shown, turnRows+1))
	if cursor != nil {
		*cursor = tea.Position{X: x, Y: len(lines) - 1}
	}
	lines = slices.Concat(lines, below, message)
	return slices.Concat(lines, blank(rows-len(lines)-len(strip)), strip)
}
