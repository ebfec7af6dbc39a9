package line

import (
	"bufio"
	"context"
	"io"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// A Reader reads lines, and never holds one that is too long.
type Reader struct {
	lines *bufio.Reader
	in    *trickle
}

// A trickle reads one byte at a time, which takes nothing of the next line.
// Only to skip a long one is that too slow.
type trickle struct {
	io.Reader
	skipping bool
}

func (t *trickle) Read(buffer []byte) (int, error) {
	if !t.skipping {
		buffer = buffer[:1]
	}
	return t.Reader.Read(buffer)
}

// NewReader returns a Reader that leaves the lines it isn't asked for in the stream.
func NewReader(in io.Reader) *Reader {
	slow := &trickle{Reader: in}
	return &Reader{bufio.NewReaderSize(slow, match.MaxLineBytes+len("\r\n")), slow}
}

// Line returns the next line, [refuse.LineTooLong], or [io.EOF]. After the
// context's error the Reader can't be used again.
func (r *Reader) Line(ctx context.Context) (string, error) { return Interruptibly(ctx, r.read) }

func (r *Reader) read() (string, error) {
	line, goesOn, err := r.lines.ReadLine()
	if len(line) <= match.MaxLineBytes {
		return string(line), err
	}
	for r.in.skipping = goesOn; r.in.skipping; {
		_, r.in.skipping, _ = r.lines.ReadLine() // the next read meets any error again
	}
	return "", refuse.LineTooLong
}

// Interruptibly runs a job that may be stuck in a read, which no signal ends.
func Interruptibly[T any](ctx context.Context, job func() (T, error)) (none T, _ error) {
	var value T
	var err error
	done := make(chan struct{})
	go func() {
		value, err = job()
		close(done)
	}()
	select {
	case <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
