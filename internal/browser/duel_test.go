package browser

import (
	"fmt"

	"github.com/moo/moo/game"
)

const rounds = ".round"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "DuelWithMooHasARunningScore", run: duelWithMooHasARunningScore},
		{name: "FriendsPassOneDevice", run: friendsPassOneDevice},
		{name: "DuelTakesCluesFromTheHead", run: duelTakesCluesFromTheHead},
	}...)
}

func (b *tab) startFriendlyDuel(first, second string) {
	b.choose(`$("main select")`, "friend")
	for i, secret := range []string{first, second} {
		b.value(fmt.Sprintf(`$$(".masked")[%d].focus()`, i+1))
		b.keys(secret)
	}
	b.keys("\r")
	b.count(".duel", 1)
}

func duelWithMooHasARunningScore(b *tab) {
	b.visit("#duel")
	b.choose(`named("Your secret").control`, "typed")
	b.fill("Type your secret", "0123")
	b.tap("Play")
	b.count(".problem", 1)
	b.fill("Type your secret", "9876")
	b.tap("Play")
	b.see("Your secret is 9876.")
	b.keys("0123\r")
	b.count(".round .turn", 2)
	b.confirm("Give up")
	b.see("You: 0 · moo: 1")
	b.tap("Rematch")
	b.count(".entry", 1)
	b.see("You: 0 · moo: 1")
	b.count(rounds, 0)
}

func friendsPassOneDevice(b *tab) {
	b.visit("#duel")
	b.startFriendlyDuel("1357", "2468")
	b.see("Player 1 to guess")
	b.keys("1234\r")
	b.see("Player 2 to guess")
	b.keys("1234\r")
	b.see("Player 1 to guess")
	b.reload()
	b.seeNo("1357")
	b.seeNo("2468")
	b.keys("2468\r")
	b.see("Player 2 has one guess to draw")
	b.keys("1357\r")
	b.see("A draw")
	b.count(rounds, 2)
	b.tap("Review")
	b.expect(`$$(".sheet > h2").map((side) => side.textContent).join()`, "Player 1,Player 2")
	b.count(".verdict", 4)
	b.follow("duel")
	b.expect(`$$(".masked").map((box) => box.value).join("")`, "")
}

func duelTakesCluesFromTheHead(b *tab) {
	b.visit("#duel")
	b.choose(`named("Rival").control`, "expert")
	b.choose(`named("Your secret").control`, "head")
	b.tap("Play")
	b.count(".duel", 1)
	b.keys("0123\r")
	b.see("What is its clue?")
	b.pick("present", 4)
	b.pick("placed", 3)
	b.tap("Give the clue")
	b.see("That can't be true")

	guess := game.Code(b.value(`$(".round .sending .tiles").textContent`))
	clue := game.Compare("9876", guess)
	b.keys(fmt.Sprint(clue.Present, "", clue.Placed, "\r"))
	b.count(".entry", 1)
	const rivalClue = `$(".round .turn:last-child .clue").innerText.replace(/\s/g, "")`
	b.expect(rivalClue, fmt.Sprint(clue.Present, "", clue.Placed))

	b.tap("Correct the clue for turn 1")
	b.pick("present", 3)
	b.pick("placed", 2)
	b.tap("Give the clue")
	b.expect(rivalClue, "32")
	b.count(".entry", 1)
}
