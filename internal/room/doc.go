// Package room is where friends meet on a server: seats, rounds, ranks, and who
// may see what. It knows neither HTTP nor SQL.
//
// Each player's game in a round is an ordinary play in that player's history,
// sealed until the round is over. While it goes on, a room stores only what those
// plays can't say. At its end the round becomes its placings, which never change.
//
//	hub.go      all rooms: finding, loading, saving and expiring them
//	room.go     what is stored of a room, its limits, and its refusals
//	name.go     codes, and players' names
//	seats.go    making a room, taking and losing a seat, and who hosts
//	start.go    choosing a round's game and secrets, and starting it
//	games.go    the players' games: beginning, reading and unsealing them
//	referee.go  the order of turns, and news of each move
//	end.go      ending a round, and the results of all that are over
//	rank.go     who won
//	sight.go    what a player may see, and word of each change
package room
