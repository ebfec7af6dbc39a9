package browser

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Every line of these breaks iOS 16.4 or Chrome 86.
var tooNew = map[string][]string{
	"new.js": {
		"AbortSignal.timeout(1);", "Object.hasOwn({}, 'a');", "structuredClone({});", "[].at(-1);", "[].findLast(Boolean);",
		"crypto.randomUUID();", "document.body.showPopover();", "[].toSorted();",
	},
	"new.css": {
		"a { height: 100dvh; }", "a { inset: 0; }", "a { margin-inline: auto; }", "a:has(b) { top: 0; }", ":is(a, b) { top: 0; }",
		"a { grid-template-columns: subgrid; }", "a { aspect-ratio: 1; }", "@layer a;",
		"a { color: color-mix(in srgb, red, blue); }",
	},
}

func TestLintRefusesWhatOldBrowsersLack(t *testing.T) {
	t.Parallel()
	const eslint = ".ci/node_modules/.bin/eslint"
	if _, err := os.Stat("../../" + eslint); err != nil {
		lacking(t, "ESLint is not installed: run npm ci in .ci")
	}
	for name, lines := range tooNew {
		command := exec.Command(eslint, "--config", ".ci/eslint.config.js", "--format", "json",
			"--stdin", "--stdin-filename", "internal/web/page/"+name)
		command.Dir = "../.."
		command.Stdin = strings.NewReader(strings.Join(lines, "\n"))
		output, _ := command.Output() // it fails, as it should
		var reports []struct {
			Messages []struct {
				Line   int
				RuleID string
			}
		}
		if err := json.Unmarshal(output, &reports); err != nil {
			t.Fatal(err)
		}
		refused := map[int]bool{}
		for _, message := range reports[0].Messages {
			refused[message.Line] = refused[message.Line] || strings.HasPrefix(message.RuleID, "old/")
		}
		for i, line := range lines {
			if !refused[i+1] {
				t.Errorf("the lint lets through %s", line)
			}
		}
	}
}
