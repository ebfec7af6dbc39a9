package tui

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/view"
)

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// shortened drops a title's last tags until it fits.
func shortened(title string, width int) string {
	for strings.Contains(title, " · ") && ansi.StringWidth(title) > width {
		title = title[:strings.LastIndex(title, " · ")]
	}
	return title
}

// paragraphs wraps each text to the column. An empty one takes no line.
func (a *app) paragraphs(style lipgloss.Style, texts ...string) (lines []string) {
	for _, text := range view.Lines(slices.Clone(texts)...) {
		for _, line := range wrap(text, a.column) {
			lines = append(lines, style.Render(line))
		}
	}
	return lines
}

// complaint draws an error, unless that is nil, or only says that the player has called a task off.
func (a *app) complaint(err error) []string { return a.complaintIn(a.words, err) }

func (a *app) complaintIn(v *view.View, err error) []string {
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	return a.paragraphs(problem, "! "+v.Error(err))
}

// hanging wraps a text beside a label.
func (a *app) hanging(label, text string) []string {
	width := ansi.StringWidth(label)
	return beside([]string{label}, width, wrap(text, a.column-width))
}

// beside joins two columns, of which the second begins so many cells in.
func beside(left []string, width int, right []string) []string {
	lines := slices.Concat(left, blank(len(right)-len(left)))
	for i, line := range right {
		lines[i] = pad(ansi.Truncate(lines[i], width, "…"), width) + line
	}
	return lines
}

// flow fills lines with items, and breaks none.
func flow(items []string, gap string, width int) (lines []string) {
	used := 0
	for _, item := range items {
		used += len(gap) + ansi.StringWidth(item)
		if lines != nil && used <= width {
			lines[len(lines)-1] += gap + item
		} else {
			item = strings.TrimLeft(item, " ")
			lines = append(lines, item)
			used = ansi.StringWidth(item)
		}
	}
	return lines
}

// unbroken matches what stays on one line, with the spaces before it: a word or a Chinese character, and its punctuation.
var unbroken = sync.OnceValue(func() *regexp.Regexp {
	const (
		opening = `[（「“[]*`
		letter  = `[^ \p{Han}\x{3000}-\x{30FF}\x{FF00}-\x{FFEF}]`
		amount  = letter + `*\d \p{Han}` // as in “450 分”
		closing = `( ?[，。、；：！？）」”…\]?])*`
	)
	return regexp.MustCompile(` *` + opening + `(` + amount + `|` + letter + `+|\S)` + closing)
})

// wrap keeps a paragraph clear of the indent or the dash that it begins with.
func wrap(text string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		words := strings.TrimPrefix(strings.TrimLeft(paragraph, " "), "- ")
		margin := strings.TrimSuffix(paragraph, words)
		room := width - len(margin)
		filled := strings.Join(flow(unbroken().FindAllString(words, -1), "", room), "\n")
		broken := strings.Split(ansi.Hardwrap(filled, room, true), "\n") // if a word is too long
		lines = append(lines, beside([]string{margin}, len(margin), broken)...)
	}
	return lines
}
