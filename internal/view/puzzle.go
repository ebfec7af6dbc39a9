package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// Level names a level.
func (v *View) Level(level setup.Level) string { return v.T("level." + string(level)) }

// puzzle words given clues, and the answers to them.
type puzzle struct{ solo }

func (k puzzle) heading() Heading {
	h := k.titled(k.T("puzzle.title", "level", k.Level(k.s.Level)))
	if k.s.Rating > 0 {
		h = k.titled(k.T("learn.rated_title", "rating", strconv.Itoa(k.s.Rating)))
	}
	switch s := k.s; {
	case !s.Over():
		h.Result = k.solo.heading().Result
		h.Status = []string{k.standing()}
	case s.Result != game.Won:
		h.Result = k.T("puzzle.result_lost")
	case s.Guesses == 1:
		h.Result = k.T("puzzle.result_first")
	default:
		h.Result = k.T("puzzle.result_won", "n", s.Guesses)
	}
	return h
}

func (k puzzle) board() Board {
	s := k.s
	style := k.givenStyle(s.Game, s.Rules)
	b := k.solo.board()
	b.Given = true
	b.Goal = k.puzzleGoal(s.Rules)
	b.Legend = k.Legend(style)
	if style.sentences {
		b.Example = nil
	}
	if s.Rating > 0 {
		b.Goal = k.Sentences(b.Goal, k.T("learn.rated_intro"))
	}
	b.Rules = []string{k.Sentences(b.Goal, b.Legend), k.T("puzzle.rules")}
	b.How = k.T("puzzle.how", "hint", k.word(match.Tip), "exit", k.exit())
	b.Sides = []Side{{Rows: k.givenRows(s.Given, style), Tries: len(s.Given)}}
	does := map[match.Command]string{match.Hint: k.T("puzzle.does_hint"), match.Tip: k.T("puzzle.does_tip")}
	for i, command := range b.Commands {
		b.Commands[i].Does = cmp.Or(does[command.Name], command.Does)
	}
	for i, wrong := range s.Wrong {
		b.Misses = append(b.Misses, Miss{wrong.Guess, k.miss(wrong)})
		isNewest := i+1 == len(s.Wrong) && !s.Over()
		if isNewest && wrong.Breaks > 0 {
			b.Sides[0].Rows[wrong.Breaks-1].Doubted = true
		}
	}
	if s.Over() {
		k.end(b.Ending)
	}
	return b
}

func (k puzzle) end(e *Ending) {
	switch s := k.s; {
	case s.Result == game.Won && s.Guesses == 1:
		e.Outcome = k.T("puzzle.solved", "secret", s.Secret)
	case s.Result == game.Won:
		e.Outcome = k.T("puzzle.solved_late", "secret", s.Secret, "n", s.Guesses)
	}
	if r := k.s.Rated; r != nil {
		e.Standing = k.T("learn.rating_moved", "rating", strconv.Itoa(r.After), "change", fmt.Sprintf("%+d", r.After-r.Before))
	}
	e.Next = []Next{{Name: "again", Label: k.T("puzzle.next"), Setup: k.s.Again()}}
	e.Offer = k.T("puzzle.again")
	e.Review = ""
	e.Par = 0
	e.Grid = Grid{}
}

// tell leaves the right answer to the ending.
func (k puzzle) tell(move match.Event) []string {
	if missed, ok := move.(match.Missed); ok {
		return []string{k.miss(missed.Wrong)}
	}
	return nil
}

// miss says which clue an answer breaks.
func (k puzzle) miss(w match.Wrong) string {
	s := k.s
	if w.Breaks == 0 { // only in an import that moo did not write
		return k.T("puzzle.not_it", "guess", w.Guess)
	}
	return k.wrong(w, s.Given, k.givenStyle(s.Game, s.Rules))
}

func (v *View) wrong(w match.Wrong, given []game.Turn, style Style) string {
	return v.T("puzzle.wrong", "guess", w.Guess, "turn", w.Breaks, "given", given[w.Breaks-1].Guess, "would", v.Clue(w.Would, style))
}

func (v *View) puzzleGoal(rules game.Rules) string {
	return v.T("puzzle.goal", "secret", v.Secret(rules))
}

// givenStyle says a lock's clues in sentences, unless the reader has chosen a style.
func (v *View) givenStyle(name string, rules game.Rules) Style {
	style := v.style(name, rules)
	style.sentences = name == setup.DefaultPuzzle && v.Show == ""
	return style
}

func (v *View) givenRows(turns []game.Turn, style Style) []Row {
	rows := rowsOf(turns)
	if style.sentences {
		for i := range rows {
			rows[i].Sentence = v.Clue(rows[i].Clue, style)
		}
	}
	return rows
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
	Rating int         `json:"rating"`
}

// Printed puts a puzzle into words.
func (v *View) Printed(p match.Puzzle) Printed {
	style := v.givenStyle(p.Game, p.Rules)
	printed := Printed{
		ID:     p.ID,
		Level:  p.Level,
		Rating: learn.PuzzleRating(p.Steps),
		Turns:  p.Turns,
		Secret: p.Secret,
		Steps:  v.narrator(style, p.Turns).Steps(p.Steps),
		Game:   p.Game,
		Rules:  p.Rules,
		Goal:   v.puzzleGoal(p.Rules),
		Legend: v.Legend(style),
	}
	for _, turn := range p.Turns {
		printed.Clues = append(printed.Clues, v.Clue(turn.Clue, style))
	}
	return printed
}

// PrintedLines writes a puzzle and its solution as plain lines.
func (v *View) PrintedLines(p match.Puzzle, number int) []string {
	heading := v.T("puzzle.heading", "number", strconv.Itoa(number), "level", v.Level(p.Level), "id", p.ID)
	heading += " · " + v.T("learn.puzzle_rating", "rating", strconv.Itoa(learn.PuzzleRating(p.Steps)))
	style := v.givenStyle(p.Game, p.Rules)
	return slices.Concat(
		Lines(heading, v.puzzleGoal(p.Rules), v.Legend(style)),
		v.Turns(p.Turns, style),
		[]string{"", v.T("puzzle.solution")},
		v.narrator(style, p.Turns).Explained(logic.Explanation{Steps: p.Steps, Secret: p.Secret}).Lines(),
	)
}

func (v *View) puzzleSection(all match.Stats) Section {
	section := Section{Title: v.T("puzzle.stats"), Chart: []Bar{}}
	for _, level := range setup.Levels {
		s := all.Puzzles[level]
		if s.Played == 0 {
			continue
		}
		line := v.T("puzzle.tally", "level", Capitalised(v.Level(level)), "played", s.Played, "solved", s.Solved, "flawless", s.Flawless)
		if s.BestStreak > 0 {
			line = v.Sentences(line, v.T("puzzle.streak", "n", s.Streak, "best", s.BestStreak))
		}
		section.Lines = append(section.Lines, line)
	}
	if r := all.Rated; r.Puzzles > 0 {
		section.Lines = append(section.Lines, v.T("learn.rating_stats", "rating", strconv.Itoa(r.Rating), "n", r.Puzzles))
	}
	return section
}
