package tui

// A scroller is how far a list of lines has been moved from its usual end.
type scroller struct{ offset, rows int }

// scroll moves by a key, where down is the direction that increases the offset.
func (s *scroller) scroll(key string, down int) {
	steps := map[string]int{"up": -1, "down": 1, "pgup": -s.rows, "pgdown": s.rows, "home": -1 << 20, "end": 1 << 20}
	s.offset = max(s.offset+down*steps[key], 0)
}

// fromTop shows the lines that fit, and says if more are below.
func (s *scroller) fromTop(lines []string, rows int, more string) []string {
	s.rows, s.offset = max(rows-1, 1), min(s.offset, max(len(lines)-rows, 0))
	if lines = lines[s.offset:]; len(lines) > rows {
		return append(lines[:rows-1:rows-1], muted.Render("↓ "+more))
	}
	return lines
}

// fromBottom shows the last lines that fit. The very last stays in sight however far the rest are scrolled.
func (s *scroller) fromBottom(lines []string, rows int) []string {
	s.rows, s.offset = max(rows-1, 1), min(s.offset, max(len(lines)-rows, 0))
	if len(lines) <= rows {
		return lines
	}
	last := len(lines) - 1
	return append(lines[last-s.offset-rows+1:last-s.offset:last-s.offset], lines[last])
}
