package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (a *app) openStats() {
	await(a, a.host.Stats, func(all match.Stats) {
		a.read(a.T("ui.stats"), func() []string { return a.statsLines(all) })
	})
}

func (a *app) statsLines(all match.Stats) (lines []string) {
	const besideBar = 26 // cells for a bar's label, count and mark
	for _, section := range a.Stats(all) {
		lines = append(lines, strong.Render(section.Title))
		lines = append(lines, a.paragraphs(plain, section.Lines...)...)
		for _, bar := range a.Chart(section.Chart, a.column-besideBar) {
			lines = append(lines, a.accent().Render(bar))
		}
		if len(section.Costs) > 0 {
			lines = slices.Concat(lines, a.paragraphs(plain, section.Trend), a.columns(section.Costs))
		}
		lines = append(lines, a.paragraphs(strong, section.Heading)...)
		for _, habit := range section.Habits {
			lines = slices.Concat(lines, a.hanging("- ", habit.Text), a.hanging("  ", a.LessonCommand(habit.Advice)))
		}
		lines = append(lines, "")
	}
	return lines[:len(lines)-1]
}

// columns draws bars upright, as many of the last as fit, with the tallest one's label beside its top.
func (a *app) columns(bars []view.Bar) (lines []string) {
	const height, labelWidth = 4, 7
	room := max(a.column-labelWidth, 1)
	bars = bars[max(len(bars)-room, 0):]
	tallest := slices.MaxFunc(bars, func(a, b view.Bar) int { return cmp.Compare(a.Share, b.Share) })
	gap := pad("", min(room/len(bars)-1, 1))
	label := tallest.Label
	for level := max(int(math.Ceil(tallest.Share*height))-1, 0); level >= 0; level-- {
		var line strings.Builder
		for _, bar := range bars {
			filled := min(bar.Share*height-float64(level), 1)
			if filled > 0 || level == 0 {
				line.WriteString(view.Sparkline([]view.Bar{{Share: filled}}) + gap)
			} else {
				line.WriteString(" " + gap)
			}
		}
		lines = append(lines, muted.Render(fmt.Sprintf("%5s │", label))+a.accent().Render(line.String()))
		label = ""
	}
	return lines
}
