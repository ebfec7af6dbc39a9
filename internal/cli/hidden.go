package cli

import (
	"context"
	"errors"
	"io"
	"os/signal"
	"slices"
	"syscall"

	"golang.org/x/term"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
)

// askHidden asks until it gets a legal secret, or one of the other answers.
func (a *app) askHidden(ctx context.Context, prompt string, rules game.Rules, others ...game.Code) (game.Code, error) {
	for {
		typed, err := a.readHidden(ctx, prompt)
		if err != nil {
			return "", err
		}
		secret := rules.Clean(typed)
		err = match.CheckSecret(rules, secret)
		if err == nil || slices.Contains(others, secret) {
			return secret, nil
		}
		a.Note(a.Error(err))
	}
}

// readHidden reads a line with echo off, and turns that on again however the read ends.
func (a *app) readHidden(ctx context.Context, prompt string) (string, error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Raw before the prompt, so that even the quickest typing is not echoed.
	descriptor := int(a.stdin.Fd())
	before, err := term.MakeRaw(descriptor)
	if err != nil {
		return "", err
	}
	defer term.Restore(descriptor, before)
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{a.stdin, a.Err}, "")
	typed, err := line.Interruptibly(ctx, func() (string, error) { return screen.ReadPassword(prompt) })
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) { // Ctrl-C, Ctrl-D or a signal
		_, _ = io.WriteString(a.Err, "\r\n")
		return "", context.Canceled
	}
	return typed, err
}
