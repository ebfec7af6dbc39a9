package browser

import (
	"bytes"
	"encoding/json"

	"github.com/chromedp/chromedp"
)

// A puzzle is one that the terminal has printed.
type puzzle struct {
	ID, Secret string
	Turns      []struct{ Guess string }
}

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "SolvesAPuzzleStepByStep", run: solvesAPuzzleStepByStep},
		{name: "DailyPuzzleIsTheSameForAFriend", run: dailyPuzzleIsTheSameForAFriend},
		{name: "WorksheetHasItsAnswersOnASheetOfTheirOwn", run: worksheetHasItsAnswersOnASheetOfTheirOwn},
	}...)
}

func (b *tab) printPuzzle(game, level string) (p puzzle) {
	printing := moo(b.T, "puzzle", game, "--level", level, "--seed", "1", "--print", "1", "--json")
	b.check(nil, json.Unmarshal(must(printing.Output()), &p))
	return p
}

func solvesAPuzzleStepByStep(b *tab) {
	p := b.printPuzzle("lock", "medium")
	b.visit("#id=" + p.ID)
	b.count(".row.worded", len(p.Turns))
	b.expect(`$$(".turn, .entry").every(inView)`, "true")
	b.expect(`new Set($$(".tile").map((tile) => tile.offsetWidth)).size`, "1")
	b.expect(`$$(".tools button").map((tool) => tool.textContent)`, "Notes,Hint,Give up")
	b.tap("Hint")
	b.expect(`$$(".reasoned").length > 0`, "true")
	b.seeNo(p.Secret)
	b.tap("Copy to my notes")

	b.keys(p.Turns[0].Guess + "\r")
	b.see(p.Turns[0].Guess + " breaks clue 1")
	b.reload()
	b.expect(`$$(".cited .number").map((number) => number.textContent)`, "1")
	b.expect(`$$(".tile[data-mark], .tile[data-here]").length > 0`, "true")
	b.keys(p.Secret + "\r")
	b.see("That took 2 answers")
	b.count(".ending .steps", 1)

	b.tap("Next puzzle")
	b.count(".entry", 1)
	const given = `$$(".turn .tiles").map((code) => code.textContent)`
	first := b.value(given)
	b.reload()
	b.expect(given, first)
	b.expect(title+`.includes("medium puzzle")`, "true")
}

func dailyPuzzleIsTheSameForAFriend(b *tab) {
	b.visit("#today")
	b.tap("Expert")
	b.confirm("Give up")
	secret := b.await(stored("games[0]?.secret"), "a secret", func(value string) bool { return value != "undefined" })
	friend := b.stranger()
	friend.visit(b.fragmentOfLink() + ")")
	friend.keys(secret + "\r")
	friend.see("streak is 1 day")
	friend.follow("stats")
	friend.see("solved 1 of 1")
}

func worksheetHasItsAnswersOnASheetOfTheirOwn(b *tab) {
	b.visit("#puzzles")
	b.tap("A worksheet to print")
	b.choose(`named("Puzzles").control`, "2")
	b.tap("Make a worksheet")
	b.count(".printed > li", 4)
	answers := b.value(`$(".answers").textContent`)
	b.reload()
	b.expect(`$(".answers").textContent`, answers)
	pdf := must(chromedp.Run(b.ctx, chromedp.PrintToPDF()))
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 2 {
		b.Errorf("two puzzles and their answers take %d pages", pages)
	}
	b.expect(stored("games.length"), "0")
}
