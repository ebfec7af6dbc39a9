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
	clock = `(?:(?:上午|下午|早上|晚上|中午|凌晨|午前|午後|昨天|今天) ?)?\b[0-2]?\d:[0-5]\d(?::[0-5]\d(?:[.,]\d+)?Z?)?` +
		`(?: ?[AP]\.?M\b\.?|\b)`
	date = `\b(?:19|20)\d\d(?:[-/.](?:[01]\d[-/.]\d\d?|\d[-/.]\d\d)T?|年(?: ?\d\d?月)?(?: ?\d\d?日)?)|` +
		`\b\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d\b|\b\d\d?月\d\d?日|` +
		`\b(?:\d\d? )?(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]* (?:\d\d?, )?(?:19|20)\d\d\b`
	shortDate = `\b\d{1,4}[-/.]\d\d?(?:[-/.]\d\d?)?,? `
)

var (
	stamp = pattern(`\[?(?:(?:(?:` + date + `),? ?|` + shortDate + `)?` + clock +
		`(?:, \d\d?/\d\d?(?:/\d+)?)?|` + date + `)\]?`)
	likeStamp = pattern(`\d:\d\d|(?:19|20)\d\d|月`) // spares most lines the other pattern, which is slow
)

// An envelope is a line, cut where a name could end.
type envelope struct {
	lead, message string
	isStamped     bool
}

// envelopeOf takes the times off the line.
func envelopeOf(l *line) (e envelope) {
	const longestLead = 120
	written := l.text
	if len(written) < 50*longestLead && likeStamp().MatchString(written) {
		l.text = stamp().ReplaceAllString(written, " ")
	}
	marks := ":"
	e.isStamped = l.text != written
	if e.isStamped {
		l.text = strings.Trim(l.text, " \t-")
	}
	if e.isStamped || strings.IndexAny(l.text, "<[") == 0 {
		marks = ":\t>]"
	}
	endsInTime := strings.Contains(written, ":") && strings.HasPrefix(written, l.text)
	switch end := strings.IndexAny(l.text, marks); {
	case l.isRow, l.speaker != "":
	case end > 0 && end <= longestLead:
		e.lead = strings.Trim(l.text[:end], " *_-<[")
		e.message = strings.TrimLeft(l.text[end+1:], " \t*")
	case end < 0 && e.isStamped && (endsInTime || strings.HasSuffix(l.text, ")")):
		e.lead = l.text
	}
	return e
}

// openEnvelopes takes times and names off the lines.
// A name with no message is that of the lines below it.
func openEnvelopes(ctx context.Context, lines []line) {
	envelopes := make([]envelope, len(lines))
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		envelopes[i] = envelopeOf(&lines[i])
		if envelopes[i].isStamped && lines[i].text == "" && i > 0 && envelopes[i-1].lead == "" { // the name is above the time
			envelopes[i-1].lead = lines[i-1].text
		}
	}
	uses := map[string][]envelope{}
	for _, e := range envelopes {
		if e.lead != "" {
			uses[e.lead] = append(uses[e.lead], e)
		}
	}
	names := map[string]tokens{}
	for lead := range uses {
		if ts := lex(lead); isName(ts, uses[lead]) {
			names[lead] = ts
		}
	}
	above := ""
	for i, e := range envelopes {
		switch l := &lines[i]; {
		case names[e.lead] != nil:
			l.speaker, l.prompt, l.text = e.lead, names[e.lead], e.message
			if e.message == "" {
				above = e.lead
			}
		case l.speaker == "":
			l.speaker = above
		}
	}
}

// needsLabel reports whether a message starts with a number that it doesn't explain.
func needsLabel(message string) bool {
	ts := lex(message)
	c := readClue(ts)
	return ts.first(not|sign).isFigure() && (!c.found() || c.style == bare)
}

// isName is for a lead of several lines, or of one with a time.
// It is no label, guess or clue; a phone number will do.
func isName(lead tokens, uses []envelope) bool {
	isSure := len(uses) > 1 || uses[0].isStamped && (len(lead.all(longNumber).join("")) < 3 || lead.has(closing|plus))
	isRow := !lead.has(not|digits|colour|sign) || lead.count(numeral|colour) > 2 && !lead.has(symbolNoun)
	hasGuess := isRow && !lead.at(0).is(plus) || lead.has(guessWord) && lead.has(longNumber|stop)
	counts := 0
	for _, e := range uses {
		if lead.has(clueStuff|symbolNoun) && needsLabel(e.message) {
			counts++
		}
	}
	c := readClue(lead)
	return isSure && !hasGuess && 2*counts < len(uses) &&
		(!c.found() || c.style == bare || c.isWeak && c.style == labelled)
}
