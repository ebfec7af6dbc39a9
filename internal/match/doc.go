// Package match is a play being played. A front end turns keys into actions,
// hands them to [Match.Do], and draws the events that come back. All that has
// to be the same in every front end is decided here.
//
//	setup.go    the choices that start a game
//	link.go     inviting a friend to one
//	host.go     one player, and finding their games
//	start.go    starting one, or going back to it
//	past.go     that player's history
//	stats.go    and statistics
//	action.go   what a player can do, and the dispatcher
//	event.go    what comes of it
//	match.go    saving a change before it takes effect
//	guess.go    which guesses are taken
//	ask.go      questions to the coach, and its answers
//	marks.go    the marks that it checks
//	review.go   its verdict on a finished game
//	state.go    all that a player may see
//	command.go  the words that may be typed in place of a guess
//	assist.go   the same for the assistant
//
// The ways to play, behind the interface in kind.go:
//
//	solo.go     the plain game
//	evil.go     its secret, if that dodges
//	puzzle.go   given clues, and answers to them
//	duel.go     a rival's side
//	reply.go    clues from a player who keeps their secret in their head
//	lesson.go   a worked example, and exercises
//	seat.go     the guard around any of them in a room
package match
