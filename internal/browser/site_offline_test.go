package browser

import (
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	registration  = "navigator.serviceWorker.getRegistration()"
	offlineNotice = `$("#site .offline")?.textContent`
)

func init() {
	addSiteScenarios(map[string]func(*host){
		"PlaysOfflineOnceItSaysSo":    playsOfflineOnceItSaysSo,
		"RefillsACacheThatWasDeleted": refillsACacheThatWasDeleted,
		"UpdatesWholeAndAsAViewOpens": updatesWholeAndAsAViewOpens,
		"PlaysWithNoServiceWorker":    playsWithNoServiceWorker,
	})
}

func (b *tab) awaitServiceWorker() {
	b.Helper()
	b.expect("navigator.serviceWorker.controller?.state", "activated")
}

func playsOfflineOnceItSaysSo(h *host) {
	b := h.open()
	b.network.fail(coachProgram, requestStalled)
	b.play("digits", "7408")
	b.keys("1256\r")
	b.count(turns, 1)
	b.expect(offlineNotice, "")
	b.network.mend()
	b.expect(offlineNotice, "Ready to play offline")
	if downloads := h.served(".wasm"); downloads != 2 {
		b.Errorf("the two programs took %d downloads", downloads)
	}
	for _, flaw := range must(chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})).InstallabilityErrors {
		if flaw.ErrorID != "in-incognito" {
			b.Error("it can't go on a home screen:", flaw.ErrorID)
		}
	}

	b.network.fail("", requestLost)
	b.reload()
	b.tap("Left")
	b.see("Still possible: 300")
	b.keys("7408\r")
	b.tap("Review")
	b.count(".verdict", 2)
	b.visit("index.html?from=chat#history")
	b.count(".history li", 1)
	b.play("words", "MOUSE")
	b.keys("house\r")
	b.count(turns, 1)
}

func refillsACacheThatWasDeleted(h *host) {
	const cached = `caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)`
	b := h.open()
	b.visit("")
	b.awaitServiceWorker()
	whole := b.value(cached)
	b.value(`caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	b.reload()
	b.expect(cached, whole)
	b.network.fail("", requestLost)
	b.reload()
	b.keys("1256\r")
	b.tap("Left")
	b.see("Still possible")
}

func updatesWholeAndAsAViewOpens(h *host) {
	b := h.open()
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	b.awaitServiceWorker()
	const update = registration + `.then((r) => r.update()).then(({ installing }) =>
		new Promise((settled) => installing.onstatechange = () => settled(installing.state)))`

	oldWorker := h.files["worker.js"]
	h.prepend("main.js", `window.version = 2;`)
	h.prepend("worker.js", `self.version = 2;`)
	newWorker := h.files["worker.js"]
	h.replace("worker.js", oldWorker)
	if state := b.value(update); state != "redundant" {
		b.Fatal("half a version is", state)
	}
	h.replace("worker.js", newWorker)
	other := b.another()
	other.play("letters", "MOUSE")
	b.value(registration + ".then((r) => r.update()).then(() => {})")
	b.expect(registration+".then((r) => r.waiting?.state)", "installed")

	const version = "window.version ?? 1"
	b.network.fail("", requestLost)
	b.follow("menu")
	b.follow("play")
	other.follow("menu")
	b.count(turns, 1)
	b.do(chromedp.Sleep(time.Second)) // the worker turns these offers down without a word
	other.expect(version, "1")
	other.do(chromedp.Navigate("about:blank"))
	b.keys("5678\r90")
	b.count(turns, 2)
	b.expect(version, "1")

	b.value(`location.hash = "history"`)
	b.awaitAcrossReloads("window.version === 2")
	b.count(".history li", 1)
	b.follow("play")
	b.count(turns, 2)
	b.expect(row, "90")
	b.expect("caches.keys().then((names) => names.length)", "1")
	if downloads := h.served(".wasm"); downloads != 2 {
		b.Errorf("two programs that did not change took %d downloads", downloads)
	}
}

func playsWithNoServiceWorker(h *host) {
	b := h.open()
	b.beforeEachPage(`delete Navigator.prototype.serviceWorker; delete Navigator.prototype.storage; delete window.caches;`)
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Left")
	b.see("Still possible: 300")
	b.reload()
	b.see("Still possible: 300")
	b.expect(offlineNotice, "")
}

// awaitAcrossReloads waits for a script to be true, though the page may go away while it is asked.
func (b *tab) awaitAcrossReloads(script string) {
	b.Helper()
	for range 2000 {
		if isTrue, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script)); isTrue {
			return
		}
		b.do(chromedp.Sleep(10 * time.Millisecond))
	}
	b.Fatal("waited in vain until", script)
}
