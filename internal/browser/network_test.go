package browser

const guessesStored = "games.map((game) => game.turns.map((turn) => turn.guess).join(' '))"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "StalledGuessStaysInViewAndCostsOneTurn", run: stalledGuessStaysInViewAndCostsOneTurn, needsNetwork: true},
		{name: "StalledGuessOutlivesAReload", run: stalledGuessOutlivesAReload, needsNetwork: true},
		{name: "LostReplyIsAskedForAgain", run: lostReplyIsAskedForAgain, needsNetwork: true},
		{name: "ReplyTakesNoTileFromUnderAFinger", run: replyTakesNoTileFromUnderAFinger, needsNetwork: true},
		{name: "SlowCoachHoldsUpNoGuess", run: slowCoachHoldsUpNoGuess, needsNetwork: true},
	}...)
}

func stalledGuessStaysInViewAndCostsOneTurn(b *tab) {
	b.play("digits", "7408")
	b.network.fail("/guesses", replyStalled)
	b.keys("1234\r")
	b.expect(`$(".sending .row")?.textContent`, "1234sending…")
	b.keys("1234\r1234\r")
	b.see("The connection is slow")
	b.keys("1234\r5678\r90")
	b.count(".sending", 2)
	b.network.mend()
	b.see("8 tries left")
	b.count(".sending, .table > .notice", 0)
	b.expect(row, "90")
	b.expect(stored(guessesStored), "1234 5678")
}

func stalledGuessOutlivesAReload(b *tab) {
	b.visit("")
	b.network.fail("api/games", requestStalled)
	b.keys("0123\r")
	b.count(".sending", 1)
	b.reload()
	b.count(".sending", 1)
	b.network.mend()
	b.see("9 tries left")
	b.expect(stored(guessesStored), "0123")
}

func lostReplyIsAskedForAgain(b *tab) {
	b.play("digits", "7408")
	for i, route := range []string{"api/games", "/guesses"} {
		b.network.fail(route, replyLost)
		b.keys([]string{"1234\r", "5678\r9012\r"}[i])
		b.see("No connection")
		b.count(".sending", i+1)
		b.network.mend()
		b.tap("Try again")
		b.count(".sending", 0)
		b.count(".problem", 0)
	}
	b.expect(stored(guessesStored), "1234 5678 9012")

	b.network.fail("/coach", replyLost)
	b.tap("Left")
	b.see("Still possible")
	b.count(".problem", 0)
	b.network.fail("/coach", requestLost)
	b.tap("Hint")
	b.see("No connection")

	// With no tap at all, the page tries again by itself.
	b.network.fail("/giveup", replyLost)
	b.confirm("Give up")
	b.see("keeps trying")
	b.network.mend()
	b.see("You gave up. The secret was 7408.")
}

func replyTakesNoTileFromUnderAFinger(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	b.network.fail("/notes", replyStalled)
	b.tap("Notes", "1")
	b.value(`window.pressed = $(".turn .tile")`)
	b.network.mend()
	b.expect(`Object.keys(sessionStorage).some((name) => name.startsWith("moo.moves."))`, "false")
	b.expect("pressed.isConnected", "true")
}

func slowCoachHoldsUpNoGuess(b *tab) {
	b.play("digits", "7408")
	b.network.fail("/coach", replyStalled)
	b.tap("Left")
	b.expect(stored("games[0]?.assisted"), "true")
	b.keys("1234\r")
	b.count(turns, 1)
	b.network.mend()
	b.expect(logged, "answer,turn")
}
