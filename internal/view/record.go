package view

import (
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/notation"
)

// Assumptions says what was taken for granted in reading a record.
func (v *View) Assumptions(r coach.Reading) []string {
	var lines []string
	if r.Colours && !r.Assumed {
		lines = append(lines, v.T("record.colours", "colours", namedSymbols(r, r.Rules.Alphabet)))
	}
	if r.Assumed {
		text := v.T("solve.assumed", "secret", v.SecretOf(r))
		if r.Rules.LeadingZero && strings.Contains(r.Rules.Alphabet, "0") {
			text = v.Sentences(text, v.T("solve.assumed_zero"))
		}
		lines = append(lines, text)
	}
	if r.Order != "" {
		lines = append(lines, v.T("solve.order", "order", r.Order))
	}
	return lines
}

// Solution says what fits a record and how to go on, or why nothing fits.
func (v *View) Solution(r coach.Reading, s coach.Solution) []string {
	switch {
	case s.Candidates == 0:
		return v.diagnosis(r, s.Diagnosis)
	case s.Candidates == 1:
		return []string{v.T("solve.only", "secret", r.Spell(s.Examples[0]))}
	}
	var places []string
	for _, symbols := range s.Symbols {
		places = append(places, "["+namedSymbols(r, symbols)+"]")
	}
	return []string{
		v.left(s.Candidates, s.Examples, r.Names),
		v.T("solve.symbols", "places", strings.Join(places, " ")),
		v.NarratorOf(r).hint(s.Hint),
	}
}

func (v *View) diagnosis(r coach.Reading, d *coach.Diagnosis) []string {
	lines := []string{v.T("solve.nothing_fits")}
	for _, c := range d.Corrections {
		key := "solve.suspect"
		if len(d.Corrections) == 1 {
			key = "solve.only_suspect"
		}
		lines = append(lines, v.T(key, "turn", c.Turn, "guess", r.Spell(r.Turns[c.Turn-1].Guess), "clues", v.corrections(c.Clues, r)))
	}
	if len(d.Conflict) > 0 {
		lines = append(lines, v.T("solve.conflict", "n", len(d.Conflict), "turns", locale.List(v.Locale, d.Conflict)))
	}
	for i, relaxed := range d.FitsWith {
		lines = append(lines, v.T("solve.fits_with", "change", v.relaxation(relaxed), "flags", relaxed.Flags(), "n", d.Rescued[i]))
	}
	return lines
}

// corrections lists the clues that a turn may have had. They come the nearest first, so a long list is cut short.
func (v *View) corrections(clues []game.Clue, r coach.Reading) string {
	const most = 5
	var quoted []string
	for _, clue := range clues {
		quoted = append(quoted, v.T("list.quoted", "text", v.Clue(clue, v.StyleOfReading(r))))
	}
	if len(quoted) > most {
		quoted = append(quoted[:most-1], v.T("solve.other_clues", "n", len(quoted)-(most-1)))
	}
	return v.Join(quoted, "list.comma", "list.or_quoted")
}

func (v *View) relaxation(r coach.Relaxation) string {
	switch {
	case r.Repeats && r.LeadingZero:
		return v.T("change.both")
	case r.Repeats:
		return v.T("change.repeats")
	}
	return v.T("change.leading_zero")
}

// AssistantHelp says how to talk to the assistant.
func (v *View) AssistantHelp(a coach.Assistant) []string {
	_, guess := example(a.Rules)
	clue := exampleClue(a.Rules)
	return []string{
		v.T("assist.intro", "secret", v.SecretOf(a.Reading)),
		v.T("assist.entry", "clue", v.Clue(clue, v.StyleOfReading(a.Reading)), "ab", clue, "guess", a.Spell(guess)),
		v.Sentences(v.T("assist.commands", "ab", clue), v.T("explain.offer")),
	}
}

// AssistantPrompt asks for the next clue, or for a correction.
func (v *View) AssistantPrompt(r coach.Reading, s coach.Solution) string {
	if s.Candidates == 0 {
		return v.T("assist.correct")
	}
	return v.T("assist.ask", "guess", r.Spell(s.Suggestion))
}

// AssistantWin announces the secret.
func (v *View) AssistantWin(r coach.Reading) string {
	return v.T("assist.solved", "secret", r.Spell(r.Turns[len(r.Turns)-1].Guess), "n", len(r.Turns))
}

func (v *View) recordError(e *notation.Error) string {
	cause := v.T("record."+string(e.Reason), "orders", locale.Choice(v.Locale, e.Orders), "lengths", locale.Choice(v.Locale, e.Lengths))
	if e.Err != nil {
		cause = v.Sentences(v.Error(e.Err), cause)
	}
	if e.Line == 0 {
		return cause
	}
	if len(e.Orders) > 0 && !v.Page {
		cause = v.Sentences(cause, v.T("error.other_order", "orders", locale.Choice(v.Locale, e.Orders)))
	}
	return v.T("error.record_line", "line", strconv.Itoa(e.Line), "text", Safe(e.Text), "cause", cause)
}
