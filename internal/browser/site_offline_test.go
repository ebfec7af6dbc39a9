package browser

import (
	"net/http"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	static "github.com/moo/moo/internal/site"
)

const (
	wasmFile     = ".wasm"
	registration = "navigator.serviceWorker.getRegistration()"
)

func (b *tab) awaitServiceWorker() {
	b.Helper()
	b.expect("navigator.serviceWorker.controller?.state", "activated")
}

func takesAGuessBeforeTheWasmHasCome(h *host) {
	b := openTab(h.T, "zh-Hant-HK", h.listen)
	b.network.fail(wasmFile, requestStalled)
	b.visit("")
	b.expect("document.documentElement.lang", "zh-Hant")
	b.switchTo("en")
	b.tap("Letters")
	b.see("5 different letters")
	b.tap("Digits")
	b.see("10 tries left")
	b.count("progress", 0)
	b.keys("0123\r45")
	b.count(".sending", 1)
	b.count("progress", 1)
	b.value(`import("./api.js").then(({ get }) => void get("stats", { seconds: 0 }).then(() => window.outwaited = true))`)
	b.network.mend()
	b.expect("window.outwaited", "true")
	b.see("9 tries left")
	b.count("progress", 0)
	b.expect(row, "45")
}

func recoversFromABrokenDownload(h *host) {
	b := h.open()
	b.network.fail(wasmFile, requestLost)
	b.visit("")
	b.keys("0123\r")
	b.see("No connection")
	b.network.mend()
	b.see("9 tries left")
	b.awaitServiceWorker()
}

func playsOfflineAfterOneVisit(h *host) {
	h.headers = func(name string, header http.Header) {
		if strings.HasSuffix(name, ".gz") { // as Apache may
			header.Set("Content-Encoding", "gzip")
		}
	}
	b := h.open()
	b.beforeEachPage(`navigator.storage.persist = async () => window.askedToPersist = true`)
	b.play("digits", "7408")
	b.keys("1256\r")
	b.count(turns, 1)
	b.expect("window.askedToPersist", "true")
	b.awaitServiceWorker()
	if downloads := h.served(wasmFile); downloads != 1 {
		b.Errorf("the wasm was fetched %d times", downloads)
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
}

func updatesWholeAndBetweenGames(h *host) {
	b := h.open()
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	b.awaitServiceWorker()
	const update = registration + `.then((r) => r.update()).then(({ installing }) =>
		new Promise((settled) => installing.onstatechange = () => settled(installing.state)))`

	var oldMenu, newMenu []byte
	h.change(func(files static.Files) { oldMenu = files["menu.js"] })
	h.prepend("main.js", `window.version = 2;`)
	h.prepend("menu.js", `window.menuVersion = 2;`)
	h.change(func(files static.Files) {
		newMenu = files["menu.js"]
		files["menu.js"] = oldMenu
	})
	state := b.value(update)
	if state != "redundant" {
		b.Fatal("half a version is", state)
	}
	h.change(func(files static.Files) { files["menu.js"] = newMenu })
	state = b.value(update)
	if state != "installed" {
		b.Fatal("a whole version is", state)
	}

	const versions = "[window.version ?? 1, window.menuVersion ?? 1]"
	b.network.fail("", requestLost)
	b.follow("menu")
	b.follow("play")
	b.keys("5678\r")
	b.count(turns, 2)
	b.expect(versions, "1,1")

	other := b.another()
	other.play("letters", "MOUSE")
	other.keys("abcde\r")
	other.count(turns, 1)
	b.keys("7408\r")
	b.count(".ending", 1)
	b.follow("menu")
	other.follow("menu")
	b.expect(stored("games.length"), "2")
	b.expect(versions, "1,1")
	other.expect(versions, "1,1")

	other.do(chromedp.Navigate("about:blank"))
	b.value(`location.hash = "history"`)
	b.awaitAcrossReloads("window.version === 2")
	b.count(".history li", 2)
	b.follow("menu")
	b.expect(versions, "2,2")
	b.expect("caches.keys().then((names) => names.length)", "1")
	if downloads := h.served(wasmFile); downloads != 1 {
		b.Errorf("a wasm that did not change was fetched %d times", downloads)
	}
}

func playsInAnOldBrowserOverHTTP(h *host) {
	h.prepend("site-worker.js", `delete self.DecompressionStream; delete WorkerGlobalScope.prototype.caches;`)
	b := h.open()
	b.beforeEachPage(`delete Navigator.prototype.serviceWorker; delete Navigator.prototype.storage;`)
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Left")
	b.see("Still possible: 300")
	b.reload()
	b.see("Still possible: 300")
	if h.served("sw.js") > 0 {
		b.Error("a service worker was fetched")
	}
}

func endsAStuckCoach(h *host) {
	h.prepend("site-worker.js", `addEventListener("message", ({ data }) => {
		if (self.name !== "coach" || !data.value?.path?.includes("stuck")) return;
		new BroadcastChannel("coach").postMessage("stuck");
		for (;;);
	});`)
	b := h.open()
	b.play("digits", "7408")
	b.value(`import("./api.js").then(({ post }) => {
		window.begun = 0;
		(window.channel = new BroadcastChannel("coach")).onmessage = () => begun++;
		window.abort = new AbortController();
		post("solve", { text: "1234 1A1B" }, { query: { stuck: "" }, abort }).catch(() => window.ended = true);
	})`)
	b.expect("begun", "1")
	b.keys("1256\r")
	b.count(turns, 1)

	// A newer question goes first, and then the older one is begun again.
	b.tap("Left")
	b.see("Still possible: 300")
	b.expect("begun", "2")
	b.value("abort.abort()")
	b.expect("window.ended", "true")
	b.tap("Deduce")
	b.count(".answer:not(.thinking)", 2)
	b.expect("begun", "2")
}

func saysHowToGetRooms(h *host) {
	b := h.open()
	for _, fragment := range []string{"#rooms", "#room=ABCD"} {
		b.visit(fragment)
		b.see("moo serve --public")
	}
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
