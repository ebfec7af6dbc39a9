// Package tui is the full-screen front end: a stack of screens with the menu at
// the bottom. The top one takes the keys, and says what to draw as a page.
//
// The program:
//
//	tui.go         the entry points, the stack and the event loop
//	keys.go        key events into names and text
//	work.go        slow work, off the key loop
//	ambiguous.go   terminals that draw signs two cells wide
//	scrollback.go  what stays on the terminal afterwards
//
// The screens:
//
//	menu.go        a list of things to do
//	home.go        the menus themselves
//	snapshot.go    a match, as the next few have it
//	board.go       a game in progress: its keys
//	boardpage.go   and its layout
//	aside.go       what a wide terminal has beside it
//	advice.go      the coach's part in it
//	notes.go       the player's marks
//	puzzle.go      choosing a puzzle
//	learn.go       choosing a lesson, and what its board teaches
//	duel.go        choosing a duel
//	ending.go      a finished game, and sharing it
//	review.go      its review
//	history.go     earlier games
//	stats.go       statistics
//	form.go        a list of choices that make a game
//	rules.go       those of its rules
//	challenge.go   making and taking a challenge
//	assistant.go   help with a game played elsewhere
//	prompt.go      a question with a typed answer
//	pager.go       text that is only read
//	help.go        the rules and the keys
//
// Their parts:
//
//	page.go        the frame around a screen
//	tiles.go       turns as rows of tiles
//	duelgrid.go    two sides, side by side
//	steps.go       the coach's arguments, and the turns that they cite
//	row.go         the guess being typed
//	field.go       a line being typed
//	scroll.go      more lines than rows
//	wrap.go        paragraphs
//	theme.go       colours
//	suspend_*.go   whether Ctrl-Z may stop moo
package tui
