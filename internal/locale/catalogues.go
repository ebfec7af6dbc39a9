//go:build !moo_site

package locale

import "embed"

// A catalogue is a folder, with a file for each topic.
//
//go:embed catalogues
var catalogues embed.FS

// topicsOf returns the text of each file of a catalogue.
func topicsOf(language Language) (topics []string) {
	folder := "catalogues/" + string(language)
	files, _ := catalogues.ReadDir(folder)
	for _, file := range files {
		text, _ := catalogues.ReadFile(folder + "/" + file.Name())
		topics = append(topics, string(text))
	}
	return topics
}
