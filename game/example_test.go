package game_test

import (
	"fmt"
	"log"

	"github.com/moo/moo/game"
)

func Example() {
	rules, _ := game.Named("digits")
	g, err := game.New(rules, "1234")
	if err != nil {
		log.Fatal(err)
	}
	for _, typed := range []string{"1 3 2 5", "1122", "１２３４"} {
		clue, err := g.Guess(rules.Clean(typed))
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(clue)
	}
	fmt.Println(g.Result(), g.Score())
	// Output:
	// 1A2B
	// '1' may not repeat
	// 4A0B
	// won 390
}

func ExampleCompare() {
	clue := game.Compare("ABCDE", "BBXYZ")
	fmt.Println(clue.Present, clue.Placed)
	// Output: 1 1
}

func ExampleRules_Secret() {
	rules, _ := game.Named("digits")
	fmt.Println(rules.Secrets(), rules.Secret(0), rules.Secret(rules.Secrets()-1))
	// Output: 4536 1023 9876
}

func ExampleRules_Clean() {
	digits, _ := game.Named("digits")
	fmt.Println(digits.Clean("١ ٢ ٣ ٤"))

	turkish := game.Rules{Alphabet: "IİKR", Length: 3}
	fmt.Println(turkish.Clean("kır"))
	fmt.Println(turkish.CheckGuess(turkish.Clean("kir")))
	// Output:
	// 1234
	// KIR
	// 'i' could be any of "Iİ"
}
