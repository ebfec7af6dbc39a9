package coach

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/notation"
)

const symbols36 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

func wide(symbols, length int, repeats bool) game.Rules {
	return game.Rules{Alphabet: symbols36[:symbols], Length: length, Repeats: repeats, GuessRepeats: true, LeadingZero: true}
}

// slowNarrowing rules out one symbol in one position at a time, so that every position is huge.
func slowNarrowing(rules game.Rules, each int) Record {
	r := Record{Rules: rules, PlacedOnly: true}
	blank := slices.Repeat([]byte{'A'}, rules.Length)
	r.Turns = append(r.Turns, game.Turn{Guess: game.Code(blank)})
	for position := range rules.Length {
		for _, symbol := range []byte(rules.Alphabet[1 : each+1]) {
			guess := slices.Clone(blank)
			guess[position] = symbol
			r.Turns = append(r.Turns, game.Turn{Guess: game.Code(guess)})
		}
	}
	return r
}

// randomRecord has true turns whose guesses use the first few symbols alone.
func randomRecord(rules game.Rules, symbols, turns int, placedOnly bool) Record {
	random := rand.New(rand.NewPCG(1, 2))
	secret := rules.Secret(rules.Secrets() / 2)
	guesses := wide(symbols, rules.Length, true)
	r := Record{Rules: rules, PlacedOnly: placedOnly}
	for range turns {
		turn := recordOf(rules, secret, guesses.Secret(random.Int64N(guesses.Secrets()))).Turns[0]
		if placedOnly {
			turn.Present = turn.Placed
		}
		r.Turns = append(r.Turns, turn)
	}
	return r
}

// hardRecords are the most work that we know of within the limits.
func hardRecords() map[string]Record {
	const most = notation.MaxTurns
	largest := wide(24, 6, true)
	return map[string]Record{
		"repeated":       {Rules: largest, Turns: slices.Repeat([]game.Turn{{Guess: "AAAAAA"}}, most)},
		"slow":           slowNarrowing(largest, 11),
		"slow-to-one":    slowNarrowing(largest, 22),
		"idle":           randomRecord(largest, 4, most, false),
		"idle-placed":    randomRecord(largest, 3, most, true),
		"random-placed":  randomRecord(largest, 24, most, true),
		"most-groups":    slowNarrowing(wide(36, 5, true), 12),
		"most-orders":    randomRecord(wide(11, 10, false), 2, most, true),
		"slow-and-long":  slowNarrowing(wide(8, 9, true), 5),
		"idle-ten-times": randomRecord(largest, 5, 10*most, false),
	}
}

// withLies adds a turn that contradicts each of the first and last.
func withLies(r Record) Record {
	r.Turns = slices.Clone(r.Turns)
	for _, turn := range []game.Turn{r.Turns[len(r.Turns)-1], r.Turns[0]} {
		turn.Present = (turn.Present + 1) % r.Rules.Length
		turn.Placed = turn.Present
		r.Turns = append(r.Turns, turn)
	}
	return r
}

func failure[T any](_ T, err error) error { return err }

var jobs = map[string]func(context.Context, Record) error{
	"left":     func(ctx context.Context, r Record) error { return failure(r.Left(ctx)) },
	"solve":    func(ctx context.Context, r Record) error { return failure(r.Solve(ctx)) },
	"diagnose": func(ctx context.Context, r Record) error { return failure(withLies(r).Solve(ctx)) },
	"deduce":   func(ctx context.Context, r Record) error { return failure(r.Deduce(ctx, nil)) },
	"explain":  func(ctx context.Context, r Record) error { return failure(r.Explain(ctx)) },
	"review":   func(ctx context.Context, r Record) error { return failure(r.Review(ctx)) },
}

// A watchingContext signals each look at it.
type watchingContext struct {
	context.Context
	looks chan struct{}
}

func (c watchingContext) Err() error {
	select {
	case c.looks <- struct{}{}:
	default:
	}
	return nil
}

// watch runs the job, and returns the longest that it went without a look at
// its context, and the most memory that the process held meanwhile.
func watch(job func(context.Context)) (unheeded time.Duration, bytes uint64) {
	ctx := watchingContext{context.Background(), make(chan struct{}, 1)}
	done := make(chan struct{})
	go func() {
		job(ctx)
		close(done)
	}()
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for looked := time.Now(); ; time.Sleep(time.Millisecond) {
		metrics.Read(memory)
		bytes = max(bytes, memory[0].Value.Uint64()-memory[1].Value.Uint64())
		unheeded = max(unheeded, time.Since(looked))
		select {
		case <-done:
			return unheeded, bytes
		case <-ctx.looks:
			looked = time.Now()
		default:
		}
	}
}

// BenchmarkBounds reports how long each job can take to notice that its context has ended, and its peak memory.
func BenchmarkBounds(b *testing.B) {
	records := hardRecords()
	for _, record := range slices.Sorted(maps.Keys(records)) {
		for _, job := range slices.Sorted(maps.Keys(jobs)) {
			b.Run(record+"/"+job, func(b *testing.B) {
				latest.Store(nil)
				debug.FreeOSMemory()
				unheeded, bytes := watch(func(ctx context.Context) {
					for b.Loop() {
						latest.Store(nil)
						must(0, jobs[job](ctx, records[record]))
					}
				})
				b.ReportMetric(float64(unheeded.Milliseconds()), "ms-to-stop")
				b.ReportMetric(float64(bytes>>20), "peak-MB")
			})
		}
	}
}

func TestEveryJobEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, job := range jobs {
		if err := job(ctx, twelveTurns); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// A fadingContext ends after so many looks at it.
type fadingContext struct {
	context.Context
	looks *atomic.Int64
}

func (c fadingContext) Err() error {
	if c.looks.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAJobThatIsStoppedHalfwayFails(t *testing.T) {
	r := recordOf(named("lock"), "123", "145", "672", "145", "831")
	all := maps.Clone(jobs)
	all["check"] = func(ctx context.Context, r Record) error {
		_, _, err := r.CheckMarks(ctx, []logic.Fact{{Kind: logic.In, Symbol: "9"}, {Kind: logic.Out, Symbol: "1"}})
		return err
	}
	for name, job := range all {
		for looks := int64(0); ; looks += 1 + looks/50 {
			ctx := fadingContext{t.Context(), new(atomic.Int64)}
			ctx.looks.Store(looks)
			err := job(ctx, r)
			if ended := ctx.looks.Load() < 0; ended != errors.Is(err, context.Canceled) {
				t.Fatalf("%s, stopped after %d looks: %v", name, looks, err)
			}
			if err == nil {
				break
			}
		}
	}
}

func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestRepeatedTurnsAllocateNoPosition(t *testing.T) {
	once := recordOf(named("letters"), "MOUSE", "AAAAB", "CCDDE")
	often := once
	often.Turns = slices.Repeat(once.Turns, 500)
	for name, job := range jobs {
		few := allocated(func() { must(0, job(t.Context(), once)) })
		many := allocated(func() { must(0, job(t.Context(), often)) })
		// One position of letters takes more than a megabyte.
		if many > 2*few+20<<20 {
			t.Errorf("%s allocates %d bytes for two turns, and %d for 500 times those", name, few, many)
		}
	}
}

func TestTheNextTurnOfALargeGameCostsOneTurn(t *testing.T) {
	r := randomRecord(wide(16, 6, true), 16, 40, false)
	earlier := r
	earlier.Turns = r.Turns[:39]
	must(earlier.Position(t.Context()))
	var p *engine.Position
	if bytes := allocated(func() { p = must(r.Position(t.Context())) }); bytes > 1<<16 || p.Count() != 1 {
		t.Errorf("%d bytes for %d candidates", bytes, p.Count())
	}
	if p := must(withLies(earlier).Position(t.Context())); p.Count() != 0 {
		t.Errorf("another record leaves %d candidates", p.Count())
	}
}
