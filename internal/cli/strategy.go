package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
	"github.com/spf13/cobra"
)

const (
	mostSampled = 1_000_000
	mostThreads = 256
)

var methods = []solver.Method{solver.Coach, solver.Optimal, solver.Entropy, solver.Minimax, solver.Parts, solver.Expected, solver.First}

func (a *app) strategyCommand() *cobra.Command {
	options := solver.Options{Method: solver.Coach}
	var changes setup.Changes
	var seed *int64
	var out string
	command := &cobra.Command{Use: "strategy [GAME]", RunE: func(command *cobra.Command, args []string) error {
		// A limit on depth is a matter for exact search, so it chooses that method unless another was named.
		if options.MaxDepth > 0 && !command.Flags().Changed("method") {
			options.Method = solver.Optimal
		}
		switch optimal := options.Method == solver.Optimal; {
		case options.MaxDepth > 0 && !optimal:
			return view.Usage(a.T("strategy.depth_needs_optimal"))
		case options.Sample > 0 && optimal:
			return view.Usage(a.T("strategy.optimal_has_no_sample"))
		case options.Sample > mostSampled:
			return view.Usage(a.T("cli.at_most", "flag", "sample", "most", mostSampled))
		case options.Threads > mostThreads:
			return view.Usage(a.T("cli.at_most", "flag", "threads", "most", mostThreads))
		case seed != nil && options.Sample == 0:
			a.Note(a.T("strategy.seed_needs_sample"))
		case seed != nil:
			options.Seed = uint64(*seed)
		}
		rules, err := changes.Rules(cmp.Or(gameIn(args), setup.DefaultGame))
		if err != nil {
			return err
		}
		start, err := solver.New(rules)
		if err != nil {
			return err
		}
		return a.strategy(command.Context(), start, options, out)
	}}
	a.takesGame(command)
	flags := command.Flags()
	flags.Var(choice[solver.Method]{&options.Method, methods}, "method", "METHOD")
	flags.Var(count{&options.MaxDepth}, "max-depth", "N")
	flags.BoolVar(&options.Consistent, "consistent", false, "")
	flags.Var(count{&options.Sample}, "sample", "N")
	flags.Var(optionalSeed(&seed), "seed", "N")
	flags.Var(count{&options.Threads}, "threads", "N")
	flags.StringVar(&out, "out", "", "FILE")
	addRuleFlags(command, &changes)
	return command
}

func (a *app) strategy(ctx context.Context, start *solver.Position, options solver.Options, out string) error {
	if err := checkWritable(out); err != nil {
		return err
	}
	var erase func()
	options.Progress, erase = a.progress()
	strategy, err := start.Strategy(ctx, options)
	erase()
	if strategy == nil {
		return err
	}
	a.report(strategy, options, err != nil)
	if out != "" {
		tree, _ := json.Marshal(strategy.Tree)
		err = cmp.Or(os.WriteFile(out, append(tree, '\n'), 0o666), err)
	}
	return err
}

// checkWritable finds a bad path before a long search, and leaves the file as it was.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	err = file.Close()
	if missing == nil {
		return err
	}
	return os.Remove(path)
}

// progress reports on a long run: in place on a terminal, and now and then anywhere else.
func (a *app) progress() (report func(solver.Progress), erase func()) {
	inPlace := isTerminal(a.Err) && a.mayRedraw()
	began := time.Now()
	due := time.Second
	shown := 0 // cells
	// With spaces, as an old Windows console would print an escape.
	erase = func() {
		if shown > 0 {
			fmt.Fprint(a.Err, "\r"+strings.Repeat(" ", shown)+"\r")
		}
	}
	return func(p solver.Progress) {
		elapsed := time.Since(began)
		if elapsed < due {
			return
		}
		text := a.T("strategy.played", "seconds", int(elapsed.Seconds()), "played", p.Played, "secrets", p.Secrets)
		if p.Secrets == 0 {
			text = a.T("strategy.searched", "seconds", int(elapsed.Seconds()), "searched", p.Searched)
		}
		if p.BestTotal > 0 {
			text += a.T("strategy.best_so_far", "total", p.BestTotal)
		}
		erase()
		if inPlace {
			due = elapsed + time.Second/4
			shown = ansi.StringWidth(text)
			fmt.Fprint(a.Err, text)
		} else {
			due = elapsed + 5*time.Second
			a.Note(text)
		}
	}, erase
}

func (a *app) report(s *solver.Strategy, options solver.Options, stopped bool) {
	result := struct {
		Method        solver.Method `json:"method"`
		Secrets       int           `json:"secrets"`
		Total         int           `json:"total"`
		Average       float64       `json:"average"`
		StandardError *float64      `json:"standard_error,omitempty"`
		Worst         int           `json:"worst"`
		Histogram     []int         `json:"histogram"`
		Proved        bool          `json:"proved"`
	}{options.Method, s.Secrets, s.Total, fourPlaces(float64(s.Total) / float64(s.Secrets)), nil, len(s.Histogram), s.Histogram, s.Proved}
	verdict := a.T("strategy.not_proved")
	switch {
	case options.Sample > 0:
		result.StandardError = new(fourPlaces(standardError(s)))
		verdict = a.T("strategy.sampled", "error", fmt.Sprintf("%.4f", *result.StandardError))
	case stopped:
		verdict = a.T("strategy.stopped")
	case s.Proved && (options.MaxDepth > 0 || options.Consistent):
		verdict = a.T("strategy.proved_within")
	case s.Proved:
		verdict = a.T("strategy.proved")
	}
	if a.JSON {
		a.Emit(result)
		return
	}
	a.Say(a.T("strategy.heading", "method", options.Method, "guess", s.Tree.Guess),
		a.T("strategy.totals", "secrets", s.Secrets, "total", s.Total, "average", fmt.Sprintf("%.4f", result.Average), "worst", result.Worst),
		verdict, "")
	a.Say(a.Chart(view.Histogram(s.Histogram, 0), 40)...)
}

func fourPlaces(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func standardError(s *solver.Strategy) float64 {
	n := float64(s.Secrets)
	mean, squares := float64(s.Total)/n, 0.0
	for i, secrets := range s.Histogram {
		squares += float64(secrets) * math.Pow(float64(i+1)-mean, 2)
	}
	return math.Sqrt(squares / max(n-1, 1) / n)
}
