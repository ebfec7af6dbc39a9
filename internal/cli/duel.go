package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// What may be typed in place of a secret. No alphabet has a slash.
const (
	drawn  = ""
	inHead = "/"
)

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
	flags.Var(choice(&s.Level, setup.Levels), "level", "LEVEL")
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
	first, second := a.T("duel.first"), a.T("duel.second")
	switch {
	case needsMine && s.Friend:
		s.Mine, err = a.askFriend(ctx, first, rules)
	case needsMine:
		err = a.askMine(ctx, s, rules)
	}
	if err == nil && needsTheirs {
		s.Secret, err = a.askFriend(ctx, second, rules)
	}
	return err
}

func (a *app) askMine(ctx context.Context, s *match.Setup, rules game.Rules) error {
	secret, err := a.askHidden(ctx, a.T("duel.prompt"), rules, drawn, inHead)
	switch secret {
	case drawn:
	case inHead:
		s.InHead = true
	default:
		s.Mine = new(string(secret))
	}
	return err
}

// askFriend returns nil for a secret that is to be drawn.
func (a *app) askFriend(ctx context.Context, name string, rules game.Rules) (*string, error) {
	secret, err := a.askHidden(ctx, a.T("duel.prompt_friend", "name", name), rules, drawn)
	if secret == drawn {
		return nil, err
	}
	return new(string(secret)), err
}
