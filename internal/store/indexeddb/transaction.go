//go:build js

package indexeddb

import (
	"cmp"
	"errors"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// causes classifies IndexedDB's exceptions by their names. Any other may pass, as Safari's do, and is [play.Busy].
var causes = map[string]play.Cause{
	"SecurityError":      play.ReadOnly,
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
	*err = s.fault(cmp.Or(causes[exception.Get("name").String()], play.Busy), exception)
}

func (s *Store) fault(cause play.Cause, err error) error {
	return &play.Fault{Cause: cause, Path: "IndexedDB " + s.name, Err: err}
}

func causeOf(err error) play.Cause {
	if fault, ok := errors.AsType[*play.Fault](err); ok {
		return fault.Cause
	}
	return ""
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
		return database, s.fault(play.ReadOnly, errors.ErrUnsupported)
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

// disconnect lets go of the connection. Its transactions still finish.
func (s *Store) disconnect() {
	if s.database.Truthy() {
		s.database.Call("close")
	}
	s.database = js.Undefined()
}

// transact runs work in a transaction, and returns once all of it is on disk, or none.
// Safari drops connections in passing, so work may be run again on a new one.
func (s *Store) transact(mode string, work func(records js.Value) error) error {
	attempt := func() error { return s.transactOnce(mode, work) }
	err := s.try(attempt)
	if causeOf(err) != play.Busy {
		return err
	}
	s.disconnect()
	return s.try(attempt)
}

func (s *Store) transactOnce(mode string, work func(records js.Value) error) error {
	database, err := s.connect()
	if err != nil {
		return err
	}
	transaction := database.Call("transaction", plays, mode, map[string]any{"durability": "strict"})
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
