// Package indexeddb is a store in a browser, for js/wasm. Any number of tabs may share one.
//
//	store.go        the operations of a store
//	format.go       a play as a record, and a query as a range of an index
//	transaction.go  IndexedDB's callbacks and exceptions as calls and errors
//
// Its tests need a browser: package browser builds and runs them.
package indexeddb
