package notation

// The grammar of a line: it is cut at its guesses, and what is beside them is read as clues.

import (
	"context"
	"slices"
	"strings"
)

// A reader reads lines in order, with guesses of one shape.
type reader struct {
	shape
	options   Options
	turns     []turn
	questions []*Error
	doubts    []leftover
	stated    stated
	used      map[*line]bool // gave a turn, a rule or a question
	hasPlus   bool           // so that dashes alone are pegs too

	previous *line
	waiting  []guess // for their clue
	near     []guess // the near codes of the last line that had any
	above    *saying // a clue whose guess is still to come
	isShare  bool    // moo's summary of the game has begun
}

func newReader(s shape, o Options) *reader {
	return &reader{shape: s, options: o, used: map[*line]bool{}, previous: &line{}}
}

func (r *reader) ask(reason Reason, lines ...*line) {
	r.questions = append(r.questions, question(reason, lines...))
	for _, l := range lines {
		r.used[l] = true
	}
}

func (r *reader) readAll(ctx context.Context, lines []*line) {
	r.hasPlus = slices.ContainsFunc(lines, func(l *line) bool { return l.tokens.last().is(plus|dash) && l.tokens.has(plus) })
	for _, l := range lines {
		if r.class == digitClass && l.isPlainTalk() {
			r.previous = l
		} else if ctx.Err() == nil && max(len(r.turns), len(r.waiting), len(r.questions)) <= MaxTurns {
			r.read(l)
		}
	}
	r.finish()
}

func (r *reader) read(l *line) {
	ts := r.withCodes(l.tokens)
	r.isShare = ts.at(0).text == "MOO" || r.isShare && ts.are(colour)
	if r.isExample(ts) {
		r.readRules(l, ts.upTo(exampleWord|supposing))
		return
	}
	r.readRules(l, append(slices.Clip(l.prompt), ts...))
	if l.isComment || len(ts) == 0 || r.isShare && ts.are(colour) {
		return
	}
	r.demoteAsides(l, ts)
	r.readParts(l, r.partsOf(ts))
	if last := len(r.waiting) - 1; last >= 0 && r.waiting[last].isRefusedBy(l) {
		r.waiting = r.waiting[:last]
	}
	if l.isRow && !r.used[l] {
		r.waiting = slices.DeleteFunc(r.waiting, func(g guess) bool { return g.line == l })
		r.ask(Unreadable, l)
	}
	r.previous = l
}

// isExample is for a line that shows how the game goes, or what would be if something were so.
func (r *reader) isExample(ts tokens) bool {
	if at := ts.index(exampleWord | supposing); at < 0 || ts.at(at+1).is(doubt) || len(r.waiting) > 0 {
		return false
	}
	codes := ts.all(sureCode)
	hasNew := slices.ContainsFunc(codes, func(code token) bool { return r.turnOf(code) < 0 })
	comparesCodes := len(codes) > 1 && ts.has(secretWord|symbolNoun)
	return !ts.upTo(exampleWord).has(sureCode) || !hasNew || comparesCodes
}

// demoteAsides makes near codes of the secret, and of guesses that are only thought of.
func (r *reader) demoteAsides(l *line, ts tokens) {
	if len(ts) > longestTurn || !ts.has(secretWord|adviceWord) && !l.prompt.has(secretWord|adviceWord) {
		return
	}
	codes := ts.count(sureCode)
	c := r.clueIn(ts[ts.lastIndex(sureCode)+1:])
	hasClue := codes < 3 && c.found() && (c.style != bare || len(c.counts) > 1 && !ts.has(adviceWord))
	for i, t := range ts {
		start := ts[:i].lastIndex(sureCode|stop|pause) + 1
		lead := ts[start:i]
		isSecret := lead.has(secretWord) && lead.lastIndex(secretWord) >= lead.lastIndex(guessWord)
		isGuess := lead.has(guessWord) && !lead.has(secretWord) && !ts[start:].has(adviceWord)
		if t.is(sureCode) && (isSecret && codes > 1 || !hasClue && !isGuess) {
			ts[i].kind = nearCode
		}
	}
}

// partsOf cuts a line after each guess. A clue that comes before or around a line's only guess is put after it.
func (r *reader) partsOf(ts tokens) []tokens {
	parts := ts.split(sureCode)
	if ts.last().is(sureCode) {
		parts = append(parts, nil)
	}
	if len(parts) != 2 || len(r.waiting) > 0 {
		return parts
	}
	before, code, after := parts[0].without(sureCode), parts[0].last(), parts[1]
	at := before.skip(len(before), -1, sign)
	if before.has(numeral|every) && before.at(at).is(partitive|inWord) { // one digit of 4567 is right
		return []tokens{parts[0], slices.Concat(before[:at], after)}
	}
	isOwn := r.turnOf(code) < 0 && !before.has(inference) && before.lastIndex(guessWord) < before.lastIndex(telling|nothingWord)
	if c := r.clueIn(before); isOwn && c.found() && c.style != bare && !r.clueIn(after).found() {
		return []tokens{{code}, before}
	}
	return parts
}

// readParts reads what comes before each guess, and then the guess.
func (r *reader) readParts(l *line, parts []tokens) {
	mentioned := -1
	for i, part := range parts {
		text := part
		if part.last().is(sureCode) {
			text = withoutOrdinal(part[:len(part)-1])
		}
		r.noteNearCodes(l, text)
		s := saying{r.clueIn(text), l}
		// What leads to a guess is its number or a prompt, unless it plainly answers the guess before.
		answersLast := s.found() && s.style != bare && (len(r.waiting) > 0 || s.style == labelled && !s.weak)
		switch {
		case i == 0 && len(parts) > 1 && !answersLast:
		case mentioned >= 0:
			r.takeComment(&r.turns[mentioned], s, text)
		case s.found():
			r.takeClue(s, text)
		case r.above != nil && len(r.waiting) > 0:
			r.answer(*r.above)
		default:
			r.takeRest(l, text)
		}
		if part.last().is(sureCode) {
			mentioned = r.takeGuess(newGuess(l, part))
		}
	}
}

// withoutOrdinal drops the "2." before the next guess of a line.
func withoutOrdinal(ts tokens) tokens {
	at := ts.skip(len(ts), -1, sign)
	isMarked := at+1 < len(ts) && strings.Contains(".)", ts[at+1].text)
	if isMarked && ts.at(at).is(numeral) && !ts.at(at-1).is(colon|digits) && readClue(ts[:at]).found() {
		return ts[:at]
	}
	return ts
}

func (r *reader) clueIn(ts tokens) clue {
	c := readClue(ts)
	if c.found() && c.counts[0].label != "" && strings.Trim(c.counts[0].label, "-") == "" && !r.hasPlus {
		return clue{}
	}
	return c
}
