package tui

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/view"
)

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// paragraphs wraps each text to the column. An empty one takes no line.
func (a *app) paragraphs(style lipgloss.Style, texts ...string) (lines []string) {
	for _, text := range view.Lines(slices.Clone(texts)...) {
		for _, line := range wrap(text, a.column()) {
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
	return beside(label, wrap(text, a.column()-ansi.StringWidth(label)))
}

// beside puts a label before the first line, and indents the rest to match.
func beside(label string, lines []string) (labelled []string) {
	indent := pad("", ansi.StringWidth(label))
	for _, line := range lines {
		labelled = append(labelled, label+line)
		label = indent
	}
	return labelled
}

// flow fills lines with items, and breaks none.
func flow(items []string, width int) (lines []string) {
	const gap = "  "
	for _, item := range items {
		last := len(lines) - 1
		if last >= 0 && ansi.StringWidth(lines[last]+gap+item) <= width {
			lines[last] += gap + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// wrap keeps a paragraph clear of the indent or the dash that it begins with.
func wrap(text string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		words := strings.TrimPrefix(strings.TrimLeft(paragraph, " "), "- ")
		margin := strings.TrimSuffix(paragraph, words)
		for rest := []rune(words); ; margin = pad("", len(margin)) {
			end := lineEnd(rest, width-len(margin))
			lines = append(lines, margin+string(rest[:end]))
			rest = []rune(strings.TrimLeft(string(rest[end:]), " "))
			if len(rest) == 0 {
				break
			}
		}
	}
	return lines
}

// lineEnd returns how many characters go on the first line.
func lineEnd(text []rune, width int) int {
	lastBreak, used := 0, 0
	for i, r := range text {
		if mayBreak(text[:i], text[i:]) {
			lastBreak = i
		}
		used += ansi.StringWidth(string(r))
		switch {
		case used <= width || i == 0:
		case lastBreak > 0:
			return lastBreak
		default:
			return i
		}
	}
	return len(text)
}

// mayBreak allows a break before a space, and beside a Chinese character. It strands
// no punctuation, and keeps a number with its Chinese unit, as in “450 分”.
func mayBreak(head, rest []rune) bool {
	const closing, opening = "，。、；：！？）」”…]", "（「“["
	if len(head) == 0 || head[len(head)-1] == ' ' {
		return false
	}
	before := head[len(head)-1]
	after := rest[0]
	atSpace := after == ' ' && len(rest) > 1
	if atSpace {
		after = rest[1]
	}
	switch {
	case strings.ContainsRune(closing, after), strings.ContainsRune(opening, before):
		return false
	case atSpace:
		return !unicode.IsDigit(before) || !unicode.Is(unicode.Han, after)
	}
	return ansi.StringWidth(string(before)) == 2 || ansi.StringWidth(string(after)) == 2
}
