package cli

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (a *app) challengeCommand() *cobra.Command {
	var setup match.Setup
	command := &cobra.Command{Use: "challenge [GAME]", RunE: func(command *cobra.Command, args []string) error {
		setup.Game = gameIn(args)
		challenge, err := setup.Challenge()
		if err != nil {
			return err
		}
		secret, err := a.askSecret(command.Context(), challenge.Choosable())
		if err != nil {
			return err
		}
		challenge.Choose(secret)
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
		secret := rules.Clean(typed)
		return secret, cmp.Or(err, match.CheckSecret(rules, secret))
	}
	return a.askHidden(ctx, a.T("challenge.prompt", "secret", a.Secret(rules)), rules)
}
