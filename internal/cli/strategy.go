package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/judge"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

const (
	mostSampled = 1_000_000
	mostThreads = 256
)

var methods = []solver.Method{
	solver.Coach, solver.Optimal, solver.Entropy, solver.Minimax, solver.Parts, solver.Expected, solver.First,
}

func (a *app) rules() (game.Rules, error) {
	return a.setup.Rules(cmp.Or(a.setup.Game, setup.DefaultGame))
}

func (a *app) seed() uint64 { return uint64(*cmp.Or(a.setup.Seed, new(int64))) }

// settleSearch completes the options, or says why they don't go together.
func (a *app) settleSearch() error {
	o := &a.search
	// A limit on depth is a matter for exact search, so it chooses that method unless another was named.
	if o.MaxDepth > 0 {
		o.Method = cmp.Or(o.Method, solver.Optimal)
	}
	o.Method = cmp.Or(o.Method, solver.Coach)
	o.Seed = a.seed()
	switch optimal := o.Method == solver.Optimal; {
	case o.MaxDepth > 0 && !optimal:
		return view.Usage(a.T("strategy.depth_needs_optimal"))
	case o.Sample > 0 && optimal:
		return view.Usage(a.T("strategy.optimal_has_no_sample"))
	case o.Sample == 0 && a.given("seed"):
		a.Note(a.T("strategy.seed_needs_sample"))
	}
	return cmp.Or(a.atMost("sample", o.Sample, mostSampled), a.atMost("threads", o.Threads, mostThreads))
}

func (a *app) strategy() error {
	rules, err := a.rules()
	if err := cmp.Or(a.settleSearch(), err); err != nil {
		return err
	}
	start, err := solver.New(rules)
	if err := cmp.Or(err, checkWritable(a.out)); err != nil {
		return err
	}

	progress := a.newProgress()
	a.search.Progress = progress.show
	strategy, err := start.Strategy(a.ctx, a.search)
	progress.erase()
	if strategy == nil {
		return err
	}
	err = cmp.Or(err, a.sayStrategy(strategy, err != nil))
	if a.out != "" {
		tree, _ := json.Marshal(strategy.Tree)
		err = cmp.Or(os.WriteFile(a.out, append(tree, '\n'), 0o666), err)
	}
	return err
}

// checkWritable finds a bad path before a long search, and leaves the file as it was.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	if _, err := os.Lstat(path); err != nil {
		defer os.Remove(path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

func (a *app) sayStrategy(s *solver.Strategy, stopped bool) error {
	t := judge.Sum(s.Histogram, a.search.Sample > 0)
	average := fourPlaces(t.Average)
	lines := []string{
		a.T("strategy.heading", "method", a.search.Method, "guess", s.Tree.Guess),
		a.T("strategy.totals", "secrets", s.Secrets, "total", t.Total, "average", average, "worst", t.Worst),
		a.certainty(t, s.Proved, stopped),
	}

	t.Average = math.Round(t.Average*1e4) / 1e4
	if t.StandardError != nil {
		*t.StandardError = math.Round(*t.StandardError*1e4) / 1e4
	}
	return a.report(struct {
		Method  solver.Method `json:"method"`
		Secrets int           `json:"secrets"`
		judge.Totals
		Proved bool `json:"proved"`
	}{a.search.Method, s.Secrets, t, s.Proved}, append(lines, a.chart(t, 0)...)...)
}

// certainty says how far the totals can be trusted to be the best.
func (a *app) certainty(t judge.Totals, proved, stopped bool) string {
	switch {
	case t.StandardError != nil:
		return a.T("strategy.sampled", "error", fourPlaces(*t.StandardError))
	case stopped:
		return a.T("strategy.stopped")
	case !proved:
		return a.T("strategy.not_proved")
	case a.search.MaxDepth > 0 || a.search.Consistent:
		return a.T("strategy.proved_within")
	}
	return a.T("strategy.proved")
}

func (a *app) chart(t judge.Totals, par float64) []string {
	const barWidth = 40
	return append([]string{""}, a.Chart(view.Histogram(t.Histogram, par), barWidth)...)
}

func fourPlaces(x float64) string { return fmt.Sprintf("%.4f", x) }
