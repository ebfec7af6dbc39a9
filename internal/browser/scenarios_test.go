package browser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/moo/moo/internal/locale"
)

var pictures = flag.String("pictures", "", "a folder for screenshots of every view")

const exportFixture = "../store/testdata/v1/export.jsonl"

const row = `document.querySelector(".entry input").value`

func playsDigitsByTouch(b *tab) {
	b.visit("", "Find the secret")
	b.play("digits", "7408")
	b.tap("1", "2", "3", "3")
	b.see("“3” may not repeat")
	b.tap("Erase", "4", "Guess", "Guess")
	b.expect("announcer.textContent", "Turn 1: 1 2 3 4, present 1, placed 0. 9 tries left")
	b.count(".turns li", 1)

	b.tap("Notes", "1", "4", "4", "Notes")
	b.count(`.turns [data-mark="out"], .turns [data-mark="in"]`, 2)
	b.do(chromedp.Reload())
	b.count(`.turns [data-mark="out"], .turns [data-mark="in"]`, 2)

	b.tap("Hint")
	b.see("proved best")
	b.do(chromedp.Click(".notice button"))
	b.tap("Guess")
	b.count(".turns li", 2)
	b.tap("7", "4", "0", "8", "Guess")
	b.see("You found 7408 in 3 guesses. Score: 380.")

	b.value(`Object.defineProperty(navigator, "clipboard", { value: undefined })`)
	b.tap("Copy: Your result, without spoilers")
	b.see("Copied.")
	b.tap("Review")
	b.see("Against best play")
	b.count(".chart li", 4)
}

func playsLettersByKeyboardInChinese(b *tab) {
	b.play("letters", "MOUSE")
	b.expect("document.documentElement.lang", "zh")
	b.check(chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ａｂｃｄｅ", SelectionStart: 5, SelectionEnd: 5}))
	b.keys("\r")
	b.check(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: "ａｂｃｄｅ"}))
	b.expect(row, "ａｂｃｄｅ")
	b.count(".turns li", 0)
	b.keys("\rfghij\rklmno\rpqrst\rmonte\rmouse\r")
	b.see("答案是 MOUSE，共猜 6 次，得 450 分")

	b.value(`(s => { s.value = "zh-Hant"; s.dispatchEvent(new Event("change")) })(document.querySelector("header select"))`)
	b.see("猜對了")
	b.do(chromedp.Reload())
	b.see("猜對了")
}

func keepsTheRowWhenAnAnswerIsLost(b *tab) {
	b.play("digits", "7408")
	b.network.fail("api/", replyLost)
	b.keys("1234\r")
	b.see("No connection")
	b.expect(row, "1234")
	b.network.mend()
	b.keys("\r")
	b.see("9 tries left")
	b.count(".turns li", 1)
}

func makesAChallengeLink(b *tab) {
	b.visit("#games", "Choose a game")
	b.tap("Custom rules, or a challenge of your own")
	b.value(`document.querySelector("details[open] input").value = "<b>①&"`)
	b.do(chromedp.SendKeys(`//form[button="Make a link"]//input`, "<b①>\r"))
	b.see("The link is ready.")
	link := b.value(`document.querySelector(".copyable textarea").value`)
	b.visit(strings.TrimPrefix(link, b.base), "changed rules")
	b.tap("<", "B", "①", ">", "Guess")
	b.see("You found <B①> in 1 guess.")
	b.tap("New game")
	b.see("10 tries left")
	b.tap("①")
}

func dailyFollowsItsOwnDate(b *tab) {
	for _, zone := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		b.check(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
		b.visit("#games", "Choose a game")
		b.tap("Today's puzzle: Digits")
		b.see("Digits · daily " + b.value(`new Date().toLocaleDateString("sv")`))
	}
}

const oneTypo = "1234 1A1B\n5678 1A1B\n2571 0A1B\n9021 1A1B\n8217 2A2B\n3871 2A1B"

func (b *tab) solve(record string) {
	b.do(chromedp.Focus("//textarea"))
	b.check(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: record}))
	b.do(chromedp.Click(chromedp.CSS("form > button.primary")))
}

func assistantFindsAndMendsTheWrongClue(b *tab) {
	b.visit("#assistant", "Still possible: 5040")
	b.solve(oneTypo)
	b.see("Turn 3: suspect")
	b.count(".suspect", 1)
	b.do(chromedp.SendKeys(chromedp.ID("turn-2-1"), "3"))
	b.expect(`document.querySelector("textarea").value.includes("2571 present 3")`, "true")
	b.see("Turn 3: suspect")
	b.do(chromedp.SendKeys(chromedp.ID("turn-2-2"), "2"))
	b.see("Only one secret fits")
	b.count(".suspect", 0)
}

func importsAndCounts(b *tab) {
	b.visit("#stats", "No game has been counted")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{must(filepath.Abs(exportFixture))}))
	b.see("Imported 9 games")
	b.see("Daily streak")
}

// Every view is audited, fits a phone, and has its picture taken if that is asked for.
func viewsAreAccessible(b *tab) {
	t := b.T
	b.visit("#games", "")
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core is not installed: run npm ci in .ci")
	}
	for language, scheme := range map[string]string{"en": "light", "zh": "dark"} {
		t.Run(language, func(t *testing.T) {
			b, views := openTab(t, b.base, language), 0
			b.beforeEachPage(string(axe))
			b.check(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
				{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
			}}))
			say := locale.Load(locale.Language(language)).T
			audit := func(selector string) {
				t.Helper()
				b.expect(fmt.Sprintf("!!document.querySelector(%q)", selector), "true")
				b.value(`(window.found = null, axe.run().then((r) => found = r.violations.map((v) => v.id + " " + v.nodes[0].html)))`)
				b.expect("found", "")
				b.expect(`(m => m.scrollWidth <= m.clientWidth && document.body.scrollWidth <= innerWidth)(document.querySelector("main"))`, "true")
				if views++; *pictures != "" {
					picture := must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
					b.check(nil, os.WriteFile(filepath.Join(*pictures, fmt.Sprintf("%s-%02d.png", language, views)), picture, 0o644))
				}
			}
			b.visit("", "")
			audit(".board")
			b.tap(say("ui.how_to_play"))
			audit("dialog")
			b.play("letters", "MOUSE")
			b.keys("abcde\rfghij\rklmno\rpqrst\rmonte\r")
			b.tap(say("web.notes"))
			b.keys("fghmmooo")
			b.tap(say("web.notes"), say("web.hint"))
			audit(".notice button")
			b.keys("mouse\r")
			audit(".ending")
			b.tap(say("ui.review"))
			audit(".chart")
			b.play("super", "11234")
			b.keys("12345\r11122\r19")
			audit(".problem")
			b.visit("#games", "")
			audit(".offer")
			b.tap(say("ui.friend"), say("web.earlier"), say("web.custom_or_challenge"))
			b.value(`document.querySelector("details").scrollIntoView()`)
			audit("details[open]")
			b.visit("#assistant", say("web.paste"))
			b.solve(oneTypo)
			audit(".suspect")
			b.value(`document.querySelector(".rows").scrollIntoView()`)
			audit(".suspect")
			b.visit("#stats", say("web.import"))
			b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{must(filepath.Abs(exportFixture))}))
			audit(".chart")
			b.visit("#id=AMISTYPED", "")
			audit(".problem")
		})
	}
}
