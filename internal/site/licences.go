package site

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// addLicences adds those of moo and of all that the site is made with.
func (b *builder) addLicences() {
	licences := map[string]string{
		"Preact":         b.path(pageFolder + "third_party/LICENSE"),
		"The word lists": b.path("game/words/NOTICE"),
	}
	modules := b.goTool("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
	for line := range strings.SplitSeq(modules, "\n") {
		if name, folder, isModule := strings.Cut(line, " "); isModule {
			licences[name] = filepath.Join(folder, "LICENSE")
		}
	}
	// It is the same text, and Linux distributions move Go's own.
	licences["Go"] = licences["golang.org/x/text"]
	for _, name := range slices.Sorted(maps.Keys(licences)) {
		text := b.read(licences[name])
		b.files[licencesName] = fmt.Appendf(b.files[licencesName], "==== %s ====\n\n%s\n", name, text)
	}
}
