package view

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A Board is everything that a front end draws for a match.
// It says what there is to see and to do, and never which kind of match that is.
type Board struct {
	Heading
	Goal   string   `json:"goal"`
	Legend string   `json:"legend,omitempty"` // how to read a clue, unless clues are sentences
	Intro  []string `json:"intro,omitempty"`  // what else to know before the first guess
	Rules  []string `json:"rules"`            // the whole help
	Look   Look     `json:"look"`

	Example *Example `json:"example,omitempty"` // unless clues are sentences

	Sides  []Side `json:"sides"`            // the player's, and perhaps a rival's
	Given  bool   `json:"given,omitempty"`  // the rows are a question: all of them and the goal stay in view
	Misses []Miss `json:"misses,omitempty"` // answers to that question, which get no row

	Teaching *Teaching `json:"teaching,omitempty"` // about those rows, in place of a coach

	Prompt   *Prompt   `json:"prompt,omitempty"` // until the end
	Notes    *Notes    `json:"notes,omitempty"`  // unless two people would share them
	Commands []Command `json:"commands"`
	Ladder   *Ladder   `json:"ladder,omitempty"` // while there is a coach to ask
	Ending   *Ending   `json:"ending,omitempty"`
	Warning  string    `json:"warning,omitempty"` // that it is not being saved

	Answers []Told `json:"-"` // the coach's, the oldest first
	How     string `json:"-"` // what to type, in plain lines
}

// A Heading names a match and says where it stands. It is all that a list shows.
type Heading struct {
	Title  string   `json:"title"`
	Status []string `json:"status"` // short phrases, the tries first
	Result string   `json:"result"`
	Plain  bool     `json:"plain"` // a named game with nothing special about it
}

// A Side is the rows of one who guesses.
type Side struct {
	Name   string    `json:"name,omitempty"`  // if there are two
	Seeks  game.Code `json:"seeks,omitempty"` // if the player may know
	ToMove bool      `json:"to_move,omitempty"`
	Rows   []Row     `json:"rows"`
	Tries  int       `json:"tries"` // the rows that there is room for, or 0 for no limit
}

// A Row is a turn.
type Row struct {
	game.Turn
	Sentence    string `json:"sentence,omitempty"`    // to show in place of the counts
	Pending     bool   `json:"pending,omitempty"`     // it has no clue yet
	Correctable bool   `json:"correctable,omitempty"` // the player gave its clue, and may give another
	Doubted     bool   `json:"doubted,omitempty"`     // its clue is in conflict with the others, or with the last answer
}

// A Miss is a wrong answer, and why it is.
type Miss struct {
	Guess game.Code `json:"guess"`
	Text  string    `json:"text"`
}

// A Prompt asks for the next move.
type Prompt struct {
	Wants Want   `json:"wants"`
	Side  int    `json:"side"`           // whose row it is for
	Turn  int    `json:"turn"`           // the number to send with the move
	Text  string `json:"text,omitempty"` // unless it is simply the player's guess
	How   string `json:"-"`              // how to type it, the first time
}

// A Want is what a prompt asks for.
type Want string

// The wants.
const (
	WantsGuess      Want = "guess"
	WantsClue       Want = "clue"       // for the pending row
	WantsCorrection Want = "correction" // of a doubted row
	WantsAnswer     Want = "answer"     // to what is taught: a choice, or marks
	WantsOnward     Want = "onward"     // nothing but to go on
)

// A Command is something that the player may do in place of a move.
type Command struct {
	Name match.Command `json:"name"`
	Word string        `json:"word"` // as it is typed
	Does string        `json:"does"`
}

// An Ending is how a match ended, and what may follow.
type Ending struct {
	Outcome   string  `json:"outcome"`
	Celebrate bool    `json:"celebrate"`
	Standing  string  `json:"standing,omitempty"` // the streak, or the running score
	Par       float64 `json:"par,omitempty"`      // the coach's average, if the result can be held against it

	Retraction string `json:"retraction,omitempty"` // says that a correction can undo the ending

	Share      string `json:"share"`
	Link       string `json:"link,omitempty"` // the fragment that opens the same game
	Invitation string `json:"-"`              // the same, for a terminal

	Next   []Next `json:"next"`             // the usual one first
	Review string `json:"review,omitempty"` // the id or key to review it by
	Offer  string `json:"-"`                // asks, in plain lines, whether to go on

	Solution *Explained `json:"solution,omitempty"` // of the given rows
}

// A Next is a game that may follow another.
type Next struct {
	Name  string      `json:"name"` // "again", "typed" or "replay"
	Label string      `json:"label"`
	Setup match.Setup `json:"setup"`
	Hides []Hiding    `json:"hides,omitempty"` // the secrets to ask for first
}

// Turns returns the rows that have their clues.
func (side Side) Turns() (turns []game.Turn) {
	for _, row := range side.Rows {
		if !row.Pending {
			turns = append(turns, row.Turn)
		}
	}
	return turns
}

// OwnRows reports whether the board has the player's guesses and no others.
func (b Board) OwnRows() bool { return len(b.Sides) == 1 && !b.Given }

// Correctable reports whether any row's clue can be corrected.
func (b Board) Correctable() bool {
	return slices.ContainsFunc(b.Sides[len(b.Sides)-1].Rows, func(row Row) bool { return row.Correctable })
}

// Steps returns those of the solution, if there is one.
func (b Board) Steps() []Step {
	if b.Ending == nil || b.Ending.Solution == nil {
		return nil
	}
	return b.Ending.Solution.Steps
}

// Command returns one that the board offers, or else the zero one.
func (b Board) Command(name match.Command) Command {
	for _, command := range b.Commands {
		if command.Name == name {
			return command
		}
	}
	return Command{}
}

// Notes are the player's marks, and those that one key or tap would add.
type Notes struct {
	Marks    []play.Notes `json:"marks"`     // on the secret as a whole, and then on each position
	CrossOut match.Notes  `json:"cross_out"` // the symbols of every guess that had none
	Deduced  match.Notes  `json:"deduced"`   // the facts that the coach has told
}

func notesOf(s match.State, answers []Told) *Notes {
	n := &Notes{append([]play.Notes{s.Notes}, s.PositionNotes...), match.Notes{}, match.Notes{}}
	for _, turn := range s.Known {
		if turn.Present > 0 {
			continue
		}
		for _, symbol := range turn.Guess {
			n.add(&n.CrossOut, play.Note{Symbol: string(symbol), Mark: play.Out})
		}
	}
	for _, answer := range answers {
		for _, step := range cmp.Or(answer.Fact, new(Fact)).Steps {
			n.add(&n.Deduced, match.NotesOf(step.Facts)...)
		}
	}
	return n
}

// add offers notes, but for those that are made or offered already.
func (n *Notes) add(offered *match.Notes, notes ...play.Note) {
	for _, note := range notes {
		isNew := n.Marks[note.Position][note.Symbol] != note.Mark
		if isNew && !slices.Contains(*offered, note) {
			*offered = append(*offered, note)
		}
	}
}
