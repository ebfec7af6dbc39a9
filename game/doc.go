// Package game holds the rules of Bulls and Cows and its relatives: which
// codes are legal, what clue a guess earns, and what a win scores.
//
// A game is data. [Named] gives the rules of the built-in games, and any
// other [Rules] that pass [Rules.Validate] work just as well. [New] starts a
// [Game] by them, and [Rules.Clean] makes a [Code] of what a player typed. The
// package does no I/O and reads no clock.
//
// The lists of the game "words" are drawn from SCOWL. A program that uses this
// package holds them, and must carry the notice in words/NOTICE.
package game
