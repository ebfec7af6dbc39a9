package notation

import (
	"slices"
	"strings"
)

// A count is one number of a clue.
type count struct {
	role  role
	n     int
	label string
}

// wholeCode is the n of "all of them", until the length is known.
const wholeCode = -1

// A style is how a clue is written.
type style int

const (
	tallied style = iota // 1A2B
	pegged               // ●○○ or A2B: some label stands for one
	bare                 // 1 2
	worded               // one is right and in its place
	listed               // well placed: 1
)

// A clue is counts as they were written. What they mean may depend on the rest of the record.
type clue struct {
	counts   []count
	style    style
	partial  bool   // the record shows that its other count is missing, and not a zero left out
	precedes bool   // it stands before its guess
	words    tokens // that gave the counts, for a next line to go on from
	rest     int    // tokens of its text that are neither part of it nor punctuation
	lead     int    // those of them that come before it
}

func (c clue) found() bool { return len(c.counts) > 0 }

func (c clue) has(roles ...role) bool {
	return slices.ContainsFunc(c.counts, func(n count) bool { return slices.Contains(roles, n.role) })
}

// complete reports whether both counts are written out, so that nothing beside them can be a spoiled part.
func (c clue) complete() bool {
	told := 0
	for _, n := range c.counts {
		if n.role != absent && n.role != wrong {
			told++
		}
	}
	return c.style != pegged && told >= 2
}

func (c clue) isLoneNumber() bool { return c.style == bare && len(c.counts) == 1 }

func (c clue) exceeds(length int) bool {
	total := 0
	for _, n := range c.counts {
		if n.n > length {
			return true
		}
		if n.role == placed || n.role == misplaced || n.role == letterB {
			total += n.n
		}
	}
	return total > length
}

// parseClue reads tokens that are a clue and nothing else.
func parseClue(ts tokens) clue {
	c := parseTally(ts)
	if !c.found() {
		c = parseSentence(ts)
	}
	c.words = ts
	return c
}

var (
	signedCounts = pattern(`^[\s:=,;|"'>\])]*(\+\d+[\s,;]*(-\d+)?|-\d+[\s,;]*(\+\d+)?|\+[+-]*|-[+-]+)[\s,;|"']*($|\(|\s#|//)`)
	signsAsPegs  = strings.NewReplacer("+", "●", "-", "○")
)

// findClue reads the one clue of a folded text. It finds none if the words around
// it could be part of it, or change what it says.
func findClue(text string) clue {
	if strings.ContainsAny(text, "+-") && signedCounts().MatchString(text) {
		text = signsAsPegs.Replace(text)
	}
	ts := lex(text).withoutOtherNumbers()
	// The question mark of "How many bulls? 1" is no sign of doubt.
	at := ts.index(question)
	asksForCount := ts.at(at-1).is(label|placeNoun|verdict) && !ts.at(at-1).isLetterLabel()
	if asksForCount && ts.at(at+1).is(numeral) && !ts[:at].has(number) {
		ts[at].kind = colon
	}
	return findClueIn(ts)
}

func findClueIn(ts tokens) clue {
	// These bound the work for one line. They are well above what any wording needs.
	const mostTries, mostTokens = 12, 64
	if !ts.has(counting) {
		return clue{}
	}
	tries := 0
	for start := 0; start < len(ts) && tries < mostTries; start++ {
		if ts[start].breaksClue() || !ts.at(start-1).breaksClue() {
			continue
		}
		for end := min(endOfKnown(ts, start), start+mostTokens); end > start && tries < mostTries; end-- {
			if ts[end-1].is(punctuation) || !mayEndAt(ts, end) {
				continue
			}
			if !ts[start:end].has(counting) {
				break
			}
			tries++
			c := parseClue(ts[start:end])
			if c.found() && c.allowsBefore(ts[:start]) && c.allowsAfter(ts[end:]) {
				c.lead = ts[:start].count(^punctuation)
				c.rest = c.lead + ts[end:].count(^punctuation)
				goesOnFromOther := c.words[0].is(butWord|andWord) || c.words[0].is(ofWhich) && c.words.count(verdict) < 2
				c.partial = !c.complete() && goesOnFromOther
				return c.headedBy(ts[:start])
			}
		}
	}
	return clue{}
}

// breaksClue reports whether a clue may start after the token or end before it. So it may at either end of the text.
func (t token) breaksClue() bool { return !t.is(inClue) || t.is(punctuation) }

// mayEndAt lets a clue end at punctuation or an unknown word, and a tally at any word.
func mayEndAt(ts tokens, i int) bool {
	next := ts.at(i)
	endsTally := ts[i-1].is(label) && !next.is(numeral)
	return next.breaksClue() || endsTally
}

// endOfKnown passes over one unknown word after a count, which can only be its noun: "two tumblers are right".
func endOfKnown(ts tokens, start int) int {
	for i := start; i < len(ts); i++ {
		isNoun := ts[i].kind == unknown && ts.at(i-1).is(number) && ts.at(i+1).is(copula)
		if !ts[i].is(inClue) && !isNoun {
			return i
		}
	}
	return len(ts)
}

// headedBy gives bare numbers the labels that come before them, as in "bulls, cows? 0,2".
func (c clue) headedBy(before tokens) clue {
	names := before.keep(label)
	if c.style != bare || len(names) != 2 || len(c.counts) != 2 {
		return c
	}
	columns := []count{{role: names[0].role, label: names[0].text}, {role: names[1].role, label: names[1].text}}
	for i, role := range columnRoles(columns) {
		c.counts[i].role = role
	}
	return c
}

// IsClue reports whether the text is a clue and nothing else, but for a remark after it.
func IsClue(text string) bool {
	return loneClue(fold(text)).found()
}

func loneClue(text string) clue {
	if len(text) > longestTurn {
		return clue{}
	}
	c := findClue(text)
	if c.found() && !lex(text[:min(c.words[0].start, len(text))]).allAre(punctuation|clueWord|filler) {
		return clue{}
	}
	return c
}
