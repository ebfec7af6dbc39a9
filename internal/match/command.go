package match

import (
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// MaxLineBytes is the longest line that a player may type.
const MaxLineBytes = 4096

// A Command is a word that a player may type in place of a guess.
type Command string

// The commands of a game.
const (
	Help   Command = "help"
	Tip    Command = "tip" // the next rung of help: a nudge, then the step, then a guess
	Nudge  Command = play.Nudge
	Check  Command = play.Check
	Left   Command = play.Left
	Deduce Command = play.Deduce
	Hint   Command = play.Hint
	GiveUp Command = "giveup"
	Exit   Command = "exit"
)

// The commands that only the assistant has.
const (
	Undo    Command = "undo"
	Fix     Command = "fix"
	Explain Command = "explain"
)

var (
	gameCommands = []Command{Help, Tip, Left, Nudge, Deduce, Hint, Check, GiveUp, Exit}
	withoutCoach = []Command{Help, GiveUp, Exit}
)

// AsksCoach reports whether the command is a question to the coach.
func (c Command) AsksCoach() bool {
	return slices.Contains(gameCommands, c) && !slices.Contains(withoutCoach, c)
}

func (c Command) isTypedAs(word string) bool {
	return slices.Contains(strings.Fields(commandWords[c]), word)
}

// Every language's words work in every language.
var commandWords = map[Command]string{
	Help:    "HELP ? 帮助 幫助 说明 說明",
	Tip:     "TIP 求助",
	Nudge:   "NUDGE 点拨 點撥 提点 提點",
	Check:   "CHECK 检查 檢查",
	Left:    "LEFT 剩余 剩餘",
	Deduce:  "DEDUCE 推理 推断 推斷",
	Hint:    "HINT 提示",
	GiveUp:  "GIVEUP 放弃 放棄 认输 認輸",
	Exit:    "EXIT QUIT 退出 离开 離開",
	Undo:    "UNDO 撤销 撤銷 复原 復原",
	Fix:     "FIX 修改 更正",
	Explain: "EXPLAIN DEDUCE 解释 解釋 讲解 講解 推理",
}

func (c Command) do(_ context.Context, m *Match, o *Outcome) error {
	switch {
	case c == Help, c == Exit:
		o.Command = c
		return nil
	case c == GiveUp:
		return m.change(func(p *play.Play) { p.GaveUp = true })
	}
	return m.ask(c, m.marks(), o)
}

// Parse returns the command that a line is, or "" if it is meant as something else.
func (m *Match) Parse(line string) Command {
	if m.play.Rules.CheckGuess(m.play.Rules.Clean(line)) == nil {
		return ""
	}
	word := strings.TrimPrefix(string(game.Clean(line)), "/")
	for _, command := range gameCommands {
		if command.isTypedAs(word) {
			return command
		}
	}
	return ""
}

// StartsCommand reports whether more typing could make the line a command.
func StartsCommand(line string) bool {
	word, slashed := strings.CutPrefix(string(game.Clean(line)), "/")
	return slashed || word != "" && slices.ContainsFunc(gameCommands, func(c Command) bool {
		return strings.Contains(" "+commandWords[c], " "+word)
	})
}

// Typed returns how to type a command's word so that it can't be taken for a guess.
func Typed(word string, rules game.Rules) string {
	if rules.CheckGuess(rules.Clean(word)) == nil {
		return "/" + word
	}
	return word
}
