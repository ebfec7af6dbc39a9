// Package release holds moo to what it has released: commands, flags, JSON,
// routes and exit statuses. It has tests alone, which see moo as any program does.
//
// Each testdata/*.txt is a transcript, played in a fresh copy of testdata/files:
//
//	$ moo ARGS            run a command; 'quotes' keep an argument whole
//	& moo ARGS            start a server, for the requests that follow
//	> METHOD PATH [BODY]  send a request
//	< LINE                a line of the input or the body; "<< FILE" is a whole file
//	: NAME=VALUE          a variable of the command's environment, or a header
//	~ FIELD…              these fields vary here, besides those in mask_test.go
//	+ FIELD…              these lists may gain members
//	! interrupt           press Ctrl-C after the first line of output
//	! until refused       repeat the request for as long as it succeeds
//	! keep NAME           the answer's field of that name is $NAME from here on
//	! show FILE           the answer includes this file
//	= …                   what the release answered
//
// An answer may gain fields. In it "<string>" and the like stand for any value
// of that type, and a list that ends in "<more>" may gain members. What the docs
// did not promise, and what CHANGELOG.md has withdrawn, is left out: see mask_test.go.
//
// Never edit an answer. To add a case, write its other lines, and record:
//
//	go test ./internal/release -record /path/to/the/released/moo
package release
