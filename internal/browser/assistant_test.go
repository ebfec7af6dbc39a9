package browser

const (
	oneTypo   = "1234 1A1B\n5678 1A1B\n2571 0A1B\n9021 1A1B\n8217 2A2B\n3871 2A1B"
	clues     = `$$(".turn .clue").map((clue) => clue.textContent)`
	nextGuess = "Next guess (or type your own)"
	notation  = `named("How your game writes its clues").control`
)

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "AssistantKeepsQuickEditsOnAStalledLine", run: assistantKeepsQuickEditsOnAStalledLine, needsNetwork: true},
		{name: "AssistantTakesCluesInThePlayersNotation", run: assistantTakesCluesInThePlayersNotation},
		{name: "AssistantFindsAndMendsTheWrongClue", run: assistantFindsAndMendsTheWrongClue},
		{name: "AssistantReadsColoursByName", run: assistantReadsColoursByName},
		{name: "AssistantAsksAndKeepsTheOtherTurns", run: assistantAsksAndKeepsTheOtherTurns},
		{name: "AssistantNeverRewritesACount", run: assistantNeverRewritesACount},
		{name: "AssistantReadsAGuessAsTyped", run: assistantReadsAGuessAsTyped},
		{name: "AssistantSharesItsRecord", run: assistantSharesItsRecord},
		{name: "AssistantReadsEachRecordAfresh", run: assistantReadsEachRecordAfresh},
	}...)
}

func (b *tab) paste(record string) {
	b.Helper()
	b.replaceText(`$("textarea")`, record)
	b.tapOn(`$(".paste button")`)
}

func assistantTakesCluesInThePlayersNotation(b *tab) {
	b.visit("#assistant")
	b.expect(`inView(named("Add"))`, "true")
	b.fill(nextGuess, "1234")
	b.pick("A", 1)
	b.pick("B", 2)
	b.doubleTap("Add", `!!$(".turn")`)
	b.see("Still possible: 216")
	b.expect(clues, "1A2B")
	b.count(".problem", 0)

	// A refused turn comes back to be mended.
	b.fill(nextGuess, "12")
	b.pick("A", 0)
	b.pick("B", 3)
	b.tap("Add")
	b.count(".turnform .problem", 1)
	b.expect(clues, "1A2B")
	b.fill(nextGuess, "5123")
	b.keys("\r")
	b.expect(clues, "1A2B,0A3B")
	b.expect(`!!document.activeElement.closest(".turnform")`, "true")

	b.choose(notation, "counts")
	b.fill(nextGuess, "1352")
	b.tapOn(`$(".turnform .actions input")`)
	b.keys("present 3, placed 3\r")
	b.count(turns, 3)
	b.reload()
	b.expect(clues, "31,30,33")
	b.expect(`inView(named("Add"))`, "true")

	b.fill(nextGuess, "1342")
	b.tap("Change or remove turn 3")
	b.doubleTap("Remove", `$$(".turn").length === 2`)
	b.count(turns, 2)
	b.count(".turn .turnform", 0)
	b.fill(nextGuess, "1362")
	b.pick("present", 4)
	b.pick("placed", 4)
	b.tap("Add")
	b.see("Solved: 1362, in 3 guesses.")
	b.tap("Review")
	b.count(".verdict", 3)
	b.tap("Clear")
	b.count(turns, 0)
	b.tap("Undo")
	b.see("Solved: 1362")
}

func assistantFindsAndMendsTheWrongClue(b *tab) {
	b.visit("#assistant")
	b.paste(oneTypo)
	b.expect(`$$(".cited .number").map((number) => number.textContent)`, "3")
	b.expect(`[$(".cited"), named("Explain")].every(inView)`, "true")
	b.tap("Explain")
	b.see("So these clues can't all be right.")
	b.tap("Change or remove turn 3")
	b.pick("A", 2)
	b.tap("Save")
	b.see("Only one secret fits")
	b.count(".cited, .steps", 0)
	b.tap("Explain")
	b.see("So the secret is 8271.")
	b.expect(`$$(".steps .lit").length > 0`, "true")
	b.expect(`$("textarea").value`, oneTypo)
}

func assistantReadsColoursByName(b *tab) {
	b.visit("#assistant")
	b.paste("red blue green yellow 1A1B\nred blue orange purple 0A1B")
	b.expect(`$(".turn .tiles")?.textContent`, "🔴🔵🟢🟡")
	b.tap("Change or remove turn 2")
	b.pick("●", 1)
	b.tap("Save")
	b.count(".turn .peg.placed", 2)
	b.see("Still possible")
	b.see("red")
	b.tapOn(`$(".turnform .actions input")`)
	b.keys("blue orange green red 0A2B\r")
	b.count(turns, 3)
}

func assistantReadsEachRecordAfresh(b *tab) {
	const flagOrJSON = `/--[a-z]|JSON/.test($("main").innerText)`
	b.visit("#assistant")
	b.paste("1234 1\n5678 1")
	b.tap("How many are placed")
	b.expect(clues, "1,1")
	b.paste("123 1A1B\n456 0A1B")
	b.expect(clues, "1A1B,0A1B")

	b.tapOn(`$("summary")`)
	b.expect(`named("Length").control.placeholder`, "3")
	b.expect(valueOf("May start with 0"), "true")
	b.tap("May start with 0")
	b.see("not starting with 0")

	b.paste("Dear diary")
	b.count(".paste .problem", 1)
	b.count(turns, 2)
	b.paste("1234 1 1\n5678 1 1")
	b.count(".question button", 2)
	b.expect(flagOrJSON, "false")
	b.tap("Placed, then misplaced")
	b.expect(clues, "1A1B,1A1B")
	b.paste("1234 1A0B\n5678 1A0B\n9012 0A0B\n3456 2A0B\n3478 0A1B")
	b.see("No secret fits")
	b.expect(flagOrJSON, "false")

	b.tap("Clear")
	b.fill("Length", "5")
	b.keys("\t")
	b.expect(valueOf(nextGuess)+".length", "5")
	b.count(".choice label", 12)
}

func assistantKeepsQuickEditsOnAStalledLine(b *tab) {
	b.visit("#assistant")
	b.paste("1234 0A1B\n5678 1A1B\n9012 0A1B")
	b.count(turns, 3)
	b.network.fail("/solve", replyStalled)
	b.tap("Change or remove turn 1")
	b.pick("B", 2)
	b.tap("Save", "Change or remove turn 3", "Remove")
	b.expect(clues, "0A2B,1A1B")
	b.seeNo("Still possible")
	b.network.mend()
	b.see("Still possible")
	b.expect(clues, "0A2B,1A1B")
}

func assistantAsksAndKeepsTheOtherTurns(b *tab) {
	b.visit("#assistant")
	b.paste("Friday\n1234 1A1B\n5678 1 bull 2 cwos\n9012 1A0B")
	b.see("Line 3, “5678 1 bull 2 cwos”")
	b.expect(clues, "1A1B,1A0B")
	b.expect(`inView(named("Leave it out"))`, "true")
	b.switchTo("zh")
	b.tap("不算这一条")
	b.count(".question", 0)
	b.expect(clues, "1A1B,1A0B")
	b.switchTo("en")
	b.see("Skipped line 1: “Friday”")
	b.tap("Allow repeats")
	b.see("may repeat")

	// One clue that can't be is the suspect, and no reason to read the others anew.
	b.paste("1234 1A1B\n5678 3A2B\n9012 1A0B")
	b.expect(`$$(".cited .number").map((number) => number.textContent)`, "2")
	b.expect(clues, "1A1B,3A2B,1A0B")
	b.tap("Change or remove turn 2")
	b.keys("\x1b")
	b.expect("document.activeElement.title", "Change or remove turn 2")
	b.tap("Explain")
	b.switchTo("zh")
	b.count(".steps", 1)
}

func assistantNeverRewritesACount(b *tab) {
	b.visit("#assistant")
	b.choose(notation, "placed")
	b.pick("placed", 0)
	b.tap("Add")
	b.expect(clues, "0")
	b.see("Still possible")
	b.choose(notation, "ab")
	b.tap("Keep them as they are")
	b.count("dialog", 0)
	b.expect(notation+".value", "placed")
	b.expect(clues, "0")
	b.tap("Clear")
	b.expect(notation+".value", "placed")
	b.choose(notation, "present")
	b.fill(nextGuess, "crisp")
	b.pick("present", 2)
	b.tap("Add")
	b.see("Still possible: 1,596,000")
	b.choose(notation, "ab")
	b.tap("Clear them and switch")
	b.count(turns, 0)
	b.count(".choice", 2)
}

func assistantReadsAGuessAsTyped(b *tab) {
	b.visit("#assistant")
	for typed, want := range map[string]string{"crane": "CRANE", "1 2 3 4": "1234", "１２３４": "1234", "red blue green yellow": "🔴🔵🟢🟡"} {
		b.fill(nextGuess, typed)
		b.tapOn(`$(".turnform .actions input")`)
		b.keys("1A1B\r")
		b.expect(`$(".turn .tiles")?.textContent`, want)
		b.tap("Clear")
		b.fill(nextGuess, typed)
		b.pick("A", 1)
		b.pick("B", 1)
		b.tap("Add")
		b.expect(`$(".turn .tiles")?.textContent`, want)
		b.tap("Clear")
	}
}

func assistantSharesItsRecord(b *tab) {
	b.visit("#assistant")
	// As the first release stored them.
	b.run(`localStorage.setItem("moo.assistant", %q); localStorage.setItem("moo.assistant.paste", '"1234 2"')`,
		`{"turns":[{"guess":"1234","present":2,"placed":2}],"rules":{"game":"digits","hard":true},"placed_only":true,"show":"ab"}`)
	b.reload()
	b.expect(`$("textarea").value`, "1234 2")
	other := b.another()
	other.visit("#assistant")
	for _, each := range []*tab{other, b} {
		each.run(`$(".choice label").click()`)
		each.see("Still possible")
		each.run(`named("Add").click()`)
		each.expect(`$(".choice :checked")`, "null")
		b.expect(`$$(".turn").length === JSON.parse(localStorage["moo.assistant"]).turns.length`, "true")
	}
	b.expect(clues, "2,0,0")
	other.expect(clues, "2,0,0")
}
