//go:build !moo_site

package game

import "embed"

//go:embed words/secrets.txt words/guesses.txt
var lists embed.FS

// listText returns a file of the folder words.
func listText(name string) string {
	text, _ := lists.ReadFile("words/" + name) // both are embedded
	return string(text)
}
