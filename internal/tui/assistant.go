package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
)

// An assistant guesses the player's secret, or follows a game that is played elsewhere.
type assistant struct {
	prompt
	record   coach.Assistant
	offered  game.Rules      // those of the introduction, which the first turn may change
	solution *coach.Solution // nil until the coach has had its first look
}

func (a *app) assist(record coach.Assistant) {
	s := &assistant{record: record, offered: record.Rules}
	s.prompt = prompt{app: a, title: a.T("ui.assistant"), draw: s.exchange, submit: s.do}
	a.assisted = &s.record
	a.push(s)
	s.become(record)
	a.after(func() {
		if s.solution == nil { // that look failed, or was called off
			a.back()
		}
	})
}

// become takes a record once it is solved. Keys wait meanwhile, as they may be a clue for the coach's next guess.
func (s *assistant) become(record coach.Assistant) {
	await(s.app, record.Solve, func(solution coach.Solution) {
		s.record = record
		s.solution = &solution
		s.offset = 0
	})
}

// do carries out a line, or a pasted record.
func (s *assistant) do(text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	var command match.Command
	read := func(ctx context.Context) (record coach.Assistant, err error) {
		record, command, err = match.Assist(ctx, s.record, text, s.solution.Proposal())
		return record, err
	}
	await(s.app, read, func(record coach.Assistant) {
		switch command {
		case match.Exit:
			s.quit()
		case match.Help:
			s.help()
		case match.Explain:
			s.explain()
		default:
			s.become(record)
		}
	})
}

func (s *assistant) help() {
	texts := append(s.AssistantHelp(s.record), "\n"+s.grid().style.Legend())
	s.read(s.title, func() []string { return s.paragraphs(plain, texts...) })
}

func (s *assistant) explain() {
	await(s.app, s.record.Explain, func(steps logic.Explanation) {
		explained := s.grid().style.Explained(steps)
		s.read(s.T("tui.reasoning"), func() []string { return s.grid().explanation(explained) })
	})
}

func (s *assistant) page() page {
	p := s.prompt.page()
	p.typed = func(text string) {
		if isRecord := strings.ContainsAny(strings.TrimSpace(text), "\r\n"); isRecord {
			s.do(text)
		} else {
			s.typed(text)
		}
	}
	p.keys = append(s.keys(), binding{"enter", "", s.enter})
	return p
}

func (s *assistant) keys() (keys []binding) {
	if question := s.record.Question; question != nil {
		for i := range question.Answers {
			number := strconv.Itoa(i + 1)
			keys = append(keys, binding{number, "", func() { s.do(number) }})
		}
		return append(keys,
			binding{"1–" + strconv.Itoa(len(keys)), s.T("reply.key"), nil},
			binding{"esc", s.T("tui.back"), func() { s.record.Question = nil }},
		)
	}

	keptOut := s.solution != nil && len(s.solution.FitsWith) > 0 // by a rule that was only assumed
	relax := func() { s.do(string(s.solution.FitsWith[0])) }
	return []binding{
		when(keptOut, "ctrl+r", s.T("reply.relax"), relax),
		{"?|f1", s.T("word.help"), s.help},
		{"=|f3", s.T("tui.why"), s.explain},
		{"undo", s.T("tui.undo"), nil},
		{"fix N", s.T("tui.fix"), nil},
		{"esc", s.T("tui.back"), s.back},
		{"tab", "", func() { s.read(s.title, s.details) }},
	}
}

func (s *assistant) grid() grid { return s.newGrid(s.NarratorOf(s.record.Reading)) }

func (s *assistant) exchange() exchange {
	if s.solution == nil {
		return exchange{question: s.paragraphs(muted, s.T("ui.thinking"))}
	}
	e := exchange{turns: s.grid().turns()}
	if s.solution.Diagnosis != nil {
		for _, number := range slices.Concat(s.solution.Suspects, s.solution.Conflict) {
			e.turns[number-1] += problem.Bold(true).Render(" ?")
		}
	}

	switch {
	case s.record.Question != nil:
		lines := s.Asked(s.record.Question).Lines()
		e.question = append(s.paragraphs(s.lit(), lines[0]), s.paragraphs(plain, lines[1:]...)...)
	case s.record.Solved():
		e.question = s.paragraphs(s.good().Bold(true), s.AssistantWin(s.record.Reading))
	default:
		e.details = s.details()
		e.question = s.paragraphs(s.lit(), s.AssistantPrompt(s.record.Reading, *s.solution))
	}
	return e
}

// details returns what the coach makes of the record.
func (s *assistant) details() []string {
	if len(s.record.Turns) == 0 {
		return s.paragraphs(plain, s.AssistantHelp(s.record)[:2]...)
	}
	lines := s.paragraphs(plain, s.Solution(s.record.Reading, *s.solution)...)
	if s.record.Rules == s.offered && len(s.record.Skipped) == 0 && s.record.Order == "" {
		return lines
	}
	return append(s.paragraphs(muted, s.Assumptions(s.record.Reading)...), lines...)
}
