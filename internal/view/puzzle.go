package view

import (
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Level names a level.
func (v *View) Level(level setup.Level) string { return v.T("level." + string(level)) }

func (v *View) kindTitle(kind play.Kind, level setup.Level) string {
	switch {
	case kind == play.PuzzleKind:
		return v.T("puzzle.title", "level", v.Level(level))
	case level == play.Friend:
		return v.T("duel.title_friend")
	}
	return v.T("duel.title", "level", v.Level(level))
}

func (v *View) puzzleGoal(rules game.Rules) string {
	return v.T("puzzle.goal", "secret", v.Secret(rules))
}

// InSentences reports whether a puzzle's clues are sentences: in lock, unless the reader has chosen a style.
func (v *View) InSentences(name string) bool { return name == setup.DefaultPuzzle && v.Show == "" }

// GivenClue writes one of a puzzle's clues.
func (v *View) GivenClue(clue game.Clue, name string, rules game.Rules) string {
	style := v.style(name, rules)
	if v.InSentences(name) {
		return v.narrator(style, nil).lockClue(clue)
	}
	return v.Clue(clue, style)
}

// Given writes a puzzle's turns, with a legend if they need one.
func (v *View) Given(turns []game.Turn, name string, rules game.Rules) (lines []string) {
	if !v.InSentences(name) {
		lines = append(lines, v.Legend(v.style(name, rules)))
	}
	for i, turn := range turns {
		lines = append(lines, strconv.Itoa(i+1)+". "+string(turn.Guess)+"  "+v.GivenClue(turn.Clue, name, rules))
	}
	return lines
}

// Wrong says which clue an answer breaks.
func (v *View) Wrong(w match.Wrong, s match.State) string {
	if w.Breaks == 0 { // only in an import that moo did not write
		return v.T("puzzle.not_it", "guess", w.Guess)
	}
	would := v.GivenClue(w.Would, s.Game, s.Rules)
	return v.T("puzzle.wrong", "guess", w.Guess, "turn", w.Breaks, "given", s.Given[w.Breaks-1].Guess, "would", would)
}

// PuzzleSolution writes the whole way to a finished puzzle's answer. For any other game it is empty.
func (v *View) PuzzleSolution(e logic.Explanation, s match.State) []string {
	if len(e.Steps) == 0 {
		return nil
	}
	return append([]string{v.T("puzzle.solution")}, v.NarratorOfGame(s).Explanation(e)...)
}

func (v *View) puzzleOutcome(s match.State) string {
	if s.Guesses == 1 {
		return v.T("puzzle.solved", "secret", s.Secret)
	}
	return v.T("puzzle.solved_late", "secret", s.Secret, "n", s.Guesses)
}

func (v *View) puzzleResult(s match.State) string {
	switch {
	case s.Result != game.Won:
		return v.T("puzzle.result_lost")
	case s.Guesses == 1:
		return v.T("puzzle.result_first")
	}
	return v.T("puzzle.result_won", "n", s.Guesses)
}

// A Printed is a puzzle with its solution, as programs and the page's worksheet get it.
type Printed struct {
	ID     string      `json:"id"`
	Level  setup.Level `json:"level"`
	Turns  []game.Turn `json:"turns"`
	Secret game.Code   `json:"secret"`
	Steps  []Step      `json:"steps"`
	Game   string      `json:"game"`
	Rules  game.Rules  `json:"rules"`
	Goal   string      `json:"goal"`
	Legend string      `json:"legend,omitempty"`
	Clues  []string    `json:"clues"` // of the turns, in words
}

// Printed puts a puzzle into words.
func (v *View) Printed(p match.Puzzle) Printed {
	style := v.style(p.Game, p.Rules)
	printed := Printed{
		ID:     p.ID,
		Level:  p.Level,
		Turns:  p.Turns,
		Secret: p.Secret,
		Steps:  v.narrator(style, p.Turns).Steps(p.Steps),
		Game:   p.Game,
		Rules:  p.Rules,
		Goal:   v.puzzleGoal(p.Rules),
	}
	if !v.InSentences(p.Game) {
		printed.Legend = v.Legend(style)
	}
	for _, turn := range p.Turns {
		printed.Clues = append(printed.Clues, v.GivenClue(turn.Clue, p.Game, p.Rules))
	}
	return printed
}

// PrintedLines writes a puzzle and its solution as plain lines.
func (v *View) PrintedLines(p match.Puzzle, number int) []string {
	heading := v.T("puzzle.heading", "number", strconv.Itoa(number), "level", v.Level(p.Level), "id", p.ID)
	solution := v.narrator(v.style(p.Game, p.Rules), p.Turns).Explanation(logic.Explanation{Steps: p.Steps, Secret: p.Secret})
	return slices.Concat(
		[]string{heading, v.puzzleGoal(p.Rules)},
		v.Given(p.Turns, p.Game, p.Rules),
		[]string{"", v.T("puzzle.solution")},
		solution,
	)
}
