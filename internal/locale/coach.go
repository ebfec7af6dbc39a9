package locale

import (
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
)

// Answer puts the coach's answer into words.
func (l *Locale) Answer(a match.Answer, rules game.Rules) string {
	switch a.Kind {
	case match.Left:
		return l.left(a.Left.Candidates, a.Left.Examples)
	case match.Hint:
		return l.hint(a.Hint)
	}
	return l.fact(a.Fact, rules)
}

func (l *Locale) left(candidates int, examples []game.Code) string {
	const mostListed = 10
	var list []string
	for _, code := range examples[:min(len(examples), mostListed)] {
		list = append(list, string(code))
	}
	if candidates > len(list) {
		list = append(list, "…")
	}
	return l.T("left.count", "n", candidates, "list", strings.Join(list, " "))
}

func (l *Locale) hint(h coach.Hint) string {
	if h.Candidates == 1 {
		return l.T("hint.only", "guess", h.Guess)
	}
	parts := []string{l.T("hint.found", "guess", h.Guess), l.T("hint.leaves", "n", h.Candidates, "average", h.Average, "worst", h.Worst)}
	if h.Proved {
		parts[0] = l.T("hint.proved", "guess", h.Guess)
	}
	if !h.CanWin {
		parts = append(parts, l.T("hint.cannot_win", "clues", h.Clues))
	}
	return l.Sentences(parts...)
}

func (l *Locale) fact(f *coach.Fact, rules game.Rules) string {
	if f == nil {
		return l.T("deduce.nothing")
	}
	fact := l.T("fact."+string(f.Kind), "symbol", f.Symbol, "noun", l.noun(rules, 1), "nth", l.T(fmt.Sprint("nth.", f.Position)))
	return l.T("deduce.proof", "fact", fact, "n", len(f.Turns), "turns", List(l, f.Turns))
}

// Assumptions says what was taken for granted in reading a record.
func (l *Locale) Assumptions(r coach.Reading) []string {
	var lines []string
	if r.Assumed {
		text := l.T("solve.assumed", "secret", l.Secret(r.Rules))
		if r.Rules.LeadingZero && strings.Contains(r.Rules.Alphabet, "0") {
			text = l.Sentences(text, l.T("solve.assumed_zero"))
		}
		lines = append(lines, text)
	}
	if r.Order != "" {
		lines = append(lines, l.T("solve.order", "order", r.Order))
	}
	return lines
}

// Solution says what fits a record and how to go on, or why nothing fits.
func (l *Locale) Solution(r coach.Reading, s coach.Solution, show match.Show) []string {
	switch {
	case s.Candidates == 0:
		return l.diagnosis(r, s.Diagnosis, show)
	case s.Candidates == 1:
		return []string{l.T("solve.only", "secret", s.Examples[0])}
	}
	var places []string
	for _, symbols := range s.Symbols {
		places = append(places, "["+Alphabet(symbols)+"]")
	}
	return []string{l.left(s.Candidates, s.Examples), l.T("solve.symbols", "places", strings.Join(places, " ")), l.hint(s.Hint)}
}

func (l *Locale) diagnosis(r coach.Reading, d *coach.Diagnosis, show match.Show) []string {
	lines := []string{l.T("solve.nothing_fits")}
	for _, c := range d.Corrections {
		var clues []string
		for _, clue := range c.Clues {
			clues = append(clues, l.T("list.quoted", "text", l.Clue(clue, show, r.Rules.Length)))
		}
		key := "solve.suspect"
		if len(d.Corrections) == 1 {
			key = "solve.only_suspect"
		}
		lines = append(lines, l.T(key, "turn", c.Turn, "guess", r.Turns[c.Turn-1].Guess, "clues", Choice(l, clues)))
	}
	if len(d.Conflict) > 0 {
		lines = append(lines, l.T("solve.conflict", "n", len(d.Conflict), "turns", List(l, d.Conflict)))
	}
	for i, relaxed := range d.FitsWith {
		lines = append(lines, l.T("solve.fits_with", "change", l.relaxation(relaxed), "flags", relaxed.Flags(), "n", d.Rescued[i]))
	}
	return lines
}

func (l *Locale) relaxation(r coach.Relaxation) string {
	switch {
	case r.Repeats && r.LeadingZero:
		return l.T("change.both")
	case r.Repeats:
		return l.T("change.repeats")
	}
	return l.T("change.leading_zero")
}

// Verdict judges one turn, but for its counts of candidates.
func (l *Locale) Verdict(v coach.Verdict) string {
	parts := []string{l.T("review.skill", "skill", v.Skill), l.T("review.luck", "luck", signed(v.Luck)), l.T("review.coach", "guess", v.Coach)}
	if v.RuledOutBy > 0 {
		parts = append(parts, l.T("review.ruled_out", "turn", v.RuledOutBy))
	}
	return strings.Join(parts, " · ")
}

func signed(bits float64) string {
	text := fmt.Sprintf("%+.1f", bits)
	if text[1:] == "0.0" {
		return "0.0"
	}
	return text
}

// Summary sums up a review, with a sentence on the turn that cost most.
func (l *Locale) Summary(r coach.Review) []string {
	if len(r.Turns) == 0 {
		return []string{l.T("review.empty")}
	}
	lesson := l.T("review.flawless")
	if r.Costliest > 0 {
		v := r.Turns[r.Costliest-1]
		key := "review.costliest"
		if v.Before == 1 {
			key = "review.missed"
		}
		lesson = l.T(key, "turn", v.Number, "guess", v.Guess, "skill", v.Skill, "coach", v.Coach)
	}
	return []string{l.T("review.overall", "skill", r.Skill, "luck", signed(r.Luck)), lesson}
}

// AssistantHelp says how to talk to the assistant.
func (l *Locale) AssistantHelp(a coach.Assistant, show match.Show) []string {
	_, guess := example(a.Rules)
	clue := game.Clue{Present: min(a.Rules.Length, 3), Placed: min(a.Rules.Length-1, 1)}
	return []string{
		l.T("assist.intro", "secret", l.Secret(a.Rules)),
		l.T("assist.entry", "clue", l.Clue(clue, show, a.Rules.Length), "ab", clue, "guess", guess),
		l.T("assist.commands", "ab", clue),
	}
}

// AssistantPrompt asks for the next clue, or for a correction.
func (l *Locale) AssistantPrompt(s coach.Solution) string {
	if s.Candidates == 0 {
		return l.T("assist.correct")
	}
	return l.T("assist.ask", "guess", s.Suggestion)
}

// AssistantWin announces the secret.
func (l *Locale) AssistantWin(a coach.Assistant) string {
	return l.T("assist.solved", "secret", a.Turns[len(a.Turns)-1].Guess, "n", len(a.Turns))
}
