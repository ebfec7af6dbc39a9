package notation

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	bullet  = `^[-*•>| ]*`
	ordinal = `(?:\d{1,3}|[一二三四五六七八九十]+)`
	// The number after one of these can't be a guess's first symbol, as that after "guess" can.
	turnWord  = `(?:TURN|ROUND|CLUE|HINT|NO\.?|#|第|条件|條件|提示|线索|線索) ?#? ?`
	guessName = `(?:GUESS|TRY|MOVE|ATTEMPT) ?#? ?`
	ofTotal   = ` ?(?:/|OF) ?\d+\b`
	numberEnd = `(?: ?(?:次|轮|輪|步|回合)|` + ofTotal + `|[.):、]|$)`
)

var (
	numbering = pattern(bullet + `(?:(?:` + turnWord + `|` + guessName + `)` + ordinal + numberEnd + `|` +
		`(?:TURN|ROUND|NO\.?|#|GUESS #) ?\d\d?\b|` +
		`(?:\d\d?(?:/\d+)?|[一二三四五六七八九十]+) ?[.)、]|\d\d?(?:/\d+)?:|[(\[]\d\d?[)\]]|[①-⑳])`)
	firstNumber = pattern(bullet + `"?(` + guessName + `)?(\d+)`)
)

// markNumbering finds each line's turn number. One with no sign after it must count on from the last.
func markNumbering(ctx context.Context, lines []*line, lengthKnown bool) {
	var counted []*line
	for _, l := range untilDone(ctx, lines) {
		l.text = strings.TrimSpace(l.text)
		if len(l.text) > longestTurn || l.given != nil || !mayBeNumbered(l.text) {
			continue
		}
		l.body = len(numbering().FindString(l.text))
		if l.opensWith(len(counted) + 1) {
			counted = append(counted, l)
		}
	}
	if len(counted) < 2 {
		return
	}
	for _, l := range counted {
		opening := firstNumber().FindStringSubmatch(l.text)
		switch end := len(opening[0]); {
		case l.body > 0:
		case opening[1] == "" && hasEvenGaps(l.text[end:]):
			l.maybeOne = len(counted) > 2 || lengthKnown
		default:
			l.body = end
		}
	}
}

// mayBeNumbered spares most lines the patterns.
func mayBeNumbered(text string) bool {
	const longestNumbering = 24
	return strings.ContainsFunc(text[:min(len(text), longestNumbering)], func(r rune) bool {
		return isDigit(r) || r > utf8.RuneSelf && (strings.ContainsRune("一二三四五六七八九十", r) || '①' <= r && r <= '⑳')
	})
}

// opensWith reports whether the line opens with the number, and that is no count of a clue.
func (l *line) opensWith(number int) bool {
	digits := strconv.Itoa(number)
	if !strings.Contains(l.text, digits) {
		return false
	}
	opening := firstNumber().FindStringSubmatch(l.text)
	if opening == nil || opening[2] != digits {
		return false
	}
	rest := l.text[len(opening[0]):]
	gap := span(rest, isSeparator)
	return gap > 0 && gap < len(rest) && !lex(rest).at(0).is(verdict|placeNoun|symbolNoun|copula) && !IsClue(l.text)
}

// hasEvenGaps reports whether the text goes on as a spaced code would: a gap, one symbol and the same gap.
func hasEvenGaps(text string) bool {
	gap := text[:span(text, isSeparator)]
	_, size := utf8.DecodeRuneInString(text[len(gap):])
	after := text[len(gap)+size:]
	return after == "" || after[:span(after, isSeparator)] == gap
}

// splitTurns cuts a paragraph such as "682: one is right…. 614: none is right." into a line for each turn.
func splitTurns(ctx context.Context, lines []*line) []*line {
	const longestParagraph = 8 * longestTurn
	split := make([]*line, 0, len(lines))
	for _, l := range untilDone(ctx, lines) {
		var parts []*line
		if !l.isRow && len(l.text) > len("12 1A 34 1B") && len(l.text) <= longestParagraph {
			parts = turnsWithin(l)
		}
		if len(parts) < 2 {
			parts = append(parts[:0], l)
		}
		split = append(split, parts...)
	}
	return split
}

var nextNumbering = pattern(`(?:[(\[]\d\d?[)\]]|(?:\b\d\d?|[一二三四五六七八九十])[.)、])[ (\[]*$`)

func turnsWithin(l *line) []*line {
	var starts, ends []int
	for at := 0; at < len(l.text); at++ {
		size := span(l.text[at:], isDigit)
		if size >= 3 && (starts == nil || size == ends[0]-starts[0]) {
			starts = append(starts, at)
			ends = append(ends, at+size)
		}
		at += size
	}
	if len(starts) < 2 {
		return nil
	}
	var parts []*line
	for i := range starts {
		part := *l
		part.text = l.text[starts[i]:]
		if i+1 < len(starts) {
			part.text = nextNumbering().ReplaceAllString(l.text[starts[i]:starts[i+1]], "")
		}
		if c := findClue(part.text[ends[i]-starts[i]:]); !c.found() || c.style == bare || c.style == pegged {
			return nil
		}
		parts = append(parts, &part)
	}
	parts[0].text = l.text[:starts[0]] + parts[0].text
	return parts
}
