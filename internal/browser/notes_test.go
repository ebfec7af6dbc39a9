package browser

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "MarksSymbolsAndPositions", run: marksSymbolsAndPositions},
		{name: "EraseUndoesAMarkAndLeavesTheRow", run: eraseUndoesAMarkAndLeavesTheRow},
		{name: "WideScreenShowsNotesBoardAndCoachTogether", run: wideScreenShowsNotesBoardAndCoachTogether},
		{name: "DeductionCitesItsTurnsAndFillsTheNotes", run: deductionCitesItsTurnsAndFillsTheNotes},
		{name: "SumLightsTheGuessesThatItCounts", run: sumLightsTheGuessesThatItCounts},
	}...)
}

const (
	notesStored = "JSON.stringify([games[0].notes, ...games[0].position_notes])"
	spokenOf    = `$$(".reasoned .lit").map((tile) => tile.textContent).join("")`
)

func marksSymbolsAndPositions(b *tab) {
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Cross out 1256")
	b.count(`.key[data-mark="out"]`, 4)
	b.keys("3479\r80")
	b.count(turns, 2)
	b.tap("Notes", "7 in the secret", "7 in the secret, out", "0 at position 3", "0 at position 3, out")
	b.tapOn(`$$(".turn .tile")[6]`)
	b.keys(kb.ArrowLeft + "888" + kb.Escape)
	b.expect(row, "80")
	b.expect(stored("games[0].notes[7]"), "in")
	b.expect(stored("JSON.stringify(games[0].position_notes)"), `[{},{},{"0":"in","7":"out"},{"8":"unsure"}]`)
	b.reload()
	b.count(`.turn [data-mark="in"][data-here="out"]`, 1)
	b.expect(`$(".entry .empty").textContent`, "0")
}

func eraseUndoesAMarkAndLeavesTheRow(b *tab) {
	b.play("digits", "7408")
	b.keys("203")
	b.value(`named("Notes").focus()`)
	b.keys("\r" + kb.ArrowRight + "45" + kb.Backspace)
	b.expect(stored("games[0] && "+notesStored), `[{},{"4":"out"},{},{},{}]`)
	b.tap("Undo")
	b.count(".notes [data-mark]", 0)
	b.expect(row, "203")

	b.value(`named("Notes").focus()`)
	b.keys(kb.Escape)
	b.count(".notes", 0)
}

func wideScreenShowsNotesBoardAndCoachTogether(b *tab) {
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Left")
	b.count(answers, 1)
	for _, width := range []int64{768, 1440} {
		b.do(chromedp.EmulateViewport(width, 900))
		b.expect(`$$(".cell, .turn, .entry, .answer, .key").every(inView)`, "true")
	}
	b.tap("7 at position 1")
	b.keys("3")
	b.expect(row, "3")
	b.expect(stored(notesStored), `[{},{"7":"out"},{},{},{}]`)
}

func deductionCitesItsTurnsAndFillsTheNotes(b *tab) {
	b.play("digits", "7408")
	b.keys("3479\r1256\r")
	b.tap("Hint", "Show step")
	b.see("1256 rules out 1, 2, 5 and 6")
	b.expect(spokenOf, "1256")
	b.tap("Copy to my notes")
	b.expect(stored("JSON.stringify(games[0].notes)"), `{"1":"out","2":"out","5":"out","6":"out"}`)
	b.count(".answer .quiet", 0)
	b.keys("8047\r")
	b.count(".reasoned", 0)
}

func sumLightsTheGuessesThatItCounts(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r5678\r")
	b.tap("Hint", "Show step")
	b.see("hold three of the four")
	b.expect(spokenOf, "12345678")

	// After the next guess, the coach makes room for the turns until it is called back.
	b.keys("9012\r")
	b.count(answers, 0)
	b.value(`named("Coach").focus()`)
	b.keys("\r")
	b.count(answers, 2)
	b.expect("document.activeElement.ariaExpanded", "true")
}
