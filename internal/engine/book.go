package engine

import (
	_ "embed"
	"sort"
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

// A book is a row of pages. Each is a key, a guess in two bytes, a total with its
// high byte first, and a worst case. The guess is in standard form, or is the rank of a word.
type book string

const (
	keyBytes  = 6
	guessAt   = keyBytes
	totalAt   = guessAt + 2
	worstAt   = totalAt + 2
	pageBytes = worstAt + 1
)

// A page is the best play in a position, where tries are not limited.
type page struct {
	guess  code
	total  int
	worst  int // so many tries are enough to reach the total
	proved bool
}

// book returns the book for the rules' guesses and clues, if there is one.
func (sp *space) book() *book {
	type guesses struct {
		length, symbols int
		repeats         bool
	}
	if sp.placedOnly {
		return nil
	}
	if sp.words != nil {
		return sp.words.book
	}
	switch (guesses{sp.length, len(sp.symbols), sp.rules.GuessRepeats}) {
	case guesses{4, 10, false}:
		return &digitsBook
	case guesses{3, 10, false}:
		return &lockBook
	case guesses{4, 6, true}:
		return &mastermindBook
	}
	return nil
}

// Smaller positions are proved in a moment.
const leastInBook = 30

// lookUp finds the position's page.
func (p *Position) lookUp() (page, bool) {
	b := p.sp.book()
	if b == nil || p.count < leastInBook {
		return page{}, false
	}
	key, way := p.bookKey()
	text, found := b.find(key)
	if !found {
		return page{}, false
	}
	pg := page{total: int(text[totalAt])<<8 | int(text[totalAt+1]), worst: int(text[worstAt]), proved: true}
	high, low := text[guessAt], text[guessAt+1]
	if p.sp.words == nil {
		pg.guess = way.undo(code{high >> 4, high & 15, low >> 4, low & 15}, p.sp.length)
	} else {
		pg.guess = p.sp.words.guesses[int(high)<<8|int(low)]
		pg.proved = len(p.played) > 0 // only the likeliest openings were tried
	}
	return pg, true
}

// bookKey also returns the relabelling to the position's standard form.
func (p *Position) bookKey() (string, relabelling) {
	hash, way := p.sp.standardForm(p.unsorted())
	var key [keyBytes]byte
	for i := range key {
		key[i] = byte(hash >> (8 * i))
	}
	return string(key[:]), way
}

func (b book) pages() int        { return len(b) / pageBytes }
func (b book) page(i int) string { return string(b[i*pageBytes:][:pageBytes]) }

func (b book) find(key string) (text string, found bool) {
	at := sort.Search(b.pages(), func(i int) bool { return b.page(i) >= key })
	if at == b.pages() || b.page(at)[:keyBytes] != key {
		return "", false
	}
	return b.page(at), true
}
