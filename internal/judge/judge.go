// Package judge plays someone's program, a bot, against many secrets, and
// measures it against best play. docs/judge.md has the protocol.
//
//	judge.go      a trial: its secrets, and its games in parallel
//	game.go       one game, and how a bot can fail it
//	bot.go        a bot's process and streams; group_*.go ends what it started
//	report.go     the totals, and the decisions that cost most
package judge

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

// The limits that keep a trial's memory bounded.
const (
	MostSampled = 100_000
	MostTries   = 1000 // their clues also fit in a pipe, so a bot that reads none blocks nobody
)

const (
	mostPlayedInFull = 10_000
	usualSample      = 1000
	usualTries       = 100 // where the rules set no limit
)

// A Trial says which bot plays what.
type Trial struct {
	Command []string
	Rules   game.Rules
	Clues   notation.Order // one of Orders
	Timeout time.Duration  // for each guess
	Sample  int            // 0 for every secret, unless they are too many
	Seed    uint64         // chooses the secrets, and their order
	Threads int            // 0 for all cores

	// Progress is called after each game, from one goroutine at a time.
	Progress func(played, secrets int)
}

// Run plays the trial. If the context ends, it returns the totals so far beside
// its error. If the command can't be started, it fails with a [StartError].
func (t Trial) Run(ctx context.Context) (*Report, error) {
	start, par, err := t.par(ctx)
	if err != nil {
		return nil, err
	}
	secrets := t.secrets()
	games, err := t.playAll(ctx, secrets)
	if err != nil {
		return nil, err
	}
	report := totals(games, int64(len(secrets)) < t.Rules.Secrets())
	report.Par, report.Exact = par.Par, par.Exact
	report.Hopeless = failedAlike(games) > 0
	report.Stopped = len(games) < len(secrets)
	if start != nil && !report.Hopeless {
		report.Decisions, err = t.costliest(ctx, start, games)
	}
	return report, cmp.Or(err, ctx.Err())
}

// secrets returns different secrets in a shuffled order, so that the first few are typical.
func (t Trial) secrets() (secrets []game.Code) {
	all := t.Rules.Secrets()
	wanted := all
	if t.Sample > 0 || all > mostPlayedInFull {
		wanted = min(all, int64(cmp.Or(t.Sample, usualSample)))
	}
	random := rand.New(rand.NewPCG(t.Seed, 0))
	drawn := map[int64]bool{}
	for int64(len(secrets)) < wanted {
		if index := random.Int64N(all); !drawn[index] {
			drawn[index] = true
			secrets = append(secrets, t.Rules.Secret(index))
		}
	}
	return secrets
}

// playAll returns the games in the order of their secrets, whichever ended first.
func (t Trial) playAll(ctx context.Context, secrets []game.Code) ([]*Game, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(t.Threads, runtime.GOMAXPROCS(0)))
	var mutex sync.Mutex
	games := make([]*Game, len(secrets))
	played := 0
	for i := 0; i < len(secrets) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			g, err := t.play(ctx, secrets[i])
			if err != nil || ctx.Err() != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			games[i] = g
			played++
			t.Progress(played, len(secrets))
			if failedAlike(games) > 0 {
				stop()
			}
			return nil
		})
	}
	err := group.Wait()
	if n := failedAlike(games); n > 0 {
		games = games[:n]
	}
	return slices.DeleteFunc(games, func(g *Game) bool { return g == nil }), err
}

// failedAlike returns how many of the first games show that the rest would fail
// as they did, or 0. That takes fewer if the bot never got as far as a guess.
func failedAlike(games []*Game) int {
	const enoughUnbegun, enough = 3, 10
	turns := 0
	for i, g := range games {
		if g == nil || g.Reason == "" || g.Reason != games[0].Reason {
			break
		}
		turns += len(g.Turns)
		if n := i + 1; n == enough || n == enoughUnbegun && turns == 0 {
			return n
		}
	}
	return 0
}
