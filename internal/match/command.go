package match

import (
	"errors"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
)

// MaxLineBytes is the longest line that a player may type.
const MaxLineBytes = 4096

var (
	// ErrUnknownCommand refuses a word after a slash that is no command here.
	ErrUnknownCommand = errors.New("no such command")
	// ErrLineTooLong refuses a line over MaxLineBytes.
	ErrLineTooLong = errors.New("the line is too long")
)

// A Command is a word that a player may type in place of a guess.
type Command string

// The commands of a game.
const (
	Help   Command = "help"
	Left   Command = "left"
	Deduce Command = "deduce"
	Hint   Command = "hint"
	GiveUp Command = "giveup"
	Exit   Command = "exit"
)

// The commands that only the assistant has.
const (
	Undo Command = "undo"
	Fix  Command = "fix"
)

// GameCommands lists the commands of a game.
var GameCommands = []Command{Help, Left, Deduce, Hint, GiveUp, Exit}

// Every language's words work in every language.
var commandWords = map[Command]string{
	Help:   "HELP ? 帮助 幫助 说明 說明",
	Left:   "LEFT 剩余 剩餘",
	Deduce: "DEDUCE 推理 推断 推斷",
	Hint:   "HINT 提示",
	GiveUp: "GIVEUP 放弃 放棄 认输 認輸",
	Exit:   "EXIT QUIT 退出 离开 離開",
	Undo:   "UNDO 撤销 撤銷 复原 復原",
	Fix:    "FIX 修改 更正",
}

// Parse returns the command that a line is, or "" if it is meant as a guess.
func (m *Match) Parse(line string) (Command, error) {
	cleaned := game.Clean(line)
	if m.play.Rules.CheckGuess(cleaned) == nil {
		return "", nil
	}
	word, slashed := strings.CutPrefix(string(cleaned), "/")
	for _, command := range GameCommands {
		if slices.Contains(strings.Fields(commandWords[command]), word) {
			return command, nil
		}
	}
	if slashed {
		return "", ErrUnknownCommand
	}
	return "", nil
}

// StartsCommand reports whether more typing could make the line a command.
func StartsCommand(line string) bool {
	word, slashed := strings.CutPrefix(string(game.Clean(line)), "/")
	return slashed || word != "" && slices.ContainsFunc(GameCommands, func(c Command) bool {
		return strings.Contains(" "+commandWords[c], " "+word)
	})
}

// Typed returns how to type a command's word so that it can't be taken for a guess.
func Typed(word string, rules game.Rules) string {
	if rules.CheckGuess(game.Clean(word)) == nil {
		return "/" + word
	}
	return word
}

// Assist carries out a line typed to the assistant, or a record pasted into it.
// It returns Help and Exit for the front end to act on.
func Assist(a coach.Assistant, line string, proposed game.Code) (next coach.Assistant, command Command, err error) {
	if strings.ContainsAny(line, "\r\n") {
		next, err = a.AddRecord(line)
		return next, "", err
	}
	switch command, rest := assistantCommand(line); command {
	case "":
		next, err = a.Add(line, proposed)
	case Undo:
		next, err = a.Undo()
	case Fix:
		next, err = a.Fix(rest)
	default:
		return a, command, nil
	}
	return next, "", err
}

func assistantCommand(line string) (command Command, rest string) {
	folded := strings.TrimPrefix(strings.TrimSpace(game.Fold(line)), "/")
	for _, command := range []Command{Help, Exit, Undo, Fix} {
		for word := range strings.FieldsSeq(commandWords[command]) {
			rest, ok := strings.CutPrefix(folded, word)
			if ok && (rest == "" || command == Fix && strings.ContainsRune(" 0123456789", rune(rest[0]))) {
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
