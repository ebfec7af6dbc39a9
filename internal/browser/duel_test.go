package browser

import (
	"fmt"

	"github.com/chromedp/chromedp"

	"github.com/moo/moo/game"
)

const rounds = ".turns .round"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "DuelWithMooHasARunningScore", run: duelWithMooHasARunningScore},
		{name: "FriendsPassOneDevice", run: friendsPassOneDevice},
		{name: "DuelTakesCluesFromTheHead", run: duelTakesCluesFromTheHead},
		{name: "RematchTakesTypedSecrets", run: rematchTakesTypedSecrets},
	}...)
}

func (b *tab) startFriendlyDuel(first, second string) {
	b.choose(`$("main select")`, "friend")
	b.count(".masked", 2)
	for i, secret := range []string{first, second} {
		b.value(fmt.Sprintf(`$$(".masked")[%d].focus()`, i))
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
	b.keys("1\r")
	b.see("Player 2: A guess is 4 long")
	b.tap("Give up")
	b.see("Player 2 gives up")
	b.tap("Keep playing", "Erase")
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
	b.do(chromedp.EmulateViewport(667, 320))
	b.expect(`$$(".replying, .replying .number, .reply .choice, .reply button").every(inView)`, "true")
	b.do(chromedp.EmulateViewport(360, 640))
	b.pick("present", 4)
	b.pick("placed", 3)
	b.tap("Give the clue")
	b.see("That can't be true")

	guess := game.Code(b.value(`$(".replying .tiles").textContent`))
	clue := game.Compare("9876", guess)
	b.keys(fmt.Sprint(clue.Present, "", clue.Placed, "\r"))
	b.count(".entry", 1)
	const rivalClue = `$(".round .turn:last-child .clue").innerText.replace(/\s/g, "")`
	b.expect(rivalClue, fmt.Sprint(clue.Present, "", clue.Placed))

	b.tap("Correct the clue for turn 1")
	b.see(fmt.Sprintf("Turn 1 was %s", guess))
	b.pick("present", 3)
	b.pick("placed", 2)
	b.tap("Give the clue")
	b.expect(rivalClue, "32")
	b.count(".entry", 1)
}

func rematchTakesTypedSecrets(b *tab) {
	b.visit("#duel")
	b.startFriendlyDuel("1357", "2468")
	b.confirm("Give up")
	b.tapOn(`$$(".ending > button")[1]`)
	b.count(".masked", 2)
	b.replaceText(`$$(".masked")[0]`, "9876")
	b.replaceText(`$$(".masked")[1]`, "5432")
	b.keys("\r")
	b.count(".entry", 1)
	b.confirm("Give up")
	b.see("9876")
	b.see("5432")
}
