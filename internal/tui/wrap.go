package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// paragraphs wraps each text to the column.
func (a *app) paragraphs(style lipgloss.Style, texts ...string) (lines []string) {
	for _, text := range texts {
		for _, line := range wrap(text, a.column()) {
			lines = append(lines, style.Render(line))
		}
	}
	return lines
}

// hanging wraps a text beside a label.
func (a *app) hanging(label, text string) []string {
	indent := ansi.StringWidth(label)
	lines := wrap(text, a.column()-indent)
	for i := range lines {
		lines[i], label = pad(label, indent)+lines[i], ""
	}
	return lines
}

// wrap breaks at spaces, and between Chinese characters unless that would strand their punctuation.
func wrap(text string, width int) (lines []string) {
	const closing, opening = "，。、；：！？）」”…", "（「“"
	runes := []rune(text)
	start, lastBreak, used := 0, 0, 0
	for i := 0; i < len(runes); i++ {
		size := ansi.StringWidth(string(runes[i]))
		if i > start && !strings.ContainsRune(closing, runes[i]) && !strings.ContainsRune(opening, runes[i-1]) &&
			(runes[i] == ' ' || size == 2 || ansi.StringWidth(string(runes[i-1])) == 2) {
			lastBreak = i
		}
		if used += size; used <= width || i == start {
			continue
		}
		if lastBreak <= start {
			lastBreak = i
		}
		lines = append(lines, string(runes[start:lastBreak]))
		for start = lastBreak; start < len(runes) && runes[start] == ' '; {
			start++
		}
		i, used = start-1, 0
	}
	return append(lines, string(runes[start:]))
}
