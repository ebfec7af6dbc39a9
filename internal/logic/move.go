package logic

import (
	"slices"

	"github.com/moo/moo/game"
)

// A move is a step in the making.
// It needs claims that are known, whichever facts made them so.
type move struct {
	form     Form
	outcome  Outcome
	turns    []int // from 1
	needs    []claim
	gives    []claim
	subject  symbolSet
	position int // from 1, or 0

	takenAway int         // the terms that a sum subtracts
	assume    claim       // for Assumption
	inner     []move      // likewise
	words     []game.Code // for Listed and Trial
	share     int         // for Shared: how many positions hold a symbol of the subject

	hasty bool // only what it gives is wanted, so an argument may leave out what it needs
}

// An argument is a technique bound to its turns. It reports whether it
// gives something new or a contradiction, and if so writes that to m.
type argument func(k *knowledge, m *move) bool

// begin empties the move for an argument to fill, and keeps its memory.
func (m *move) begin(form Form, outcome Outcome, turns []int) {
	*m = move{needs: m.needs[:0], gives: m.gives[:0], hasty: m.hasty}
	m.form = form
	m.outcome = outcome
	m.turns = turns
}

func (m *move) need(c claim) { m.needs = append(m.needs, c) }
func (m *move) give(c claim) { m.gives = append(m.gives, c) }

func (m move) clone() move {
	m.needs = slices.Clone(m.needs)
	m.gives = slices.Clone(m.gives)
	return m
}

// again makes an argument of a move that has been found already.
func (found move) again(k *knowledge, m *move) bool {
	isNews := found.broken() || slices.ContainsFunc(found.gives, k.undecided)
	if !isNews || !k.holdsAll(found.needs) {
		return false
	}
	*m = found.clone()
	return true
}

func (m *move) broken() bool { return m.outcome == TooMany || m.outcome == TooFew }

func isWhatIf(m move) bool { return m.form == Assumption }

// isHard reports whether a move takes more than single clues.
func isHard(m move) bool { return m.technique() != Fill && m.technique() != Clue }

func (m *move) technique() Technique {
	switch {
	case m.form == Assumption:
		return WhatIf
	case m.form == Trial:
		return Search
	case len(m.turns) == 0:
		return Fill
	case len(m.turns) == 1:
		return Clue
	}
	return Sum
}

// total adds up a measure of some moves.
func total(moves []move, measure func(*move) int) (sum int) {
	for i := range moves {
		sum += measure(&moves[i])
	}
	return sum
}

// filter returns the values that are wanted, in a slice of their own.
func filter[T any](values []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), func(value T) bool {
		return !wanted(value)
	})
}

func allBut[T any](values []T, i int) []T {
	return slices.Concat(values[:i], values[i+1:])
}

// A line is moves, each from those before it, and what is known after them.
type line struct {
	*knowledge
	moves []move
}

func (l *line) add(m move) {
	l.moves = append(l.moves, m)
	l.learn(m.gives...)
}

func (l *line) broken() bool {
	return len(l.moves) > 0 && l.moves[len(l.moves)-1].broken()
}
