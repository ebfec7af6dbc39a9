//go:build js

// Wasm is the program in both workers of the static site. The site's builder compiles it.
package main

import (
	"syscall/js"

	"github.com/moo/moo/internal/worker"
)

func main() {
	script := js.Global().Get("moo")
	if script.Get("role").String() == "coach" {
		worker.RunCoach(script)
	} else {
		worker.RunGames(script)
	}
	select {}
}
