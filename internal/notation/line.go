package notation

import (
	"context"
	"slices"
	"strings"
)

const (
	mostLines   = 100_000 // that have a number in them
	longestTurn = 200     // tokens; no longer stretch of a line is read as a clue
	nearby      = 50      // tokens that may show what a run of symbols is
)

// A line is what the grammar reads: a line of the record, or one that a table, JSON or a chat made of it.
type line struct {
	Line
	text   string // folded
	tokens tokens
	prompt tokens // what came before the message, if that is a speaker's name or a program's prompt

	kinds     kind // of all those tokens
	wordiness int  // the bytes of unknown words, in which a word is much the same in any script

	speaker   string
	ordinal   int  // the number that the line opens with, as in "3.", or 0
	isComment bool // it may state a rule, but has no turn
	isRow     bool // of a table or of JSON, so it must be a turn
	isUsed    bool // it gave a header, a turn, a rule or a question
}

func newLine(source Line, text string) line {
	text = strings.Trim(fold(text), " ")
	return line{Line: source, text: text, isComment: strings.HasPrefix(text, "//") || strings.HasPrefix(text, "# ")}
}

func (l *line) says(k kind) bool { return l.kinds&k != 0 }

func (l *line) add(ts tokens) {
	l.tokens = append(l.tokens, ts...)
	for _, t := range slices.Concat(l.prompt, ts) {
		l.kinds |= t.kind
	}
	l.wordiness += len(ts.all(unknown).join(" "))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\uFEFF", "", "\x00", "")

// linesOf returns the lines that are not blank, with JSON as the lines that it stands for.
// Those to skip are empty.
func linesOf(ctx context.Context, text string, skip []int) (lines []line, err error) {
	text = lineEnds.Replace(text)
	skip = sortedSet(skip)
	lines = make([]line, 0, min(strings.Count(text, "\n")+1, len(text)/2))
	number, withNumbers, notJSON := 1, 0, 0
	for at := 0; at < len(text) && ctx.Err() == nil; {
		written, _, _ := strings.Cut(text[at:], "\n")
		made := []line{newLine(Line{number, strings.TrimSpace(written)}, written)}
		if at >= notJSON { // so that nothing is tried twice
			v, size := jsonAt(text[at:], number)
			notJSON = at + size
			if v != nil {
				written, made = text[at:at+size], v.lines()
			}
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

// isBorder is false for a few signs, such as +--, which may be pegs.
func isBorder(text string) bool {
	const mostPegs = 6
	mayBePegs := text != "" && len(text) <= mostPegs && strings.Trim(strings.TrimLeft(text, "+"), "-") == ""
	return strings.Trim(text, " \t-+=*:,;\"'|_~`") == "" && !mayBePegs
}

// tokenize lexes the lines, takes their numbering off, and joins a sentence that is broken over two.
func tokenize(ctx context.Context, lines []line) {
	last, isShare := &line{}, false
	for i := range lines {
		l := &lines[i]
		if ctx.Err() != nil || isBorder(l.text) {
			continue
		}
		ts := l.cutOrdinal(lex(l.text))
		// The dots in moo's summary of a game are no turns.
		isShare = ts.at(0).text == "MOO" || isShare && !ts.has(not|colour)
		goesOn := ts.at(0).is(andWord|butWord|copula) && len(ts[0].text) > 1 && ts.has(clueStuff) && !ts.has(digits|peg)
		switch {
		case goesOn && last.Number == l.Number-1 && last.speaker == l.speaker && l.ordinal == 0:
			last.add(ts)
			l.isUsed = true
		case !isShare || ts.has(not|colour):
			l.add(ts)
		}
		last = l
	}
}

// cutOrdinal takes "3.", "(3)", "#3" or "C)" off the line's tokens.
func (l *line) cutOrdinal(all tokens) tokens {
	ts := all[all.index(not|sign):]
	first := ts.at(0)
	isShort := first.is(digits) && len(first.text) <= 2 || first.is(letters) && len(first.text) == 1
	switch {
	case !isShort || len(ts) < 3:
		return all
	case strings.Contains(".)、", ts[1].text) && (len(ts[2].text) > 1 || ts.at(3).text != ts[1].text):
		ts = ts[2:]
	case all[0].text == "#":
		ts = ts[1:]
	default:
		return all
	}
	l.ordinal = first.n
	ts[0].gap = wide
	return ts
}
