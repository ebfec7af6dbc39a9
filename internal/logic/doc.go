// Package logic reasons about clues as a person does, in small steps that can
// each be put into words, and makes puzzles that such steps solve.
//
// It takes the easiest step that gives something new, until nothing more is
// certain, and then drops every step that the conclusion does not rest on. All
// budgets are in work done, so results are the same on every machine.
//
//	fact.go, step.go   the values that callers see
//	knowledge.go       what is known so far, and the claims that it is made of
//	reasoner.go        the loop that takes the easiest step
//	tally.go           the counting argument, which most techniques share
//	fill.go            techniques that need no turn
//	clue.go            techniques that need one
//	sum.go             techniques that add or compare turns
//	whatif.go          assuming a fact until a clue breaks
//	search.go          trying codes: what is certain, and the last resort
//	prune.go           dropping the steps that nothing needs
//	cite.go            the earlier facts that each step rests on
//	shorten.go         a second, shorter way to the answer
//	explain.go         the whole way from the clues to what is certain
//	next.go, told.go   the next step for a player, and what they have been told
//	stored.go          checking and reading a step that was stored
//	objection.go       what was certain that a guess ignored
//	puzzle.go          levels, and grading given clues
//	generate.go        making a puzzle from a seed, with the numbers of random.go
package logic
