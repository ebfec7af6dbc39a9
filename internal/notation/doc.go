// Package notation reads records as people have them: lock puzzles in sentences,
// chats, tables, JSON lines and other programs' output, moo's among them.
//
// It looks at the whole record before it believes any line. The guesses are the run
// of like-shaped codes. What stays the same from turn to turn is scaffolding: names,
// labels, prompts and borders. What is left beside a guess is its clue. A line that
// has something shaped like a guess or a clue becomes part of a turn or an [Error],
// and where two readings remain, the Error lists them.
//
// [ReadText] is the first stage, and [Parse] runs the others. Each has a file:
//
//	text.go         bytes into text, by the likeliest encoding
//	line.go         text into lines (fold.go), and fewer of them if they are very many (thin.go)
//	json.go         objects into a guess and a clue each
//	table.go        rows into a guess and a clue each, by their header (header.go)
//	chat.go         times and recurring names off the lines
//	numbering.go    turn numbers off the lines, and a paragraph into turns
//	code.go         all that could be a guess on each line (row.go: symbol by symbol)
//	lineclue.go     the clue that the rest of its line gives each
//	scaffolding.go  the words that only look like guesses
//	shape.go        the one shape of guess that explains most lines, and most plainly (plainness.go)
//	piece.go        each line as a turn, a guess, a clue, talk, or spoiled (lookalike.go)
//	aside.go        which pieces are commentary, or titles and rules (preamble.go)
//	pair.go         pieces into the turns of one game (games.go), which make a [Draft]
//
// What a count means can depend on other turns and on the rules, so a Draft keeps
// counts with their labels (draft.go), and meaning.go settles them last, by the
// record's dialect (dialect.go) and the order of its bare numbers (order.go).
//
// The stages share their errors (error.go), their questions about what stands around
// a code (setting.go), and one reader of clues:
//
//	words.go, lex.go, token.go  the vocabulary, and text as tokens
//	clue.go, beside.go          the clue within a text, and what may stand around it
//	counter.go                  numbers that count something else, such as tries
//	tally.go                    1A2B, pegs and bare numbers
//	statement.go, sentence.go   ordinary words
//	colour.go                   colours as symbols, and their names
package notation
