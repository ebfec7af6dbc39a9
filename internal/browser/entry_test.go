package browser

import "github.com/chromedp/chromedp/kb"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "ChangesOneSymbolInPlace", run: changesOneSymbolInPlace},
		{name: "TypedRowComesBackAfterARecall", run: typedRowComesBackAfterARecall},
		{name: "PasteIsReadWholeOrRefused", run: pasteIsReadWholeOrRefused},
		{name: "HardModeObjectsBeforeTheGuessIsSent", run: hardModeObjectsBeforeTheGuessIsSent},
	}...)
}

const cursor = `$$(".entry .tile").findIndex((tile) => tile.matches(".lit"))`

func changesOneSymbolInPlace(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.tap("Put this guess in the row")
	b.tapOn(`$(".entry .tile")`)
	b.tap("9")
	b.expect(row, "9234")
	b.keys(kb.ArrowRight)
	b.expect(cursor, "2")
	b.keys(kb.Backspace)
	b.reload()
	b.expect(row, "92 4")
	b.expect(cursor, "2")
	b.keys("\r")
	b.see("A guess is 4 long")
	b.keys("0\r")
	b.count(turns, 2)
	b.expect(stored(guessesStored), "1234 9204")
}

func typedRowComesBackAfterARecall(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	b.keys("56" + kb.ArrowUp + kb.ArrowUp)
	b.expect(row, "1234")
	b.keys(kb.ArrowDown)
	b.expect(row, "56")
}

func pasteIsReadWholeOrRefused(b *tab) {
	b.play("digits", "7408")
	b.insert("12345")
	b.see("A guess is 4 long")
	b.expect(row, "")
	b.insert("１ ２，３ ４")
	b.keys("\r")
	b.count(turns, 1)
	b.insert("٥٦٧٨")
	b.keys("\r")
	b.expect(stored(guessesStored), "1234 5678")
	b.insert("9\t0\t1\t2") // cells of a spreadsheet
	b.expect(row, "9012")
}

func hardModeObjectsBeforeTheGuessIsSent(b *tab) {
	b.visit("#id=" + idOf(b.T, "digits", "7408") + "&hard=1")
	b.keys("1256\r")
	b.count(turns, 1)
	b.keys("1789")
	b.see("That breaks turn 1")
}
