//go:build js

package worker

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/moo/moo/internal/fetched"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/indexeddb"
)

// RunGames gives the functions of a [Games] to the worker's script. internal/site/static/types.d.ts has both sides.
func RunGames(script js.Value) {
	games := NewGames(indexeddb.Open("moo"))
	script.Call("ready", map[string]any{
		"answer":  answering(games.Answer),
		"history": callingBack(func(question js.Value) []byte { return games.serve([]byte(question.String())) }),
	})
}

// RunCoach is [RunGames] for a [coach].
func RunCoach(script js.Value) {
	thinker := newCoach(func(question []byte) []byte { return []byte(fetched.Await(script.Call("history", string(question)))) })
	script.Call("ready", map[string]any{"answer": answering(thinker.answer)})
}

func answering(answer func(context.Context, Request) Response) js.Func {
	return callingBack(func(call js.Value) []byte {
		r := Request{
			Method:   call.Get("method").String(),
			Path:     call.Get("path").String(),
			Language: call.Get("language").String(),
			Fault:    play.Cause(call.Get("fault").String()),
			Body:     make([]byte, call.Get("body").Length()),
		}
		js.CopyBytesToGo(r.Body, call.Get("body"))
		text, _ := json.Marshal(answer(context.Background(), r)) // plain data, which can't fail
		return text
	})
}

// callingBack makes a function that gives its result to its second argument. So the work may block, which a callback must not.
func callingBack(work func(argument js.Value) []byte) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		go func() { arguments[1].Invoke(string(work(arguments[0]))) }()
		return nil
	})
}
