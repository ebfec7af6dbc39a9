package browser

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	row     = `$(".entry input").value`
	keypad  = `$(".keypad")?.textContent`
	turns   = ".turns .turn"
	answers = ".answer:not(.thinking)"
)

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "PlaysDigitsByTouch", run: playsDigitsByTouch},
		{name: "PlaysLettersByKeyboardInChinese", run: playsLettersByKeyboardInChinese, language: "zh-CN"},
		{name: "FirstVisitIsDigitsAndStoresNothing", run: firstVisitIsDigitsAndStoresNothing},
		{name: "BackReturnsToTheGameBefore", run: backReturnsToTheGameBefore},
		{name: "ReadsWhatTheReleasedPageStored", run: readsWhatTheReleasedPageStored},
		{name: "PlaysWithoutStorage", run: playsWithoutStorage},
		{name: "KeepsWhatIsTypedAndTold", run: keepsWhatIsTypedAndTold},
		{name: "PegsHaveColoursAndDigits", run: pegsHaveColoursAndDigits},
		{name: "DoubleTapActsOnce", run: doubleTapActsOnce},
		{name: "TabThatIsBehindCatchesUp", run: tabThatIsBehindCatchesUp},
		{name: "FirstVisitTeachesByExampleUntilAGuess", run: firstVisitTeachesByExampleUntilAGuess},
		{name: "MovesOnlyForThoseWhoWantIt", run: movesOnlyForThoseWhoWantIt},
		{name: "FinishedGameIsOneStepBack", run: finishedGameIsOneStepBack},
		{name: "NewLanguageKeepsTheFocusAndWhatIsOpen", run: newLanguageKeepsTheFocusAndWhatIsOpen},
		{name: "OldBrowserGetsOneSentence", run: oldBrowserGetsOneSentence},
		{name: "LettersFitsAPhoneOnItsSide", run: lettersFitsAPhoneOnItsSide},
	}...)
}

func playsDigitsByTouch(b *tab) {
	b.play("digits", "7408")
	b.tap("1", "2", "3", "3")
	b.see("“3” may not repeat")
	b.tap("Erase", "4", "Guess", "Guess")
	b.expect("announcer.textContent", "Turn 1: 1 2 3 4, present 1, placed 0. 9 tries left")

	b.tap("Put this guess in the row")
	b.expect(row, "1234")
	b.tap("Guess")
	b.count(".turn.cited", 1)
	b.count(".problem", 1)
	b.see("9 tries left")

	b.tap("Hint", "Show step", "Show guess")
	b.tapOn(`$$(".answer button").find((use) => use.textContent.startsWith("Use"))`)
	b.tap("Guess")
	b.count(turns, 2)
	b.tap("7", "4", "0", "8", "Guess")
	b.see("You found 7408 in 3 guesses. Score: 380.")

	b.value(`Object.defineProperty(navigator, "clipboard", { value: undefined })`)
	b.tap("Share")
	b.expect("announcer.textContent", "Copied")
	b.tap("Review")
	b.count(".verdict", 3)
	b.see("Found in 3 guesses")
	b.tap("Details")
	b.count(".chart tr", 4)
}

func playsLettersByKeyboardInChinese(b *tab) {
	b.play("letters", "MOUSE")
	b.expect("document.documentElement.lang", "zh")
	composition := input.ImeSetCompositionParams{Text: "ａｂｃｄｅ", SelectionStart: 5, SelectionEnd: 5}
	b.check(chromedp.Call(b.ctx, input.ImeSetComposition, composition))
	b.keys("\r")
	b.insert("ａｂｃｄｅ")
	b.expect(row, "ABCDE")
	b.count(turns, 0)
	b.keys("\rfghij\rklmno\rpqrst\r")
	b.count(turns, 4)
	b.see("字母对")
	b.keys(kb.ArrowUp + kb.ArrowUp)
	b.expect(row, "KLMNO")
	b.keys(kb.ArrowDown + kb.ArrowDown)

	// After a click on the margin, typing still goes to the row.
	b.do(chromedp.MouseClickXY(2, 300))
	b.keys("monte")
	b.do(chromedp.MouseClickXY(2, 200))
	b.keys("\rmouse\r")
	b.see("答案是 MOUSE，共猜 6 次，得 450 分")

	b.switchTo("zh-Hant")
	b.see("猜對了")
	b.reload()
	b.see("猜對了")
}

func firstVisitIsDigitsAndStoresNothing(b *tab) {
	b.visit("")
	b.expect(`$$("nav a").map((a) => a.textContent + (a.ariaCurrent ? "*" : ""))`, "Digits*,Letters,More")
	b.keys("12x")
	b.see("“X” is not in this game")
	b.tap("Letters")
	b.see("5 different letters")
	b.reload()
	b.see("5 different letters")
	b.expect(stored("games.length"), "0")

	b.keys("abcde\r")
	b.count(turns, 1)
	b.tap("Digits")
	b.expect(row, "12")
	b.tap("Letters")
	b.count(turns, 1)
	b.expect(stored("games.length"), "1")
}

func backReturnsToTheGameBefore(b *tab) {
	b.visit("")
	b.keys("0123\r45")
	b.count(turns, 1)
	b.tap("Letters")
	b.see("5 different letters")
	b.keys("ab")
	b.tap("Digits")
	b.count(turns, 1)

	b.value("history.back()")
	b.expect(row, "AB")
	b.expect("document.title", "Letters · moo")
	b.value("history.back()")
	b.expect(row, "45")
	b.count(turns, 1)
	b.expect(stored("games.length"), "1")
}

func readsWhatTheReleasedPageStored(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	key := b.value(stored("games[0].key"))
	b.follow("letters")
	b.keys("abcde\r")
	b.count(turns, 1)
	b.run(`sessionStorage.clear();
		sessionStorage["moo.game"] = %q;
		localStorage["moo.lang"] = "zh";
		localStorage["moo.show"] = "ab";`, key)
	b.visit("#play")
	b.see("0A1B")
	b.see("还剩 9 次")
}

func playsWithoutStorage(b *tab) {
	b.beforeEachPage(`for (const name of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });
	}`)
	b.play("digits", "7408")
	b.keys("1234\r56")
	b.count(turns, 1)
	b.switchTo("zh")
	b.expect(row, "56")
}

func keepsWhatIsTypedAndTold(b *tab) {
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Hint")
	b.count(answers, 1)
	fact := b.value(`$(".answer p").textContent`)
	b.tap("Left")
	b.count(answers, 2)
	b.keys("3479\r80")
	b.count(turns, 2)
	b.reload()
	b.tap("Coach")
	b.see(fact)
	b.expect(row, "80")
	b.switchTo("zh")
	b.see("还剩 8 次")
	b.count(answers, 2)
	b.expect(row, "80")

	b.follow("friends")
	b.fill("你定的答案", "12")
	b.tap("自定义规则")
	b.fill("长度", "3")
	b.fill("粘贴朋友发来的链接或挑战码", "half an id")
	b.switchTo("en")
	b.expect(valueOf("Your secret"), "12")
	b.expect(valueOf("Length"), "3")
	b.expect(valueOf("Paste your friend's link or id"), "half an id")
}

func pegsHaveColoursAndDigits(b *tab) {
	const colours = `new Set($$(".key .face").map((face) => getComputedStyle(face).backgroundColor)).size`
	b.play("super", "11234")
	b.expect(keypad, "12345678Guess")
	b.expect(colours, "8")
	b.follow("digits")
	b.expect(keypad, "0123456789Guess")
	b.expect(colours, "1")
}

func doubleTapActsOnce(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r7408\r")
	// Wherever New game stands, the next board has a control under it.
	b.count(".ending", 1)
	b.follow("digits")
	b.run(`const { x, y, width } = named("Hint").getBoundingClientRect();
		window.overHint = { position: "fixed", left: x + "px", top: y + "px", width: width + "px" };`)
	b.value("history.back()")
	b.count(".ending", 1)
	b.run(`Object.assign(named("New game").style, overHint)`)
	b.doubleTap("New game", `!!$(".entry")`)
	b.keys("5678\r")
	b.count(turns, 1)
	b.count(".answer", 0)
	b.expect(stored("games.map((game) => game.assisted)"), "false,false")
}

func tabThatIsBehindCatchesUp(b *tab) {
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	other := b.another()
	other.visit("")
	other.keys("5678\r")
	other.count(turns, 2)

	b.tap("Left")
	b.count(answers, 1)
	b.count(turns, 2)

	other.keys("9012\r")
	other.count(turns, 3)
	b.keys("3456\r")
	b.see("another window")
	b.count(turns, 3)
	b.expect(row, "3456")
}

func firstVisitTeachesByExampleUntilAGuess(b *tab) {
	b.visit("")
	b.expect(`$$(".example, .entry, .key, .chip").every(inView)`, "true")
	b.expect(`$$(".example path").map((line) => line.className.baseVal)`, "placed,present,present")
	b.expect(`$$(".example .count").map((count) => count.textContent)`, "3,1")
	b.count(".entry, .to-fill", 10)
	b.keys("0123\r")
	b.count(".example", 0)
	b.count(".to-fill", 8)

	b.tap("Letters")
	b.see("5 different letters")
	b.count(".example", 0)
	b.expect(`$$(".keypad > *").map((line) => line.textContent)`, "QWERTYUIOP,ASDFGHJKL,ZXCVBNM")
	b.tap("How to play")
	b.count("dialog .example", 1)
	b.count("dialog li", 3)
	b.keys("a" + kb.Escape)
	b.count("dialog", 0)
	b.expect(row, "")
}

func movesOnlyForThoseWhoWantIt(b *tab) {
	const played = `[...new Set(window.played)].sort()`
	b.beforeEachPage(`addEventListener("animationstart", (e) => (window.played ??= []).push(e.animationName.replace(/-.$/, "")))`)
	b.play("digits", "7408")
	b.keys("12\r34\r")
	b.count(turns, 1)
	b.expect(played, "")

	b.check(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{}))
	b.keys("74\r")
	b.expect(played+`.filter((name) => name !== "reveal" && name !== "progress")`, "pop,shake")
	b.keys("08\r")
	b.expect(`["reveal", "jump", "burst"].every((name) => played.includes(name))`, "true")
	b.reload()
	b.count(".celebrating, .fresh", 0)
}

func finishedGameIsOneStepBack(b *tab) {
	b.visit("")
	b.confirm("Give up")
	b.tap("New game")
	b.count(".entry", 1)
	b.value("history.back()")
	b.see("You gave up")
	b.value("history.forward()")
	b.count(".entry", 1)
}

func newLanguageKeepsTheFocusAndWhatIsOpen(b *tab) {
	b.visit("")
	b.tap("Notes")
	b.value(`$("header select").focus()`)
	b.keys(kb.ArrowDown)
	b.see("猜数字")
	b.count(".notes", 1)
	b.keys(kb.ArrowDown)
	b.see("猜數字")
	b.expect("document.activeElement.tagName", "SELECT")
}

func oldBrowserGetsOneSentence(b *tab) {
	b.beforeEachPage("delete window.DecompressionStream")
	b.do(chromedp.Navigate(b.base))
	b.expect(`document.body.innerText.startsWith("This browser is too old for moo")`, "true")
	b.count("main > section", 0)
}

func lettersFitsAPhoneOnItsSide(b *tab) {
	b.play("letters", "MOUSE")
	b.keys("abcde\r")
	b.tap("Left")
	b.count(answers, 1)
	for _, size := range [][2]int64{{568, 320}, {640, 300}, {667, 290}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.expect(`$$(".controls button, .entry, .turn").filter((e) => !inView(e)).map((e) => e.textContent)`, "")
	}
}
