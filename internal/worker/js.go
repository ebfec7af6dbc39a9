//go:build js

package worker

import (
	"context"
	"io"
	"syscall/js"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/indexeddb"
	"github.com/moo/moo/internal/view"
)

// RunGames gives the functions of a [Games] to the worker's script. internal/site/static/types.d.ts has both sides.
func RunGames(script js.Value) {
	games := NewGames(indexeddb.Open("moo"))
	script.Call("ready", map[string]any{
		"answer": promising(func(request js.Value) any {
			return responseValue(games.Answer(context.Background(), requestOf(request)))
		}),
		"history": promising(func(question js.Value) any {
			return string(games.serve([]byte(question.String())))
		}),
	})
}

// RunCoach is [RunGames] for a [coach].
func RunCoach(script js.Value) {
	thinker := newCoach(func(question []byte) []byte {
		answer, _ := await(script.Call("history", string(question))) // a failure is not JSON, and so a fault
		return []byte(answer.String())
	})
	script.Call("ready", map[string]any{
		"answer": promising(func(request js.Value) any {
			fault := play.Cause(request.Get("fault").String())
			return responseValue(thinker.answer(context.Background(), requestOf(request), fault))
		}),
	})
}

func requestOf(value js.Value) Request {
	body := value.Get("body")
	size := body.Get("size").Int()
	return Request{
		Method:   value.Get("method").String(),
		Path:     value.Get("path").String(),
		Language: value.Get("language").String(),
		Body:     &blobReader{blob: body, size: size},
		Size:     int64(size),
	}
}

func responseValue(r Response) map[string]any {
	headers := map[string]any{}
	for name, value := range r.Header {
		headers[name] = value
	}
	body := js.Global().Get("Uint8Array").New(len(r.Body))
	js.CopyBytesToJS(body, r.Body)
	return map[string]any{
		"status":     r.Status,
		"headers":    headers,
		"body":       body,
		"needsCoach": r.NeedsCoach,
		"ended":      r.Ended,
		"changes":    r.Changes,
		"fault":      string(r.Fault),
	}
}

// A blobReader waits for each piece of a Blob, so other requests get their turns during a long import.
type blobReader struct {
	blob         js.Value
	offset, size int
	piece        []byte
}

func (r *blobReader) Read(p []byte) (int, error) {
	const pieceSize = 64 << 10
	if len(r.piece) == 0 {
		if r.offset == r.size {
			return 0, io.EOF
		}
		end := min(r.offset+pieceSize, r.size)
		buffer, ok := await(r.blob.Call("slice", r.offset, end).Call("arrayBuffer"))
		if !ok {
			return 0, view.ErrUploadCut
		}
		r.piece = make([]byte, end-r.offset)
		js.CopyBytesToGo(r.piece, js.Global().Get("Uint8Array").New(buffer))
		r.offset = end
	}
	n := copy(p, r.piece)
	r.piece = r.piece[n:]
	return n, nil
}

// promising makes an async function of one that may block, which a callback must not.
func promising(work func(argument js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		executor := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
			resolve := settlers[0]
			go func() { resolve.Invoke(work(arguments[0])) }()
			return nil
		})
		defer executor.Release()
		return js.Global().Get("Promise").New(executor)
	})
}

// await returns the value of a promise, and whether it was fulfilled.
func await(promise js.Value) (value js.Value, ok bool) {
	settled := make(chan bool, 1)
	handler := func(fulfilled bool) js.Func {
		return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			value = arguments[0]
			settled <- fulfilled
			return nil
		})
	}
	fulfil := handler(true)
	reject := handler(false)
	defer fulfil.Release()
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	ok = <-settled
	return value, ok
}
