package cli

import (
	"fmt"
	"math"

	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

// totals are a strategy's results, as programs get them.
type totals struct {
	Method        solver.Method `json:"method"`
	Secrets       int           `json:"secrets"`
	Total         int           `json:"total"`
	Average       float64       `json:"average"`
	StandardError *float64      `json:"standard_error,omitempty"`
	Worst         int           `json:"worst"`
	Histogram     []int         `json:"histogram"`
	Proved        bool          `json:"proved"`
}

func totalsOf(s *solver.Strategy, options solver.Options) totals {
	t := totals{
		Method:    options.Method,
		Secrets:   s.Secrets,
		Total:     s.Total,
		Average:   fourPlaces(average(s)),
		Worst:     len(s.Histogram),
		Histogram: s.Histogram,
		Proved:    s.Proved,
	}
	if options.Sample > 0 {
		t.StandardError = new(fourPlaces(standardError(s)))
	}
	return t
}

func (a *app) sayTotals(s *solver.Strategy, options solver.Options, stopped bool) {
	const barWidth = 40
	t := totalsOf(s, options)
	if a.JSON {
		a.Emit(t)
		return
	}
	a.Say(a.T("strategy.heading", "method", t.Method, "guess", s.Tree.Guess))
	a.Say(a.T("strategy.totals", "secrets", t.Secrets, "total", t.Total, "average", fmt.Sprintf("%.4f", t.Average), "worst", t.Worst))
	a.Say(a.certainty(t, options, stopped), "")
	a.Say(a.Chart(view.Histogram(t.Histogram, 0), barWidth)...)
}

// certainty says how far the totals can be trusted to be the best.
func (a *app) certainty(t totals, options solver.Options, stopped bool) string {
	switch {
	case t.StandardError != nil:
		return a.T("strategy.sampled", "error", fmt.Sprintf("%.4f", *t.StandardError))
	case stopped:
		return a.T("strategy.stopped")
	case !t.Proved:
		return a.T("strategy.not_proved")
	case options.MaxDepth > 0 || options.Consistent:
		return a.T("strategy.proved_within")
	}
	return a.T("strategy.proved")
}

func average(s *solver.Strategy) float64 { return float64(s.Total) / float64(s.Secrets) }

func fourPlaces(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func standardError(s *solver.Strategy) float64 {
	n := float64(s.Secrets)
	squares := 0.0
	for i, secrets := range s.Histogram {
		squares += float64(secrets) * math.Pow(float64(i+1)-average(s), 2)
	}
	return math.Sqrt(squares / max(n-1, 1) / n)
}
