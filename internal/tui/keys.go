package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A binding says what a key does, both to the footer and to the key loop.
type binding struct {
	keys string // names or characters, parted by |. The footer has the first
	does string // empty if it is not listed
	do   func() // nil if it is only listed, and the page's press or typed takes it
}

// when gives a binding that is only there while it is useful.
func when(useful bool, keys, does string, do func()) binding {
	if !useful {
		return binding{}
	}
	return binding{keys, does, do}
}

// only returns a text if it applies.
func only(applies bool, text string) string {
	if !applies {
		return ""
	}
	return text
}

func (b binding) takes(key string) bool {
	return b.do != nil && slices.Contains(strings.Split(strings.ToLower(b.keys), "|"), key)
}

// A terminal that reports modifiers tells these apart, though a player means the same by them.
var sameKeys = map[string]string{
	"ctrl+j": "enter", "ctrl+m": "enter", "ctrl+enter": "enter", "kpenter": "enter",
	"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+[": "esc",
	"ctrl+backspace": "ctrl+u", "alt+backspace": "ctrl+u", "ctrl+w": "ctrl+u",
}

var wheelKeys = map[tea.MouseButton]string{tea.MouseWheelDown: "down", tea.MouseWheelUp: "up"}

// keyName names a key, whatever Shift and Caps Lock are doing.
func keyName(key tea.Key) string {
	key.Code = unicode.ToLower(key.Code)
	if key.Code != tea.KeyTab {
		key.Mod &^= tea.ModShift
	}
	name := key.Keystroke()
	return cmp.Or(sameKeys[name], name)
}

// receive takes a key, or the text that was typed or pasted. Only the keys that leave overtake a task.
func (a *app) receive(key, text string) {
	switch {
	case text != "":
		a.after(func() { a.typed(text) })
	case key == "ctrl+c":
		a.send(tea.Interrupt)
	case key == "ctrl+d":
		a.quit()
	case key == "ctrl+z" && canSuspend():
		a.send(tea.Suspend)
	case key == "esc" && a.task != nil:
		a.task.cancel()
	default:
		a.after(func() { a.press(key) })
	}
}

// typed takes one character for a key, unless it goes on with a line. A longer text is never one, though it says "enter".
func (a *app) typed(text string) {
	const remembered = 16 // bytes, so that "exit" leaves from a screen that has no field
	a.lastTyped += game.Fold(text)
	a.lastTyped = a.lastTyped[max(0, len(a.lastTyped)-remembered):]
	a.refusal = nil
	p := a.top().page()
	key := strings.ToLower(game.Fold(text))
	isKey := utf8.RuneCountInString(text) == 1 && !p.midLine
	switch do := p.bound(key); {
	case isKey && do != nil:
		do()
	case p.typed != nil:
		p.typed(text)
	default:
		p.press(key)
	}
}

func (a *app) press(key string) {
	p := a.top().page()
	typedExit := key == "enter" && match.IsExit(a.lastTyped) && !p.hasField
	a.lastTyped = ""
	a.refusal = nil
	switch do := p.bound(key); {
	case typedExit:
		a.quit()
	case do != nil:
		do()
	default:
		p.press(key)
	}
}

func (a *app) click(msg tea.MouseClickMsg) {
	if do := a.top().page().clicks[msg.Y-a.bodyTop]; do != nil && msg.Button == tea.MouseLeft {
		a.refusal = nil
		do()
	}
}
