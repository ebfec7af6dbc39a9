package coach

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
)

// A Source is what a player says about a game from elsewhere. All of it may be left out.
type Source struct {
	Game string `json:"game"`
	setup.Changes
	Clues notation.Order `json:"clues"`
	Hard  bool           `json:"hard"`
	Names notation.Names `json:"names"` // of an earlier Reading, whose turns come back as values
}

// A Reading is a record as it was understood.
type Reading struct {
	Record
	Game    string         `json:"-"`               // the one named, or the one that the rules started from
	Assumed bool           `json:"assumed"`         // no game was named, so the rules come from the guesses
	Colours bool           `json:"-"`               // the alphabet comes from the colours of the guesses
	Order   notation.Order `json:"clues,omitempty"` // if the record's counts fit in this order alone
	Names   notation.Names `json:"names,omitempty"` // if the record has its colours by name
}

// Spell returns a code as the record would write it.
func (r Reading) Spell(code game.Code) string { return r.Names.Spell(code) }

// ReadFile reads a text that may have titles and remarks between its turns.
func (s Source) ReadFile(ctx context.Context, text string) (Reading, error) {
	reading, err := s.read(ctx, text, notation.Options{})
	mayBeEmpty := s.Game != "" && strings.TrimSpace(text) == ""
	if err == nil && len(reading.Turns) == 0 && !mayBeEmpty {
		err = notation.NothingIn(text)
	}
	return reading, err
}

// ReadTurns reads one turn from each text, or a guess from one and its clue from the next.
func (s Source) ReadTurns(ctx context.Context, turns []string) (Reading, error) {
	return s.read(ctx, strings.Join(turns, "\n"), notation.Options{OnlyTurns: true})
}

// FromTurns checks turns that need no reading, as it would those of a text.
func (s Source) FromTurns(turns []game.Turn, placedOnly bool) (Reading, error) {
	return s.onlyReading(notation.DraftOf(turns, placedOnly || s.Clues == notation.PlacedOnly, s.Names))
}

func (s Source) read(ctx context.Context, text string, o notation.Options) (Reading, error) {
	draft, err := s.parse(ctx, text, o)
	if err != nil {
		return Reading{}, err
	}
	readings, err := s.readings(draft)
	if err != nil {
		return Reading{}, err
	}
	return onlyFitting(ctx, readings)
}

func (s Source) parse(ctx context.Context, text string, o notation.Options) (*notation.Draft, error) {
	o.Order = s.Clues
	if s.Game != "" {
		rules, err := s.Rules(s.Game)
		if err != nil {
			return nil, err
		}
		o.Alphabet = rules.Alphabet
		o.Length = rules.Length
	}
	if alphabet := s.ChosenAlphabet(); alphabet != nil {
		o.Alphabet = *alphabet
	}
	if s.Length != nil {
		o.Length = *s.Length
	}
	return notation.Parse(ctx, text, o)
}

// readings returns the ways to understand a draft, of which there is at least one.
func (s Source) readings(draft *notation.Draft) ([]Reading, error) {
	reading, err := s.rulesFor(draft)
	if err != nil {
		return nil, err
	}
	reading.Names = draft.Names(reading.Rules.Alphabet)
	meanings, err := draft.Meanings(reading.Rules)
	var all []Reading
	for _, meaning := range meanings {
		reading.Turns = meaning.Turns
		reading.PlacedOnly = meaning.PlacedOnly
		reading.Order = meaning.Order
		all = append(all, reading)
	}
	return all, err
}

func (s Source) rulesFor(draft *notation.Draft) (Reading, error) {
	reading := Reading{Record: Record{Hard: s.Hard}, Game: s.Game, Assumed: s.Game == ""}
	guesses := draft.Guesses()
	if reading.Assumed {
		reading.Game = likeliestGame(draft)
	}
	rules, ok := game.Named(reading.Game)
	if !ok {
		return reading, setup.UnknownGame(reading.Game)
	}
	if reading.Assumed && len(guesses) > 0 {
		rules.Length = utf8.RuneCountInString(string(guesses[0]))
		rules.Repeats = false
		rules.Tries = 0
	}
	palette := draft.Palette(utf8.RuneCountInString(rules.Alphabet))
	if palette != "" && s.ChosenAlphabet() == nil {
		rules.Alphabet = palette
		reading.Colours = true
	}
	var err error
	reading.Rules, err = s.Apply(rules)
	return reading, err
}

func likeliestGame(draft *notation.Draft) string {
	switch guesses := draft.Guesses(); {
	case draft.Palette(0) != "":
		return "mastermind"
	case len(guesses) > 0 && guesses[0] >= "A":
		return "letters"
	}
	return "bulls"
}

// onlyReading asks at once where there are several.
func (s Source) onlyReading(draft *notation.Draft) (Reading, error) {
	readings, err := s.readings(draft)
	if err != nil {
		return Reading{}, err
	}
	return theOne(readings)
}

// onlyFitting takes the only way to read the record, or the only one that some secret fits.
func onlyFitting(ctx context.Context, readings []Reading) (Reading, error) {
	if readings[0].Order == "" {
		return readings[0], nil
	}
	var fitting []Reading
	for _, r := range readings {
		p, err := r.Position(ctx)
		if err != nil {
			return Reading{}, err
		}
		if p.Count() > 0 {
			fitting = append(fitting, r)
		}
	}
	if len(fitting) == 0 {
		return Reading{}, &notation.Error{Reason: notation.FitsNoOrder, Orders: ordersOf(readings)}
	}
	return theOne(fitting)
}

func theOne(readings []Reading) (Reading, error) {
	if len(readings) > 1 {
		return Reading{}, &notation.Error{Reason: notation.Ambiguous, Orders: ordersOf(readings)}
	}
	return readings[0], nil
}

func ordersOf(readings []Reading) []notation.Order {
	var orders []notation.Order
	for _, r := range readings {
		orders = append(orders, r.Order)
	}
	return orders
}
