package notation

import (
	"context"
	"slices"
	"strings"
)

const (
	mostLines   = 100_000 // that have a number in them
	longestTurn = 200     // tokens; no longer stretch of a line is read as a clue
)

// A line is what the grammar reads: a line of the record, or one that a table, JSON or a chat made of it.
type line struct {
	Line
	text   string // folded
	tokens tokens
	prompt tokens // what came before the message, if that is a speaker's name or a program's prompt

	speaker   string
	ordinal   int  // the number that the line opens with, as in "3.", or 0
	isComment bool // it may state a rule, but has no turn
	isRow     bool // of a table or of JSON, so it must be a turn
	isTaken   bool // as a header, or into the line above
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\uFEFF", "")

// linesOf returns the lines that are not blank, with JSON as the lines that it stands for. Those to skip are empty.
func linesOf(ctx context.Context, text string, skip []int) (lines []*line, err error) {
	text = lineEnds.Replace(strings.ReplaceAll(text, "\x00", ""))
	finder := jsonFinder{text: text}
	number, withNumbers := 1, 0
	for at := 0; at < len(text) && ctx.Err() == nil; {
		made, written := finder.linesAt(at, number)
		if written == "" {
			written, _, _ = strings.Cut(text[at:], "\n")
			made = []*line{newLine(Line{number, strings.TrimSpace(written)}, written)}
		}
		for _, l := range made {
			if _, isSkipped := slices.BinarySearch(skip, l.Number); isSkipped {
				l.text = ""
			}
			if l.Text != "" {
				lines = append(lines, l)
			}
		}
		if strings.ContainsFunc(written, isDigit) {
			withNumbers++
		}
		number += 1 + strings.Count(written, "\n")
		at += 1 + len(written)
	}
	if withNumbers > mostLines {
		return nil, &Error{Reason: TooManyTurns}
	}
	return lines, ctx.Err()
}

func newLine(source Line, text string) *line {
	text = strings.Trim(fold(text), " ")
	return &line{Line: source, text: text, isComment: strings.HasPrefix(text, "//") || strings.HasPrefix(text, "# ")}
}

// isPlainTalk reports whether the line has only words that the reader doesn't know.
func (l *line) isPlainTalk() bool {
	return len(l.tokens) > 0 && l.tokens.are(unknown) && l.prompt == nil && !l.isRow && !isLetterPegs(l.tokens.last().text)
}

// isBorder is false for a few signs, such as +--, which may be pegs.
func isBorder(text string) bool {
	const mostPegs = 6
	mayBePegs := text != "" && len(text) <= mostPegs && strings.Trim(strings.TrimLeft(text, "+"), "-") == ""
	return strings.Trim(text, " \t-+=*:,;\"'|_~`") == "" && !mayBePegs
}

// tokenize lexes the lines, takes their numbering off, and joins a sentence that is broken over two.
func tokenize(ctx context.Context, lines []*line) {
	last := &line{}
	for _, l := range lines {
		if ctx.Err() != nil || isBorder(l.text) {
			continue
		}
		l.tokens = lex(l.text)
		l.cutOrdinal()
		first := l.tokens.at(0)
		goesOn := first.is(andWord|butWord|copula) && len(first.text) > 1 && l.tokens.has(clueStuff) && !l.tokens.has(digits)
		if goesOn && last.Number == l.Number-1 && last.speaker == l.speaker && len(last.tokens) > 0 {
			last.tokens = append(last.tokens, l.tokens...)
			l.tokens = nil
			l.isTaken = true
		}
		last = l
	}
}

// cutOrdinal takes "3.", "(3)" or "C)" off the line.
func (l *line) cutOrdinal() {
	ts := l.tokens
	at := ts.skip(-1, 1, sign)
	number, mark := ts.at(at), ts.at(at+1).text
	isShort := number.is(digits) && len(number.text) <= 2 || number.is(letters) && len(number.text) == 1
	isInRow := len(ts.at(at+2).text) == 1 && ts.at(at+3).text == mark
	if isShort && strings.Contains(".)、", mark) && !isInRow && at+2 < len(ts) {
		l.ordinal = number.n
		l.tokens = ts[at+2:]
		l.tokens[0].gap = wide
	}
}
