//go:build js

// Package fetched reads the files that the static site's programs leave out until they are needed.
// They are built with the tag moo_site. Every other build embeds the files.
package fetched

import "syscall/js"

// Text waits for a file, for however many attempts that takes.
func Text(name string) string { return Await(js.Global().Get("moo").Call("text", name)) }

// Await returns the text that a promise gives. It must never be rejected.
func Await(promise js.Value) string {
	text := make(chan string, 1)
	take := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		text <- arguments[0].String()
		return nil
	})
	defer take.Release()
	promise.Call("then", take)
	return <-text
}
