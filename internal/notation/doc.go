// Package notation reads records as people have them: lock puzzles in sentences,
// chats, tables, JSON and other programs' output, moo's among them.
//
// It has one rule. Every line is accounted for: a line with no code, clue or rule in it
// is skipped, and listed as skipped. Any other is understood in full, or becomes a
// question ([Error]) that quotes it. A line that only repeats what a turn has said is
// understood; one that disagrees is a question.
//
// [ReadText] (text.go) makes text of bytes, and [Parse] (parse.go) runs these stages:
//
//	line.go                     text into lines, for which json.go, table.go and chat.go only make other lines
//	words.go, lex.go, token.go  lines into tokens, by one table of words
//	shape.go, code.go           which tokens are guesses
//	clue.go, sentence.go        which are clues
//	reader.go, turn.go          guesses and clues into turns
//	leftover.go                 what is left into questions
//	rule.go                     the rules that the record states
//	names.go                    colours and words as symbols
//
// The result is a [Draft], whose counts keep their labels, since what one means can depend on other turns.
// [Draft.Meaning] (meaning.go) settles them in the record's dialect (dialect.go).
package notation
