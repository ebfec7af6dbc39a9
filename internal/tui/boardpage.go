package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/internal/match"
)

func (b *board) page() page {
	s := b.match.State()
	p := page{title: b.Title(s), keys: b.keys(s)}
	p.status = b.Standing(s) + muted.Render(" · ") + b.T("ui.worth", "score", s.Worth)
	if !b.notes.open {
		p.cursor = &tea.Position{}
	}
	p.body = func(rows int) []string { return b.body(s, rows, p.cursor) }
	return p
}

func (b *board) keys(s match.State) (keys []keyHelp) {
	add := func(key shortcut, does string) { keys = append(keys, keyHelp{key.in(s.Rules), does}) }
	if b.notes.open {
		return []keyHelp{{"tab", b.T("tui.done")}, {"↑↓", b.T("tui.by_position")}, {"←→", b.T("tui.choose")}, {"space", b.T("tui.mark")}}
	}
	if hinted := b.hinted(); hinted != "" && b.row.text() != string(hinted) {
		keys = append(keys, keyHelp{"→", b.T("ui.use_hint", "guess", hinted)})
	}
	if len(b.unnoted(s)) > 0 {
		add(noteKey, b.T("tui.note_facts"))
	}
	if len(crossings(s)) > 0 {
		add(crossOutKey, b.T("tui.cross_out"))
	}
	add(helpKey, b.T("word.help"))
	add(hintKey, b.T("word.hint"))
	add(deduceKey, b.T("word.deduce"))
	add(leftKey, b.T("word.left"))
	keys = append(keys, keyHelp{"tab", b.T("tui.notes")}, keyHelp{"esc", b.T("tui.back")}, keyHelp{match.Typed("exit", s.Rules), b.T("tui.leave")})
	if s.Assisted {
		add(answersKey, b.T("tui.answers"))
	}
	if len(s.Turns) > 0 {
		keys = append(keys, keyHelp{"↑", b.T("tui.recall")})
	}
	return keys
}

// message returns the one thing that the player most needs to read now, in at most so many rows.
func (b *board) message(s match.State, rows int) []string {
	typed := b.row.text()
	command, _ := b.match.Parse(typed)
	fault := b.match.Check(match.Guess{Text: typed, Fresh: true})
	advice := b.advice()
	switch {
	case b.refusal != nil:
		return b.complaint(b.refusal)
	case b.notes.open && b.notes.position > 0:
		return b.paragraphs(muted, b.T("tui.notes_at", "n", b.notes.position))
	case b.notes.open:
		return b.paragraphs(muted, b.T("tui.notes_how"))
	case b.row.recalled > 0:
		return b.paragraphs(muted, b.T("tui.recalled", "n", b.row.recalled))
	case command != "":
		return b.paragraphs(b.accent(), b.T("tui.enter_to", "action", b.T("does."+string(command))))
	case typed != "" && fault != nil && !match.StartsCommand(typed):
		return b.complaint(fault)
	case b.thinking != nil:
		return b.paragraphs(muted, b.T("ui.thinking"))
	case len(advice) > 0:
		return cut(b.answerLines(advice[0], s), rows, b.T("tui.read_on", "key", answersKey.in(s.Rules)))
	case len(s.Turns) == 0:
		return slices.Concat(b.paragraphs(plain, b.Goal(s)), b.paragraphs(muted, b.Legend(b.StyleOf(s))))
	}
	return nil
}

func (b *board) citation(s match.State) citation {
	if b.row.recalled > 0 {
		return citation{turns: []int{b.row.recalled}}
	}
	return citationOf(b.steps(s)...)
}

// inSight returns the turns that fit: the newest, though those that the coach cites go before them.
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

// body gives its rows first to the newest or cited turns and the input, then to the message, the notes and older turns.
func (b *board) body(s match.State, rows int, cursor *tea.Position) []string {
	const usualMessage, usualTurns = 2, 3
	g := b.gridOf(s).withNotes(s)
	g.cited = b.citation(s)
	turns := g.turns(s.Turns)
	newest := min(len(turns), 1)
	if b.row.recalled == 0 {
		newest = max(newest, min(len(g.cited.turns), rows/3))
	}
	older := max(min(len(turns), usualTurns)-newest, 0)
	free := space(rows - 1 - newest)

	var strip []string
	if b.notes.open {
		strip = free.take(b.notes.strip(g))
	}
	message := free.take(b.message(s, int(free)))
	if !b.notes.open {
		strip = free.takeWhole(b.notes.strip(g), older)
	}
	strip = append(strip, free.takeWhole(g.positionNotes(), older)...)
	if b.roomy() {
		// Room for a message is kept, so that the turns don't jump when one comes.
		message = append(message, free.take(blank(usualMessage-len(message)))...)
	}
	below := free.takeWhole(b.gap(), older)
	above := free.takeWhole(b.gap(), len(turns)-newest)

	entry, x := g.entry(b.row)
	turnRows := int(free) + newest
	lines := slices.Concat(above, airy(append(b.inSight(turns, g.cited, max(turnRows, 1)), entry), turnRows+1))
	if cursor != nil {
		*cursor = tea.Position{X: x, Y: len(lines) - 1}
	}
	lines = slices.Concat(lines, below, message)
	return slices.Concat(lines, blank(rows-len(lines)-len(strip)), strip)
}
