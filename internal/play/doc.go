// Package play says what a play is, and holds the rules that concern many plays.
// It knows nothing of where they are kept.
//
//	play.go     what happened in one game, from which all else is derived
//	duel.go     the rival's side of a play, and who has won
//	lesson.go   how far a lesson has got
//	help.go     what the coach was asked, and what it said
//	notes.go    the player's marks on symbols
//	check.go    which plays can be read, and which may be imported
//	store.go    the interface of a back end, and how one fails
//	history.go  saving, with plays kept in memory through a fault
//	find.go     finding plays, the newest first
//	daily.go    which attempt at a daily counts, and streaks
//	stats.go    tallies
//	costs.go    the games whose costs are charted
//	export.go   the export format, written
//	import.go   the same, read and merged
//	quota.go    how much a visitor to a server may store
package play
