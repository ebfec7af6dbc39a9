package tui

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/moo/moo/internal/play"
)

// Text takes its colours from the terminal's own sixteen, which suit its
// background. Only tiles need to know whether that is dark.
var (
	plain   = lipgloss.NewStyle()
	strong  = plain.Bold(true)
	muted   = plain.Faint(true)
	accent  = plain.Foreground(lipgloss.Cyan)
	good    = plain.Foreground(lipgloss.Green)
	nearly  = plain.Foreground(lipgloss.Magenta)
	problem = plain.Foreground(lipgloss.Red)
)

type theme struct {
	dark    bool
	profile colorprofile.Profile
}

func (t theme) tile(mark play.Mark) lipgloss.Style {
	switch mark {
	case play.Out:
		return muted
	case play.In:
		return plain.Foreground(lipgloss.Black).Background(lipgloss.BrightGreen)
	case play.Unsure:
		return plain.Foreground(lipgloss.Black).Background(lipgloss.BrightYellow)
	}
	ink, paper := lipgloss.LightDark(t.dark), lipgloss.Complete(t.profile)
	grey := func(basic, rich string) color.Color {
		return paper(lipgloss.Color(basic), lipgloss.Color(rich), lipgloss.Color(rich))
	}
	return strong.Foreground(ink(grey("0", "235"), grey("15", "255"))).Background(ink(grey("7", "253"), grey("8", "238")))
}

// dressed shows a mark without colour.
func dressed(symbol string, mark play.Mark) string {
	switch mark {
	case play.Out:
		return "-" + symbol + "-"
	case play.In:
		return "[" + symbol + "]"
	case play.Unsure:
		return " " + symbol + "?"
	}
	return " " + symbol + " "
}
