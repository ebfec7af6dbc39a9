package site

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const licencesName = "licences.txt"

// addLicences adds those of moo and of all that the site is made with.
func (s source) addLicences(files Files) error {
	paths := map[string]string{
		"Preact":         s.path(pageFolder + "/third_party/LICENSE"),
		"The word lists": s.path("game/words/NOTICE"),
	}
	modules, err := goTool("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(modules, "\n") {
		if name, folder, isModule := strings.Cut(line, " "); isModule {
			paths[name] = filepath.Join(folder, "LICENSE")
		}
	}
	paths["Go"] = paths["golang.org/x/text"] // the same text, and Linux distributions move Go's own
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		text, err := os.ReadFile(paths[name])
		if err != nil {
			return err
		}
		files[licencesName] = fmt.Appendf(files[licencesName], "==== %s ====\n\n%s\n", name, text)
	}
	return nil
}
