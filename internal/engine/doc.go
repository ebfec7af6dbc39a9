// Package engine does the work of package solver, and has the further calls
// that the coach needs. Nothing here is public, so all of it may change.
//
// Results are the same on every run, thread count and processor: budgets are in
// work done, never in time, and guesses are compared by whole numbers.
//
// Candidates:
//
//	space.go      the rules, codes and clues as small numbers
//	group.go      candidates that hold the same symbols, with a bit for each order
//	shape.go      how those orders are numbered
//	position.go   the candidates after some turns: counting and splitting them
//	narrow.go     playing turns
//	words.go      secrets and guesses from lists
//	list.go       listing and sampling them
//	symmetry.go   which guesses differ in names alone
//
// Rating guesses one move ahead:
//
//	sliced.go     the clues of 64 codes at once
//	measure.go    what the sizes of a guess's parts are worth
//	rank.go       the best guesses by any rating
//	shortlist.go  good guesses where there are too many to rate
//
// Five different letters:
//
//	worth.go      the guesses that a position still needs; fit_test.go writes its weights
//	forecast.go   rating a guess by the worth of its parts
//	longest.go    keeping an unlucky game within 12 guesses
//
// Exact search:
//
//	table.go      the clue of every guess against every candidate
//	kernel*       counting the parts of all those guesses; asmgen writes the AVX2 way
//	search.go     branch and bound over sets of candidates
//	options.go    the guesses worth trying for a set
//	try.go        refuting one guess, or finding its total
//	cache.go      bounds that are already known
//	tries.go      what a limit on tries does to costs
//	brief.go      a search with a fixed amount of work
//	book.go       positions that were proved beforehand
//	canonical.go  one form for all sets that differ in names alone
//
// Answers:
//
//	suggest.go    the next guess
//	appraise.go   what each guess of a game cost, by search or by estimate.go
//	strategy.go   whole trees, by optimal.go or playout.go, on the threads of crew.go
package engine

//go:generate go run -C asmgen . -out ../kernel_amd64.s -pkg engine
