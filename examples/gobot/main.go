// Gobot plays the solver's suggestion at every turn, which is par in digits.
//
//	go build ./examples/gobot
//	moo judge -- ./gobot
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

func main() {
	var rules game.Rules
	check(json.Unmarshal([]byte(os.Getenv("MOO_RULES")), &rules))
	position, err := solver.New(rules)
	check(err)
	for {
		next, err := position.Suggest(context.Background(), false)
		check(err)
		fmt.Println(next.Guess)

		var placed, misplaced int
		_, err = fmt.Scanln(&placed, &misplaced)
		check(err)
		if placed == rules.Length {
			return
		}
		clue := game.Clue{Present: placed + misplaced, Placed: placed}
		position, err = position.After(game.Turn{Guess: next.Guess, Clue: clue})
		check(err)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
