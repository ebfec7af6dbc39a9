//go:build js

// Wasm is the program in the workers of the static site. internal/site/static/worker.js runs it.
package main

import (
	"context"
	"encoding/json"
	"runtime"
	"syscall/js"

	"github.com/moo/moo/internal/fetched"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/indexeddb"
	"github.com/moo/moo/internal/worker"
)

func main() {
	functions := map[string]any{}
	if js.Global().Get("name").String() == "coach" {
		coach := worker.NewCoach(func(question string) string {
			return fetched.Ask("history", question)
		})
		functions["answer"] = answering(coach.Answer)
	} else {
		games := worker.NewGames(indexeddb.Open("moo"))
		functions["answer"] = answering(games.Answer)
		functions["history"] = callingBack(func(question js.Value) any {
			return games.Serve(question.String())
		})
	}
	js.Global().Get("moo").Call("ready", functions)
	runtime.GC() // the first one is slow, as the browser compiles it, and would hold up some move
	select {}
}

func answering(answer func(context.Context, worker.Request) worker.Response) js.Func {
	return callingBack(func(call js.Value) any {
		r := worker.Request{
			Method:   call.Get("method").String(),
			Path:     call.Get("path").String(),
			Language: call.Get("language").String(),
			Fault:    play.Cause(call.Get("fault").String()),
			Body:     make([]byte, call.Get("body").Length()),
		}
		js.CopyBytesToGo(r.Body, call.Get("body"))
		return answer(context.Background(), r)
	})
}

// callingBack makes a function that gives its result as JSON to its second argument.
// So the work may block, which a callback must not.
func callingBack(work func(argument js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		go func() {
			result, _ := json.Marshal(work(arguments[0])) // plain data, which can't fail
			arguments[1].Invoke(string(result))
		}()
		return nil
	})
}
