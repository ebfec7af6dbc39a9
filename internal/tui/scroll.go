package tui

import "slices"

// What a key adds to an index. Where they type nothing, j and k move too.
var (
	vertical   = map[string]int{"up": -1, "down": 1, "k": -1, "j": 1}
	horizontal = map[string]int{"left": -1, "right": 1}
)

// around brings an index that has run off one end of a list in at the other.
func around(index, size int) int { return (index%size + size) % size }

// next returns the item so many steps on, round and round.
func next[T comparable](items []T, item T, steps int) T {
	return items[around(slices.Index(items, item)+steps, len(items))]
}

// A scroller is how far a list of lines has been moved from its usual end.
type scroller struct{ offset, rows int }

// distance returns how many lines down a key moves.
func (s *scroller) distance(key string) int {
	const all = 1 << 20
	page := max(s.rows-1, 1)
	return vertical[key] + map[string]int{"pgup": -page, "pgdown": page, " ": page, "home": -all, "end": all}[key]
}

// scrollDown moves a list that is shown from its top, and scrollUp one that is shown from its bottom.
func (s *scroller) scrollDown(key string) { s.offset = max(s.offset+s.distance(key), 0) }
func (s *scroller) scrollUp(key string)   { s.offset = max(s.offset-s.distance(key), 0) }

func (s *scroller) fit(lines, rows int) {
	s.rows = rows
	s.offset = min(s.offset, max(lines-rows, 0))
}

// fromTop shows the lines that fit, and says if more are below.
func (s *scroller) fromTop(lines []string, rows int, more string) []string {
	s.fit(len(lines), rows)
	return cut(lines[s.offset:], rows, "↓ "+more)
}

// fromBottom shows the last lines that fit. The very last stays in sight however far the rest are scrolled.
func (s *scroller) fromBottom(lines []string, rows int) []string {
	s.fit(len(lines), max(rows, 1))
	if len(lines) <= s.rows {
		return lines
	}
	last := len(lines) - 1
	end := last - s.offset
	return slices.Concat(lines[end-s.rows+1:end], lines[last:])
}

// cut returns the lines that fit, of which the last says how to see any others.
func cut(lines []string, rows int, more string) []string {
	switch {
	case len(lines) <= rows:
		return lines
	case rows <= 1:
		return lines[:max(rows, 0)]
	}
	return slices.Concat(lines[:rows-1], []string{muted.Render(more)})
}

// A space is the rows of a body that have not been given out yet. What is needed most takes its rows first.
type space int

// reserve returns as many of so many rows as are free.
func (s *space) reserve(rows int) int {
	rows = max(min(rows, int(*s)), 0)
	*s -= space(rows)
	return rows
}

// take returns as many of the lines as there is room for.
func (s *space) take(lines []string) []string {
	return slices.Clip(lines[:s.reserve(len(lines))])
}

// takeWhole returns each block that there is room for.
func (s *space) takeWhole(blocks ...[]string) (lines []string) {
	for _, block := range blocks {
		if len(block) <= int(*s) {
			lines = append(lines, s.take(block)...)
		}
	}
	return lines
}

func blank(rows int) []string { return make([]string, max(rows, 0)) }
