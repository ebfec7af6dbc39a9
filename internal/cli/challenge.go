package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os/signal"
	"slices"
	"syscall"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func (a *app) challengeCommand() *cobra.Command {
	var setup match.Setup
	command := &cobra.Command{Use: "challenge [GAME]", RunE: func(command *cobra.Command, args []string) error {
		setup.Game = gameIn(args)
		challenge, err := setup.Challenge()
		if err != nil {
			return err
		}
		challenge.Secret, err = a.askSecret(command.Context(), challenge.Rules)
		if err != nil {
			return err
		}
		id := challenge.ID()
		if a.JSON {
			a.Emit(map[string]string{"id": id})
			return nil
		}
		a.Say(id)
		if a.Terminal {
			a.Note(a.T("challenge.send", "id", id))
		}
		return nil
	}}
	a.takesGame(command)
	addRuleFlags(command, &setup.Changes)
	return command
}

// askSecret reads a legal secret. On a terminal it is not shown, and a slip can be typed again.
func (a *app) askSecret(ctx context.Context, rules game.Rules) (game.Code, error) {
	if !isTerminal(a.stdin) {
		typed, err := a.In.Line(ctx)
		if errors.Is(err, io.EOF) {
			return "", view.Usage(a.T("challenge.no_secret"))
		}
		secret := game.Clean(typed)
		return secret, cmp.Or(err, rules.CheckSecret(secret))
	}
	return a.askHidden(ctx, a.T("challenge.prompt", "secret", a.Secret(rules)), rules)
}

// askHidden asks until it gets a legal secret, or one of the other answers.
func (a *app) askHidden(ctx context.Context, prompt string, rules game.Rules, others ...game.Code) (game.Code, error) {
	for {
		typed, err := a.readHidden(ctx, prompt)
		if err != nil {
			return "", err
		}
		secret := game.Clean(typed)
		err = rules.CheckSecret(secret)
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
