//go:build !windows && !darwin

package locale

import (
	"os"
	"strings"
)

func systemTag() string {
	for _, file := range []string{"/etc/locale.conf", "/etc/default/locale"} {
		text, _ := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			if tag, ok := strings.CutPrefix(line, "LANG="); ok {
				return strings.Trim(tag, "\"' \n")
			}
		}
	}
	return ""
}
