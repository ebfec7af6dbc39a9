package logic

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// Clues are the turns to reason from, and the valid rules that they were played by. Each
// guess has the rules' length and symbols, and may repeat some. Only a context's end
// fails their methods.
type Clues struct {
	Rules      game.Rules
	Turns      []game.Turn
	PlacedOnly bool // the present counts are to be ignored
}

// A Technique is a family of arguments. docs/reasoning.md describes each.
type Technique string

// The techniques, the easiest first.
const (
	Fill   Technique = "fill"
	Clue   Technique = "clue"
	Sum    Technique = "sum"
	WhatIf Technique = "what_if"
	Search Technique = "search"
)

// A Form is one argument of a technique. Each has a sentence of its own.
type Form string

// The forms. Stored steps hold these names.
const (
	NoLeadingZero Form = "no_leading_zero" // the rules keep 0 from the first position
	Length        Form = "length"          // the symbols that are in make up the length
	LastPosition  Form = "last_position"   // Subject has just enough positions left
	NoPosition    Form = "no_position"     // Subject has too few left to be there more often
	LastSymbol    Form = "last_symbol"     // Position has one symbol left
	LastMember    Form = "last_member"     // of the symbols that make up the secret, Subject, it has one left
	Copies        Form = "copies"          // Subject is placed so many times
	AllPlaced     Form = "all_placed"      // every copy of Subject is placed
	Listed        Form = "listed"          // of the listed secrets, only Words fit what it uses

	Present   Form = "present"   // a turn's present count
	Placed    Form = "placed"    // its placed count
	Misplaced Form = "misplaced" // their difference, which Subject accounts for
	Confined  Form = "confined"  // the same, to keep a symbol where the guess has it

	Rest          Form = "rest"           // the length, less the present counts of the turns
	Compare       Form = "compare"        // the difference of two present counts
	ComparePlaced Form = "compare_placed" // the difference of two placed counts

	Assumption Form = "assumption" // what_if
	Trial      Form = "trial"      // search
)

// An Outcome is how a count came out against what was known.
type Outcome string

// The outcomes.
const (
	Enough  Outcome = "enough"   // the count is reached, so nothing may add to it
	Limited Outcome = "limited"  // it leaves room for only so many copies
	Needed  Outcome = "needed"   // it can't be reached without these
	Shared  Outcome = "shared"   // what is left of it falls to a few symbols
	TooMany Outcome = "too_many" // a contradiction
	TooFew  Outcome = "too_few"  // a contradiction
)

// A Step is one small argument. Its Facts follow from the rules, its Turns and
// its Uses alone, and each of its Uses is a fact of an earlier step. With its
// [Clues] it holds all that it takes to put it into words.
type Step struct {
	Technique Technique `json:"technique"`
	Pattern   Pattern   `json:"pattern,omitempty"`
	Turns     []int     `json:"turns"` // from 1
	Uses      []Fact    `json:"uses"`
	Facts     []Fact    `json:"facts"`
	Assume    *Fact     `json:"assume,omitempty"` // for what_if
	Steps     []Step    `json:"steps,omitempty"`  // what follows from Assume; the last is a contradiction

	Form     Form        `json:"form"`
	Outcome  Outcome     `json:"outcome,omitempty"`
	Subject  string      `json:"subject,omitempty"`
	Position int         `json:"position,omitempty"` // from 1
	Words    []game.Code `json:"words,omitempty"`    // the listed secrets that fit, if they are few
	Told     bool        `json:"told,omitempty"`     // the player has its facts already: it is here to be cited
}

// Contradiction reports whether the step's turns and uses can't all be true.
// Its fact is then the opposite of one that it uses, if it uses any.
func (s Step) Contradiction() bool { return s.Outcome == TooMany || s.Outcome == TooFew }

// Symbols returns the symbols that the step speaks of, in the order of the alphabet.
func (s Step) Symbols(rules game.Rules) string {
	cited := s.Subject
	for _, inner := range s.Steps {
		cited += inner.Symbols(rules)
	}
	for _, f := range slices.Concat(s.Uses, s.Facts) {
		cited += f.Symbol + f.Symbols
	}
	isCited := func(symbol rune) bool { return strings.ContainsRune(cited, symbol) }
	return string(filter([]rune(rules.Alphabet), isCited))
}
