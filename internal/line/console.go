// Package line is the front end of plain lines, for pipes, screen readers and
// simple terminals, and of JSON lines for bots.
//
//	console.go  the streams
//	input.go    reading a line
//	play.go     a game, told by prose.go to a person or by events.go to a program
//	coach.go    a record's solution, and the assistant
//	review.go   a review, and one of its turns again
package line

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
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
	prompt := c.forPerson()
	if prompt {
		c.write("> ")
	}
	if c.failed != nil {
		return "", c.failed
	}
	line, err := c.In.Line(ctx)
	if prompt && err != nil && err != match.ErrLineTooLong {
		c.Say("")
	}
	return line, err
}
