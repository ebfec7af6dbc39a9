package notation

// Chat apps put a time and a name before each message, or on lines above it:
//
//	[14/03/2026, 20:10:05] Ann: 1234     WhatsApp
//	20:10 ⇥ Ann ⇥ 1234                   LINE
//	2026-03-14 20:10:05 Ann(10001) ⏎     QQ
//	Ann 2026/03/14 20:10 ⏎               WeChat, which also copies as "Ann:" ⏎
//
// A program's prompts and labels have the same form, and go the same way.

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	clock = `(?:(?:上午|下午|早上|晚上|中午|凌晨|午前|午後|昨天|今天) ?)?\b[0-2]?\d:[0-5]\d(?::[0-5]\d(?:[.,]\d+)?Z?)?(?: ?[AP]\.?M\b\.?|\b)`
	date  = `\b(?:19|20)\d\d(?:[-/.](?:0?[1-9]|1[0-2])[-/.](?:[0-3]\d|\d(?: ?\(.*?\)| \pL*DAY| ?星期.))T?|` +
		`[-/.][01]\d[-/.]\d\b|年(?: ?\d\d?月)?(?: ?\d\d?日)?)|` +
		`\b\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d\b|\b\d\d?月\d\d?日|` +
		`\b(?:\d\d? )?(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]* (?:\d\d?, )?(?:19|20)\d\d\b`
	shortDate = `\b\d{1,4}[-/.]\d\d?(?:[-/.]\d\d?)?,? `
)

var stamp = pattern(`\[?(?:(?:(?:` + date + `),? ?|` + shortDate + `)?` + clock + `(?:, \d\d?/\d\d?(?:/\d+)?)?|` + date + `)\]?`)

// clockStamp is the part of stamp that a line with no date needs, and is much quicker.
var clockStamp = pattern(`\[?` + clock + `\]?`)

func findStamp(text string) []int {
	mayHaveDate := strings.ContainsAny(text, "-/.年月") || strings.Contains(text, " 19") || strings.Contains(text, " 20")
	if mayHaveDate {
		return stamp().FindStringIndex(text)
	}
	return clockStamp().FindStringIndex(text)
}

// mayHaveStamp spares most lines the pattern.
func mayHaveStamp(text string) bool {
	for i := 1; i+2 < len(text); i++ {
		betweenDigits := strings.IndexByte(":-/.", text[i]) >= 0 && isDigit(rune(text[i-1])) && isDigit(rune(text[i+1]))
		isInTime := betweenDigits && (isDigit(rune(text[i+2])) || text[i+2] == text[i])
		isBeforeYear := text[i] == ' ' && strings.HasPrefix(text[i+1:], "20")
		if isInTime || isBeforeYear {
			return true
		}
	}
	return strings.ContainsAny(text, "年月")
}

// An envelope is a line, cut where a name could end.
type envelope struct {
	*line
	lead, message string
	isName        bool // by its form alone
}

func envelopeOf(l *line) envelope {
	const longestLead = 80
	e := envelope{line: l}
	if l.given != nil || len(l.text) > longestTurn {
		return e
	}
	opensWithStamp := removeStamps(l)
	text := l.text
	at := strings.IndexAny(text, ":\t")
	switch {
	case l.isRow:
	case at > 0 && at <= longestLead:
		e.lead = strings.TrimSpace(text[:at])
		e.message = strings.TrimSpace(text[at+1:])
		endsAsName := text[at] == '\t' || e.message == ""
		e.isName = l.stamped && !isCodeAlone(e.lead) && endsAsName
	case opensWithStamp && strings.ContainsAny(text, ")>") && accountID().MatchString(text):
		e.lead = text
		e.isName = true
	case opensWithStamp && strings.Contains(text, " "):
		first, rest, _ := strings.Cut(text, " ")
		if !isOneSymbol(first) || !isOneSymbol(strings.Fields(rest)[0]) {
			e.lead = first
			e.message = rest
		}
	case l.stamped:
		e.lead = text
		e.isName = !isCodeAlone(text) && !opensWithStamp && !hasFreeNumber(text)
	case strings.HasPrefix(text, "<") && strings.Contains(text, ">"):
		e.lead, e.message, _ = strings.Cut(text[1:], ">")
	default:
		e.lead = text
	}
	return e
}

var accountID = pattern(`\S(\(\d{4,}\)|<\S+@\S+>)$`)

func isOneSymbol(word string) bool {
	return utf8.RuneCountInString(strings.TrimFunc(word, isSeparator)) <= 1
}

// removeStamps reports whether the line opened with one.
func removeStamps(l *line) (opened bool) {
	l.text = strings.TrimSpace(l.text)
	for mayHaveStamp(l.text) {
		at := findStamp(l.text)
		if at == nil {
			break
		}
		l.stamped = true
		opened = opened || at[0] == 0
		l.text = strings.TrimSpace(l.text[:at[0]] + " " + l.text[at[1]:])
		if at[0] == 0 {
			l.text = strings.TrimPrefix(l.text, "- ")
		}
	}
	return opened
}

func isCodeAlone(text string) bool {
	return !strings.HasPrefix(text, "+") && lex(text).allAre(numeral|longNumber|punctuation|colourName)
}

var freeNumber = pattern(`(?:^|[ :])\d{3,10}\b|\b\d[ ,-]+\d[ ,-]+\d\b`)

// hasFreeNumber is false for the digits of a name such as 阿明1990 or Ann(10001).
func hasFreeNumber(text string) bool {
	return !strings.HasPrefix(text, "+") && strings.ContainsAny(text, "0123456789") && freeNumber().MatchString(text)
}

// A leadUse is how one lead is used in the whole record.
type leadUse struct {
	messages   []string
	varies     bool // it has different messages, which a guess with its clue would not
	beforeTime int  // lines where it stands alone above a time
	decided    bool
	isName     bool
}

// withoutEnvelopes moves each name from the text to the speaker, and drops the lines that have nothing else.
func withoutEnvelopes(ctx context.Context, lines []*line) []*line {
	envelopes := make([]envelope, len(lines))
	uses := map[string]*leadUse{}
	for i, l := range untilDone(ctx, lines) {
		envelopes[i] = envelopeOf(l)
	}
	for i, e := range untilDone(ctx, envelopes) {
		aboveTime := i+1 < len(lines) && lines[i+1].stamped && lines[i+1].text == ""
		isPlainLine := e.lead == e.text && !e.stamped && !aboveTime
		if e.lead == "" || isPlainLine {
			envelopes[i].lead = ""
			continue
		}
		use := uses[e.lead]
		if use == nil {
			use = &leadUse{}
			uses[e.lead] = use
		}
		use.messages = append(use.messages, e.message)
		use.varies = use.varies || e.message != use.messages[0]
		if aboveTime {
			use.beforeTime++
		}
	}
	kept := lines[:0]
	above := ""
	for _, e := range untilDone(ctx, envelopes) {
		e.speaker = above
		if e.lead != "" && (e.isName || uses[e.lead].leadsMessages(e)) {
			e.speaker = e.lead
			e.text = e.message
			above = ""
			if e.message == "" {
				above = e.lead
			}
		}
		if e.text != "" || e.given != nil || e.isRow {
			kept = append(kept, e.line)
		}
	}
	return kept
}

// standsAlone reports whether a message has a guess or a clue of its own, as the 1 of "Bulls: 1" has not.
func standsAlone(message string) bool {
	ts := lex(message[:min(len(message), 60)])
	if ts.has(longNumber) || ts.count(colourName) > 2 || ts.isRowOfDigits() {
		return true
	}
	c := findClueIn(ts)
	isWhole := c.complete() || !ts.has(colon|comma|remarkStart)
	return c.found() && c.style != bare && isWhole
}

// leadsMessages reports whether the lead is a name or a prompt. Its first line decides for all.
func (use *leadUse) leadsMessages(e envelope) bool {
	if !use.decided {
		use.decided = true
		use.isName = use.decide(e)
	}
	return use.isName
}

func (use *leadUse) decide(e envelope) bool {
	ts := lex(e.lead)
	namesCount := ts.has(label|placeNoun|verdict) && (ts.allAre(inClue|doubt|counter) || ts.has(placeNoun))
	isLabel := namesCount || ts.has(counter|symbolNoun) && !ts.has(unknown)
	hasTurnParts := ts.at(0).is(numeral) || ts.has(longNumber) || ts.last().is(label)
	mayBeTurn := hasFreeNumber(e.lead) || hasTurnParts && !e.stamped
	isClue := ts.hasTally() || ts.has(number|every|lacking) && ts.has(verdict|placeNoun)
	isPegs := ts.hasPegSigns() && !ts.has(unknown)
	isCode := isCodeAlone(e.lead) && !(ts.allAre(colourName) && len(ts) == 1)
	switch {
	case isCode, isLabel && !slices.ContainsFunc(use.messages, standsAlone):
		return false
	case isClue, isPegs:
		return false // the clue, before its guess
	case e.lead == e.text && !e.stamped:
		isAlwaysAboveTime := use.beforeTime > 1 && use.beforeTime == len(use.messages)
		return isAlwaysAboveTime && !hasFreeNumber(e.lead) && !findClue(e.lead).found()
	case len(use.messages) > 1 && (use.varies || e.message == ""):
		return !hasFreeNumber(e.lead) || e.stamped && e.message == ""
	case mayBeTurn, isLabel && ts.has(label):
		return false
	case e.message == "":
		isPhrase := len(ts) > 1 && !ts.has(guessWord|numeral|colourName)
		return !ts.has(longNumber) && (e.stamped || isPhrase)
	}
	// It may be the guess, unless another follows, or no clue does.
	message := lex(e.message)
	hasNoClue := !findClue(e.message).found() && !message.looksLikeClue() && !message.has(verdict|placeNoun)
	return hasNoClue && !ts.has(colourName)
}
