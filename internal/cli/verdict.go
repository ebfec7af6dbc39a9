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

func (v verdict) pronounce() {
	if v.JSON {
		v.Emit(v.Report)
	} else {
		v.sayTotals()
		v.sayDecisions()
		v.sayFailures()
	}
	if v.Hopeless {
		mistake := v.T("judge.mistake."+string(v.Failures[0].Reason), "clues", v.trial.Clues)
		v.Note(v.Sentences(v.T("judge.alike", "n", v.Secrets), mistake))
	}
}

func (v verdict) sayTotals() {
	v.Say(v.T("judge.won", "won", v.Won, "n", v.Secrets, "secrets", v.trial.Rules.Secrets()))
	if v.Won == 0 {
		return
	}
	v.Say(v.T("judge.totals", "average", fourPlaces(v.Average), "total", v.Total, "worst", v.Worst))
	if v.StandardError != nil {
		v.Say(v.T("strategy.sampled", "error", fourPlaces(*v.StandardError)))
	}
	v.Say(v.par())
	v.Say(v.chart(v.Totals, v.Par)...)
}

func (v verdict) par() string {
	gap := v.Average - v.Par
	switch {
	case v.Par == 0:
		return v.T("judge.no_par")
	case !v.Exact:
		return v.T("judge.par_estimated", "par", fmt.Sprintf("%.2f", v.Par), "gap", fmt.Sprintf("%+.2f", gap))
	case gap == 0 && int64(v.Won) == v.trial.Rules.Secrets():
		return v.T("judge.at_par", "par", fourPlaces(v.Par))
	}
	return v.T("judge.par", "par", fourPlaces(v.Par), "gap", fmt.Sprintf("%+.4f", gap))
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
		choice := v.T(key, "guess", d.Guess, "coach", d.Coach, "cost", d.Cost, "n", d.Games)
		lines = append(lines, position, "  "+choice)
	}
	v.section(v.T("judge.costliest"), lines...)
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
		v.section(v.T("judge.failed", "n", counts[g.Reason], "secret", g.Secret), lines...)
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
