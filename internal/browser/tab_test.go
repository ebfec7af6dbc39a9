package browser

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab is Chromium on a phone-sized screen, with storage of its own.
type tab struct {
	*testing.T
	ctx     context.Context
	base    string   // the page's address
	network *network // nil where the page has no server
}

func openTab(t *testing.T, base, language string) *tab {
	ctx, closeTab := chromedp.NewContext(chromium(t), chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	b := &tab{T: t, ctx: ctx, base: base}
	b.do(chromedp.EmulateViewport(360, 640))
	b.beforeEachPage(fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: [%q] })`, language))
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
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.base+fragment))
	b.see(text)
}

// play opens the game that has this secret, by a friend's link.
func (b *tab) play(name, secret string) {
	b.Helper()
	b.visit("#id="+idOf(b.T, name, secret), "")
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
