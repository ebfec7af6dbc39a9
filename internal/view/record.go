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
	if rules := v.stated(r); rules != nil {
		list := strings.Join(rules, v.T("record.rules_gap"))
		lines = append(lines, v.T("record.stated", "rules", list))
	}
	if r.Colours && !r.Assumed && r.Stated.Alphabet == "" {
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
	return append(lines, v.skipped(r)...)
}

func (v *View) stated(r coach.Reading) (rules []string) {
	if r.Stated.Alphabet != "" {
		rules = append(rules, v.T("record.stated_symbols", "symbols", namedSymbols(r, r.Stated.Alphabet)))
	}
	if repeats := r.Stated.Repeats; repeats != nil {
		rules = append(rules, v.T(map[bool]string{true: "change.repeats", false: "record.stated_distinct"}[*repeats]))
	}
	if zero := r.Stated.LeadingZero; zero != nil {
		rules = append(rules, v.T(map[bool]string{true: "change.leading_zero", false: "record.stated_no_zero"}[*zero]))
	}
	return rules
}

// Solution says what fits a record and how to go on, or why nothing fits.
func (v *View) Solution(r coach.Reading, s coach.Solution) []string {
	n := v.NarratorOf(r)
	if s.Candidates == 0 {
		return n.diagnosis(s)
	}
	keptOut := v.keptOut("record.kept_out", s)
	if s.Candidates == 1 {
		return append(Lines(n.T("solve.only", "secret", n.code(s.Examples[0]))), keptOut...)
	}
	places := each(s.Symbols, func(symbols string) string { return "[" + namedSymbols(r, symbols) + "]" })
	lines := append(Lines(n.left(s.Candidates, s.Examples)), keptOut...)
	return append(lines, v.T("solve.symbols", "places", strings.Join(places, " ")), n.hint(s.Hint))
}

// keptOut says how many more secrets would fit without an assumed rule.
func (v *View) keptOut(key string, s coach.Solution) (lines []string) {
	for i, flags := range s.FitsWith {
		change := v.T(relaxations[flags])
		all := s.Rescued[i]
		lines = append(lines, v.T(key, "change", change, "flags", flags, "n", all-s.Candidates, "all", all))
	}
	return lines
}

func (n Narrator) diagnosis(s coach.Solution) []string {
	lines := []string{n.T("solve.nothing_fits")}
	key := "solve.suspect"
	if len(s.Corrections) == 1 {
		key = "solve.only_suspect"
	}
	for _, c := range s.Corrections {
		guess := n.code(n.Turns[c.Turn-1].Guess)
		lines = append(lines, n.T(key, "turn", c.Turn, "guess", guess, "clues", n.corrections(c.Clues)))
	}
	if len(s.Conflict) > 0 {
		lines = append(lines, n.T("solve.conflict", "n", len(s.Conflict),
			"turns", locale.List(n.Locale, s.Conflict)))
	}
	return append(lines, n.keptOut("solve.fits_with", s)...)
}

// corrections lists the clues that a turn may have had.
// They come the nearest first, so a long list is cut short.
func (n Narrator) corrections(clues []game.Clue) string {
	const most = 5
	quoted := each(each(clues, n.Clue), n.quoted)
	if len(quoted) > most {
		quoted = append(quoted[:most-1], n.T("solve.other_clues", "n", len(quoted)-(most-1)))
	}
	return n.Join(quoted, "list.comma", "list.or_quoted")
}

var relaxations = map[coach.Relaxation]string{
	coach.Repeats:     "change.repeats",
	coach.LeadingZero: "change.leading_zero",
	coach.Both:        "change.both",
	coach.RareWords:   "change.rare_words",
}

// AssistantHelp says how to talk to the assistant.
func (v *View) AssistantHelp(a coach.Assistant) []string {
	_, guess := example(a.Rules)
	clue := exampleClue(a.Rules)
	return []string{
		v.T("assist.intro", "secret", v.SecretOf(a.Reading)),
		v.T("assist.entry", "clue", v.NarratorOf(a.Reading).Clue(clue),
			"ab", clue, "guess", a.Spell(guess)),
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

// skipped lists the lines of a record that gave no turn and no rule.
func (v *View) skipped(r coach.Reading) (lines []string) {
	const most = 5
	for _, line := range r.Skipped[:min(len(r.Skipped), most)] {
		number := strconv.Itoa(line.Number)
		lines = append(lines, v.T("record.skipped", "line", number, "text", Safe(line.Text)))
	}
	if more := len(r.Skipped) - most; more > 0 {
		lines = append(lines, v.T("record.skipped_more", "n", more))
	}
	return lines
}

// Asked is a question about a record, with its answers in words.
type Asked struct {
	Message string   `json:"message"`
	Line    int      `json:"line,omitempty"`
	Answers []Choice `json:"answers"`
}

// A Choice is an answer with its label.
type Choice struct {
	coach.Answer
	Label string `json:"label"`
}

// Asked puts a question into words. It is nil if there is none.
func (v *View) Asked(q *coach.Question) *Asked {
	if q == nil {
		return nil
	}
	asked := &Asked{Message: v.question(q.Error), Line: q.Line}
	for _, answer := range q.Answers {
		asked.Answers = append(asked.Answers, Choice{answer, v.answerLabel(answer, q.Error)})
	}
	return asked
}

// Lines writes the question, and its answers under their numbers.
func (a Asked) Lines() []string {
	lines := []string{a.Message}
	for i, answer := range a.Answers {
		lines = append(lines, "  "+strconv.Itoa(i+1)+"  "+answer.Label)
	}
	return lines
}

func (v *View) answerLabel(a coach.Answer, e *notation.Error) string {
	switch {
	case a.Clues != "":
		return v.T("order." + string(a.Clues))
	case a.Length != nil:
		return v.T("reply.length", "n", *a.Length)
	case a.Repeats != nil && *a.Repeats:
		return v.T("reply.repeats")
	case a.Repeats != nil:
		return v.T("reply.distinct")
	case len(a.Skip) > len(e.Skip):
		return v.T("reply.skip_all", "n", len(e.Further)+1)
	}
	return v.T("reply.skip")
}

// question quotes the line, and says what is wrong with it.
func (v *View) question(e *notation.Error) string {
	cause := v.T("record." + string(e.Reason))
	if e.Err != nil {
		cause = v.Sentences(v.Error(e.Err), cause)
	}
	if e.LacksZero {
		cause = v.Sentences(v.Error(e.Err), v.T("record.lacks_zero"))
	}
	if e.Encoding != "" {
		cause = v.Sentences(cause, v.T("record.encoding", "encoding", e.Encoding))
	}
	if e.Line == 0 {
		return cause
	}
	return v.T("error.record_line", "line", strconv.Itoa(e.Line), "text", Safe(e.Text), "cause", cause)
}

// recordError is the first few questions, with the flags that answer them.
func (v *View) recordError(e *notation.Error) string {
	const mostFurther = 4
	lines := []string{v.question(e)}
	if v.Page {
		return lines[0]
	}
	for _, further := range e.Further[:min(len(e.Further), mostFurther)] {
		lines = append(lines, v.question(further))
	}

	var answers []string
	switch {
	case e.Reason == notation.Ambiguous:
		answers = append(answers, v.T("reply.with_clues", "orders", locale.Choice(v.Locale, e.Orders)))
	case e.Orders != nil:
		answers = append(answers, v.T("error.other_order", "orders", locale.Choice(v.Locale, e.Orders)))
	case e.Lengths != nil:
		answers = append(answers, v.T("reply.with_length", "lengths", locale.Choice(v.Locale, e.Lengths)))
	case e.Reason == notation.OpenRule:
		answers = append(answers, v.T("reply.with_repeats"))
	}
	if skip := each(e.SkipAll(), strconv.Itoa); len(skip) > 0 {
		answers = append(answers, v.T("reply.with_skip", "n", len(skip), "lines", strings.Join(skip, ",")))
	}
	if len(e.Further) > 0 {
		return strings.Join(append(lines, v.Sentences(answers...)), "\n")
	}
	return v.Sentences(append(lines, answers...)...)
}

// A record that has its symbols by name is answered in the same names.

func namedSymbols(r coach.Reading, symbols string) string {
	if r.Names == nil {
		return Alphabet(symbols)
	}
	return r.Spell(game.Code(symbols))
}

// SecretOf describes the secrets that a record's rules allow.
func (v *View) SecretOf(r coach.Reading) string {
	if !r.Colours && r.Names == nil {
		return v.Secret(r.Rules)
	}
	key := "record.named_distinct"
	switch {
	case r.Colours && r.Rules.Repeats:
		key = "record.secret_repeats"
	case r.Colours:
		key = "record.secret_distinct"
	case r.Rules.Repeats:
		key = "record.named_repeats"
	}
	return v.T(key, "n", r.Rules.Length, "colours", namedSymbols(r, r.Rules.Alphabet))
}
