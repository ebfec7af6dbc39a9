package api

import (
	"slices"
	"strings"

	"github.com/moo/moo/internal/locale"
)

// The page fills in the messages of these groups by itself.
var pageGroups = []string{"about", "clue", "delete", "form", "game", "mark", "retry", "show", "ui", "web"}

func (c *call) messages() (Reply, error) {
	words := map[string]string{}
	for key, message := range c.Messages {
		group, _, _ := strings.Cut(key, ".")
		if slices.Contains(pageGroups, group) {
			words[key] = message
		}
	}
	names := map[locale.Language]string{}
	for language, load := range locales {
		names[language] = load().T("language.name")
	}
	catalogue := map[string]any{"language": c.View.Language, "languages": names, "messages": words}
	return Reply{Status: 200, Value: catalogue, OfPage: true}, nil
}
