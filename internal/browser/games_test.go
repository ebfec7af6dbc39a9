package browser

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	exportFixture = "../store/testdata/v1/export.jsonl"
	link          = `$(".share pre")?.textContent.split("\n").pop()`
	title         = `$("h1").textContent`
)

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "MenuShowsWhatPeopleComeForAtAGlance", run: menuShowsWhatPeopleComeForAtAGlance},
		{name: "ChallengeLinkReopensMyGame", run: challengeLinkReopensMyGame},
		{name: "MakesAChallengeLink", run: makesAChallengeLink},
		{name: "TakesSymbolsAsPeopleMeanThem", run: takesSymbolsAsPeopleMeanThem},
		{name: "DailyFollowsItsOwnDate", run: dailyFollowsItsOwnDate},
		{name: "DailyHasAStreakAndALinkToItself", run: dailyHasAStreakAndALinkToItself},
		{name: "FindsEveryGameInHistory", run: findsEveryGameInHistory},
		{name: "HistoryIsWhereItWasLeft", run: historyIsWhereItWasLeft},
		{name: "HistoryIsDeletedAfterAnOfferToExport", run: historyIsDeletedAfterAnOfferToExport},
		{name: "RefusedRuleIsNamedAsItWasTyped", run: refusedRuleIsNamedAsItWasTyped},
	}...)
}

func (b *tab) fragmentOfLink() string {
	b.Helper()
	address := b.await(link, "a link", func(text string) bool { return strings.HasPrefix(text, b.base+"#") })
	return strings.TrimPrefix(address, b.base)
}

func menuShowsWhatPeopleComeForAtAGlance(b *tab) {
	b.visit("#menu")
	const inSight = `$$("main a").filter(inView).map((a) => a.hash)`
	b.expect(inSight, "#play,#today,#games,#puzzles,#learn,#duel,#rooms,#friends,#assistant,#history,#stats")
	b.see("With a friend")
}

func challengeLinkReopensMyGame(b *tab) {
	id := idOf(b.T, "digits", "7408")
	b.visit("#id=" + id + "。")
	b.expect(title, "Digits · challenge")
	b.keys("1234\r")
	b.count(turns, 1)
	for _, junk := range []string{")", "&from=timeline", "?from=chat"} {
		b.follow("id=" + id + junk)
		b.count(turns, 1)
	}
	b.keys("7408\r")
	b.see("in 2 guesses")
	b.seeNo("replay")

	b.follow("friends")
	b.fill("Paste your friend's link or id", "Try this! "+b.base+"#id="+id+"。")
	b.keys("\r")
	b.see("in 2 guesses")
	b.tap("Replay")
	b.count(".entry", 1)
	b.keys("7408\r")
	b.expect(`$(".share pre")?.textContent.includes("replay")`, "true")
	b.expect(stored("games.length"), "2")
}

func makesAChallengeLink(b *tab) {
	const hard = "Hard: every guess must fit the clues"
	b.visit("#friends")
	b.tap("Make a link")
	b.expect(`document.activeElement === named("Your secret").control`, "true")
	b.count(".problem", 0)
	b.tap("Custom rules")
	b.fill("Symbols, such as 1-6 or A-F", "<b>①&")
	b.fill("Your secret", "<b①&")
	b.keys("\r")
	b.fragmentOfLink()
	b.fill("Your secret", "<b①>")
	b.count(".share", 0)
	b.tap("Make a link")
	b.fragmentOfLink()
	b.tap(hard)
	b.visit(b.fragmentOfLink())
	b.expect(title+`.includes("hard")`, "true")
	b.tap("<", "B", "①", ">", "Guess")
	b.see("You found <B①> in 1 guess.")
	b.expect(link+`.endsWith("&hard=1")`, "true")
	b.tap("New game")
	b.see("10 tries left")
	b.tap("①")
}

func takesSymbolsAsPeopleMeanThem(b *tab) {
	b.visit("#games")
	b.tap("Custom rules")
	b.fill("Symbols, such as 1-6 or A-F", "金 木 水")
	b.tap("Play")
	b.count(".problem", 1)
	b.tap("Secret may repeat")
	b.expect(valueOf("Guess may repeat"), "true")
	b.tap("Play")
	b.expect(keypad, "金木水Guess")
	b.follow("games")
	b.fill("Symbols, such as 1-6 or A-F", "A-F")
	b.keys("\r")
	b.expect(keypad, "ABCDEFGuess")
}

func dailyFollowsItsOwnDate(b *tab) {
	for _, zone := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		b.check(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
		b.visit("#today")
		b.tapOn(`$(".hero a")`)
		b.see("Digits · daily " + b.value(`new Date().toLocaleDateString("sv")`))
	}
}

func dailyHasAStreakAndALinkToItself(b *tab) {
	b.visit("#daily=digits")
	b.confirm("Give up")
	fragment := b.fragmentOfLink()
	b.seeNo("Review") // of no guesses
	today := b.value(`new Date().toLocaleDateString("sv")`)
	if want := "#daily=digits&date=" + today; fragment != want {
		b.Fatalf("the link is %s, want %s", fragment, want)
	}
	secret := b.value(stored("games[0].secret"))

	friend := b.stranger()
	friend.visit(fragment + "。")
	friend.expect(title, "Digits · daily "+today)
	friend.keys(secret + "\r")
	friend.see("Your daily streak is 1 day")
}

func findsEveryGameInHistory(b *tab) {
	b.visit("#puzzles")
	b.tapOn(`$(".offers button")`)
	b.count(".entry", 1)
	b.follow("history")
	b.tap("Remove")
	b.see("No game has been played")
	b.seeNo("Unfinished")

	b.follow("stats")
	b.see("No game has been counted")
	b.importFixture()
	b.see("Imported 9 games")
	b.see("Daily streak")

	b.value(`import("./core/api.js").then(async ({ post }) => {
		for (let i = 0; i < 45; i++) await post("games/" + (await post("games", {})).key + "/giveup", {});
		await post("games/" + (await post("games", { game: "letters" })).key + "/guesses", { guess: "ABCDE" });
		await post("games", { game: "bulls" });
	})`)
	b.follow("history")
	b.tap("Show older games")
	b.count(".history li", 9+45+2)
	b.tap("Remove")
	b.count(".history li", 9+45+1)
	b.tapOn(`$(".history a")`)
	b.see("Letters")
	b.count(turns, 1)

	b.follow("stats")
	b.catchExport()
	b.tap("Export")
	b.expect(`window.exported?.text().then((text) => text.match(/"secret"/g).length)`, fmt.Sprint(9+45))
}

// catchExport has the browser save no file, as some chat apps' do. The file is in window.exported.
func (b *tab) catchExport() {
	b.run(`URL.createObjectURL = (file) => {
			window.exported = file;
			return "#stats";
		};
		HTMLAnchorElement.prototype.click = () => {};`)
}

func (b *tab) importFixture() {
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{must(filepath.Abs(exportFixture))}))
}

func historyIsWhereItWasLeft(b *tab) {
	b.visit("#history")
	b.value(`import("./core/api.js").then(async ({ post }) => {
		await post("games/" + (await post("games", { game: "letters" })).key + "/giveup", {});
		for (let i = 0; i < 55; i++) await post("games/" + (await post("games", {})).key + "/notes", { symbol: "1", mark: "in" });
	})`)
	b.reload()
	b.count(".history .lost", 1)
	b.tap("Show older games")
	b.count(".history li", 56)
	b.tapOn(`$$(".history a")[53]`)
	b.count(".entry", 1)
	b.value("history.back()")
	b.expect(`inView($$(".history a")[53])`, "true")
}

func historyIsDeletedAfterAnOfferToExport(b *tab) {
	b.visit("#backup")
	b.tap("Export")
	b.see("no finished game to export")
	b.follow("digits")
	b.confirm("Give up")
	b.count(".ending", 1)

	b.follow("backup")
	b.catchExport()
	b.tap("Delete my history")
	b.tap("Export", "No file? Share or copy it")
	copied := b.await(`$("dialog pre")?.textContent`, "an export", func(text string) bool { return strings.Contains(text, "secret") })
	b.tap("Cancel")
	b.expect(stored("games.length"), "1")
	b.confirm("Delete my history")
	b.see("Deleted 1 game.")
	b.follow("play")
	b.see("10 tries left")

	b.follow("backup")
	b.tap("Paste a copied export")
	b.replaceText(`$("textarea")`, copied)
	b.tap("Import this text")
	b.see("Imported 1 game")
}

func refusedRuleIsNamedAsItWasTyped(b *tab) {
	b.visit("#games")
	b.tap("Custom rules")
	b.fill("Tries (0: no limit)", "-3")
	b.tap("Play")
	b.see("Tries can't be -3")
}
