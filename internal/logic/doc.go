// Package logic reasons about clues as a person does, in small steps that can
// each be put into words, and makes puzzles that such steps solve.
//
// It takes the easiest step that gives something new, until nothing more is
// certain, and then searches for the way there that is shortest to read. All
// budgets are in work done, so results are the same on every machine.
//
//	fact.go        what is certain, as callers see it
//	step.go        and the arguments for it
//	pattern.go     the names that a person knows steps by
//	stored.go      checking steps that were stored
//	told.go        keys to what a player has been told
//	explain.go     the whole way from the clues to what is certain
//	objection.go   what was certain that a guess or a mark goes against
//	next.go        the next step for a player
//	generate.go    making a puzzle from a seed
//	grade.go       whether it is of its level, and fair
//
// The first line of reasoning:
//
//	knowledge.go   what is known so far, and the claims that it is made of
//	move.go        steps in the making, and the arguments that give them
//	reasoner.go    the loop that takes the easiest
//	tally.go       the counting argument, which most techniques share
//	fill.go        techniques that need no turn
//	clue.go        techniques that need one
//	sum.go         techniques that add or compare turns
//	whatif.go      assuming a fact until a clue breaks
//	words.go       what a list of secrets adds
//	search.go      trying codes: what is certain, and the last resort
//	prune.go       dropping the moves that nothing needs
//
// The way that a reader gets:
//
//	shortest.go    what a move costs its reader, and the cheapest way
//	cite.go        moves into steps, with the earlier facts that each rests on
package logic
