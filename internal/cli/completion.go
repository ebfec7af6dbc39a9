package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion " + strings.Join(shells, "|"), Args: a.atMost(1), ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			switch first(args) {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Out)
			}
			return view.Usage(a.T("cli.which_shell", "shells", locale.Choice(a.Locale, shells)))
		},
	}
}
