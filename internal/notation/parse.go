package notation

import (
	"context"
	"iter"
	"unicode/utf8"
)

// Options are what is known about a record beforehand. Any may be left out.
type Options struct {
	Alphabet  string
	Length    int
	Order     Order // of bare numbers, and of the letters of xAyB
	Bare      Order // of bare numbers, if neither Order nor a header says
	OnlyTurns bool  // every line is meant as a turn, so none is a title
}

// Parse finds the turns of a record. It skips titles and talk, but no line that looks like a turn.
func Parse(ctx context.Context, text string, o Options) (*Draft, error) {
	// Decoding may have made a text of MaxBytes longer, but never with more characters.
	if utf8.RuneCountInString(text) > MaxBytes {
		return nil, &Error{Reason: TooLarge}
	}
	draft, err := runStages(ctx, text, o)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return draft, err
}

// untilDone ranges over the items while the context lasts. The stages then end short, and Parse drops their result.
func untilDone[T any](ctx context.Context, items []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for i, item := range items {
			if ctx.Err() != nil || !yield(i, item) {
				return
			}
		}
	}
}

func runStages(ctx context.Context, text string, o Options) (*Draft, error) {
	lines, err := linesOf(ctx, text)
	if err != nil {
		return nil, err
	}
	if !o.OnlyTurns {
		lines = readTables(ctx, lines)
	}
	lines = splitTurns(ctx, withoutEnvelopes(ctx, lines))
	markNumbering(ctx, lines, o.Length)
	if err := findCodes(ctx, lines, o); err != nil {
		return nil, err
	}
	dropScaffolding(lines)
	shape, err := chooseShape(ctx, lines, o)
	if err != nil {
		return nil, err
	}
	pieces := piecesOf(ctx, lines, shape, o.OnlyTurns)
	if !o.OnlyTurns {
		pieces = withoutAsides(ctx, pieces, shape)
	}
	return pair(pieces, shape, o)
}
