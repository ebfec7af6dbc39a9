package notation

import (
	"context"
	"slices"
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
	// With no second turn to count on, only a tab, a bracket or a longer number shows where the first ends.
	loneNumbering = pattern(`^1(?:\t| +\[| +\d[-,\d])`)
	firstNumber   = pattern(bullet + `"?(` + guessName + `)?(\d+)`)
)

// markNumbering finds each line's turn number. One with no sign after it must count on from the last.
func markNumbering(ctx context.Context, lines []*line, length int) {
	lengthKnown := length != 0
	var counted []*line
	for _, l := range untilDone(ctx, lines) {
		l.text = strings.TrimSpace(l.text)
		if len(l.text) > longestTurn || l.given != nil || !mayBeNumbered(l.text) {
			continue
		}
		l.body = len(numbering().FindString(l.text))
		if l.body > 0 && strings.HasPrefix(l.text[l.body-1:], "..") {
			l.body = 0 // dots that lead to a clue
		}
		if l.opensWith(len(counted)+1) && !l.hasNumberedLabel() {
			counted = append(counted, l)
		}
	}
	if len(counted) == 1 && !loneNumbering().MatchString(counted[0].text) {
		return
	}
	// Two lines count on by chance too often, so neither may be a row of symbols.
	if len(counted) == 2 && !lengthKnown && slices.ContainsFunc(counted, (*line).mayOpenRow) {
		return
	}
	for _, l := range counted {
		switch {
		case l.mayOpenRow() && length != 1:
			l.maybeOne = len(counted) > 2 || lengthKnown
		case l.body == 0:
			l.body = len(firstNumber().FindString(l.text))
		}
	}
}

// mayOpenRow reports whether the number that opens the line could be the first symbol of a spaced guess.
func (l *line) mayOpenRow() bool {
	opening := firstNumber().FindStringSubmatch(l.text)
	return l.body == 0 && opening[1] == "" && goesOnAsRow(l.text[len(opening[0]):])
}

// mayBeNumbered spares most lines the patterns.
func mayBeNumbered(text string) bool {
	const longestNumbering = 24
	return strings.ContainsFunc(text[:min(len(text), longestNumbering)], func(r rune) bool {
		if r < utf8.RuneSelf {
			return isDigit(r)
		}
		return strings.ContainsRune("一二三四五六七八九十", r) || '①' <= r && r <= '⑳'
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
	if gap == 0 || gap == len(rest) {
		return false
	}
	words := lex(rest)
	isLabelWord := words.at(0).is(label) && !words.at(0).isLetterLabel()
	isCounted := isLabelWord && words.at(1).is(comma|andWord) && !words.at(2).is(colourName)
	return !isCounted && !words.at(0).is(verdict|placeNoun|symbolNoun|copula) && !IsClue(l.text)
}

// hasNumberedLabel finds the line that came after "Guess 2:", and so has had its number.
func (l *line) hasNumberedLabel() bool {
	return l.speaker != "" && numbering().MatchString(l.speaker)
}

// goesOnAsRow reports whether the text goes on as a spaced code would: a gap, one symbol, and the same gap or a clue.
func goesOnAsRow(text string) bool {
	gap := text[:span(text, isSeparator)]
	_, size := utf8.DecodeRuneInString(text[len(gap):])
	after := text[len(gap)+size:]
	next := after[:span(after, isSeparator)]
	endsPair := next != "" && IsClue(after)
	return after == "" || next == gap || endsPair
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
