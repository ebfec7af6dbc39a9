// Package logic reasons about clues as a person does, in small steps that can
// each be put into words, and makes puzzles that such steps solve.
//
// It takes the easiest step that gives something new, until nothing more is
// certain, and then searches for the way there that is shortest to read. All
// budgets are in work done, so results are the same on every machine.
//
//	fact.go, step.go   the values that callers see
//	pattern.go         the names that a person knows steps by
//	knowledge.go       what is known so far, and the claims that it is made of
//	reasoner.go        the loop that takes the easiest step
//	tally.go           the counting argument, which most techniques share
//	fill.go            techniques that need no turn
//	clue.go            techniques that need one
//	sum.go             techniques that add or compare turns
//	whatif.go          assuming a fact until a clue breaks
//	words.go           what a list of secrets adds
//	search.go          trying codes: what is certain, and the last resort
//	prune.go           dropping the steps that nothing needs
//	cite.go            the earlier facts that each step rests on
//	shortest.go        what a step costs its reader, and the cheapest way
//	explain.go         the whole way from the clues to what is certain
//	next.go, told.go   the next step for a player, and what they have been told
//	stored.go          checking and reading a step that was stored
//	objection.go       what was certain that a guess or a mark goes against
//	generate.go        making a puzzle from a seed, with the numbers of random.go
//	grade.go           how hard a puzzle is
package logic
