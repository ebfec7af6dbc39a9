package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
)

const relaxKey = "ctrl+r"

// An assistant guesses the player's secret, or follows a game that is played elsewhere.
type assistant struct {
	*app
	record   coach.Assistant
	offered  game.Rules      // those of the introduction, which the first turn may change
	solution *coach.Solution // nil while the coach thinks
	waiting  []string        // entries that came meanwhile, which may be clues for its next guess
	entry    field
	turns    scroller
}

func (a *app) assist(record coach.Assistant) {
	s := &assistant{app: a, offered: record.Rules}
	a.assisted = &s.record
	a.push(s)
	s.become(record)
}

func (s *assistant) become(record coach.Assistant) {
	s.record = record
	s.solution = nil
	s.turns.offset = 0
	s.think(func(ctx context.Context) thought {
		solution, err := record.Solve(ctx)
		return func() {
			s.refusal = err
			if err == nil {
				s.solution = &solution
				s.work()
			}
		}
	})
}

// enter carries out a line, once the coach has caught up with those before it.
func (s *assistant) enter(line string) {
	s.waiting = append(s.waiting, line)
	s.work()
}

// work carries out the waiting entries, until one gives the coach something to think about.
func (s *assistant) work() {
	for s.solution != nil && len(s.waiting) > 0 {
		line := s.waiting[0]
		s.waiting = s.waiting[1:]
		record, command, err := match.Assist(s.ctx, s.record, line, s.solution.Proposal())
		switch {
		case err != nil:
			s.refusal = err
			if s.entry.text == "" && !isRecord(line) {
				s.entry.text = line
			}
		case command == match.Exit:
			s.quit()
		case command == match.Help:
			s.help()
		case command == match.Explain:
			s.explain()
		default:
			s.become(record)
		}
	}
}

func isRecord(text string) bool { return strings.ContainsAny(strings.TrimSpace(text), "\r\n") }

func (s *assistant) help() {
	s.push(&pager{app: s.app, title: s.T("ui.assistant"), lines: func() []string {
		legend := s.NarratorOf(s.record.Reading).Legend()
		return slices.Concat(s.paragraphs(plain, s.AssistantHelp(s.record)...), blank(1), s.paragraphs(plain, legend))
	}})
}

func (s *assistant) explain() {
	record := s.record
	s.push(s.later(s.T("tui.reasoning"), func(ctx context.Context) (func() []string, error) {
		explanation, err := record.Explain(ctx)
		return func() []string {
			return s.grid().explanation(record.Turns, s.NarratorOf(record.Reading).Explained(explanation))
		}, err
	}))
}

func (s *assistant) typed(text string) {
	switch {
	case isRecord(text), s.entry.text == "" && s.isAnswer(text):
		s.enter(text)
	case s.entry.text == "" && game.Fold(text) == helpKey.sign:
		s.help()
	case s.entry.text == "" && game.Fold(text) == deduceKey.sign:
		s.enter(string(match.Explain))
	default:
		s.refusal = s.entry.add(text)
	}
}

// isAnswer reports whether a key is the number of an answer to the question.
func (s *assistant) isAnswer(key string) bool {
	number, err := strconv.Atoi(game.Fold(key))
	return err == nil && s.record.Question != nil && 0 < number && number <= len(s.record.Question.Answers)
}

// relaxation returns the flags of the first rule that keeps secrets out, or "".
func (s *assistant) relaxation() string {
	if s.solution == nil || len(s.solution.FitsWith) == 0 {
		return ""
	}
	return s.solution.FitsWith[0].Flags()
}

func (s *assistant) press(key string) {
	switch line := s.entry.text; {
	case key == "esc" && s.record.Question != nil:
		s.record.Question = nil
	case key == relaxKey && s.relaxation() != "":
		s.enter(s.relaxation())
	case key == "esc":
		s.back()
	case key == helpKey.key:
		s.help()
	case key == deduceKey.key:
		s.enter(string(match.Explain))
	case key == "tab":
		s.push(&pager{app: s.app, title: s.T("ui.assistant"), lines: s.details})
	case key == "enter" && strings.TrimSpace(line) != "":
		s.entry.text = ""
		s.enter(line)
	default:
		s.entry.edit(key)
		s.turns.scrollUp(key)
	}
}

// details returns what the coach makes of the record.
func (s *assistant) details() []string {
	switch {
	case s.solution == nil, s.record.Solved(), s.record.Question != nil:
		return nil
	case len(s.record.Turns) == 0:
		return s.paragraphs(plain, s.AssistantHelp(s.record)[:2]...)
	}
	lines := s.paragraphs(plain, s.Solution(s.record.Reading, *s.solution)...)
	if s.record.Rules == s.offered && len(s.record.Skipped) == 0 && s.record.Order == "" {
		return lines
	}
	return append(s.paragraphs(muted, s.Assumptions(s.record.Reading)...), lines...)
}

// question returns what goes above the input.
func (s *assistant) question() []string {
	switch {
	case s.refusal != nil:
		return s.complaint(s.refusal)
	case s.solution == nil:
		return s.paragraphs(muted, s.T("ui.thinking"))
	case s.record.Question != nil:
		lines := s.Asked(s.record.Question).Lines()
		return append(s.paragraphs(s.accent().Bold(true), lines[0]), s.paragraphs(plain, lines[1:]...)...)
	case s.record.Solved():
		return s.paragraphs(s.good().Bold(true), s.AssistantWin(s.record.Reading))
	}
	return s.paragraphs(s.accent().Bold(true), s.AssistantPrompt(s.record.Reading, *s.solution))
}

func (s *assistant) grid() grid {
	return s.newGrid(s.NarratorOf(s.record.Reading), len(s.record.Turns))
}

func (s *assistant) turnLines() []string {
	turns := s.grid().turns(s.record.Turns)
	if s.solution != nil && s.solution.Diagnosis != nil {
		for _, number := range slices.Concat(s.solution.Suspects, s.solution.Conflict) {
			turns[number-1] += problem.Bold(true).Render(" ?")
		}
	}
	return turns
}

func (s *assistant) page() page {
	cursor := &tea.Position{}
	keys := []keyHelp{
		{helpKey.sign, s.T("word.help")},
		{deduceKey.sign, s.T("tui.why")},
		{"undo", s.T("tui.undo")},
		{"fix N", s.T("tui.fix")},
		{"esc", s.T("tui.back")},
	}
	if question := s.record.Question; question != nil {
		keys = []keyHelp{{"1–" + strconv.Itoa(len(question.Answers)), s.T("reply.key")}, {"esc", s.T("tui.back")}}
	} else if s.relaxation() != "" {
		keys = slices.Insert(keys, 0, keyHelp{relaxKey, s.T("reply.relax")})
	}
	return page{title: s.T("ui.assistant"), keys: keys, cursor: cursor, hasRefusal: true, body: func(rows int) []string {
		turns := s.turnLines()
		free := space(rows - 1 - min(len(turns), 1) - 2*len(s.gap()))
		question := free.take(s.question())
		details := free.take(cut(s.details(), int(free), s.T("tui.read_on", "key", "tab")))
		turns = s.turns.fromBottom(turns, max(int(free)+1, 1))
		entry, x := s.input(s.entry.text)
		lines := slices.Concat(turns, s.gap(), details, s.gap(), question, []string{entry})
		*cursor = tea.Position{X: x, Y: len(lines) - 1}
		return lines
	}}
}
