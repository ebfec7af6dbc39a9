package engine

import (
	_ "embed"
	"sort"
	"strings"
	"sync"
)

// The books hold the positions that are too slow to prove for a hint or a
// review. A page is found by its set of candidates in standard form, so one
// serves every record and relabelling that leads to such a set, and digits and
// bulls, whose guesses are the same, share a book. Pages are sorted by key and
// read in place, so a book costs nothing until it is opened.
// bookgen_test.go says which positions are listed, and writes and checks them.

//go:generate go test -run TestWriteBooks -update -timeout 0 -v
var (
	//go:embed book/digits.bin
	digitsBook book
	//go:embed book/lock.bin
	lockBook book
	//go:embed book/mastermind.bin
	mastermindBook book
	//go:embed book/words.bin
	wordsBook book
)

// A book is a row of pages. Each is a key, a guess in two bytes, a
// total with its high byte first, and a worst case. The guess is in
// standard form, or is the rank of a word.
type book string

const keyBytes, pageBytes = 6, 11

// book returns the book for the rules' guesses and clues, if there is one.
func (sp *space) book() *book {
	switch symbols, repeats := len(sp.symbols), sp.rules.GuessRepeats; {
	case sp.told != bothCounts:
	case sp.rules.Words && repeats:
		return &wordsBook
	case sp.length == 4 && symbols == 10 && !repeats:
		return &digitsBook
	case sp.length == 3 && symbols == 10 && !repeats:
		return &lockBook
	case sp.length == 4 && symbols == 6 && repeats:
		return &mastermindBook
	}
	return nil
}

// Smaller positions are proved in a moment.
const leastInBook = 30

// lookUp returns the best play where tries are not limited, if the
// position has a page.
func (p *Position) lookUp() (plan, bool) {
	b := p.sp.book()
	if b == nil || p.count < leastInBook {
		return plan{}, false
	}
	key, way := p.keyOnceIfStart(b)
	page, found := b.find(key)
	if !found {
		return plan{}, false
	}
	high, low := page[0], page[1]
	listed := plan{won: p.count, proved: true}
	listed.total = int(page[2])<<8 | int(page[3])
	listed.worst = int(page[4])
	if p.sp.words == nil {
		listed.guess = way.undo(code{high >> 4, high & 15, low >> 4, low & 15}, p.sp.length)
	} else {
		listed.guess = p.sp.words.guesses[int(high)<<8|int(low)]
		listed.proved = len(p.played) > 0 // only the likeliest openings were tried
	}
	return listed, true
}

// startKeys has a function that returns the bookKey of a start, by
// what tells its candidates.
var startKeys sync.Map

// keyOnceIfStart is bookKey. A start's takes longest, and every game asks for it.
func (p *Position) keyOnceIfStart(b *book) (string, relabelling) {
	if len(p.played) > 0 {
		return p.bookKey()
	}
	type start struct {
		book        *book
		zero, count int
	}
	find, _ := startKeys.LoadOrStore(start{b, p.sp.zero, p.count}, sync.OnceValues(p.bookKey))
	return find.(func() (string, relabelling))()
}

// find returns what follows the key on its page.
func (b book) find(key string) (rest string, found bool) {
	at := sort.Search(len(b)/pageBytes, func(i int) bool { return string(b[i*pageBytes:]) >= key })
	return strings.CutPrefix(string(b[at*pageBytes:]), key)
}
