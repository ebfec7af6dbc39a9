//go:build js

package indexeddb

import (
	"cmp"
	"errors"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// causes classifies exceptions by name. Any other may pass, as Safari's do.
var causes = map[string]play.Cause{
	"SecurityError":      play.ReadOnly,
	"QuotaExceededError": play.Full,
	"VersionError":       play.Newer,
	"NotFoundError":      play.Damaged,
	"NotReadableError":   play.Damaged,
}

// try runs work, and returns as a fault any exception that it raises.
func (s *Store) try(work func()) (err error) {
	defer func() {
		switch raised := recover().(type) {
		case nil:
		case js.Error:
			cause := cmp.Or(causes[raised.Get("name").String()], play.Busy)
			err = &play.Fault{Cause: cause, Path: "IndexedDB " + s.name, Err: raised}
		default:
			panic(raised)
		}
	}()
	work()
	return nil
}

// raise throws an exception as syscall/js does, or if there is none, a new one of a name.
func raise(exception js.Value, name string) {
	if !exception.Truthy() {
		exception = js.Global().Get("DOMException").New(name, name)
	}
	panic(js.Error{Value: exception})
}

// listen returns a wait for one of two events, which raises the target's error on the second.
func listen(target js.Value, success, failure string) (wait func()) {
	heard := make(chan string, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		heard <- args[0].Get("type").String()
		return nil
	})
	target.Set("on"+success, listener)
	target.Set("on"+failure, listener)
	return func() {
		defer listener.Release()
		if <-heard == failure {
			raise(target.Get("error"), "AbortError")
		}
	}
}

// await returns the result of a request.
// Go runs on inside its callback, so its transaction stays open.
func await(request js.Value) js.Value {
	listen(request, "success", "error")()
	return request.Get("result")
}

// connect returns the connection, which it opens if there is none.
func (s *Store) connect() js.Value {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.database.Truthy() {
		return s.database
	}
	// Unlike Get, this catches the exception of a browser that refuses storage.
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
	if !factory.Truthy() {
		raise(factory, "SecurityError")
	}
	request := factory.Call("open", s.name, version)
	upgrade := js.FuncOf(func(js.Value, []js.Value) any {
		create(request.Get("result"))
		return nil
	})
	defer upgrade.Release()
	request.Set("onupgradeneeded", upgrade)
	s.database = await(request)
	// A later version in another tab can't open the database until this one lets go.
	s.database.Set("onversionchange", s.database.Get("close").Call("bind", s.database))
	return s.database
}

// transact runs work in a transaction, and returns once all of it is on disk, or none.
// Safari drops connections in passing, so work may be run again on a new one.
func (s *Store) transact(mode string, work func(records js.Value)) error {
	attempt := func() {
		durable := map[string]any{"durability": "strict"}
		transaction := s.connect().Call("transaction", plays, mode, durable)
		// If it is aborted, this raises the cause, in place of a request's mere "aborted".
		wait := listen(transaction, "complete", "abort")
		defer wait()
		work(transaction.Call("objectStore", plays))
	}
	if err := s.try(attempt); !errors.Is(err, play.Busy) {
		return err
	}
	if s.database.Truthy() {
		s.database.Call("close") // its other transactions still finish
	}
	s.database = js.Undefined()
	return s.try(attempt)
}
