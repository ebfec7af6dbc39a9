package logic

import (
	"slices"
	"sync"

	"github.com/moo/moo/game"
)

const (
	// fewestLetters is how many letters must be in before a
	// person can think of the words that have them.
	fewestLetters = 3
	// mostRecalled is the most words that a step may name.
	mostRecalled = 4
	// mostNamed is the most that an explanation ends with.
	mostNamed = 12
)

// A word is a code in the reasoner's terms.
type word struct {
	code game.Code
	row  []symbol
	set  symbolSet
}

func (r *reasoner) word(code game.Code) word {
	w := word{code: code, row: make([]symbol, 0, len(code))}
	for _, character := range code {
		w.row = append(w.row, r.symbol(character))
		w.set |= only(r.symbol(character))
	}
	return w
}

func (w *word) fits(k *knowledge) bool {
	if k.in&^w.set != 0 || k.out&w.set != 0 {
		return false
	}
	for position, s := range w.row {
		if !k.open[position].has(s) {
			return false
		}
	}
	return true
}

func (w *word) breaks(c claim) bool {
	if c.relation == at || c.relation == notAt {
		return (w.row[c.n] == c.symbol) != (c.relation == at)
	}
	return w.set.has(c.symbol) != (c.relation == atLeast)
}

// A wordList is some of the listed secrets.
type wordList []word

// wordLists holds a list for each set of rules, as it never changes.
var wordLists sync.Map

// list returns all the secrets of rules that list them.
func (r *reasoner) list() wordList {
	if list, made := wordLists.Load(r.Rules.RareWords); made {
		return list.(wordList)
	}
	list := make(wordList, r.Rules.Secrets())
	for i := range list {
		list[i] = r.word(r.Rules.Secret(int64(i)))
	}
	wordLists.Store(r.Rules.RareWords, list)
	return list
}

// recall: R, A and E are in and S is out, and only two words are like that.
func (r *reasoner) recall(k *knowledge, m *move) bool {
	if k.in.size() < fewestLetters {
		return false
	}
	list := r.list()
	fitting := list.fitting(k, mostRecalled+1)
	m.begin(Listed, "", nil)
	if len(fitting) > mostRecalled || !fitting.conclude(k, m) {
		return false
	}
	if m.hasty {
		return true
	}
	// Each other word is ruled out by the strongest claim that does so,
	// unless one that is cited already does.
	strength := [...]int{at: 3, atLeast: 2, atMost: 1, notAt: 0}
	known := k.certain()
	slices.SortStableFunc(known, func(a, b claim) int {
		return strength[b.relation] - strength[a.relation]
	})
	cited := r.blank.with()
	for i := range list {
		if w := &list[i]; w.fits(cited) && !w.fits(k) {
			m.need(known[slices.IndexFunc(known, w.breaks)])
			cited.learn(m.needs...)
		}
	}
	return true
}

// fitting returns the first few words that fit what is known.
func (list wordList) fitting(k *knowledge, most int) (fitting wordList) {
	for i := 0; i < len(list) && len(fitting) < most; i++ {
		if list[i].fits(k) {
			fitting = append(fitting, list[i])
		}
	}
	return fitting
}

// conclude gives the letters and places that all the words share, and reports
// whether any is new. With no word, it is a contradiction.
func (list wordList) conclude(k *knowledge, m *move) bool {
	if len(list) == 0 {
		m.outcome = TooFew
		return true
	}
	m.words = list.codes()
	isShared := func(c claim) bool {
		return !slices.ContainsFunc(list, func(w word) bool { return w.breaks(c) })
	}
	for position, s := range list[0].row {
		c := claim{at, s, int8(position)}
		if !isShared(c) {
			c = isIn(s)
		}
		if !k.holds(c) && isShared(c) {
			m.give(c)
		}
	}
	return len(m.gives) > 0
}

// codes returns the words, if they are few enough to be named.
func (list wordList) codes() (codes []game.Code) {
	for i := 0; i < len(list) && len(list) <= mostNamed; i++ {
		codes = append(codes, list[i].code)
	}
	return codes
}

// findCandidates returns the listed words that fit the turns.
func (r *reasoner) findCandidates() (candidates wordList) {
	for _, w := range r.list() {
		if !slices.ContainsFunc(r.guesses, func(g *guess) bool { return !r.earns(g, &w) }) {
			candidates = append(candidates, w)
		}
	}
	return candidates
}

// earns reports whether a guess would get its clue from a word.
func (r *reasoner) earns(g *guess, w *word) bool {
	placed := 0
	for position, s := range g.row {
		if w.row[position] == s {
			placed++
		}
	}
	return placed == g.Placed && (r.PlacedOnly || (g.set&w.set).size() == g.Present)
}

// lookUp ends a line with what the words that fit the turns have in common.
func (r *reasoner) lookUp(l *line) *line {
	if m := r.trialMove(); r.candidates().conclude(l.knowledge, &m) {
		l.add(m)
	}
	return r.advance(l, Sum)
}
