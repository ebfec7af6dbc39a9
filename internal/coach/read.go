package coach

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
)

// UsualGame is the one that a record is taken to be of,
// until its guesses suggest another.
const UsualGame = "bulls"

// A Source is what a player says about a game from elsewhere. All of it may be left out.
type Source struct {
	Game string `json:"game"`
	setup.Changes
	Clues notation.Order `json:"clues"`
	Skip  []int          `json:"skip"` // lines to leave out
	Hard  bool           `json:"hard"`

	// Of an earlier Reading, whose turns come back as values:
	Names  notation.Names  `json:"names"`
	Stated notation.Stated `json:"stated"`
}

// A Reading is a record as it was understood.
type Reading struct {
	Record
	Game    string          `json:"-"`               // the one named, or the one that the rules started from
	Assumed bool            `json:"assumed"`         // no game was named, so the rules come from the guesses
	Colours bool            `json:"-"`               // the alphabet comes from the colours of the guesses
	Order   notation.Order  `json:"clues,omitempty"` // if the record's counts are possible in this order alone
	Names   notation.Names  `json:"names,omitempty"` // if the record has its symbols by name
	Stated  notation.Stated `json:"stated,omitzero"` // the rules that the record gave
	Skipped []notation.Line `json:"skipped"`
}

// Spell returns a code as the record would write it.
func (r Reading) Spell(code game.Code) string { return r.Names.Spell(code) }

// ReadFile reads a text that may have titles and remarks between its turns.
func (s Source) ReadFile(ctx context.Context, text string) (Reading, error) {
	return s.read(ctx, text, notation.Options{})
}

// ReadTurns reads one turn from each text,
// or a guess from one and its clue from the next.
func (s Source) ReadTurns(ctx context.Context, turns []string) (Reading, error) {
	return s.read(ctx, strings.Join(turns, "\n"), notation.Options{OnlyTurns: true})
}

// FromTurns checks turns that need no reading, as it would those of a text.
// If each tells one count, only says which.
func (s Source) FromTurns(turns []game.Turn, only notation.Order) (Reading, error) {
	return s.reading(s.draftOf(turns, only), notation.Dialect{Order: s.Clues})
}

// ReadClue reads a text that is a whole clue for the guess, which it may start with.
func (s Source) ReadClue(text string, guess game.Code, bare notation.Order) (game.Clue, bool) {
	text = strings.TrimPrefix(strings.TrimSpace(game.Fold(text)), string(guess)+" ")
	draft, isClue := notation.ParseClue(text, guess)
	if !isClue {
		return game.Clue{}, false
	}
	reading, err := s.reading(draft, notation.Dialect{Bare: bare})
	if err != nil || reading.Only() != "" {
		return game.Clue{}, false
	}
	return reading.Turns[0].Clue, true
}

func (s Source) draftOf(turns []game.Turn, only notation.Order) notation.Draft {
	if s.Clues.IsSingle() {
		only = cmp.Or(only, s.Clues)
	}
	draft := notation.DraftOf(turns, only, s.Names)
	draft.Stated = s.Stated
	return draft
}

func (s Source) read(ctx context.Context, text string, o notation.Options) (Reading, error) {
	draft, err := s.parse(ctx, text, o)
	if err != nil {
		return Reading{}, err
	}
	reading, err := s.reading(draft, notation.Dialect{Order: s.Clues})
	mayBeEmpty := s.Game != "" && strings.TrimSpace(text) == ""
	if err == nil && len(reading.Turns) == 0 && !mayBeEmpty {
		err = &notation.Error{Reason: notation.NoTurns}
	}
	return reading, err
}

func (s Source) parse(ctx context.Context, text string, o notation.Options) (notation.Draft, error) {
	o.Order = s.Clues
	o.Skip = s.Skip
	o.KnowsRepeats = s.Repeats != nil
	if s.Game != "" {
		rules, err := s.Rules(s.Game)
		if err != nil {
			return notation.Draft{}, err
		}
		o.Alphabet = rules.Alphabet
		o.Length = rules.Length
	}
	o.Alphabet = *cmp.Or(s.ChosenAlphabet(), &o.Alphabet)
	o.Length = *cmp.Or(s.Length, &o.Length)
	return notation.Parse(ctx, text, o)
}

// reading returns the turns of a draft that are understood.
// If any are not, the error is a [*notation.Error].
func (s Source) reading(draft notation.Draft, dialect notation.Dialect) (Reading, error) {
	r, err := s.rulesFor(draft)
	if err != nil {
		return r, err
	}
	meaning := draft.Meaning(r.Rules, dialect)
	r.Turns = meaning.Turns
	r.PlacedOnly = meaning.Only == notation.PlacedOnly
	r.PresentOnly = meaning.Only == notation.PresentOnly
	r.Order = meaning.Order
	r.Names = draft.Names(r.Rules.Alphabet)
	r.Skipped = append([]notation.Line{}, draft.Skipped...)
	if meaning.Question != nil {
		return r, meaning.Question
	}
	return r, nil
}

// rulesFor lets the flags overrule what the record states,
// that the named game, and that what the guesses suggest.
func (s Source) rulesFor(draft notation.Draft) (r Reading, err error) {
	r.Hard = s.Hard
	r.Game = cmp.Or(s.Game, likeliestGame(draft))
	r.Assumed = s.Game == ""
	rules, ok := game.Named(r.Game)
	if !ok {
		return r, setup.UnknownGame(r.Game)
	}
	if !rules.Words {
		r.Stated = s.notOverruled(draft.Stated)
	}
	palette := draft.Palette(utf8.RuneCountInString(rules.Alphabet))
	if s.ChosenAlphabet() == nil {
		rules.Alphabet = cmp.Or(r.Stated.Alphabet, palette, rules.Alphabet)
		r.Colours = draft.InColours()
	}
	if r.Assumed && draft.Len() > 0 {
		rules.Length = draft.Length
		rules.Tries = 0
		rules.Repeats = palette != "" || slices.ContainsFunc(draft.Guesses(), repeatsSymbol)
	}
	rules.Repeats = *cmp.Or(r.Stated.Repeats, &rules.Repeats)
	rules.LeadingZero = *cmp.Or(r.Stated.LeadingZero, &rules.LeadingZero)
	r.Rules, err = s.Apply(rules)
	isOpen := r.Assumed && s.Repeats == nil && r.Stated.Repeats == nil
	if err == nil && isOpen && r.Rules.Secrets() > engine.MaxSecrets {
		rules.Repeats = false
		r.Rules, err = s.Apply(rules)
	}
	r.assumesDistinct = isOpen && !r.Rules.Repeats
	return r, err
}

func (s Source) notOverruled(stated notation.Stated) notation.Stated {
	if s.ChosenAlphabet() != nil {
		stated.Alphabet = ""
	}
	if s.Repeats != nil {
		stated.Repeats = nil
	}
	if s.LeadingZero != nil {
		stated.LeadingZero = nil
	}
	stated.Alphabet = game.Fold(stated.Alphabet)
	return stated
}

func repeatsSymbol(guess game.Code) bool {
	return newSymbols(guess, "") < len([]rune(guess))
}

func likeliestGame(draft notation.Draft) string {
	switch guesses := draft.Guesses(); {
	case draft.Palette(0) != "":
		return "mastermind"
	case len(guesses) > 0 && !strings.ContainsAny(string(guesses[0])+draft.Stated.Alphabet, "0123456789"):
		return "letters"
	}
	return UsualGame
}
