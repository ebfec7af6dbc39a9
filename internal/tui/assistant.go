package tui

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
)

// An assistant guesses the player's secret, or follows a game that is played elsewhere.
type assistant struct {
	*app
	record   coach.Assistant
	solution *coach.Solution // nil while the coach thinks
	waiting  []string        // entries that came meanwhile, which may be clues for its next guess
	entry    field
	turns    scroller
	fault    error
}

func (a *app) assist(record coach.Assistant) {
	s := &assistant{app: a}
	a.assisted = &s.record
	a.push(s)
	s.become(record)
}

func (s *assistant) become(record coach.Assistant) {
	s.record, s.solution, s.turns.offset = record, nil, 0
	s.think(func(ctx context.Context) thought {
		solution, err := record.Solve(ctx)
		return func() {
			if s.fault = err; err == nil {
				s.solution = &solution
				s.work()
			}
		}
	})
}

// work carries out the waiting entries, until one gives the coach something to think about.
func (s *assistant) work() {
	for s.solution != nil && len(s.waiting) > 0 {
		line := s.waiting[0]
		s.waiting = s.waiting[1:]
		record, command, err := match.Assist(s.record, line, s.solution.Proposal())
		switch {
		case err != nil:
			if s.fault = err; s.entry.text == "" && !strings.ContainsAny(line, "\r\n") {
				s.entry.text = line
			}
		case command == match.Exit:
			s.quit()
		case command == match.Help:
			s.help()
		default:
			s.become(record)
		}
	}
}

func (s *assistant) help() {
	s.push(&pager{app: s.app, title: s.T("ui.assistant"), lines: func() []string {
		legend := s.Legend(s.StyleOfReading(s.record.Reading))
		return s.paragraphs(plain, append(s.AssistantHelp(s.record), "", legend)...)
	}})
}

func (s *assistant) typed(text string) {
	switch s.fault = nil; {
	case strings.ContainsAny(strings.TrimSpace(text), "\r\n"): // a pasted record
		s.waiting = append(s.waiting, text)
		s.work()
	case s.entry.text == "" && (text == "?" || text == "？"):
		s.help()
	default:
		s.fault = s.entry.add(text)
	}
}

func (s *assistant) press(key string) {
	switch s.fault = nil; {
	case key == "esc":
		s.back()
	case key == "f1":
		s.help()
	case key == "tab":
		s.push(&pager{app: s.app, title: s.T("ui.assistant"), lines: func() []string {
			details, _ := s.advice()
			return details
		}})
	case key == "enter" && strings.TrimSpace(s.entry.text) != "":
		s.waiting, s.entry.text = append(s.waiting, s.entry.text), ""
		s.work()
	default:
		s.entry.edit(key)
		s.turns.scroll(key, -1)
	}
}

// advice returns what the coach says, and the question that goes above the input.
func (s *assistant) advice() (details, prompt []string) {
	switch {
	case s.solution == nil:
		return nil, s.paragraphs(muted, s.T("ui.thinking"))
	case s.record.Solved():
		prompt = s.paragraphs(good.Bold(true), s.AssistantWin(s.record))
	case len(s.record.Turns) == 0:
		details = s.paragraphs(plain, s.AssistantHelp(s.record)[:2]...)
	default:
		details = s.paragraphs(plain, s.Solution(s.record.Reading, *s.solution)...)
	}
	if s.fault != nil {
		prompt = s.paragraphs(problem, "! "+s.Error(s.fault))
	} else if prompt == nil {
		prompt = s.paragraphs(accent.Bold(true), s.AssistantPrompt(*s.solution))
	}
	return details, prompt
}

func (s *assistant) page() page {
	cursor := &tea.Position{}
	keys := []string{"?", s.T("word.help"), "undo", s.T("tui.undo"), "fix N", s.T("tui.fix"), "esc", s.T("tui.menu")}
	return page{title: s.T("ui.assistant"), keys: keys, cursor: cursor, body: func(rows int) []string {
		turns := s.newGrid(s.StyleOfReading(s.record.Reading), len(s.record.Turns), nil).turns(s.record.Turns)
		if s.solution != nil && s.solution.Diagnosis != nil {
			for _, number := range slices.Concat(s.solution.Suspects, s.solution.Conflict) {
				turns[number-1] += problem.Bold(true).Render(" ?")
			}
		}
		details, prompt := s.advice()
		var gap []string
		if s.roomy() {
			gap = []string{""}
		}
		free := max(rows-1-min(len(turns), 1)-2*len(gap), 0)
		prompt = prompt[:min(len(prompt), free)]
		details = new(scroller).fromTop(details, max(free-len(prompt), 1), "tab "+s.T("tui.more"))
		details = details[:min(len(details), free-len(prompt))]
		turns = s.turns.fromBottom(turns, free-len(prompt)-len(details)+1)
		entry, x := s.entry.draw(s.column())
		lines := slices.Concat(turns, gap, details, gap, prompt, []string{entry})
		*cursor = tea.Position{X: x, Y: len(lines) - 1}
		return lines
	}}
}
