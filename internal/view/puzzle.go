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
	case s.Result != game.Won:
		h.Result = k.T("puzzle.result_lost")
	case s.Guesses == 1:
		h.Result = k.T("puzzle.result_first")
	default:
		h.Result = k.T("puzzle.result_won", "n", s.Guesses)
	}
	return h
}

func (k puzzle) draw(b *Board) {
	s := k.s
	n := k.given()
	b.Given = true
	b.Goal = n.puzzleGoal()
	b.Legend = n.Legend()
	if n.Show == sentences {
		b.Example = nil
	}
	if s.Rating > 0 {
		b.Goal = k.Sentences(b.Goal, k.T("learn.rated_intro"))
	}
	b.Rules = []string{k.Sentences(b.Goal, b.Legend), k.T("puzzle.rules")}
	b.How = k.how("puzzle.how")
	b.Sides = []Side{{Rows: n.rowsOf(s.Given), Tries: len(s.Given)}}
	does := map[match.Command]string{match.Hint: k.T("puzzle.does_hint"), match.Tip: k.T("puzzle.does_tip")}
	for i, command := range b.Commands {
		b.Commands[i].Does = cmp.Or(does[command.Name], command.Does)
	}
	for i, wrong := range s.Wrong {
		b.Misses = append(b.Misses, Miss{wrong.Guess, n.miss(wrong)})
		isNewest := i+1 == len(s.Wrong) && !s.Over()
		if isNewest && wrong.Breaks > 0 {
			b.Sides[0].Rows[wrong.Breaks-1].Doubted = true
		}
	}
}

func (k puzzle) end(e *Ending) {
	switch s := k.s; {
	case s.Result == game.Won && s.Guesses == 1:
		e.Outcome = k.T("puzzle.solved", "secret", s.Secret)
	case s.Result == game.Won:
		e.Outcome = k.T("puzzle.solved_late", "secret", s.Secret, "n", s.Guesses)
	default:
		e.Outcome = k.outcome()
	}
	if r := k.s.Rated; r != nil {
		change := fmt.Sprintf("%+d", r.After-r.Before)
		e.Standing = k.T("learn.rating_moved", "rating", strconv.Itoa(r.After), "change", change)
	}
	e.Next = []Next{{Name: "again", Label: k.T("puzzle.next"), Setup: k.s.Again}}
	e.Offer = k.T("puzzle.again")
}

// news leaves the words for the right answer to the ending.
func (k puzzle) news(before match.State) (all []News) {
	for i := before.Guesses; i < len(k.s.Wrong); i++ {
		text := k.given().miss(k.s.Wrong[i])
		all = append(all, News{i + 1, []string{text}, "wrong", []any{k.s.Wrong[i], Message{text}}})
	}
	for _, right := range k.s.Turns {
		all = append(all, News{k.s.Guesses, nil, "clue", []any{numbered{k.s.Guesses}, right}})
	}
	return all
}

func (k puzzle) given() Narrator { return k.puzzleNarrator(k.s.Game, k.Rules, k.Turns) }

// puzzleNarrator says a lock's clues in sentences, unless the reader has chosen a way.
func (v *View) puzzleNarrator(name string, rules game.Rules, given []game.Turn) Narrator {
	n := v.narrator(name, rules, given)
	if name == setup.DefaultPuzzle && v.Show == "" {
		n.Show = sentences
	}
	return n
}

func (n Narrator) puzzleGoal() string { return n.T("puzzle.goal", "secret", n.Secret(n.Rules)) }

// miss says which clue an answer breaks.
func (n Narrator) miss(w match.Wrong) string {
	if w.Breaks == 0 { // only in an import that moo did not write
		return n.T("puzzle.not_it", "guess", w.Guess)
	}
	return n.T("puzzle.wrong", "guess", w.Guess, "turn", w.Breaks,
		"given", n.Turns[w.Breaks-1].Guess, "would", n.Clue(w.Would))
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
	n := v.puzzleNarrator(p.Game, p.Rules, p.Turns)
	return Printed{
		ID:     p.ID,
		Level:  p.Level,
		Rating: learn.PuzzleRating(p.Steps),
		Turns:  p.Turns,
		Secret: p.Secret,
		Steps:  n.Steps(p.Steps),
		Game:   p.Game,
		Rules:  p.Rules,
		Goal:   n.puzzleGoal(),
		Legend: n.Legend(),
		Clues:  each(p.Turns, func(t game.Turn) string { return n.Clue(t.Clue) }),
	}
}

// PrintedLines writes a puzzle and its solution as plain lines.
func (v *View) PrintedLines(p match.Puzzle, number int) []string {
	heading := v.T("puzzle.heading", "number", strconv.Itoa(number), "level", v.Level(p.Level), "id", p.ID)
	heading += " · " + v.T("learn.puzzle_rating", "rating", strconv.Itoa(learn.PuzzleRating(p.Steps)))
	n := v.puzzleNarrator(p.Game, p.Rules, p.Turns)
	return slices.Concat(
		Lines(heading, n.puzzleGoal(), n.Legend()),
		n.Record(p.Turns),
		[]string{"", v.T("puzzle.solution")},
		n.Explained(logic.Explanation{Steps: p.Steps, Secret: p.Secret}).Lines(),
	)
}
