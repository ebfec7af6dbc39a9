package web

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/setup"
)

var pictures = flag.String("pictures", "", "a folder for screenshots of every view")

// A tab is Chromium on a phone-sized screen, with a server of its own.
type tab struct {
	*testing.T
	ctx     context.Context
	url     string
	site    *site
	cutting atomic.Bool // the server acts on requests, but its answers are lost
}

// lacking skips a test for want of a tool, except where all tools must be there.
func lacking(t *testing.T, why string) {
	if os.Getenv("MOO_REQUIRE_TOOLS") != "" {
		t.Fatal(why)
	}
	// go test shows a passing package's output only with -v, so this goes to the terminal itself.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipping %s: %s\n", t.Name(), why)
		terminal.Close()
	}
	t.Skip(why)
}

func openTab(t *testing.T, language string) *tab {
	var browser string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			browser = path
		}
	}
	if browser == "" {
		lacking(t, "Chromium is not installed")
	}
	b := &tab{T: t, site: newSite(t, false)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if b.cutting.Load() {
			b.site.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		b.site.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b.url = server.URL

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", language), chromedp.Flag("no-sandbox", os.Getuid() == 0))
	ctx, timeout := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, kill := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); kill(); timeout() })
	if b.ctx = ctx; os.Getuid() != 0 {
		if err := chromedp.Do(ctx); err != nil && strings.Contains(err.Error(), "sandbox") {
			lacking(t, "Chromium has no sandbox for this user")
		}
	}
	b.do(chromedp.EmulateViewport(360, 640))
	b.beforeEachPage(`window.faults = []; for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
		addEventListener(kind, (e) => faults.push(kind + ": " + (e.message ?? e.reason ?? e.violatedDirective)))`)
	t.Cleanup(func() { b.expect("faults.join()", "") })
	return b
}

func (b *tab) check(_ any, err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(nil, chromedp.Do(b.ctx, steps...))
}

func (b *tab) beforeEachPage(script string) {
	b.check(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

func (b *tab) value(script string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	b.check(nil, err)
	return value
}

// expect waits for a script to have a value.
func (b *tab) expect(script, want string) {
	b.Helper()
	for deadline := time.Now().Add(20 * time.Second); b.value(script) != want; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is %q, want %q. The page says:\n%s", script, b.value(script), want, b.value("document.body.innerText"))
		}
	}
}

func (b *tab) see(text string) {
	b.Helper()
	b.expect(fmt.Sprintf("document.querySelector('main')?.innerText.includes(%q)", text), "true")
}

func (b *tab) count(selector string, want int) {
	b.Helper()
	b.expect(fmt.Sprintf("document.querySelectorAll(%q).length", selector), fmt.Sprint(want))
}

func (b *tab) visit(fragment, text string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+"/"+fragment))
	b.see(text)
}

func (b *tab) play(name string, secret game.Code) {
	b.Helper()
	rules, _ := game.Named(name)
	b.visit("#id="+setup.Challenge{Game: name, Rules: rules, Secret: secret}.ID(), "")
	b.count(".entry:focus-within", 1)
}

func (b *tab) keys(text string) {
	b.Helper()
	b.do(chromedp.KeyEvent(text))
}

func (b *tab) tap(labels ...string) {
	b.Helper()
	for _, label := range labels {
		b.do(chromedp.Click(fmt.Sprintf("(//*[self::button or self::a or self::summary][.=%q or @aria-label=%q])[last()]", label, label)))
	}
}

const row = `document.querySelector(".entry input").value`

func TestBrowserPlaysDigitsByTouch(t *testing.T) {
	b := openTab(t, "en")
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
	b.see("Overall: skill")
	b.count(".chart li", 4)
}

func TestBrowserPlaysLettersByKeyboardInChinese(t *testing.T) {
	b := openTab(t, "zh-CN")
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

func TestBrowserKeepsTheRowWhenAnAnswerIsLost(t *testing.T) {
	b := openTab(t, "en")
	b.play("digits", "7408")
	b.cutting.Store(true)
	b.keys("1234\r")
	b.see("No connection")
	b.expect(row, "1234")
	b.cutting.Store(false)
	b.keys("\r")
	b.see("9 tries left")
	b.count(".turns li", 1)
}

func TestBrowserMakesAChallengeLink(t *testing.T) {
	b := openTab(t, "en")
	b.visit("#games", "Choose a game")
	b.tap("Custom rules, or a challenge of your own")
	b.value(`document.querySelector("details[open] input").value = "<b>①&"`)
	b.do(chromedp.SendKeys(`//form[button="Make a link"]//input`, "<b①>\r"))
	b.see("The link is ready.")
	link := b.value(`document.querySelector(".copyable textarea").value`)
	b.visit(strings.TrimPrefix(link, b.url+"/"), "changed rules")
	b.tap("<", "B", "①", ">", "Guess")
	b.see("You found <B①> in 1 guess.")
	b.tap("New game")
	b.see("10 tries left")
	b.tap("①")
}

func TestBrowserDailyFollowsItsOwnDate(t *testing.T) {
	b := openTab(t, "en")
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

func TestBrowserAssistantFindsAndMendsTheWrongClue(t *testing.T) {
	b := openTab(t, "en")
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

func TestBrowserImportsAndCounts(t *testing.T) {
	b := openTab(t, "en")
	b.visit("#stats", "No game has been counted")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{must(filepath.Abs(exportFixture))}))
	b.see("Imported 9 games")
	b.see("Daily streak")
}

// Every view is audited, fits a phone, and has its picture taken if that is asked for.
func TestBrowserViewsAreAccessible(t *testing.T) {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(t, "axe-core is not installed: run npm ci in .ci")
	}
	for language, scheme := range map[string]string{"en": "light", "zh": "dark"} {
		t.Run(language, func(t *testing.T) {
			b, views := openTab(t, language), 0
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
			audit(".intro")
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
			b.visit("#stats", say("ui.no_stats"))
			b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{must(filepath.Abs(exportFixture))}))
			audit(".chart")
			b.visit("#id=AMISTYPED", "")
			audit(".problem")
		})
	}
}
