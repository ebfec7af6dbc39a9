// Package room is where friends meet on a server: seats, rounds, ranks, and who
// may see what. It knows neither HTTP nor SQL.
//
// Each player's game in a round is an ordinary play in that player's history,
// sealed until the round is over. A room stores only what those plays can't say.
//
//	hub.go      all rooms: finding, loading, saving and expiring them
//	room.go     what is stored of a room, its limits, and its refusals
//	name.go     codes, and players' names
//	seats.go    making a room, and taking and losing a seat
//	round.go    starting and ending a round
//	referee.go  the order of turns, and news of each move
//	rank.go     who won
//	results.go  the placings in all rounds, for the host
//	sight.go    what a player may see, and word of each change
package room
