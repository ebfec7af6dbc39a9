// Package line is the front end of plain lines, for pipes, screen readers and
// simple terminals, and of JSON lines for bots.
//
//	console.go  the streams; input.go reads a line
//	play.go     a game, told to a person or to a program
//	coach.go    a record's solution, the assistant, and a review
package line

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

// A Console is the streams and choices of a run.
type Console struct {
	*view.View
	In       *Reader
	Out, Err io.Writer
	Terminal bool // a person is typing: prompt, and offer more
	JSON     bool
	Explain  bool // give the steps with each solution

	failed error // the first write that did
	warned bool
}

// Say writes lines.
func (c *Console) Say(lines ...string) {
	for _, line := range lines {
		c.write(line + "\n")
	}
}

// sayUnlessJSON writes lines that a program has no use for.
func (c *Console) sayUnlessJSON(lines ...string) {
	if !c.JSON {
		c.Say(lines...)
	}
}

// Emit writes a value as one line of JSON.
func (c *Console) Emit(value any) {
	if c.failed == nil {
		c.failed = json.NewEncoder(c.Out).Encode(value)
	}
}

func (c *Console) write(text string) {
	if c.failed == nil {
		_, c.failed = io.WriteString(c.Out, text)
	}
}

// Failed returns the error of the first write that failed.
func (c *Console) Failed() error { return c.failed }

// finish returns the error of a run of questions, which the end of the input is not.
func (c *Console) finish(err error) error {
	if errors.Is(err, io.EOF) {
		return c.failed
	}
	return cmp.Or(err, c.failed)
}

// Note writes a line that is no part of the result, if there is one.
func (c *Console) Note(line string) {
	if line != "" {
		fmt.Fprintln(c.Err, line)
	}
}

// warn says once that games are not being saved. No fault says nothing.
func (c *Console) warn(fault *play.Fault) {
	if fault != nil && !c.warned {
		c.warned = true
		c.Note(c.Warning(fault))
	}
}

// ask reads a line, unless nobody is there to see the answer.
func (c *Console) ask(ctx context.Context) (string, error) {
	prompt := c.Terminal && !c.JSON
	if prompt {
		c.write("> ")
	}
	if c.failed != nil {
		return "", c.failed
	}
	line, err := c.In.Line(ctx)
	if prompt && err != nil && err != refuse.LineTooLong {
		c.Say("")
	}
	return line, err
}

// askForText asks until a line is neither blank nor too long.
func (c *Console) askForText(ctx context.Context, reject func(error)) (string, error) {
	for {
		line, err := c.ask(ctx)
		if err == refuse.LineTooLong {
			reject(err)
		} else if err != nil || strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")) != "" {
			return line, err
		}
	}
}
