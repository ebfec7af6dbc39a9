package api

import (
	"slices"
	"strings"

	"github.com/moo/moo/internal/locale"
)

// The page fills in the messages of these groups by itself.
var pageGroups = []string{"about", "clue", "delete", "form", "game", "mark", "retry", "show", "ui", "web"}

func messages(c call) (any, error) {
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
	reply := JSON(200, map[string]any{
		"language":  c.View.Language,
		"languages": names,
		"messages":  words,
	})
	reply.OfPage = true
	return reply, nil
}
