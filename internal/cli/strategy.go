package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"os"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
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
	flags.Var(choice(&options.Method, methods), "method", "METHOD")
	flags.Var(count(&options.MaxDepth), "max-depth", "N")
	flags.BoolVar(&options.Consistent, "consistent", false, "")
	flags.Var(count(&options.Sample), "sample", "N")
	flags.Var(optionalSeed(&seed), "seed", "N")
	flags.Var(count(&options.Threads), "threads", "N")
	flags.StringVar(&out, "out", "", "FILE")
	addRuleFlags(command, &changes)
	return command
}

func (a *app) strategy(ctx context.Context, start *solver.Position, options solver.Options, out string) error {
	if err := checkWritable(out); err != nil {
		return err
	}
	progress := a.newProgress()
	options.Progress = progress.show
	strategy, err := start.Strategy(ctx, options)
	progress.erase()
	if strategy == nil {
		return err
	}
	a.sayTotals(strategy, options, err != nil)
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
