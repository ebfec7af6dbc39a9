package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/refuse"
)

// An Assistant is a record that grows as its player types. Like a number, it is never
// changed: each step returns another, or on an error the same. It keeps a pasted clue
// whose counts add up to too many, since its diagnosis says what that should be.
type Assistant struct {
	Reading
	Question *Question // about the last text, whose other turns are in the record

	source Source
	bare   notation.Order
	draft  notation.Draft // the clues with their labels, since a later one can change what a B means
}

// A Question is about a text that was not understood in full.
type Question struct {
	*notation.Error
	Answers []Answer

	before Assistant // the text came
	text   string
	given  Source // with the answers so far
}

// An Answer settles a question. One of its fields is set.
type Answer struct {
	Skip    []int          `json:"skip,omitempty"`
	Clues   notation.Order `json:"clues,omitempty"`
	Length  *int           `json:"length,omitempty"`
	Repeats *bool          `json:"repeats,omitempty"`
}

func answersTo(e *notation.Error) (answers []Answer) {
	for _, order := range e.Orders {
		answers = append(answers, Answer{Clues: order})
	}
	for _, length := range e.Lengths {
		answers = append(answers, Answer{Length: &length})
	}
	if e.Reason == notation.OpenRule {
		answers = append(answers, Answer{Repeats: new(true)}, Answer{Repeats: new(false)})
	}
	if e.Skip != nil {
		answers = append(answers, Answer{Skip: e.Skip})
	}
	if all := e.SkipAll(); len(all) > len(e.Skip) {
		answers = append(answers, Answer{Skip: all})
	}
	return answers
}

// NewAssistant returns an empty record,
// whose bare numbers are in the given order unless the source has one.
func NewAssistant(source Source, bare notation.Order) (Assistant, error) {
	return Assistant{source: source, bare: bare}.WithTurns(nil, "")
}

// WithTurns returns the assistant with these turns in place of its own.
// If each tells one count, only says which.
func (a Assistant) WithTurns(turns []game.Turn, only notation.Order) (Assistant, error) {
	return a.replace(0, len(a.Turns), a.source.draftOf(turns, only))
}

// replace puts other turns in place of those from i up to j.
func (a Assistant) replace(i, j int, other notation.Draft) (Assistant, error) {
	draft := a.draft.Replace(i, j, other)
	dialect := notation.Dialect{Order: a.source.Clues, Bare: a.bare, Lenient: true}
	reading, err := a.source.reading(draft, dialect)
	if err == nil {
		_, err = reading.start() // the rules may be too large
	}
	if err != nil {
		return a, withoutLine(err)
	}
	a.Reading = reading
	a.Question = nil
	a.draft = draft
	return a, nil
}

// questionIn returns the error if it is about the record's text, and otherwise nil.
func questionIn(err error) *notation.Error {
	question, _ := errors.AsType[*notation.Error](err)
	return question
}

// withoutLine drops the line number from an error about what the player has just typed.
func withoutLine(err error) error {
	if q := questionIn(err); q != nil {
		return &notation.Error{Reason: q.Reason, Orders: q.Orders, Lengths: q.Lengths, Err: q.Err}
	}
	return err
}

// AddRecord takes the turns of a whole record that it understands,
// and has a question if there are others.
func (a Assistant) AddRecord(ctx context.Context, text string) (Assistant, error) {
	return a.addRecord(ctx, text, a.source)
}

func (a Assistant) addRecord(ctx context.Context, text string, given Source) (Assistant, error) {
	draft, err := given.parse(ctx, text, a.options())
	question := questionIn(err)
	next := a
	if err == nil {
		next, question, err = a.addDraft(draft, given)
	} else if question != nil && question.Lengths != nil {
		err = nil
	}
	switch {
	case err != nil:
		return a, err
	case question != nil:
		a.Question = nil
		next.Question = &Question{question, answersTo(question), a, text, given}
	case len(next.Turns) == len(a.Turns) && given.Skip == nil:
		return a, &notation.Error{Reason: notation.NoTurns}
	}
	return next, nil
}

// addDraft settles the draft's counts by themselves,
// as the record may have been written in another dialect.
func (a Assistant) addDraft(draft notation.Draft, given Source) (Assistant, *notation.Error, error) {
	dialect := notation.Dialect{Order: cmp.Or(given.Clues, a.Only())}
	reading, err := given.reading(draft, dialect)
	if q := questionIn(err); q != nil && q.Orders == nil {
		dialect.Lenient = true
		reading, err = given.reading(draft, dialect)
	}
	question := questionIn(err)
	if err != nil && question == nil {
		return a, nil, err
	}
	settled := notation.DraftOf(reading.Turns, reading.Only(), reading.Names)
	settled.Stated = draft.Stated
	settled.Skipped = draft.Skipped
	a.source.Repeats = given.Repeats
	next, err := a.replace(len(a.Turns), len(a.Turns), settled)
	next.Order = reading.Order
	return next, question, err
}

// options tell the reader what the turns so far have shown.
func (a Assistant) options() notation.Options {
	if len(a.Turns) == 0 {
		return notation.Options{}
	}
	return notation.Options{Length: a.Rules.Length, Alphabet: a.Rules.Alphabet, Names: a.Names}
}

// Answer reads the question's text again, with one of its answers.
func (a Assistant) Answer(ctx context.Context, answer Answer) (Assistant, error) {
	given := a.Question.given
	given.Skip = slices.Concat(given.Skip, answer.Skip)
	given.Clues = cmp.Or(answer.Clues, given.Clues)
	given.Length = cmp.Or(answer.Length, given.Length)
	given.Repeats = cmp.Or(answer.Repeats, given.Repeats)
	next, err := a.Question.before.addRecord(ctx, a.Question.text, given)
	if err != nil {
		return a, err
	}
	return next, nil
}

// Add takes a guess with its clue, the clue alone for the proposed guess,
// a rule, or the number of an answer.
func (a Assistant) Add(ctx context.Context, text string, proposed game.Code) (Assistant, error) {
	number, rest := CutTurnNumber(text)
	if a.Question != nil && rest == "" && 0 < number && number <= len(a.Question.Answers) {
		return a.Answer(ctx, a.Question.Answers[number-1])
	}
	for _, relaxed := range relaxations {
		if game.Clean(text) == game.Clean(string(relaxed)) {
			return a.relax(relaxed)
		}
	}
	next, err := a.put(ctx, len(a.Turns), len(a.Turns), text, proposed)
	if q := questionIn(err); q != nil && (q.Reason == notation.Ambiguous || q.Lengths != nil) {
		if _, isClue := notation.ParseClue(text, proposed); isClue {
			text = a.Spell(proposed) + "\t" + text
		}
		return a.AddRecord(ctx, text)
	}
	return next, err
}

// relax returns the assistant with a rule loosened.
func (a Assistant) relax(relaxed Relaxation) (Assistant, error) {
	next := a
	next.source.Changes = relaxed.applied(a.source.Changes)
	next, err := next.replace(0, 0, notation.Draft{})
	if err != nil {
		return a, err
	}
	return next, nil
}

// longestEntry is more bytes than any one turn takes.
const longestEntry = 4096

// put reads one turn in place of those from i up to j. A clue alone is for the guess.
func (a Assistant) put(ctx context.Context, i, j int, text string, guess game.Code) (Assistant, error) {
	if len(text) > longestEntry {
		return a, &notation.Error{Reason: notation.Unreadable}
	}
	clue, isClue := notation.ParseClue(text, guess)
	if isClue && guess != "" && a.Rules.CheckSymbols(guess) != nil {
		text = string(guess) + "\t" + text // a guess as the player has typed it
	} else if isClue && guess != "" {
		// A two-digit guess and one count look like a clue, so it may still be a turn.
		if next, err := a.putDraft(i, j, clue); err == nil || a.Rules.Length > 2 {
			return next, err
		}
	}
	o := a.options()
	if len(a.Turns) == j-i {
		o.Length = 0
	}
	o.OnlyTurns = true
	turn, err := a.source.parse(ctx, text, o)
	if err != nil {
		return a, withoutLine(err)
	}
	if turn.Len() > 1 && i == j {
		return a.AddRecord(ctx, text)
	}
	return a.putDraft(i, j, turn)
}

// putDraft refuses a typed clue that can't be.
func (a Assistant) putDraft(i, j int, typed notation.Draft) (Assistant, error) {
	next, err := a.replace(i, j, typed)
	switch {
	case err != nil:
		return a, err
	case typed.Len() != 1 && (i != j || typed.Stated == notation.Stated{}):
		return a, &notation.Error{Reason: notation.Unreadable}
	case typed.Len() == 1 && next.Turns[i].Present > next.Rules.Length:
		return a, &notation.Error{Reason: notation.Impossible}
	}
	return next, nil
}

// Undo drops the last turn.
func (a Assistant) Undo() (Assistant, error) {
	if len(a.Turns) == 0 {
		return a, refuse.NoSuchTurn
	}
	return a.replace(len(a.Turns)-1, len(a.Turns), notation.Draft{})
}

// Fix takes a turn's number, and then its right clue, or guess and clue.
// The other turns stay.
func (a Assistant) Fix(ctx context.Context, text string) (Assistant, error) {
	number, rest := CutTurnNumber(text)
	if number < 1 || number > len(a.Turns) || rest == "" {
		return a, refuse.NoSuchTurn
	}
	return a.put(ctx, number-1, number, rest, a.Turns[number-1].Guess)
}

// CutTurnNumber splits what follows "fix" into a turn's number, or 0, and the rest.
func CutTurnNumber(text string) (number int, rest string) {
	text = strings.TrimSpace(game.Fold(text))
	rest = strings.TrimLeft(text, "0123456789")
	number, _ = strconv.Atoi(text[:len(text)-len(rest)])
	return number, strings.TrimLeft(rest, " .:)")
}
