package browser

import "github.com/chromedp/chromedp/kb"

const guessesStored = "games.map((game) => game.turns.map((turn) => turn.guess).join(' '))"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "StalledGuessStaysInViewAndCostsOneTurn", run: stalledGuessStaysInViewAndCostsOneTurn, needsNetwork: true},
		{name: "StalledGuessOutlivesAReload", run: stalledGuessOutlivesAReload, needsNetwork: true},
		{name: "LostReplyIsAskedForAgain", run: lostReplyIsAskedForAgain, needsNetwork: true},
		{name: "ReplyTakesNoTileFromUnderAFinger", run: replyTakesNoTileFromUnderAFinger, needsNetwork: true},
		{name: "SlowCoachHoldsUpNoGuess", run: slowCoachHoldsUpNoGuess, needsNetwork: true},
		{name: "OfflineRefusesWhatIsPlainlyWrong", run: offlineRefusesWhatIsPlainlyWrong, needsNetwork: true},
		{name: "OfflineGiveUpTakesNoMoreGuesses", run: offlineGiveUpTakesNoMoreGuesses, needsNetwork: true},
		{name: "OfflineQuestionIsAnsweredLater", run: offlineQuestionIsAnsweredLater, needsNetwork: true},
		{name: "OfflineChangeOfLanguageKeepsTheBoard", run: offlineChangeOfLanguageKeepsTheBoard, needsNetwork: true},
		{name: "ViewThatFailedOpensOnceBackOnline", run: viewThatFailedOpensOnceBackOnline, needsNetwork: true},
	}...)
}

func stalledGuessStaysInViewAndCostsOneTurn(b *tab) {
	b.play("digits", "7408")
	b.network.fail("/guesses", replyStalled)
	b.keys("1234\r")
	b.expect(`$(".sending .row")?.textContent`, "11234sending…")
	b.keys("1234\r1234\r")
	b.see("The connection is slow")
	b.keys("1234\r5678\r90")
	b.count(".sending", 2)
	b.network.mend()
	b.see("8 tries left")
	b.count(".sending, .remark .notice", 0)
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
	b.tap("Notes", "1 in the secret")
	b.value(`window.pressed = $(".turn .tile")`)
	b.network.mend()
	b.expect(`Object.keys(sessionStorage).some((name) => name.startsWith("moo.moves."))`, "false")
	b.expect("pressed.isConnected", "true")
}

func slowCoachHoldsUpNoGuess(b *tab) {
	b.play("digits", "7408")
	b.keys("5678\r")
	b.network.fail("/coach", replyStalled)
	b.tap("Left")
	b.expect(stored("games[0]?.assisted"), "true")
	b.keys("1234\r")
	b.count(turns, 2)
	b.network.mend()
	b.see("Still possible")
}

func offlineRefusesWhatIsPlainlyWrong(b *tab) {
	b.play("digits", "7408")
	b.network.fail("api/", requestLost)
	b.keys("12\r")
	b.see("A guess is 4 long")
	b.keys(kb.Backspace + kb.Backspace + "9901\r")
	b.see("“9” may not repeat")
	b.count(".sending", 0)
}

func offlineGiveUpTakesNoMoreGuesses(b *tab) {
	b.play("digits", "7408")
	b.network.fail("api/", requestLost)
	b.confirm("Give up")
	b.see("Giving up…")
	b.keys("7408\r")
	b.count(".sending, .entry, .key", 0)
	b.network.mend()
	b.see("You gave up")
}

func offlineQuestionIsAnsweredLater(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	b.network.fail("api/", requestLost)
	b.tap("Left")
	b.see("keeps trying")
	b.network.mend()
	b.see("Still possible")
	b.count(".remark .notice", 0)
}

func offlineChangeOfLanguageKeepsTheBoard(b *tab) {
	b.visit("")
	b.keys("12")
	b.network.fail("api/", requestLost)
	b.choose(`$("header select")`, "zh")
	b.keys("3")
	b.expect(row, "123")
	b.network.mend()
	b.see("还剩 10 次")
	b.see("笔记")
	b.expect(row, "123")
}

func viewThatFailedOpensOnceBackOnline(b *tab) {
	b.visit("")
	b.network.fail("api/stats", requestLost)
	b.follow("stats")
	b.see("No connection")
	b.network.mend()
	b.expect(`(dispatchEvent(new Event("online")), $("h1").textContent)`, "Statistics")
}
