package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"golang.org/x/term"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// What may be typed in place of a duel's secret. No alphabet has a slash.
const (
	drawn  = ""
	inHead = "/"
)

// duel asks each person at a terminal for the secret that the flags have not settled.
func (a *app) duel() error {
	s := &a.setup
	s.Duel = true
	c, err := s.Challenge()
	asks := err == nil && a.Terminal && !a.JSON
	needsMine := asks && s.Mine == nil && !s.InHead
	needsTheirs := asks && s.Friend && s.Secret == nil && s.Seed == nil
	if needsMine || needsTheirs {
		a.Note(a.T("duel.prompt_how", "secret", a.Secret(c.Rules)))
	}
	switch {
	case needsMine && s.Friend:
		s.Mine, err = a.askHidden(a.T("duel.prompt_friend", "name", a.T("duel.first")), c.Rules, drawn)
	case needsMine:
		s.Mine, err = a.askHidden(a.T("duel.prompt"), c.Rules, drawn, inHead)
		if s.Mine != nil && *s.Mine == inHead {
			s.Mine = nil
			s.InHead = true
		}
	}
	if err == nil && needsTheirs {
		s.Secret, err = a.askHidden(a.T("duel.prompt_friend", "name", a.T("duel.second")), c.Rules, drawn)
	}
	if err != nil {
		return err
	}
	return a.start()
}

func (a *app) challenge() error {
	c, err := a.setup.Challenge()
	if err != nil {
		return err
	}
	secret, err := a.askSecret(c.Choosable())
	if err != nil {
		return err
	}
	c.Choose(game.Code(*secret))
	err = a.report(map[string]string{"id": c.ID()}, c.ID())
	if a.Terminal && !a.JSON {
		a.Note(a.T("challenge.send", "id", c.ID()))
	}
	return err
}

// askSecret reads a legal secret. On a terminal it is not shown, and a slip can be typed again.
func (a *app) askSecret(rules game.Rules) (*string, error) {
	if isTerminal(os.Stdin) {
		return a.askHidden(a.T("challenge.prompt", "secret", a.Secret(rules)), rules)
	}
	typed, err := a.In.Line(a.ctx)
	if errors.Is(err, io.EOF) {
		return nil, view.Usage(a.T("challenge.no_secret"))
	}
	secret := rules.Clean(typed)
	return new(string(secret)), cmp.Or(err, match.CheckSecret(rules, secret))
}

// askHidden asks until it gets a legal secret, or one of the other answers. It returns nil for one that is to be drawn.
func (a *app) askHidden(prompt string, rules game.Rules, others ...game.Code) (*string, error) {
	for {
		typed, err := a.readHidden(prompt)
		secret := rules.Clean(typed)
		switch fault := match.CheckSecret(rules, secret); {
		case err == nil && fault != nil && !slices.Contains(others, secret):
			a.Note(a.Error(fault))
		case secret == drawn:
			return nil, err
		default:
			return new(string(secret)), err
		}
	}
}

// readHidden reads a line with echo off, and turns that on again however the read ends.
func (a *app) readHidden(prompt string) (string, error) {
	ctx, stop := signal.NotifyContext(a.ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// Raw before the prompt, so that even the quickest typing is not echoed.
	descriptor := int(os.Stdin.Fd())
	before, err := term.MakeRaw(descriptor)
	if err != nil {
		return "", err
	}
	defer term.Restore(descriptor, before)
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, a.Err}, "")
	typed, err := line.Interruptibly(ctx, func() (string, error) { return screen.ReadPassword(prompt) })
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) { // Ctrl-C, Ctrl-D or a signal
		_, _ = io.WriteString(a.Err, "\r\n")
		return "", context.Canceled
	}
	if errors.Is(err, term.ErrPasteIndicator) { // which only says that the line was pasted
		return typed, nil
	}
	return typed, err
}
