// Package browser tests the page in real browsers, as a player meets it. It
// has tests only, and knows the server by its address alone.
//
//	main_test.go       the one list of scenarios, and the browser that they share
//	server_test.go     moo serve as a process, and a network that can fail
//	tab_test.go        what a player can do and see
//	scenarios_test.go  the scenarios
package browser
