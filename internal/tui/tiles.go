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

// A grid draws turns as rows of tiles, as wide as its room allows.
type grid struct {
	*app
	style     view.Narrator
	marks     []play.Notes // on the secret as a whole, and then on each position
	cited     citation
	sentences map[game.Clue]string // nil unless clues are said in words
	rival     *rivalSide           // nil unless there are two sides

	symbolWidth, numberWidth int
	padded                   bool
	gap, clueGap             string
}

// A citation is the turns, and the symbols in them, that the player's eye is led to.
type citation struct {
	turns   []int
	symbols string
}

func (a *app) newGrid(style view.Narrator, turns int) grid {
	g := grid{app: a, style: style, numberWidth: max(len(strconv.Itoa(turns+1)), 2), padded: true, gap: " ", clueGap: " "}
	for _, symbol := range style.Rules.Alphabet {
		g.symbolWidth = max(g.symbolWidth, ansi.StringWidth(style.Names.Spell(game.Code(symbol))))
	}
	return g.within(a.column())
}

// inSentences has clues said in words if the rows do: in full if every one fits its line, or else in short.
func (g grid) inSentences(rows []view.Row) grid {
	if len(rows) == 0 || rows[0].Sentence == "" {
		return g
	}
	full := func(row view.Row) string { return row.Sentence }
	for _, sentence := range []func(view.Row) string{full, g.shortSentence} {
		worded := g
		worded.sentences = map[game.Clue]string{}
		fits := true
		for i, row := range rows {
			worded.sentences[row.Clue] = sentence(row)
			fits = fits && ansi.StringWidth(worded.turn(i+1, row.Turn)) <= g.column()
		}
		if fits {
			return worded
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
			g.style.Show = view.AB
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
	return ansi.StringWidth(g.turn(1, game.Turn{Guess: rules.Secret(0), Clue: won}))
}

// markAt returns the mark on a symbol at a position, which counts from 0.
func (g grid) markAt(symbol string, position int) play.Mark {
	if g.marks == nil {
		return ""
	}
	mark := g.marks[position+1][symbol]
	if mark == play.In {
		return here
	}
	return cmp.Or(mark, g.marks[0][symbol])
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
		style = g.accent().Bold(true).Reverse(true)
	}
	symbol = pad(g.style.Names.Spell(game.Code(symbol)), g.symbolWidth)
	if g.padded {
		return style.Render(dressed(symbol, mark)) + g.gap
	}
	style = style.Strikethrough(mark == play.Out).Underline(mark == play.In || mark == here).Italic(mark == play.Unsure)
	return style.Render(symbol) + g.gap
}

func (g grid) tiles(code game.Code, cited string) (line string) {
	for position, r := range []rune(code) {
		symbol := string(r)
		line += g.tile(symbol, g.markAt(symbol, position), strings.Contains(cited, symbol))
	}
	return line
}

func (g grid) label(text string) string { return fmt.Sprintf("%*s ", g.numberWidth, text) }

func (g grid) turn(number int, turn game.Turn) string {
	label := g.label(strconv.Itoa(number))
	clue := g.clueGap + g.clue(turn.Clue)
	if !slices.Contains(g.cited.turns, number) {
		return muted.Render(label) + g.tiles(turn.Guess, "") + clue
	}
	label = strings.TrimSuffix(label, " ") + "»"
	return g.accent().Bold(true).Render(label) + g.tiles(turn.Guess, g.cited.symbols) + clue
}

func (g grid) turns(turns []game.Turn) (lines []string) {
	for i, turn := range turns {
		line := g.turn(i+1, turn)
		if g.rival != nil {
			line = pad(line, g.rival.from) + g.rivalTurn(i+1)
		}
		lines = append(lines, line)
	}
	return lines
}

func (g grid) clue(c game.Clue) string {
	if sentence, ok := g.sentences[c]; ok {
		return sentence
	}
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
		return strings.NewReplacer("●", g.good().Render("●")+g.gap, "○", nearly.Render("○")+g.gap, "·", muted.Render("·")+g.gap).Replace(text)
	default:
		return strong.Render(text)
	}
}

// refused is a complaint that quotes clues as the grid draws them, which may be shorter than the player's style.
func (g grid) refused(err error) []string {
	return g.complaintIn(&view.View{Locale: g.Locale, Show: g.style.Show}, err)
}

// entry draws the row being typed, and returns the cell of the cursor.
func (g grid) entry(r row) (line string, cursor int) {
	line = g.accent().Bold(true).Render(g.label("›"))
	length := g.style.Rules.Length
	// What is too long for the tiles, such as a command, is shown as text.
	if len(r.symbols) > length {
		line += strong.Render(tail(r.text(), g.column()-g.numberWidth-2))
		behind := ansi.StringWidth(string(r.symbols[r.cursor:]))
		return line, max(ansi.StringWidth(line)-behind, 0)
	}
	cursor = ansi.StringWidth(line + g.tiles(game.Code(r.symbols[:r.cursor]), ""))
	if g.padded && r.cursor < length {
		cursor++
	}
	empty := g.tile(strings.Repeat("_", g.symbolWidth), "", false)
	return line + g.tiles(game.Code(r.symbols), "") + strings.Repeat(empty, length-len(r.symbols)), cursor
}

// airy puts a blank line between rows of tiles, if there is room for all.
func airy(lines []string, rows int) []string {
	if 2*len(lines)-1 > rows || len(lines) == 0 {
		return lines
	}
	return strings.Split(strings.Join(lines, "\n\n"), "\n")
}
