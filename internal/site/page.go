package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// commentLines are the comments that have their lines to themselves. A first board on a slow line would wait for them.
var commentLines = regexp.MustCompile(`(?m)^[ \t]*(//.*|/\*([^*]|\*+[^*/])*\*+/\r?)\n`)

// readPage returns the served page's files, and the site's own over them.
func readPage(root string) (Files, error) {
	files := Files{}
	for _, owner := range []string{"web", "site"} {
		folder := filepath.Join(root, "internal", owner, "static")
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			if filepath.Ext(entry.Name()) == ".js" {
				content = commentLines.ReplaceAll(content, nil)
			}
			files[entry.Name()] = content
		}
	}
	return files, nil
}

// policy is the server's, as far as a page can state it. Older browsers hold a worker
// to its page's policy, and compile wasm only under 'unsafe-eval'. No script evaluates text.
const policy = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

var (
	staticImport = regexp.MustCompile(`(?m)^(?:import|export|\}) .*"\./([\w.-]+)";\r?$`)
	quotedName   = regexp.MustCompile(`"(?:\./)?([\w-]+\.[\w.]+)"`)
)

func (files Files) extendIndex() error {
	const charset, endOfHead = `<meta charset="utf-8">`, "</head>"
	index := string(files[indexName])
	if !strings.Contains(index, charset) || !strings.Contains(index, endOfHead) {
		return fmt.Errorf("%s lacks %s or %s", indexName, charset, endOfHead)
	}
	first := []string{
		charset,
		`<meta http-equiv="Content-Security-Policy" content="` + policy + `">`,
		`<meta name="referrer" content="same-origin">`,
		versionTag + `"">`,
	}
	last := []string{
		`<link rel="stylesheet" href="site.css">`,
		`<link rel="manifest" href="` + manifestName + `">`,
		`<link rel="apple-touch-icon" href="` + iconName(iconSizes[0]) + `">`,
	}
	// Naming every module of the first board saves a round trip for each level of imports. iOS 15 has no modulepreload.
	modules := files.reachable(staticImport, "main.js", "site-offline.js")
	for _, name := range modules[1:] { // the page has main.js already
		last = append(last, `<script type="module" src="`+name+`"></script>`)
	}
	last = append(last, endOfHead)
	index = strings.Replace(index, charset, strings.Join(first, "\n"), 1)
	index = strings.Replace(index, endOfHead, strings.Join(last, "\n"), 1)
	files[indexName] = []byte(index)
	return nil
}

// reachable returns some files, and then those that they name by a pattern, directly or not.
func (files Files) reachable(pattern *regexp.Regexp, names ...string) []string {
	for i := 0; i < len(names); i++ {
		if !strings.HasPrefix(typeOf(names[i]), "text/") && names[i] != manifestName {
			continue
		}
		for _, found := range pattern.FindAllSubmatch(files[names[i]], -1) {
			name := string(found[1])
			if files[name] != nil && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// dropUnused removes the files that only a replaced one needed, such as those of rooms.
func (files Files) dropUnused() {
	used := files.reachable(quotedName, indexName)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !slices.Contains(used, name) })
}
