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
	update   = flag.Bool("update", false, "write the books")
	resume   = flag.Bool("resume", false, "with -update, keep the pages that are already written")
	openings = flag.Int("openings", 100, "with -update, how many openings of words to try")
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
		sym := p.symmetry()
		guesses := sym.kindsOfGuess()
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
func prove(p *Position, turns int) plan {
	options := Options{Method: "optimal", Threads: 1, Progress: func(Progress) {}}
	best := must(p.optimal(context.Background(), options, impossible))
	for turns <= 2 && len(best.Histogram) > 1 {
		options.MaxDepth = len(best.Histogram) - 1
		shallower, err := p.optimal(context.Background(), options, best.Total+1)
		if errors.Is(err, ErrTooShallow) {
			break
		}
		best = must(shallower, err)
	}
	return plan{guess: must(p.sp.encode(best.Tree.Guess)), total: best.Total, won: p.count, worst: len(best.Histogram), proved: true}
}

// firstPage adds up the pages after each kind of first guess, which is far
// quicker than a search for the best worst case from the start.
func firstPage(start *Position) plan {
	best := plan{total: impossible}
	sym := start.symmetry()
	for _, guess := range sym.kindsOfGuess() {
		sum := plan{guess: guess, total: start.count}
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

func (pg plan) text(key string, way relabelling, sp *space) string {
	c := way.apply(pg.guess, sp.length)
	guess := int(c[0])<<12 | int(c[1])<<8 | int(c[2])<<4 | int(c[3])
	if sp.words != nil {
		guess = sp.words.rank[pg.guess]
	}
	return key + string([]byte{byte(guess >> 8), byte(guess), byte(pg.total >> 8), byte(pg.total), byte(pg.worst)})
}

// addMissing writes the pages that the book lacks for these positions. It saves
// often, so that a run that is stopped can be resumed.
func addMissing(name string, positions []*Position, pageOf func(*Position) plan) {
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
					texts[i] = pageOf(p).text(key, way, p.sp)
					return nil
				})
			}
		}
		must(0, group.Wait())
		for page := range slices.Chunk([]byte(*b), pageBytes) {
			texts = append(texts, string(page))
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
	addMissing(name, []*Position{p}, func(p *Position) plan { return prove(p, 0) })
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
	t.Run("words", writeWordsBook)
}

// writeWordsBook lists the coach's own line, after the best of the openings that tell most.
// It takes a second or more to refute an opening, so trying them all would take hours.
func writeWordsBook(t *testing.T) {
	ctx := t.Context()
	wordsBook = ""
	start := must(New(named("words")))
	table := newTable(ctx, start.sp, start.all(), start.sp.words.guesses, 0, nil)
	root := table.root(start.symmetry(), anyDepth)
	w := table.newSearch(ctx, false, 0, 20).newWorker()
	first := plan{total: impossible}
	for i, guess := range start.shortlist(ctx, promise, *openings, false) {
		total := w.try(&root, option{guess: int32(start.sp.words.rank[guess])}, first.total)
		t.Logf("opening %d, %s: at least %d", i+1, start.sp.decode(guess), total)
		if total < first.total {
			first = plan{guess: guess, total: total}
		}
	}
	for _, part := range start.parts(ctx, first.guess) {
		addCoachLine("words", part)
		first.worst = max(first.worst, 1+len(must(part.Strategy(ctx, Options{})).Histogram))
	}
	addMissing("words", []*Position{start}, func(*Position) plan { return first })
}

// writeBook names the book after the first of the games that share it.
func writeBook(t *testing.T, games []string) {
	name := games[0]
	w, starts := startWalk(games...)
	if !*resume {
		*starts[0].sp.book() = ""
	}
	addMissing(name, w.next(starts, leastListed(1)), func(p *Position) plan { return prove(p, 1) })
	addMissing(name, starts, firstPage)

	// The walk starts again, now that it can take the coach's first guess first.
	w, level := startWalk(games...)
	for turns := 1; len(level) > 0; turns++ {
		level = w.next(level, leastListed(turns))
		addMissing(name, level, func(p *Position) plan { return prove(p, turns) })
		if turns == 2 {
			for _, start := range starts {
				addCoachLine(name, start)
			}
		}
		t.Logf("%s: %d positions after %d turns", name, len(level), turns)
	}
}
