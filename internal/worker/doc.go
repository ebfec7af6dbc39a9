// Package worker answers the routes of package api inside a browser.
//
// Go's wasm runs one thing at a time and can't be interrupted, so there are two
// workers. [Games] has the history, and gets every request. When one reaches the
// coach's queue, it stops and says so, and the page gives the same request to a
// [coach], which it can end at any time. A coach keeps nothing: it reads and saves
// through Games, and so also knows the plays that a browser refuses to store.
//
//	call.go    a request as a call of a route
//	games.go   the worker that has the history
//	coach.go   the worker that thinks, with the history of the other as its store
//	js.go      both, as JavaScript calls them
package worker
