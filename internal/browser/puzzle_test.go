package browser

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
		{name: "CitedClueStaysInViewThroughEveryHint", run: citedClueStaysInViewThroughEveryHint},
		{name: "WorksheetAndItsAnswersArePrintedApart", run: worksheetAndItsAnswersArePrintedApart},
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
	b.count(".worded .turn", len(p.Turns))
	b.expect(`$$(".goal, .turn, .entry").every(inView)`, "true")
	b.see("10 tries left")
	b.tap("How to play")
	b.expect(`/present|placed/.test($("dialog").textContent)`, "false")
	b.tap("Close")
	b.expect(`new Set($$(".table .tile").map((tile) => tile.offsetWidth)).size`, "1")
	b.expect(`$$(".tools button").map((tool) => tool.firstChild.textContent)`, "Notes,Hint,Give up")
	b.tap("Hint", "Show step")
	b.expect(`$$(".reasoned").length > 0`, "true")
	b.seeNo(p.Secret)
	b.tap("Copy to my notes")

	b.keys(p.Turns[0].Guess + "\r")
	b.see(p.Turns[0].Guess + " breaks clue 1")
	b.keys(p.Turns[0].Guess + "\r")
	b.see("You have tried that already.")
	b.keys(strings.Repeat(kb.Backspace, 3))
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
	b.tap("Other dailies", "Expert")
	b.confirm("Give up")
	secret := b.await(stored("games[0]?.secret"), "a secret", func(value string) bool { return value != "undefined" })
	friend := b.stranger()
	friend.visit(b.fragmentOfLink() + ")")
	friend.keys(secret + "\r")
	friend.see("streak is 1 day")
	friend.follow("stats")
	friend.see("solved 1 of 1")
}

func citedClueStaysInViewThroughEveryHint(b *tab) {
	b.visit("#id=" + b.printPuzzle("digits", "expert").ID)
	for hints := 1; hints <= 5; hints++ {
		b.tapOn(`$$(".tools button")[1]`)
		b.count(answers, hints)
		b.expect(`[$(".goal"), $(".reasoned") ?? $(".entry"), $(".entry")].every(inView)`, "true")
	}
}

func worksheetAndItsAnswersArePrintedApart(b *tab) {
	b.visit("#puzzles")
	b.tap("A worksheet to print")
	b.fill("Puzzles", "10")
	b.tap("Make a worksheet")
	b.count(".questions li", 10)
	b.count(".short-key li", 10)

	b.follow("worksheet=lock&level=easy&count=2&seed=12")
	key := b.value(`$(".short-key").textContent`)
	b.visit("#worksheet=lock&level=easy&count=2&seed=12。")
	b.expect(`$(".short-key").textContent`, key)
	b.value("window.print = () => window.printed = true")
	for _, part := range []struct{ button, shown string }{{"Print the puzzles", "questions"}, {"Print the answers", "answers"}} {
		b.prefer("light")
		b.tap(part.button)
		b.expect("window.printed && delete window.printed", "true")
		b.check(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
		b.expect(`$$(".questions, .answers").filter(visible).map((part) => part.classList[0])`, part.shown)
		b.see("Easy · sheet 12")
		pdf := must(chromedp.Run(b.ctx, chromedp.PrintToPDF()))
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 1 {
			b.Errorf("the %s of two puzzles take %d pages", part.shown, pages)
		}
	}
	b.expect(stored("games.length"), "0")
}
