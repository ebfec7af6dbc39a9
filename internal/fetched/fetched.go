//go:build js

// Package fetched reads the files that the static site's programs leave out until they are needed.
// They are built with the tag moo_site. Every other build embeds the files.
package fetched

import "syscall/js"

// Text waits for a file, for however many attempts that takes.
func Text(name string) string { return Ask("text", name) }

// Ask waits for the page's answer to a question.
func Ask(topic, question string) string {
	text := make(chan string, 1)
	take := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		text <- arguments[0].String()
		return nil
	})
	defer take.Release()
	js.Global().Get("moo").Call("ask", topic, question).Call("then", take)
	return <-text
}
