package locale

import (
	"cmp"
	"slices"
	"strings"
)

// Match returns the language of a tag such as zh-Hant or zh_CN.UTF-8, if it has a catalogue.
func Match(tag string) (Language, bool) {
	parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return strings.ContainsRune("-_.@,; ", r) })
	has := func(part string) bool { return slices.Contains(parts, part) }
	switch {
	case len(parts) == 0:
		return English, false
	case parts[0] != "zh":
		return English, parts[0] == "en"
	case !has("hans") && slices.ContainsFunc([]string{"hant", "tw", "hk", "mo"}, has):
		return Traditional, true
	}
	return Simplified, true
}

// Detect returns the language of the environment, or else of the system.
func Detect(getenv func(string) string) Language {
	tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if tag == "" {
		tag = systemTag()
	}
	language, _ := Match(tag)
	return language
}
