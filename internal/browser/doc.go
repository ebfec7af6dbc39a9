// Package browser tests the page in real browsers, as a player meets it. It
// has tests only, and knows the server by its address alone.
//
//	main_test.go       the one list of scenarios, and the browser that they share
//	server_test.go     moo serve as a process, and a network that can fail
//	tab_test.go        what a player can do and see
//	reuse_test.go      tabs that serve one scenario after another
//	board_test.go      scenarios: guesses, notes and the coach
//	network_test.go    scenarios: stalled requests and lost replies
//	games_test.go      scenarios: links, dailies, rules and history
//	puzzle_test.go     scenarios: puzzles and worksheets
//	duel_test.go       scenarios: duels
//	assistant_test.go  scenarios: help with another game
//	layout_test.go     scenarios: every view, on small screens and with large text
//	webkit_test.go     a game in WebKit
//	lint_test.go       the lint for old browsers refuses what it should
package browser
