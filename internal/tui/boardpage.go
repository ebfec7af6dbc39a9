package tui

import (
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

func (b *board) page() page {
	s := b.match.State()
	p := page{title: b.Title(s), status: b.status(s), keys: b.keys(s)}
	if !b.notes.open {
		p.cursor = &tea.Position{}
	}
	p.body = func(rows int) []string { return b.body(s, rows, p.cursor) }
	return p
}

func (b *board) status(s match.State) string {
	standing := b.Standing(s)
	dot := muted.Render(" · ")
	rematch := s.Duel != nil && s.Duel.Series != play.Series{}
	switch {
	case s.Kind == "":
		return standing + dot + b.T("ui.worth", "score", s.Worth)
	case rematch && b.column() >= wideColumn:
		return b.Series(s) + dot + standing
	case rematch:
		return fmt.Sprintf("%d:%d", s.Duel.Series.Won, s.Duel.Series.Lost) + dot + standing
	}
	return standing
}

func (b *board) keys(s match.State) (keys []keyHelp) {
	if b.notes.open {
		return []keyHelp{{"tab", b.T("tui.done")}, {"↑↓", b.T("tui.by_position")}, {"←→", b.T("tui.choose")}, {"space", b.T("tui.mark")}}
	}
	add := func(useful bool, key, does string) {
		if useful {
			keys = append(keys, keyHelp{key, does})
		}
	}
	command := func(key shortcut, c match.Command) {
		add(slices.Contains(s.Commands(), c), key.in(s.Rules), b.T("word."+string(c)))
	}
	hinted := b.hinted()
	guessing := !b.typingLine(s)
	add(guessing && hinted != "" && b.row.text() != string(hinted), "→", b.T("ui.use_hint", "guess", hinted))
	add(s.Duel != nil && s.Duel.InHead && len(s.Duel.Turns) > 0, "fix N", b.T("tui.fix"))
	add(len(b.unnoted(s)) > 0, noteKey.in(s.Rules), b.T("tui.note_facts"))
	add(len(crossings(s)) > 0, crossOutKey.in(s.Rules), b.T("tui.cross_out"))
	command(helpKey, match.Help)
	command(hintKey, match.Hint)
	command(deduceKey, match.Deduce)
	command(leftKey, match.Left)
	add(!twoPeople(s), "tab", b.T("tui.notes"))
	add(s.PuzzleState != nil && len(s.Given) > b.height/2, "↑↓", b.T("tui.scroll"))
	keys = append(keys, keyHelp{"esc", b.T("tui.back")}, keyHelp{match.Typed("exit", s.Rules), b.T("tui.leave")})
	add(s.Assisted, answersKey.in(s.Rules), b.T("tui.answers"))
	add(guessing && len(moversTurns(s)) > 0, "↑", b.T("tui.recall"))
	return keys
}

// message returns the one thing that the player most needs to read now, in at most so many rows.
func (b *board) message(s match.State, g grid, rows int) []string {
	if lines := b.aboutTyping(s, g); lines != nil {
		return lines
	}
	advice := b.advice()
	switch {
	case b.thinking != nil:
		return b.paragraphs(muted, b.T("ui.thinking"))
	case len(advice) > 0:
		lines := b.answerLines(advice[0], s)
		if awaits(s, play.PlayerReplies) {
			lines = append(b.paragraphs(b.accent().Bold(true), b.Awaited(s)), lines...)
		}
		return cut(lines, rows, b.T("tui.read_on", "key", answersKey.in(s.Rules)))
	case lastWrong(s) != nil:
		return b.paragraphs(problem, b.Wrong(*lastWrong(s), s))
	case s.Duel != nil && s.Guesses == 0:
		return b.duelIntro(s, g.style)
	case s.Duel != nil && b.Awaited(s) != "":
		return b.duelPrompt(s, g.style)
	case s.Kind == "" && s.Guesses == 0:
		return slices.Concat(b.paragraphs(plain, b.Goal(s)), b.paragraphs(muted, b.Legend(g.style)))
	}
	return nil
}

// aboutTyping returns what there is to say of the last key, or of the row so far.
func (b *board) aboutTyping(s match.State, g grid) []string {
	typed := b.typedText(s)
	command, _ := b.match.Parse(typed)
	var fault error
	if typed != "" && !b.typingLine(s) && !match.StartsCommand(typed) {
		fault = b.match.Check(match.Guess{Text: typed, Fresh: true})
	}
	switch {
	case b.refusal != nil:
		return g.refused(b.refusal)
	case b.notes.open && b.notes.position > 0:
		return b.paragraphs(muted, b.T("tui.notes_at", "n", b.notes.position))
	case b.notes.open:
		return b.paragraphs(muted, b.T("tui.notes_how"))
	case b.row.recalled > 0:
		return b.paragraphs(muted, b.T("tui.recalled", "n", b.row.recalled))
	case command != "":
		return b.paragraphs(b.accent(), b.T("tui.enter_to", "action", b.Does(command, s)))
	}
	return g.refused(fault)
}

func (b *board) grid(s match.State) grid {
	g := b.boardsOf(s).withNotes(s)
	switch wrong := lastWrong(s); {
	case b.row.recalled > 0:
		g.cited.turns = []int{b.row.recalled}
	case wrong != nil && len(b.advice()) == 0:
		g.cited.turns = []int{wrong.Breaks}
	default:
		g.cited = citationOf(b.steps(s)...)
	}
	if falseClue, ok := errors.AsType[*match.FalseClue](b.refusal); ok {
		g.rival.suspects = falseClue.Suspects
	}
	return g
}

// lines draws the turns, and the line being typed with the cell of its cursor.
func (b *board) lines(s match.State, g grid) (turns []string, entry string, cursor int) {
	turns = g.turns(s.Known())
	switch last := len(turns) - 1; {
	case b.typingLine(s):
		entry, cursor = b.input(b.line.text)
	case awaits(s, play.RivalGuesses) && !g.rival.cluesOnly:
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
func (b *board) heading(s match.State, g grid, free *space, spared int) []string {
	if s.PuzzleState == nil {
		return nil
	}
	lines := free.takeWhole(b.paragraphs(plain, b.Goal(s)), spared)
	if g.sentence == nil {
		lines = append(lines, free.takeWhole(b.paragraphs(muted, b.Legend(g.style)), spared+1)...)
	}
	if lines == nil {
		return nil
	}
	return append(lines, free.takeWhole(b.gap(), spared+1)...)
}

// strip returns what goes at the foot of the body, if that leaves so many rows for the turns.
func (b *board) strip(s match.State, g grid, free *space, spared int) (lines []string) {
	if !b.notes.open && !twoPeople(s) {
		lines = free.takeWhole(b.notes.strip(g), spared)
	}
	lines = append(lines, free.takeWhole(g.positionNotes(), spared)...)
	return append(lines, free.takeWhole(b.wrongAnswers(s), spared)...)
}

// body gives its rows first to the newest or cited turns and the input, then to the message, the notes and older turns.
func (b *board) body(s match.State, rows int, cursor *tea.Position) []string {
	const usualMessage, usualTurns = 2, 3
	g := b.grid(s)
	turns, entry, x := b.lines(s, g)
	newest := min(len(turns), 1)
	if b.row.recalled == 0 {
		newest = max(newest, min(len(g.cited.turns), rows/3))
	}
	older := max(min(len(turns), usualTurns)-newest, 0)
	if s.PuzzleState != nil { // every clue is needed
		older = len(turns) - newest
	}
	free := space(rows - 1 - newest)

	sides := free.take(g.sides(s))
	var openNotes []string
	if b.notes.open {
		openNotes = free.take(b.notes.strip(g))
	}
	message := free.take(b.message(s, g, int(free)))
	heading := b.heading(s, g, &free, older)
	strip := append(openNotes, b.strip(s, g, &free, older)...)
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
