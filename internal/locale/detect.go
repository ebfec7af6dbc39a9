package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Parse returns the language of a tag such as zh-Hant or zh_CN.UTF-8, if it has a catalogue.
func Parse(tag string) (Language, bool) {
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

// First returns the language of the first tag that has a catalogue.
func First(tags ...string) (Language, bool) {
	for _, tag := range tags {
		if language, ok := Parse(tag); ok {
			return language, true
		}
	}
	return English, false
}

// Accepted returns the language with most weight in an Accept-Language header, of those that have a catalogue.
func Accepted(header string) (best Language, ok bool) {
	most := 0.0
	for entry := range strings.SplitSeq(header, ",") {
		weight := 1.0
		if _, written, found := strings.Cut(strings.ToLower(entry), "q="); found {
			weight, _ = strconv.ParseFloat(strings.TrimSpace(written), 64)
		}
		if language, known := Parse(entry); known && weight > most {
			best, most = language, weight
		}
	}
	return best, most > 0
}

// Detect returns the language of the environment, or else of the system.
func Detect(getenv func(string) string) Language {
	tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	// As in gettext, LANGUAGE is a list that comes first, unless the locale asks for no translation.
	if tag != "C" && tag != "POSIX" {
		if language, ok := First(strings.Split(getenv("LANGUAGE"), ":")...); ok {
			return language
		}
	}
	if tag == "" {
		tag = systemTag()
	}
	language, _ := Parse(tag)
	return language
}
