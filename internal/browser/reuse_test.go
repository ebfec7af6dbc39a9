package browser

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Tabs whose scenario has ended. They close with the browser.
var idleTabs = make(chan context.Context, 64)

// reuseTab is openTab without the cost of a new window, which is that of a short scenario.
// It suits a page that keeps nothing outside localStorage and sessionStorage.
func reuseTab(t *testing.T, language string, site site) *tab {
	b := &tab{T: t, site: site, language: language}
	b.base, b.network = site()
	var ctx context.Context
	select {
	case ctx = <-idleTabs:
	default:
		ctx, _ = chromedp.NewContext(chromium(t), chromedp.WithNewBrowserContext())
	}
	t.Cleanup(b.release)
	b.prepare(ctx)
	return b
}

func (b *tab) release() {
	for _, script := range b.scripts {
		added := page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: script}
		b.check(chromedp.Call(b.ctx, page.RemoveScriptToEvaluateOnNewDocument, added))
	}
	b.check(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{}))
	// The icon is of the page's origin, and runs nothing.
	b.do(chromedp.Navigate(b.base + "icon.svg"))
	b.run("localStorage.clear(); sessionStorage.clear();")
	if !b.Failed() {
		idleTabs <- b.ctx
	}
}
