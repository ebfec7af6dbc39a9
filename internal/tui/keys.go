package tui

import (
	"cmp"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A terminal that reports modifiers tells these apart, though a player means the same by them.
var sameKeys = map[string]string{
	"ctrl+j": "enter", "ctrl+m": "enter", "ctrl+enter": "enter", "kpenter": "enter",
	"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+[": "esc",
	"ctrl+backspace": "ctrl+u", "alt+backspace": "ctrl+u", "ctrl+w": "ctrl+u",
}

// Other ways to move in a list.
var (
	listKeys  = map[string]string{"j": "down", "k": "up"}
	wheelKeys = map[tea.MouseButton]string{tea.MouseWheelDown: "down", tea.MouseWheelUp: "up"}
)

// keyName names a key that types nothing, whatever Shift and Caps Lock are doing.
func keyName(key tea.Key) string {
	key.Code = unicode.ToLower(key.Code)
	if key.Code != tea.KeyTab {
		key.Mod &^= tea.ModShift
	}
	name := key.Keystroke()
	return cmp.Or(sameKeys[name], name)
}

func (a *app) handle(msg tea.Msg) {
	a.refusal = nil
	switch msg := msg.(type) {
	case tea.PasteMsg:
		a.top().typed(msg.Content)
	case tea.KeyPressMsg:
		a.key(msg)
	case tea.MouseWheelMsg:
		a.top().press(wheelKeys[msg.Button])
	case tea.MouseClickMsg:
		if click := a.top().page().click; click != nil && msg.Button == tea.MouseLeft {
			click(msg.Y - a.bodyTop)
		}
	}
}

func (a *app) key(msg tea.KeyPressMsg) {
	if key, ok := listKeys[msg.Text]; ok && a.top().page().isList {
		a.top().press(key)
		return
	}
	if msg.Text != "" {
		a.typeText(msg.Text)
		return
	}
	key := keyName(msg.Key())
	typedExit := key == "enter" && match.IsExit(a.lastTyped) && a.top().page().cursor == nil
	a.lastTyped = ""
	switch {
	case key == "ctrl+c":
		a.send(tea.Interrupt)
	case key == "ctrl+z" && canSuspend():
		a.send(tea.Suspend)
	case key == "ctrl+d", typedExit:
		a.quit()
	default:
		a.top().press(key)
	}
}

// typeText also remembers the text, so that "exit" leaves from a screen that has no field.
func (a *app) typeText(text string) {
	const remembered = 16
	a.lastTyped += game.Fold(text)
	a.lastTyped = a.lastTyped[max(0, len(a.lastTyped)-remembered):]
	a.top().typed(text)
}
