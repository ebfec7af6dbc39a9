package notation

// Chat apps put a time and a name before each message, or on lines above it:
//
//	[14/03/2026, 20:10:05] Ann: 1234     WhatsApp
//	20:10 ⇥ Ann ⇥ 1234                   LINE
//	2026-03-14 20:10:05 Ann(10001) ⏎     QQ
//	Ann 2026/03/14 20:10 ⏎               WeChat, which also copies as "Ann:" ⏎
//
// A program's prompts have the same form, and go the same way.

import (
	"context"
	"strings"
)

const (
	clock = `(?:(?:上午|下午|早上|晚上|中午|凌晨|午前|午後|昨天|今天) ?)?\b[0-2]?\d:[0-5]\d(?::[0-5]\d(?:[.,]\d+)?Z?)?(?: ?[AP]\.?M\b\.?|\b)`
	date  = `\b(?:19|20)\d\d(?:[-/.](?:[01]\d[-/.]\d\d?|\d[-/.]\d\d)T?|年(?: ?\d\d?月)?(?: ?\d\d?日)?)|` +
		`\b\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d\b|\b\d\d?月\d\d?日|` +
		`\b(?:\d\d? )?(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]* (?:\d\d?, )?(?:19|20)\d\d\b`
	shortDate = `\b\d{1,4}[-/.]\d\d?(?:[-/.]\d\d?)?,? `
)

var stamp = pattern(`\[?(?:(?:(?:` + date + `),? ?|` + shortDate + `)?` + clock + `(?:, \d\d?/\d\d?(?:/\d+)?)?|` + date + `)\]?`)

// mayHaveStamp spares most lines the pattern, which is slow.
func mayHaveStamp(text string) bool {
	for i := 1; i+2 < len(text); i++ {
		isMark := strings.IndexByte(":-/.", text[i]) >= 0 && isDigit(rune(text[i-1])) && isDigit(rune(text[i+1]))
		if isMark && (isDigit(rune(text[i+2])) || text[i+2] == text[i]) {
			return true
		}
	}
	return strings.Contains(text, " 20") || strings.ContainsAny(text, "年月")
}

// An envelope is a line, cut where a name could end.
type envelope struct {
	*line
	lead, message string
	stamped       bool
}

func envelopeOf(l *line) envelope {
	const longestLead = 120
	e := envelope{line: l}
	endsInStamp := false
	for len(l.text) < 50*longestLead && mayHaveStamp(l.text) {
		at := stamp().FindStringIndex(l.text)
		if at == nil {
			break
		}
		e.stamped = true
		endsInStamp = at[1] == len(l.text) && strings.Contains(l.text[at[0]:], ":")
		l.text = strings.Trim(l.text[:at[0]]+" "+l.text[at[1]:], " \t-")
	}
	marks := ":"
	if e.stamped || strings.IndexAny(l.text, "<[") == 0 {
		marks = ":\t>]"
	}
	switch end := strings.IndexAny(l.text, marks); {
	case l.isRow || l.speaker != "":
	case end > 0 && end <= longestLead:
		e.lead = strings.Trim(l.text[:end], " *_-<[")
		e.message = strings.TrimLeft(l.text[end+1:], " \t*")
	case endsInStamp || e.stamped && strings.HasSuffix(l.text, ")"):
		e.lead = l.text
	}
	return e
}

// openEnvelopes takes times and names off the lines. A name is what leads several lines, or one with a time.
func openEnvelopes(ctx context.Context, lines []*line) {
	envelopes := make([]envelope, 0, len(lines))
	byLead := map[string][]envelope{}
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		e := envelopeOf(lines[i])
		if e.stamped && e.text == "" && i > 0 && envelopes[i-1].lead == "" { // the name is above the time
			envelopes[i-1].lead = lines[i-1].text
		}
		envelopes = append(envelopes, e)
	}
	for _, e := range envelopes {
		if e.lead != "" {
			byLead[e.lead] = append(byLead[e.lead], e)
		}
	}
	for lead, uses := range byLead {
		if prompt := lex(lead); isName(prompt, uses) {
			for _, e := range uses {
				e.speaker, e.prompt, e.text = lead, prompt, e.message
			}
		}
	}
	above := ""
	for _, l := range lines {
		if l.speaker == "" {
			l.speaker = above
		} else if l.text == "" {
			above = l.speaker
		}
	}
}

// isName is false for a label of counts, and for a lead that has a guess or a clue in it. A phone number has neither.
func isName(lead tokens, uses []envelope) bool {
	counts := 0
	for _, e := range uses {
		ts := scan(e.message[:min(len(e.message), 12)]).without(sign)
		isRowOrClue := ts.at(1).is(digits) && ts.at(2).is(digits) || ts.at(1).is(letters) && ts[1].gap == glued
		if ts.at(0).is(digits) && len(ts[0].text) == 1 && !isRowOrClue {
			counts++
		}
	}
	isLabel := lead.has(clueStuff|symbolNoun) && 2*counts >= len(uses)
	isRow := lead.are(digits|colour|sign) || lead.count(numeral|colour) > 2 && !lead.has(symbolNoun)
	hasGuess := isRow && !lead.at(0).is(plus) || lead.has(guessWord) && lead.has(longNumber|stop)
	isSure := len(uses) > 1 || uses[0].stamped && (len(lead.all(longNumber).join("")) < 3 || lead.has(closing|plus))
	if !isSure || isLabel || hasGuess {
		return false
	}
	c := readClue(lead)
	return !c.found() || c.style == bare || c.weak && c.style == labelled
}
