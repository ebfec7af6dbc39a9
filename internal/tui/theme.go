package tui

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/moo/moo/internal/play"
)

// These styles can be read on any background.
var (
	plain   = lipgloss.NewStyle()
	strong  = plain.Bold(true)
	muted   = plain.Faint(true)
	nearly  = plain.Foreground(lipgloss.Magenta)
	problem = plain.Foreground(lipgloss.Red)
)

type background int

const (
	unknown background = iota // not every terminal says
	dark
	light
)

// A theme gives the styles that depend on the terminal.
type theme struct {
	background background
	profile    colorprofile.Profile
}

// colour takes the basic one of two numbered colours if the terminal has only sixteen.
func (t theme) colour(basic, rich string) color.Color {
	return lipgloss.Complete(t.profile)(lipgloss.Color(basic), lipgloss.Color(rich), lipgloss.Color(rich))
}

func (t theme) accent() lipgloss.Style {
	colours := [...]color.Color{unknown: t.colour("6", "31"), dark: lipgloss.Cyan, light: t.colour("4", "25")}
	return plain.Foreground(colours[t.background])
}

// lit is for what the player is to look at first.
func (t theme) lit() lipgloss.Style { return t.accent().Bold(true) }

func (t theme) good() lipgloss.Style {
	colours := [...]color.Color{unknown: t.colour("2", "28"), dark: lipgloss.Green, light: t.colour("4", "28")}
	return plain.Foreground(colours[t.background])
}

// here is how a tile shows the mark "in" for its own position.
const here play.Mark = "here"

func (t theme) marked(mark play.Mark) lipgloss.Style {
	black := plain.Foreground(t.colour("0", "16"))
	switch {
	case mark == play.Out:
		return muted
	case mark == play.In:
		return black.Background(t.colour("10", "114"))
	case mark == here:
		return black.Background(t.colour("14", "117"))
	case mark == play.Unsure:
		return black.Background(t.colour("11", "222"))
	case t.background == light:
		return strong.Foreground(t.colour("0", "235")).Background(t.colour("7", "253"))
	}
	return strong.Foreground(t.colour("15", "255")).Background(t.colour("8", "238"))
}

// A peg is a colour, with the digit that stands for it in a game and the emoji that does in a record.
type peg struct {
	symbols     string
	basic, rich string
	pale        bool
}

// The digits have the same colours as on the page.
var pegs = []peg{
	{"1🔴", "1", "160", false},
	{"2🟠", "3", "215", true},
	{"3🟡", "11", "227", true},
	{"4🟢", "2", "28", false},
	{"5🔵", "4", "26", false},
	{"6🟣", "5", "91", false},
	{"7🟤", "8", "94", false},
	{"8⚪", "7", "254", true},
}

func (t theme) pegStyle(peg peg) lipgloss.Style {
	style := plain.Background(t.colour(peg.basic, peg.rich))
	if peg.pale {
		return style.Foreground(t.colour("0", "16"))
	}
	return style.Bold(true).Foreground(t.colour("15", "231"))
}

// dressed shows a mark without colour.
func dressed(symbol string, mark play.Mark) string {
	switch mark {
	case play.Out:
		return "-" + symbol + "-"
	case play.In:
		return "[" + symbol + "]"
	case here:
		return "<" + symbol + ">"
	case play.Unsure:
		return " " + symbol + "?"
	}
	return " " + symbol + " "
}
