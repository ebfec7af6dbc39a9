package tui

import (
	"slices"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// heading returns the blocks that go above given turns.
func (b *board) heading() [][]string {
	if !b.drawn.Given {
		return nil
	}
	return [][]string{b.paragraphs(plain, b.drawn.Goal), b.paragraphs(muted, b.drawn.Legend)}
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
func (b *board) message(g grid, rows int, hasAside bool) []string {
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
	case b.thinking != nil && !hasAside:
		return b.paragraphs(muted, b.T("ui.thinking"))
	case len(advice) > 0 && !hasAside:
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
