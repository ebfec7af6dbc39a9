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
}

// A Reading is a record as it was understood.
type Reading struct {
	Record
	Game    string         `json:"-"`               // the one named, or the one that the rules started from
	Assumed bool           `json:"assumed"`         // no game was named, so the rules come from the guesses
	Order   notation.Order `json:"clues,omitempty"` // if the record's bare numbers fit in this order alone
}

// ReadFile reads a text that may have titles and remarks between its turns.
func (s Source) ReadFile(text string) (Reading, error) {
	reading, err := s.read(text, notation.Options{})
	mayBeEmpty := s.Game != "" && strings.TrimSpace(text) == ""
	if err == nil && len(reading.Turns) == 0 && !mayBeEmpty {
		err = &notation.Error{Reason: notation.NoTurns}
	}
	return reading, err
}

// ReadTurns reads one turn from each text, or a guess from one and its clue from the next.
func (s Source) ReadTurns(turns []string) (Reading, error) {
	return s.read(strings.Join(turns, "\n"), notation.Options{OnlyTurns: true})
}

// FromTurns checks turns that need no reading, as it would those of a text.
func (s Source) FromTurns(turns []game.Turn, placedOnly bool) (Reading, error) {
	return s.understand(notation.DraftOf(turns, placedOnly || s.Clues == notation.PlacedOnly))
}

func (s Source) read(text string, o notation.Options) (Reading, error) {
	draft, err := s.parse(text, o)
	if err != nil {
		return Reading{}, err
	}
	return s.understand(draft)
}

func (s Source) parse(text string, o notation.Options) (*notation.Draft, error) {
	o.Order = s.Clues
	if s.Game != "" {
		rules, err := s.Rules(s.Game)
		if err != nil {
			return nil, err
		}
		o.Alphabet = rules.Alphabet
		o.Length = rules.Length
	}
	if s.Alphabet != nil {
		o.Alphabet = game.Fold(*s.Alphabet)
	}
	if s.Length != nil {
		o.Length = *s.Length
	}
	return notation.Parse(text, o)
}

func (s Source) understand(draft *notation.Draft) (Reading, error) {
	reading, err := s.rulesFor(draft.Guesses())
	if err != nil {
		return reading, err
	}
	ways, err := draft.Meanings(reading.Rules)
	if err != nil {
		return reading, err
	}
	return reading.choose(ways)
}

func (s Source) rulesFor(guesses []game.Code) (reading Reading, err error) {
	reading = Reading{Record: Record{Hard: s.Hard}, Game: s.Game, Assumed: s.Game == ""}
	if !reading.Assumed {
		reading.Rules, err = s.Rules(s.Game)
		return reading, err
	}
	reading.Game = "bulls"
	if len(guesses) > 0 && guesses[0] >= "A" {
		reading.Game = "letters"
	}
	rules, _ := game.Named(reading.Game)
	if len(guesses) > 0 {
		rules.Length = utf8.RuneCountInString(string(guesses[0]))
	}
	reading.Rules, err = s.Apply(rules)
	return reading, err
}

// choose takes the only way to read the record, or the only one that some secret fits.
func (r Reading) choose(ways []notation.Meaning) (Reading, error) {
	var fitting []Reading
	var orders []notation.Order
	for _, way := range ways {
		r.Turns, r.PlacedOnly, r.Order = way.Turns, way.PlacedOnly, way.Order
		if way.Order == "" {
			return r, nil
		}
		p, err := r.Position(context.Background())
		if err != nil {
			return r, err
		}
		if p.Count() > 0 {
			fitting, orders = append(fitting, r), append(orders, way.Order)
		}
	}
	switch len(fitting) {
	case 0:
		return r, &notation.Error{Reason: notation.FitsNoOrder, Orders: notation.Orders}
	case 1:
		return fitting[0], nil
	}
	return r, &notation.Error{Reason: notation.Ambiguous, Orders: orders}
}
