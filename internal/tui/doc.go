// Package tui is the full-screen front end: a stack of screens with the menu at
// the bottom. The top one gives a page, which says what to draw and what each key does.
//
// The program:
//
//	tui.go         the entry points, the stack and the event loop
//	keys.go        keys, and what a page binds them to
//	work.go        slow work, off the key loop
//	page.go        the frame around a page
//	ambiguous.go   terminals that draw signs two cells wide
//	scrollback.go  what stays on the terminal afterwards
//	suspend_*.go   whether Ctrl-Z may stop moo
//
// The four sorts of screen:
//
//	list.go        things to choose from: menus.go, history.go and form.go
//	pager.go       text that is only read, as in stats.go and review.go
//	prompt.go      a question with a typed answer, as in assistant.go
//	board.go       a game
//
// The parts of a game:
//
//	shortcuts.go   its keys, and its help
//	boardpage.go   its layout
//	sides.go       its turns, of one side or two
//	notes.go       the player's marks
//	advice.go      the coach's answers and arguments
//	ending.go      its end
//
// What they share:
//
//	tiles.go       turns as rows of tiles
//	field.go       a line being typed
//	scroll.go      more lines than rows
//	wrap.go        paragraphs and columns
//	theme.go       colours
package tui
