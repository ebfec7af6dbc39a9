package notation

import "unicode/utf8"

// Options are what is known about a record beforehand. Any may be left out.
type Options struct {
	Alphabet  string
	Length    int
	Order     Order // of bare numbers, and of the letters of xAyB
	Bare      Order // of bare numbers, if neither Order nor a header says
	OnlyTurns bool  // every line is meant as a turn, so none is a title
}

// Parse finds the turns of a record. It skips titles and talk, but no line that looks like a turn.
func Parse(text string, o Options) (*Draft, error) {
	// Decoding may have made a text of MaxBytes longer, but never with more characters.
	if utf8.RuneCountInString(text) > MaxBytes {
		return nil, &Error{Reason: TooLarge}
	}
	lines := linesOf(text, o)
	if !o.OnlyTurns {
		lines = readTables(lines)
	}
	lines = splitTurns(withoutEnvelopes(lines))
	markNumbering(lines, o.Length != 0)
	if err := findCodes(lines, o); err != nil {
		return nil, err
	}
	dropScaffolding(lines)
	shape, err := chooseShape(lines, o)
	if err != nil {
		return nil, err
	}
	pieces := piecesOf(lines, shape, o.OnlyTurns)
	if !o.OnlyTurns {
		pieces = withoutAsides(pieces, shape)
	}
	return pair(pieces, shape, o)
}
