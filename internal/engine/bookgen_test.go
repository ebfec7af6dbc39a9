package engine

import (
	"context"
	"errors"
	"flag"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

var (
	update = flag.Bool("update", false, "write the books")
	resume = flag.Bool("resume", false, "with -update, keep the pages that are already written")
)

// leastListed returns the size from which a position so many turns deep has a
// page. Any number of turns can leave a large set, if they tell little.
func leastListed(turns int) int {
	switch {
	case turns <= 2:
		return 40
	case turns == 3:
		return 150
	}
	return 200
}

// A walk meets each position once, up to relabelling.
type walk struct{ met map[string]bool }

func startWalk(games ...string) (*walk, []*Position) {
	var starts []*Position
	for _, name := range games {
		starts = append(starts, must(New(named(name))))
	}
	return &walk{map[string]bool{}}, starts
}

// next returns the new positions of at least the given size that one more turn leads to.
func (w *walk) next(level []*Position, least int) (found []*Position) {
	for _, p := range level {
		if p.count <= least {
			continue
		}
		guesses := p.kindsOfGuess(mostGuessesInFull)
		// The coach's own line comes first, so that it gets the lowest of equally good guesses.
		if listed, ok := p.lookUp(); ok {
			guesses = slices.Insert(guesses, 0, listed.guess)
		}
		for _, guess := range guesses {
			for clue, size := range p.split(context.Background(), guess)[:p.sp.win] {
				if size < least || size == p.count {
					continue
				}
				part := p.narrow(context.Background(), guess, uint8(clue))
				if key, _ := part.bookKey(); !w.met[key] {
					w.met[key] = true
					found = append(found, part)
				}
			}
		}
	}
	return found
}

// prove finds a position's page by a search that reads no book. Near the start
// it also seeks the best worst case among the strategies with the least total.
func prove(p *Position, turns int) page {
	options := Options{Method: Optimal, Threads: 1, Progress: func(Progress) {}}
	best := must(p.optimal(context.Background(), options, impossible))
	for turns <= 2 && len(best.Histogram) > 1 {
		options.MaxDepth = len(best.Histogram) - 1
		shallower, err := p.optimal(context.Background(), options, best.Total+1)
		if errors.Is(err, ErrTooShallow) {
			break
		}
		best = must(shallower, err)
	}
	return page{must(p.sp.encode(best.Tree.Guess)), best.Total, len(best.Histogram)}
}

// firstPage adds up the pages after each kind of first guess, which is far
// quicker than a search for the best worst case from the start.
func firstPage(start *Position) page {
	best := page{total: impossible}
	for _, guess := range start.kindsOfGuess(mostGuessesInFull) {
		sum := page{guess: guess, total: start.count}
		for _, part := range start.parts(context.Background(), guess) {
			after, listed := part.lookUp()
			if !listed {
				after = prove(part, 1)
			}
			sum.total += after.total
			sum.worst = max(sum.worst, after.worst+1)
		}
		if sum.total < best.total {
			best = sum
		}
	}
	return best
}

func (pg page) text(key string, way relabelling, length int) string {
	guess := way.apply(pg.guess, length)
	return key + string([]byte{
		guess[0]<<4 | guess[1], guess[2]<<4 | guess[3],
		byte(pg.total >> 8), byte(pg.total),
		byte(pg.worst),
	})
}

// addMissing writes the pages that the book lacks for these positions. It saves
// often, so that a run that is stopped can be resumed.
func addMissing(name string, positions []*Position, pageOf func(*Position) page) {
	const pagesPerSave = 200
	for batch := range slices.Chunk(positions, pagesPerSave) {
		b := batch[0].sp.book()
		texts := make([]string, len(batch))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, p := range batch {
			key, way := p.bookKey()
			if _, found := b.find(key); !found {
				group.Go(func() error {
					texts[i] = pageOf(p).text(key, way, p.sp.length)
					return nil
				})
			}
		}
		must(0, group.Wait())
		for i := range b.pages() {
			texts = append(texts, b.page(i))
		}
		slices.Sort(texts)
		*b = book(strings.Join(texts, ""))
		must(0, os.WriteFile("book/"+name+".bin", []byte(*b), 0o644))
	}
}

// addCoachLine lists where following hints leads, so that the coach's worst case is its first page's.
func addCoachLine(name string, p *Position) {
	if p.count < leastInBook {
		return
	}
	addMissing(name, []*Position{p}, func(p *Position) page { return prove(p, 0) })
	listed, _ := p.lookUp()
	for _, part := range p.parts(context.Background(), listed.guess) {
		addCoachLine(name, part)
	}
}

func TestWriteBooks(t *testing.T) {
	if !*update {
		t.Skip("needs -update")
	}
	for _, games := range [][]string{{"lock"}, {"mastermind"}, {"digits", "bulls"}} {
		t.Run(games[0], func(t *testing.T) { writeBook(t, games) })
	}
}

// writeBook names the book after the first of the games that share it.
func writeBook(t *testing.T, games []string) {
	name := games[0]
	w, starts := startWalk(games...)
	if !*resume {
		*starts[0].sp.book() = ""
	}
	addMissing(name, w.next(starts, leastListed(1)), func(p *Position) page { return prove(p, 1) })
	addMissing(name, starts, firstPage)

	// The walk starts again, now that it can take the coach's first guess first.
	w, level := startWalk(games...)
	for turns := 1; len(level) > 0; turns++ {
		level = w.next(level, leastListed(turns))
		addMissing(name, level, func(p *Position) page { return prove(p, turns) })
		if turns == 2 {
			for _, start := range starts {
				addCoachLine(name, start)
			}
		}
		t.Logf("%s: %d positions after %d turns", name, len(level), turns)
	}
}
