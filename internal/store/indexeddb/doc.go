// Package indexeddb is a store in a browser, for js/wasm. Any number of tabs may share one.
//
//	store.go        the operations of a store
//	find.go         a query as a range of an index
//	format.go       the database's version, and a play as a record
//	transaction.go  IndexedDB's callbacks and exceptions as calls and errors
//
// Its tests need a browser: package browser builds and runs them.
package indexeddb
