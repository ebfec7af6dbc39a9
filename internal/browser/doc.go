// Package browser tests the page in real browsers, as a player meets it. It
// has tests only, and knows the server by its address alone.
//
// What the tests are made of:
//
//	main_test.go          the list of scenarios, and the browser that they share
//	server_test.go        moo serve as a process, and a network that can fail
//	tab_test.go           what a player can do and see
//	reuse_test.go         tabs that serve one scenario after another
//
// The scenarios, for the served page and the static site alike:
//
//	board_test.go         the first minute, guesses, and moving between games
//	entry_test.go         the row that is being typed
//	notes_test.go         notes and the coach
//	ladder_test.go        the rungs of help
//	coming_test.go        the daily, its ending and its calendar
//	network_test.go       stalled requests and lost replies
//	games_test.go         the menu, links, rules and history
//	puzzle_test.go        puzzles and worksheets
//	duel_test.go          duels
//	assistant_test.go     help with another game
//	layout_test.go        every view, on small screens and with large text
//
// The rest:
//
//	room_test.go          races and duels between several browsers
//	roomviews_test.go     the views of a room, on a phone and a projector
//	site_test.go          a static host, and the site's own list of scenarios
//	site_offline_test.go  its download, service worker and updates
//	site_storage_test.go  its database
//	site_figures_test.go  its size and speed
//	webkit_test.go        a game in WebKit
//	lint_test.go          the lint for old browsers refuses what it should
package browser
