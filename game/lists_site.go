//go:build moo_site

package game

import "syscall/js"

// listText fetches a file of the folder words. The static site's programs do without them until they are needed.
func listText(name string) string {
	fetched := make(chan string, 1)
	take := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		fetched <- arguments[0].String()
		return nil
	})
	defer take.Release()
	js.Global().Get("moo").Call("wordList", name).Call("then", take)
	return <-fetched
}
