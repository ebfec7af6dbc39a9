package line

import (
	"bytes"
	"context"
	"io"

	"github.com/moo/moo/internal/match"
)

// A Reader reads lines, and never holds one that is too long.
type Reader struct {
	in     io.Reader
	unread []byte
	err    error
}

// NewReader returns a Reader that leaves the lines it isn't asked for in the stream.
func NewReader(in io.Reader) *Reader { return &Reader{in: in} }

// Line returns the next line, [match.ErrLineTooLong], or [io.EOF]. After the
// context's error the Reader can't be used again.
func (r *Reader) Line(ctx context.Context) (string, error) {
	return Interruptibly(ctx, r.read)
}

// Interruptibly runs a job that may be stuck in a read, which no signal ends.
func Interruptibly[T any](ctx context.Context, job func() (T, error)) (result T, err error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = job()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return result, ctx.Err()
	}
}

func (r *Reader) read() (string, error) {
	const longestKept = match.MaxLineBytes + len("\r")
	var line []byte
	// One byte at a time takes nothing of the next line. Only to skip a long one is that too slow.
	buffer := make([]byte, 1)
	for ended := false; !ended; {
		if len(r.unread) == 0 && r.err != nil {
			if len(line) == 0 {
				return "", r.err
			}
			break
		}
		if len(r.unread) == 0 {
			if len(line) > longestKept && len(buffer) == 1 {
				buffer = make([]byte, 32<<10)
			}
			var n int
			n, r.err = r.in.Read(buffer)
			r.unread = buffer[:n]
		}
		var piece []byte
		piece, r.unread, ended = bytes.Cut(r.unread, []byte("\n"))
		line = append(line, piece[:min(len(piece), longestKept+1-len(line))]...)
	}
	if len(line) <= longestKept {
		line = bytes.TrimSuffix(line, []byte("\r"))
	}
	if len(line) > match.MaxLineBytes {
		return "", match.ErrLineTooLong
	}
	return string(line), nil
}
