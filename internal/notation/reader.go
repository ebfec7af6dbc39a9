package notation

// The grammar of a record: each line is cut at its guesses, and what is beside them is read as clues.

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
	stated    stated
	used      map[*line]bool // gave a turn, a rule or a question
	hasPlus   bool           // so that dashes alone are pegs too

	previous *line
	waiting  []guess // for their clue
	nearby   []guess // the near codes that have no clue yet
	above    *saying // a clue whose guess is still to come
	isOver   bool    // the secret is out, so that what follows is a summary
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
		if ctx.Err() == nil && max(len(r.turns), len(r.waiting), len(r.questions)) <= MaxTurns {
			r.read(l)
		}
	}
	r.finish()
}

func (r *reader) read(l *line) {
	ts := r.withCodes(l.tokens)
	if r.isExample(ts) {
		r.readRules(l, ts.upTo(exampleWord|supposing))
		r.isOver = r.isOver || ts.has(secretWord) && len(r.turns) > 0
		return
	}
	r.readRules(l, append(slices.Clip(l.prompt), ts...))
	isRulesAlone := r.used[l] && len(r.turns)+len(r.waiting) == 0 && !ts.has(sureCode|label)
	if l.isComment || len(ts) == 0 || isRulesAlone && !ts.has(placeNoun) {
		return
	}
	r.demoteAsides(l, ts)
	r.readParts(l, r.partsOf(ts))
	r.waiting = r.withoutRefused(r.waiting, l)
	r.nearby = r.withoutRefused(r.nearby, l)
	if l.isRow && !r.used[l] {
		r.waiting = slices.DeleteFunc(r.waiting, func(g guess) bool { return g.line == l })
		r.ask(Unreadable, l)
	}
	r.previous = l
}

// withoutRefused drops the last guess if the line says that it is invalid, or names the rule that it breaks.
func (r *reader) withoutRefused(guesses []guess, l *line) []guess {
	last := len(guesses) - 1
	if last < 0 || guesses[last].line != r.previous && guesses[last].line != l {
		return guesses
	}
	symbols := strings.Fields(guesses[last].text)
	breaksRule := l.tokens.has(repeatWord|distinctWord) && !isDistinct(symbols) || l.tokens.has(symbolNoun) && len(symbols) != r.length
	if l.tokens.has(rejection) || breaksRule && guesses[last].line != l {
		return guesses[:last]
	}
	return guesses
}

// isExample is for a line that shows how the game goes, or what would be if something were so.
func (r *reader) isExample(ts tokens) bool {
	if !ts.has(exampleWord|supposing) || len(r.waiting) > 0 {
		return false
	}
	codes := ts.all(sureCode)
	isNew := func(code token) bool { return r.turnOf(code) < 0 }
	opensLine := !ts.upTo(exampleWord).has(sureCode)
	return opensLine || !slices.ContainsFunc(codes, isNew) || len(codes) > 1 && ts.has(secretWord|symbolNoun)
}

// demoteAsides makes near codes of the secret, and of guesses that are only thought of.
func (r *reader) demoteAsides(l *line, ts tokens) {
	if len(ts) > longestTurn || !ts.has(secretWord|adviceWord) && !l.prompt.has(secretWord|adviceWord) {
		return
	}
	codes := ts.count(sureCode)
	c := r.clueIn(ts[ts.lastIndex(sureCode)+1:])
	hasClue := codes < 3 && (len(c.counts) > 1 || c.found() && c.style != bare)
	for i, t := range ts {
		lead := ts[ts[:i].lastIndex(sureCode|stop|pause)+1 : i]
		isSecret := lead.has(secretWord) && lead.lastIndex(secretWord) >= lead.lastIndex(guessWord)
		isGuess := lead.has(guessWord) && !lead.has(secretWord) && !ts[i-len(lead):].has(adviceWord)
		if t.is(sureCode) && (isSecret && codes > 1 || !hasClue && !isGuess) {
			ts[i].kind = nearCode
		}
		r.isOver = r.isOver || ts[i].is(nearCode) && isSecret && len(r.turns) > 0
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
	before, code, after := parts[0].without(sureCode), parts[0].all(sureCode), parts[1]
	at := before.skip(len(before), -1, sign)
	if before.has(numeral|every) && before.at(at).is(partitive|inWord) && after.has(clueStuff) { // one digit of 4567 is right
		return []tokens{parts[0], slices.Concat(before[:at], after)}
	}
	if c := r.clueIn(before); c.found() && c.style != bare && !r.clueIn(after).found() && r.turnOf(code[0]) < 0 {
		return []tokens{code, before}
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
		for at, t := range text {
			if t.is(nearCode) && len(r.nearby) < MaxTurns && !text[:at].has(placeNoun|label|inference) {
				r.nearby = append(r.nearby, newGuess(l, text[:at+1]))
			}
		}
		c := r.clueIn(text)
		opensTurn := i == 0 && len(parts) > 1
		switch {
		case opensTurn && (!c.found() || c.style == bare || len(r.waiting) == 0 && (c.weak || c.style == worded && r.turnOf(part.last()) >= 0)):
		case mentioned >= 0 && (c.weak || c.style == bare) && c.style != r.turns[mentioned].style, mentioned >= 0 && c.weak && !c.isNothing():
		case mentioned >= 0 && c.style == worded && c.isOpen() && !c.has(right) && l.tokens.has(inference): // "has 2 in place" may be the digit 2
		case c.found() && mentioned >= 0:
			r.turns[mentioned].repeats = append(r.turns[mentioned].repeats, saying{c, l})
		case c.found():
			r.takeClue(saying{c, l}, text)
		case r.above != nil && len(r.waiting) > 0:
			r.answer(*r.above)
		default:
			r.takeRest(l, text, mentioned >= 0)
		}
		if part.last().is(sureCode) {
			mentioned = r.takeGuess(newGuess(l, part))
		}
	}
}

// withoutOrdinal drops the "2." before the next guess of a line.
func withoutOrdinal(ts tokens) tokens {
	at := ts.skip(len(ts), -1, sign)
	isMarked := strings.Contains(".)", ts.at(at+1).text) && at+1 < len(ts)
	if ts.at(at).is(numeral) && isMarked && !ts.at(at-1).is(colon|digits) && readClue(ts[:at]).found() {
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

// takeRest is for tokens that are no clue. They are talk, unless they may be the clue or the count that is missing,
// have a label with a number, or have some of a clue beside most of a guess.
func (r *reader) takeRest(l *line, written tokens, isMention bool) {
	if !written.has(mayTell) {
		return
	}
	ts := withoutRemarks(written[:min(len(written), longestTurn)])
	hasName := slices.ContainsFunc(ts, func(t token) bool { return t.is(placeNoun) || t.is(label) && len(t.text) > 1 })
	hasCount := slices.ContainsFunc(ts[:max(len(ts)-1, 0)], func(t token) bool { return t.n > 0 }) || slices.ContainsFunc(ts, token.isFigure)
	isNext := len(r.turns) > 0 && r.lastTurn().line == r.previous && (l.speaker == "" || l.speaker == r.previous.speaker)
	switch {
	case !hasCount && !ts.has(clueStuff|every|nothingWord|winWord):
	case len(r.waiting) > 0 && !isMention:
		if g := &r.waiting[len(r.waiting)-1]; g.suspect == nil || hasLabelledCount(ts) {
			g.suspect = l
		}
	case hasLabelledCount(ts) && (len(r.turns) > 0 || !ts.has(legendWord)):
		r.ask(Unreadable, l)
	case isMention || l.tokens.has(inference|adviceWord|legendWord):
	case isNext && len(r.lastTurn().counts) == 1 && (hasCount && ts.has(clueStuff) || r.isOpen() && (hasCount || hasName)):
		r.ask(Unreadable, l)
	case r.hasMostOfGuess(written) && (hasName || ts.has(verdict|nothingWord|every) || ts.before(len(ts), sign).isFigure() && len(ts.without(sign|digits)) < 2):
		r.ask(Unreadable, l)
	}
}

func hasLabelledCount(ts tokens) bool {
	for i, t := range ts {
		if t.is(label) && hasNumberBeside(ts, i) && t.text != "S" { // as in "two 3s"
			return true
		}
	}
	return false
}

// hasMostOfGuess looks for a guess with one symbol spoiled, just before the first word of a clue.
func (r *reader) hasMostOfGuess(ts tokens) bool {
	found, others := 0, 0
	for i, t := range ts {
		if t.is(verdict|placeNoun|every|nothingWord|copula) || t.is(label) && !t.is(colour) && len(t.text) > 1 {
			break
		}
		symbols := r.symbolsOf(t)
		isBroken := ts.at(i-1).is(doubt|digits) && t.gap == glued || ts.at(i+1).is(doubt|digits) && ts[i+1].gap == glued
		switch {
		case t.is(nearCode) && r.class != letterClass:
			found += len(strings.Fields(t.text))
		case len(symbols) == 1, len(symbols) > 1 && (t.is(digits) || isBroken):
			found += len(symbols)
		case t.is(unknown) && found > 0:
			others++
		}
		if others > 2 {
			found, others = 0, 0
		}
	}
	return found >= max(r.length-1, 2)
}
