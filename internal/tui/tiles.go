package tui

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// A grid draws turns as rows of tiles, as wide as the column allows.
type grid struct {
	*app
	length int
	notes  play.Notes
	style  view.Style
	symbol int // cells for the widest symbol
	number int // cells for a turn's number
	padded bool
	gap    string
}

func (a *app) newGrid(style view.Style, turns int, notes play.Notes) grid {
	rules := style.Rules
	g := grid{app: a, length: rules.Length, notes: notes, style: style, number: max(len(strconv.Itoa(turns+1)), 2), padded: true, gap: " "}
	for _, symbol := range rules.Alphabet {
		g.symbol = max(g.symbol, ansi.StringWidth(string(symbol)))
	}
	widest := game.Turn{Guess: rules.Secret(0), Clue: game.Clue{Present: rules.Length, Placed: rules.Length}}
	for _, tighten := range []func(){
		func() { g.gap = "" },
		func() { g.padded, g.gap = false, " " },
		func() { g.gap = "" },
		func() { g.style.Show = view.AB },
	} {
		if ansi.StringWidth(g.turn(1, widest)) > a.column() {
			tighten()
		}
	}
	return g
}

func (g grid) tile(symbol string) string {
	mark := g.notes[symbol]
	symbol = pad(symbol, g.symbol)
	if g.padded {
		return g.theme.tile(mark).Render(dressed(symbol, mark))
	}
	return g.theme.tile(mark).Strikethrough(mark == play.Out).Underline(mark == play.In).Italic(mark == play.Unsure).Render(symbol)
}

func (g grid) tiles(code game.Code) (row string) {
	for _, symbol := range code {
		row += g.tile(string(symbol)) + g.gap
	}
	return row
}

func (g grid) label(text string) string { return fmt.Sprintf("%*s ", g.number, text) }

func (g grid) turn(number int, turn game.Turn) string {
	return muted.Render(g.label(strconv.Itoa(number))) + g.tiles(turn.Guess) + " " + g.clue(turn.Clue)
}

func (g grid) turns(turns []game.Turn) (rows []string) {
	for i, turn := range turns {
		rows = append(rows, g.turn(i+1, turn))
	}
	return rows
}

func (g grid) clue(c game.Clue) string {
	count := func(label string, n int, style lipgloss.Style) string {
		if n == 0 {
			style = muted
		}
		return muted.Render(label+" ") + style.Bold(n > 0).Render(strconv.Itoa(n))
	}
	text := g.Clue(c, g.style)
	switch g.style.Show {
	case view.Counts:
		present, placed := g.Labels(g.style.Rules)
		return count(present, c.Present, nearly) + "  " + count(placed, c.Placed, good)
	case view.Pegs:
		return strings.NewReplacer("●", good.Render("●")+g.gap, "○", nearly.Render("○")+g.gap, "·", muted.Render("·")+g.gap).Replace(text)
	default:
		return strong.Render(text)
	}
}

// entry draws the row being typed, and returns the cell where the next symbol goes.
func (g grid) entry(row string) (line string, cursor int) {
	line = accent.Bold(true).Render(g.label("›"))
	symbols := []rune(row)
	// What is too long for the tiles, such as a command, is shown as text.
	if len(symbols) > g.length {
		line += strong.Render(tail(row, g.column()-g.number-2))
		return line, ansi.StringWidth(line)
	}
	line += g.tiles(game.Code(row))
	cursor = ansi.StringWidth(line)
	if g.padded && len(symbols) < g.length {
		cursor++
	}
	return line + strings.Repeat(g.tile(strings.Repeat("_", g.symbol))+g.gap, g.length-len(symbols)), cursor
}

// airy puts a blank line between rows of tiles, if there is room for all.
func airy(lines []string, rows int) []string {
	if 2*len(lines)-1 > rows || len(lines) == 0 {
		return lines
	}
	return strings.Split(strings.Join(lines, "\n\n"), "\n")
}
