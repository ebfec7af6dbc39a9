package cli

import (
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/judge"
	"github.com/moo/moo/internal/view"
)

// A verdict puts the judge's report into words.
type verdict struct {
	*app
	trial judge.Trial
	*judge.Report
}

func (a *app) sayReport(trial judge.Trial, report *judge.Report) {
	v := verdict{a, trial, report}
	if a.JSON {
		a.Emit(report)
	} else {
		v.sayTotals()
		v.sayDecisions()
		v.sayFailures()
	}
	if report.Hopeless {
		alike := a.T("judge.alike", "n", report.Secrets)
		a.Note(a.Sentences(alike, a.T("judge.mistake."+string(report.Failures[0].Reason), "clues", trial.Clues)))
	}
}

func (v verdict) sayTotals() {
	const barWidth = 40
	v.Say(v.T("judge.won", "won", v.Won, "n", v.Secrets, "secrets", v.trial.Rules.Secrets()))
	if v.Won == 0 {
		return
	}
	v.Say(v.T("judge.totals", "average", fmt.Sprintf("%.4f", v.Average), "total", v.Total, "worst", v.Worst))
	if v.StandardError != nil {
		v.Say(v.T("strategy.sampled", "error", fmt.Sprintf("%.4f", *v.StandardError)))
	}
	v.Say(v.par(), "")
	v.Say(v.Chart(view.Histogram(v.Histogram, v.Par), barWidth)...)
}

func (v verdict) par() string {
	switch {
	case v.Par == 0:
		return v.T("judge.no_par")
	case !v.Exact:
		return v.T("judge.par_estimated", "par", fmt.Sprintf("%.2f", v.Par), "gap", fmt.Sprintf("%+.2f", v.Average-v.Par))
	case v.Average == v.Par && int64(v.Won) == v.trial.Rules.Secrets():
		return v.T("judge.at_par", "par", fmt.Sprintf("%.4f", v.Par))
	}
	return v.T("judge.par", "par", fmt.Sprintf("%.4f", v.Par), "gap", fmt.Sprintf("%+.4f", v.Average-v.Par))
}

func (v verdict) sayDecisions() {
	var lines []string
	for _, d := range v.Decisions {
		position := v.T("judge.at_start")
		if len(d.Turns) > 0 {
			position = v.T("judge.after", "turns", v.turns(d.Turns), "n", d.Candidates)
		}
		key := "judge.decision"
		if !d.Exact {
			key = "judge.decision_estimated"
		}
		lines = append(lines, position, "  "+v.T(key, "guess", d.Guess, "coach", d.Coach, "cost", d.Cost, "n", d.Games))
	}
	v.section(v.T("judge.costliest"), lines)
}

// sayFailures shows the first game that failed for each reason.
func (v verdict) sayFailures() {
	var firsts []*judge.Game
	counts := map[judge.Reason]int{}
	for _, g := range v.Failures {
		if counts[g.Reason] == 0 {
			firsts = append(firsts, g)
		}
		counts[g.Reason]++
	}
	for _, g := range firsts {
		lines := []string{v.cause(g)}
		if len(g.Turns) > 0 {
			lines = append(lines, v.T("judge.turns", "turns", v.turns(g.Turns)))
		}
		if g.Stderr != "" {
			lines = append(lines, v.T("judge.stderr"))
		}
		for line := range strings.Lines(g.Stderr) {
			lines = append(lines, "  "+view.Safe(strings.TrimRight(line, "\r\n")))
		}
		v.section(v.T("judge.failed", "n", counts[g.Reason], "secret", g.Secret), lines)
	}
}

func (v verdict) cause(g *judge.Game) string {
	switch g.Reason {
	case judge.Illegal:
		return v.Sentences(v.T("judge.illegal", "line", view.Safe(g.Line)), v.Error(g.Refusal))
	case judge.Timeout:
		return v.T("judge.timeout", "time", v.trial.Timeout)
	case judge.Exit:
		return v.T("judge.exit", "status", g.Status)
	}
	return v.T("judge.tries", "n", len(g.Turns))
}

// turns has the clues as the bot read them.
func (v verdict) turns(turns []game.Turn) string {
	const mostShown = 12
	var texts []string
	for _, turn := range turns[:min(len(turns), mostShown)] {
		texts = append(texts, fmt.Sprintf("%s (%s)", turn.Guess, v.trial.Tell(turn.Clue)))
	}
	if len(turns) > mostShown {
		texts = append(texts, "…")
	}
	return strings.Join(texts, " ")
}
