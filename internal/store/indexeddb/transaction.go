//go:build js

package indexeddb

import (
	"errors"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// causes classifies IndexedDB's exceptions by their names.
var causes = map[string]play.Cause{
	"QuotaExceededError": play.Full,
	"VersionError":       play.Newer,
	"NotFoundError":      play.Damaged,
	"NotReadableError":   play.Damaged,
}

// catch turns the exception that syscall/js or [await] has raised as a panic into a fault.
func (s *Store) catch(err *error) {
	raised := recover()
	if raised == nil {
		return
	}
	exception, isException := raised.(js.Error)
	if !isException {
		panic(raised)
	}
	cause, known := causes[exception.Get("name").String()]
	if !known {
		cause = play.Other
	}
	*err = s.fault(cause, exception)
}

func (s *Store) fault(cause play.Cause, err error) error {
	return &play.Fault{Cause: cause, Path: "IndexedDB " + s.name, Err: err}
}

// listen returns a function that waits for one of two events, and raises the target's error on the second.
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
		if <-heard == success {
			return
		}
		exception := target.Get("error")
		if !exception.Truthy() {
			exception = js.Global().Get("Error").New(failure)
		}
		panic(js.Error{Value: exception})
	}
}

// await returns the result of a request. Go runs on inside the request's callback, so its transaction stays open.
func await(request js.Value) js.Value {
	listen(request, "success", "error")()
	return request.Get("result")
}

// connect returns the connection, which it opens if there is none.
func (s *Store) connect() (database js.Value, err error) {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	defer s.catch(&err)
	if s.database.Truthy() {
		return s.database, nil
	}
	// Unlike Get, this catches the exception of a browser that refuses storage.
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
	if !factory.Truthy() {
		return database, s.fault(play.Other, errors.ErrUnsupported)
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
	return s.database, nil
}

func (s *Store) start(mode string) (transaction js.Value, err error) {
	database, err := s.connect()
	if err != nil {
		return transaction, err
	}
	defer func() {
		if err != nil {
			s.database = js.Undefined()
		}
	}()
	defer s.catch(&err)
	return database.Call("transaction", plays, mode, map[string]any{"durability": "strict"}), nil
}

// transact runs work in a transaction, and returns once all of it is on disk, or none.
func (s *Store) transact(mode string, work func(records js.Value) error) error {
	transaction, err := s.start(mode)
	if err != nil { // Safari drops the connections of a tab in the background
		transaction, err = s.start(mode)
	}
	if err != nil {
		return err
	}
	wait := listen(transaction, "complete", "abort")
	err = s.try(func() error { return work(transaction.Call("objectStore", plays)) })
	if err != nil {
		_ = s.try(func() error { // it may have aborted itself
			transaction.Call("abort")
			return nil
		})
	}
	ending := s.try(func() error {
		wait()
		return nil
	})
	// Where the browser aborted it, the transaction has the cause, and its requests only say "aborted".
	if err == nil || transaction.Get("error").Truthy() {
		return ending
	}
	return err
}

func (s *Store) try(work func() error) (err error) {
	defer s.catch(&err)
	return work()
}

func (s *Store) read(work func(records js.Value) error) error  { return s.transact("readonly", work) }
func (s *Store) write(work func(records js.Value) error) error { return s.transact("readwrite", work) }
