package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// A grid draws a narrator's turns as rows of tiles, as wide as its room allows.
type grid struct {
	*app
	style     view.Narrator
	marks     []play.Notes // on the secret as a whole, and then on each position
	cited     citation
	sentences []string // nil unless the turns have their clues in words

	symbolWidth, numberWidth int
	padded, unlabelled       bool
	gap, clueGap             string
}

func (a *app) newGrid(style view.Narrator) grid {
	g := grid{app: a, style: style, padded: true, gap: " ", clueGap: " "}
	g.numberWidth = max(len(strconv.Itoa(len(style.Turns)+1)), 2)
	for _, symbol := range style.Rules.Alphabet {
		g.symbolWidth = max(g.symbolWidth, ansi.StringWidth(style.Names.Spell(game.Code(symbol))))
	}
	return g.within(a.column)
}

// inSentences has clues said in words if the rows do: in full if every one fits its line, or else in short.
func (g grid) inSentences(rows []view.Row) grid {
	if len(rows) == 0 || rows[0].Sentence == "" {
		return g
	}
	var full, short []string
	for _, row := range rows {
		full = append(full, row.Sentence)
		short = append(short, g.shortSentence(row))
	}
	for _, g.sentences = range [][]string{full, short, nil} {
		if lipgloss.Width(strings.Join(g.turns(), "\n")) <= g.column {
			break
		}
	}
	return g
}

func (a *app) shortSentence(row view.Row) string {
	switch {
	case row.Present == 0:
		return a.T("tui.lock_none")
	case row.Placed == row.Present:
		return a.T("tui.lock_placed", "n", row.Present)
	case row.Placed == 0:
		return a.T("tui.lock_misplaced", "n", row.Present)
	}
	return a.T("tui.lock_mixed", "n", row.Present, "placed", row.Placed)
}

// within gives up spacing, step by step, until a turn fits a width.
func (g grid) within(width int) grid {
	for _, tighten := range []func(){
		func() { g.clueGap = "" },
		func() { g.gap, g.clueGap = "", " " },
		func() { g.padded = false },
		func() {
			g.unlabelled = !slices.Contains(view.Shows, g.style.Show) // a lone count is no A and B
			if !g.unlabelled {
				g.style.Show = view.AB
			}
			g.padded = true
		},
		func() { g.padded = false },
	} {
		if g.turnWidth() > width {
			tighten()
		}
	}
	return g
}

func (g grid) turnWidth() int {
	rules := g.style.Rules
	won := game.Clue{Present: rules.Length, Placed: rules.Length}
	return ansi.StringWidth(g.label("") + g.tiles(rules.Secret(0), "") + g.clueGap + g.clue(won))
}

// markAt returns the mark on a symbol at a position, which counts from 1, or on the secret as a whole.
func (g grid) markAt(symbol string, position int) play.Mark {
	switch {
	case g.marks == nil:
		return ""
	case position > 0 && g.marks[position][symbol] == play.In:
		return here
	}
	return cmp.Or(g.marks[position][symbol], g.marks[0][symbol])
}

func (g grid) tileStyle(symbol string, mark play.Mark) lipgloss.Style {
	at := slices.IndexFunc(pegs, func(p peg) bool { return strings.Contains(p.symbols, symbol) })
	if g.style.Colours && at >= 0 && mark != play.Out {
		return g.pegStyle(pegs[at])
	}
	return g.marked(mark)
}

func (g grid) tile(symbol string, mark play.Mark, cited bool) string {
	style := g.tileStyle(symbol, mark)
	if cited {
		style = g.lit().Reverse(true)
	}
	symbol = pad(g.style.Names.Spell(game.Code(symbol)), g.symbolWidth)
	if g.padded {
		return style.Render(dressed(symbol, mark)) + g.gap
	}
	style = style.Strikethrough(mark == play.Out).
		Underline(mark == play.In || mark == here).
		Italic(mark == play.Unsure)
	return style.Render(symbol) + g.gap
}

func (g grid) tiles(code game.Code, cited string) (line string) {
	for i, symbol := range strings.Split(string(code), "") {
		line += g.tile(symbol, g.markAt(symbol, i+1), strings.Contains(cited, symbol))
	}
	return line
}

func (g grid) label(text string) string { return fmt.Sprintf("%*s ", g.numberWidth, text) }

func (g grid) turn(number int) string {
	turn := g.style.Turns[number-1]
	label := g.label(strconv.Itoa(number))
	clue := g.clueGap + g.clue(turn.Clue)
	if g.sentences != nil {
		clue = g.clueGap + g.sentences[number-1]
	}
	if !slices.Contains(g.cited.turns, number) {
		return muted.Render(label) + g.tiles(turn.Guess, "") + clue
	}
	label = strings.TrimSuffix(label, " ") + "»"
	return g.lit().Render(label) + g.tiles(turn.Guess, g.cited.symbols) + clue
}

func (g grid) turns() (lines []string) {
	for i := range g.style.Turns {
		lines = append(lines, g.turn(i+1))
	}
	return lines
}

func (g grid) clue(c game.Clue) string {
	count := func(label string, n int, style lipgloss.Style) string {
		if n == 0 {
			style = muted
		}
		return muted.Render(label+" ") + style.Bold(n > 0).Render(strconv.Itoa(n))
	}
	text := g.style.Clue(c)
	switch g.style.Show {
	case view.Counts:
		present, placed := g.style.Labels()
		return count(present, c.Present, nearly) + "  " + count(placed, c.Placed, g.good())
	case view.Pegs:
		return strings.NewReplacer(
			"●", g.good().Render("●")+g.gap,
			"○", nearly.Render("○")+g.gap,
			"·", muted.Render("·")+g.gap,
		).Replace(text)
	}
	if g.unlabelled {
		_, text, _ = strings.Cut(text, " ")
	}
	return strong.Render(text)
}

// refused is a complaint that quotes clues as the grid draws them, which may be shorter than the player's style.
func (g grid) refused(err error) []string {
	return g.complaintIn(&view.View{Locale: g.Locale, Show: g.style.Show}, err)
}

// entry draws a guess that is being typed. What is too long for the tiles, such as a command, is shown as text.
func (g grid) entry(f field) string {
	line := g.lit().Render(g.label("›"))
	length := g.style.Rules.Length
	if len(f.symbols) > length {
		return line + strong.Render(f.line(g.column-g.numberWidth-2))
	}
	before, _ := f.halves()
	cursor := ansi.StringWidth(line + g.tiles(game.Code(before), ""))
	if g.padded && f.cursor < length {
		cursor++
	}
	empty := g.tile(strings.Repeat("_", g.symbolWidth), "", false)
	line += g.tiles(game.Code(f.text()), "") + strings.Repeat(empty, length-len(f.symbols))
	return ansi.Truncate(line, cursor, "") + caret + ansi.TruncateLeft(line, cursor, "")
}
