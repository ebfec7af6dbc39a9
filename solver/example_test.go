package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

// Play a whole game by following the suggestions.
func Example() {
	rules, _ := game.Named("digits")
	position, err := solver.New(rules)
	if err != nil {
		log.Fatal(err)
	}
	for position.Count() > 1 {
		next, err := position.Suggest(context.Background(), false)
		if err != nil {
			log.Fatal(err)
		}
		turn := game.Turn{Guess: next.Guess, Clue: game.Compare("7408", next.Guess)}
		fmt.Println(position.Count(), "candidates:", turn)
		position, err = position.After(turn)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(position.First(1))
	// Output:
	// 4536 candidates: 1234 0A1B
	// 1260 candidates: 5367 0A1B
	// 310 candidates: 8529 0A1B
	// 58 candidates: 6190 0A1B
	// 4 candidates: 4078 1A3B
	// [7408]
}

func ExamplePosition_Strategy() {
	rules, _ := game.Named("mastermind")
	start, err := solver.New(rules)
	if err != nil {
		log.Fatal(err)
	}
	best, err := start.Strategy(context.Background(), solver.Options{Method: solver.Optimal})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Tree.Guess, best.Total, best.Proved)
	// Output: 1123 5625 true
}
