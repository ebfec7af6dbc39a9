package cli

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/spf13/cobra"
)

// inHead is typed in place of a secret. No alphabet has a slash.
const inHead = "/"

func (a *app) duelCommand() *cobra.Command {
	s := match.Setup{Duel: true}
	command := &cobra.Command{Use: "duel [GAME]", RunE: func(command *cobra.Command, args []string) error {
		s.Game = gameIn(args)
		challenge, err := s.Challenge()
		if err == nil && a.Terminal && !a.JSON {
			err = a.askSecrets(command.Context(), &s, challenge.Rules)
		}
		if err != nil {
			return err
		}
		return a.start(command.Context(), s)
	}}
	a.takesGame(command)
	flags := command.Flags()
	flags.Var(choice[setup.Level]{&s.Level, setup.Levels}, "level", "LEVEL")
	flags.Var(optionalText(&s.Mine), "mine", "CODE")
	flags.BoolVar(&s.InHead, "in-head", false, "")
	flags.BoolVar(&s.Friend, "friend", false, "")
	flags.Var(optionalText(&s.Secret), "secret", "CODE")
	flags.Var(optionalSeed(&s.Seed), "seed", "N")
	flags.BoolVar(&s.Hard, "hard", false, "")
	a.addGameFlags(command, &s)
	return command
}

// askSecrets asks each person for the secret that the flags have not settled.
func (a *app) askSecrets(ctx context.Context, s *match.Setup, rules game.Rules) (err error) {
	needsMine := s.Mine == nil && !s.InHead
	needsTheirs := s.Friend && s.Secret == nil && s.Seed == nil
	if needsMine || needsTheirs {
		a.Note(a.T("duel.prompt_how", "secret", a.Secret(rules)))
	}
	ask := func(prompt string, others ...game.Code) *string {
		var secret game.Code
		if err == nil {
			secret, err = a.askHidden(ctx, prompt, rules, others...)
		}
		s.InHead = secret == inHead
		if secret == "" || s.InHead {
			return nil
		}
		return new(string(secret))
	}
	first, second := a.Sides(match.State{Level: play.Friend})
	switch {
	case needsMine && s.Friend:
		s.Mine = ask(a.T("duel.prompt_friend", "name", first), "")
	case needsMine:
		s.Mine = ask(a.T("duel.prompt"), "", inHead)
	}
	if needsTheirs {
		s.Secret = ask(a.T("duel.prompt_friend", "name", second), "")
	}
	return err
}
