package locale

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{(\w+)(\|[^|{}]*\|[^|{}]*)?\}`)

// arguments returns the names that a message prints. One that only picks a plural is not among them.
func arguments(message string) []string {
	var names []string
	for _, found := range placeholder.FindAllStringSubmatch(message, -1) {
		if found[2] == "" {
			names = append(names, found[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestCataloguesAgree(t *testing.T) {
	english := Load(English).Messages
	for _, language := range Languages {
		messages := Load(language).Messages
		for key, message := range messages {
			source, inEnglish := english[key]
			strayBrace := strings.ContainsAny(placeholder.ReplaceAllString(message, ""), "{}")
			if !inEnglish || strayBrace || !slices.Equal(arguments(message), arguments(source)) {
				t.Errorf("%s: %s is %q, for %q", language, key, message, source)
			}
		}
		for key := range english {
			if _, ok := messages[key]; !ok {
				t.Errorf("%s lacks %s", language, key)
			}
		}
	}
}

func TestLoadReadsWhatJSONDoes(t *testing.T) {
	for _, language := range Languages {
		var want map[string]string
		topics, _ := fs.Glob(catalogues, "catalogues/"+string(language)+"/*")
		for _, topic := range topics {
			text, _ := catalogues.ReadFile(topic)
			if err := json.Unmarshal(text, &want); err != nil {
				t.Fatalf("%s: %v", topic, err)
			}
		}
		got := Load(language).Messages
		for key, message := range want {
			if got[key] != message {
				t.Errorf("%s: %s is %q, not %q", language, key, got[key], message)
			}
		}
		if len(got) != len(want) || len(want) == 0 {
			t.Errorf("%s has %d messages, not %d", language, len(got), len(want))
		}
	}
}

func TestDetect(t *testing.T) {
	for settings, want := range map[string]Language{
		"LANG=zh_CN.UTF-8":                      Simplified,
		"LANG=zh_TW.Big5":                       Traditional,
		"LANG=zh-Hans-HK":                       Simplified,
		"LANG=zh_HK":                            Traditional,
		"LANG=de_DE":                            English,
		"LANG=zh_CN LC_MESSAGES=zh_TW":          Traditional,
		"LANG=zh_CN LC_MESSAGES=zh_CN LC_ALL=C": English,
		"LANG=en_US LANGUAGE=zh_CN:en":          Simplified,
		"LANG=en_US LANGUAGE=de:zh_TW":          Traditional,
		"LANG=C LANGUAGE=zh_CN":                 English,
		"LANG=zh_CN LANGUAGE=de":                Simplified,
	} {
		got := Detect(func(name string) string {
			_, rest, _ := strings.Cut(" "+settings, " "+name+"=")
			value, _, _ := strings.Cut(rest, " ")
			return value
		})
		if got != want {
			t.Errorf("%s: %s", settings, got)
		}
	}
}

func TestTheHeaviestAcceptedLanguageWins(t *testing.T) {
	for header, want := range map[string]Language{
		"en;q=0.5, zh-CN;q=0.9": Simplified, "de, zh-TW;q=0.8, en;q=0.8": Traditional, "zh;q=0, en;q=0.1": English, "zh;q=0": "", "": "",
	} {
		if got, _ := Accepted(header); got != want {
			t.Errorf("%q: %s", header, got)
		}
	}
}
