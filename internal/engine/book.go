package engine

import (
	"embed"
	"strings"
	"sync"

	"github.com/moo/moo/game"
)

// The books hold proved guesses for the positions that are too slow to prove
// for a hint. Each line is a record, a colon, and the guess to play next.
//
//go:generate go run ./bookgen book digits bulls mastermind
//go:embed book/*.txt
var bookFiles embed.FS

// A page is a position in a book.
type page struct {
	guess code
	next  map[move]*page
}

// books finds a game's first page by its rules, with no limit on tries.
var books = sync.OnceValue(func() map[game.Rules]*page {
	books := map[game.Rules]*page{}
	for _, name := range game.Names() {
		if text, err := bookFiles.ReadFile("book/" + name + ".txt"); err == nil {
			rules, _ := game.Named(name)
			rules.Tries = 0
			books[rules] = readBook(newSpace(rules, false), string(text))
		}
	}
	return books
})

// readBook trusts its text, which a test replays over every secret.
func readBook(sp *space, text string) *page {
	first := &page{next: map[move]*page{}}
	for line := range strings.Lines(text) {
		record, guess, ok := strings.Cut(strings.TrimSpace(line), ": ")
		if !ok || line[0] == '#' {
			continue
		}
		at := first
		for words := strings.Fields(record); len(words) >= 2; words = words[2:] {
			played, _ := sp.encode(game.Code(words[0]))
			placed, misplaced := int(words[1][0]-'0'), int(words[1][2]-'0')
			m := move{played, sp.clueNumber(placed+misplaced, placed)}
			if at.next[m] == nil {
				at.next[m] = &page{next: map[move]*page{}}
			}
			at = at.next[m]
		}
		at.guess, _ = sp.encode(game.Code(guess))
	}
	return first
}

// lookUp finds the position in a book, under any relabelling: 9876 opens the same pages as 1234.
func (p *Position) lookUp() (code, bool) {
	rules := p.sp.rules
	rules.Tries = 0
	at := books()[rules]
	if at == nil || p.sp.placedOnly {
		return code{}, false
	}
	ways := relabellings(p.sp)
	for _, played := range p.played {
		if at, ways = at.turn(played, ways, p.sp.length); at == nil {
			return code{}, false
		}
	}
	way := ways[0]
	for s := range uint8(len(p.sp.symbols)) {
		if !way.named.has(s) {
			way.name(s, (^way.images).first())
		}
	}
	return way.apply(at.guess, p.sp.length), true
}

// turn returns the page after a move, and the relabellings from it to the real
// game. No two moves on a page differ by a relabelling alone, so one fits at most.
func (pg *page) turn(played move, ways []relabelling, length int) (*page, []relabelling) {
	for listed, next := range pg.next {
		if listed.clue == played.clue {
			if fitting := mapping(ways, listed.guess, played.guess, length); len(fitting) > 0 {
				return next, fitting
			}
		}
	}
	return nil, nil
}
