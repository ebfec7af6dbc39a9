package match

import (
	"context"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
)

// Assist carries out a line typed to the assistant, or a record pasted into it.
// It returns Help, Explain and Exit for the front end to act on.
func Assist(ctx context.Context, a coach.Assistant, line string, proposed game.Code) (
	next coach.Assistant, command Command, err error,
) {
	if strings.ContainsAny(line, "\r\n") {
		next, err = a.AddRecord(ctx, line)
		return next, "", err
	}
	command, rest := assistantCommand(line)
	switch command {
	case "":
		next, err = a.Add(ctx, line, proposed)
	case Undo:
		next, err = a.Undo()
	case Fix:
		next, err = a.Fix(ctx, rest)
	default:
		return a, command, nil
	}
	return next, "", err
}

func assistantCommand(line string) (command Command, rest string) {
	folded := strings.TrimPrefix(strings.TrimSpace(game.Fold(line)), "/")
	for _, command := range []Command{Help, Exit, Undo, Fix, Explain} {
		for word := range strings.FieldsSeq(commandWords[command]) {
			rest, ok := strings.CutPrefix(folded, word)
			fixesTurn := command == Fix && strings.IndexAny(rest, " 0123456789") == 0
			if ok && (rest == "" || fixesTurn) {
				return command, rest
			}
		}
	}
	return "", line
}

// IsExit reports whether a line asks to leave, where no guess is expected.
func IsExit(line string) bool {
	command, _ := assistantCommand(line)
	return command == Exit
}
