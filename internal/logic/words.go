package logic

import (
	"slices"
	"sync"

	"github.com/moo/moo/game"
)

const (
	// fewestLetters is how many letters must be in before a person can think of the words that have them.
	fewestLetters = 3
	// mostRecalled is the most words that a step may name.
	mostRecalled = 4
	// mostNamed is the most that an explanation ends with.
	mostNamed = 12
)

// A word is a listed secret in the reasoner's terms.
type word struct {
	code game.Code
	row  []symbol
	set  symbolSet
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

func (w *word) bearsOut(c claim) bool {
	switch c.relation {
	case at, notAt:
		return (w.row[c.n] == c.symbol) == (c.relation == at)
	}
	return w.set.has(c.symbol) == (c.relation == atLeast)
}

// A wordList is an argument: R, A and E are in and S is out, and only two words are like that.
type wordList []word

// wordLists holds a list for each set of rules, as it never changes.
var wordLists sync.Map

// list returns the secrets, if the rules list them.
func (r *reasoner) list() wordList {
	if !r.Rules.Words {
		return nil
	}
	if list, made := wordLists.Load(r.Rules.RareWords); made {
		return list.(wordList)
	}
	list := make(wordList, r.Rules.Secrets())
	for i := range list {
		code := r.Rules.Secret(int64(i))
		g := r.guess(game.Turn{Guess: code}, 0)
		list[i] = word{code, g.row, g.set}
	}
	wordLists.Store(r.Rules.RareWords, list)
	return list
}

func (list wordList) examine(k *knowledge, m *move) bool {
	if k.in.size() < fewestLetters {
		return false
	}
	fitting := list.fitting(k, mostRecalled+1)
	if len(fitting) > mostRecalled {
		return false
	}
	m.begin(Listed, nil)
	fitting.conclude(k, m)
	if len(m.gives) == 0 && !m.broken() {
		return false
	}
	if m.hasty {
		return true
	}
	// Each other word is ruled out by the strongest claim that does so, unless one that is cited already does.
	known := k.certain()
	slices.SortStableFunc(known, func(a, b claim) int { return strength[b.relation] - strength[a.relation] })
	cited := k.forgotten()
	for i := range list {
		if w := &list[i]; w.fits(&cited) && !w.fits(k) {
			m.need(known[slices.IndexFunc(known, func(c claim) bool { return !w.bearsOut(c) })])
			cited.learn(m.needs...)
		}
	}
	return true
}

var strength = [...]int{at: 3, atLeast: 2, atMost: 1, notAt: 0}

// fitting returns the first few words that fit what is known.
func (list wordList) fitting(k *knowledge, most int) (fitting wordList) {
	for i := 0; i < len(list) && len(fitting) < most; i++ {
		if list[i].fits(k) {
			fitting = append(fitting, list[i])
		}
	}
	return fitting
}

// conclude gives the letters and places that all the words share. With no word, it is a contradiction.
func (list wordList) conclude(k *knowledge, m *move) {
	if len(list) == 0 {
		m.outcome = TooFew
		return
	}
	m.words = list.codes()
	for position, s := range list[0].row {
		for _, c := range []claim{{at, s, int8(position)}, isIn(s)} {
			if !slices.ContainsFunc(list, func(w word) bool { return !w.bearsOut(c) }) {
				if !k.holds(c) {
					m.give(c)
				}
				break
			}
		}
	}
}

// codes returns the words, if they are few enough to be named.
func (list wordList) codes() (codes []game.Code) {
	for i := 0; i < len(list) && len(list) <= mostNamed; i++ {
		codes = append(codes, list[i].code)
	}
	return codes
}

// candidates returns the listed words that fit the turns.
func (r *reasoner) candidates() wordList {
	if r.knownCandidates == nil {
		r.knownCandidates = wordList{}
		for _, w := range r.list() {
			if !slices.ContainsFunc(r.guesses, func(g *guess) bool { return !r.earns(g, &w) }) {
				r.knownCandidates = append(r.knownCandidates, w)
			}
		}
	}
	return r.knownCandidates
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

// findWord is find for a game with a list.
func (r *reasoner) findWord(k knowledge) (knowledge, bool) {
	found := r.candidates().fitting(&k, 1)
	if len(found) == 0 {
		return k, false
	}
	for position, s := range found[0].row {
		k.learn(claim{at, s, int8(position)})
	}
	return k, r.settle(&k, Clue)
}

// lookUp ends a line with what the words that fit the turns have in common.
func (r *reasoner) lookUp(l *line) {
	m := r.trialMove()
	r.candidates().conclude(&l.knowledge, &m)
	if len(m.gives) > 0 || m.broken() {
		l.add(m)
		r.advance(l, Sum)
	}
}
