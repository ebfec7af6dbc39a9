package browser

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
)

const (
	gamesProgram = "moo-games"
	coachProgram = "moo-coach"
	loading      = "#site progress"
)

func init() {
	addSiteScenarios(map[string]func(*host){
		"TakesAGuessBeforeGoHasCome":     takesAGuessBeforeGoHasCome,
		"FirstClueComesAfterLittle":      firstClueComesAfterLittle,
		"PlaysBeforeTheCoachHasCome":     playsBeforeTheCoachHasCome,
		"PlaysOnAloneAfterTheCoachsHelp": playsOnAloneAfterTheCoachsHelp,
		"RecoversFromABrokenDownload":    recoversFromABrokenDownload,
		"NamesTheLackOfWebAssembly":      namesTheLackOfWebAssembly,
		"OpensAtAnAddressWithNoSlash":    opensAtAnAddressWithNoSlash,
		"EndsAStuckCoach":                endsAStuckCoach,
		"SaysHowToGetRooms":              saysHowToGetRooms,
	})
}

func takesAGuessBeforeGoHasCome(h *host) {
	b := openTab(h.T, "zh-Hant-HK", h.listen)
	b.network.fail(gamesProgram, requestStalled)
	b.visit("")
	b.expect("document.documentElement.lang", "zh-Hant")
	b.switchTo("en")
	b.tap("Letters")
	b.see("5 different letters")
	b.tap("Digits")
	b.see("10 tries left")
	b.keys("0123\r45")
	b.count(".sending", 1)
	b.count(loading, 1)
	b.value(`import("./core/api.js").then(({ get }) => void get("history", { seconds: 0 }).then(() => window.outwaited = true))`)

	// The guess was sent in English, and nothing may stay so.
	b.switchTo("zh")
	b.expect(`$("#site").innerText.includes("正在下载")`, "true")
	b.network.mend()
	b.expect("window.outwaited", "true")
	b.count(turns, 1)
	b.count(loading, 0)
	b.expect(`$("main").innerText.match(/[a-z]{4,}/gi) ?? ""`, "")
	b.expect(row, "45")
}

// The host compresses nothing, so this is the most that any sends.
func firstClueComesAfterLittle(h *host) {
	const most = 1_700_000
	b := h.open()
	b.network.fail(coachProgram, requestStalled)
	b.visit("")
	b.keys("0123\r")
	b.count(turns, 1)
	h.Log(h.sent(), "bytes")
	if h.sent() > most {
		h.Errorf("the first clue came after more than %d bytes; docs/site-code.md says how to see why", most)
	}
}

func playsBeforeTheCoachHasCome(h *host) {
	b := h.open()
	b.network.fail(coachProgram, requestStalled)
	b.play("digits", "7408")
	b.keys("1256\r7408\r")
	b.count(".ending", 1)
	b.follow("daily=letters")
	b.keys("abcde\r")
	b.count(turns, 1)
	b.follow("today")
	b.follow("history")
	b.count(".history li", 2)
	if h.served(".txt")+h.served("moo-zh") > 0 {
		b.Error("a word list or another language was fetched before it was needed:", h.requests)
	}

	b.follow("id=" + idOf(b.T, "words", "MOUSE"))
	b.keys("house\r")
	b.count(turns, 1)
	b.tap("Left")
	b.count(loading, 1)
	b.network.mend()
	b.see("Still possible")
	b.count(loading, 0)
}

func playsOnAloneAfterTheCoachsHelp(h *host) {
	h.prepend("worker.js", `addEventListener("message", ({ data }) => {
		if (self.name === "coach" && /^games(?!.*coach)/.test(data.value?.path)) for (;;);
	});`)
	b := h.open()
	b.play("digits", "7408")
	b.keys("1256\r")
	b.count(turns, 1)
	b.expect(`import("./core/api.js").then(async ({ get, post }) => {
		const game = "games/" + (await get("overview")).unfinished.key;
		await post(game + "/notes", { symbol: "7", mark: "out" });
		for (const ask of ["left", "nudge", "deduce", "hint", "check"]) await post(game + "/coach", { ask });
		return (await post(game + "/guesses", { guess: "7408" }, { seconds: 5 })).turns.length;
	})`, "2")
}

func recoversFromABrokenDownload(h *host) {
	b := h.open()
	b.network.fail(gamesProgram, requestLost)
	b.visit("")
	b.keys("0123\r")
	b.see("No connection")
	b.network.fail(coachProgram, requestLost)
	b.see("9 tries left")
	b.tap("Left")
	b.count(".thinking", 1)
	b.network.mend()
	b.see("Still possible")
	b.awaitServiceWorker()
}

func namesTheLackOfWebAssembly(h *host) {
	b := h.open()
	b.beforeEachPage(`delete window.WebAssembly;`)
	for _, fragment := range []string{"", "#history"} {
		b.visit(fragment)
		b.see("moo needs WebAssembly")
	}
	if fetched := h.served(".wasm"); fetched > 0 {
		b.Errorf("a program was fetched %d times", fetched)
	}
}

func opensAtAnAddressWithNoSlash(h *host) {
	b := h.open()
	b.network.fail(coachProgram, requestStalled) // or the notice could come and go during the game
	link := "?from=chat#id=" + idOf(b.T, "digits", "7408")
	b.do(chromedp.Navigate(strings.TrimSuffix(b.base, "/") + link))
	b.count(".entry", 1)
	b.keys("7408\r")
	b.count(".ending", 1)
	b.expect(fmt.Sprintf("location.href.startsWith(%q)", b.base+"?from=chat#"), "true")
	b.network.mend()
	b.expect(offlineNotice, "Ready to play offline")
}

func endsAStuckCoach(h *host) {
	h.prepend("worker.js", `addEventListener("message", ({ data }) => {
		if (self.name !== "coach" || !data.value?.path?.includes("stuck")) return;
		new BroadcastChannel("coach").postMessage("stuck");
		for (;;);
	});`)
	b := h.open()
	b.play("digits", "7408")
	b.value(`import("./core/api.js").then(({ post }) => {
		window.begun = 0;
		(window.channel = new BroadcastChannel("coach")).onmessage = () => begun++;
		window.abort = new AbortController();
		post("solve", { text: "1234 1A1B" }, { query: { stuck: "" }, abort }).catch(() => window.ended = true);
	})`)
	b.expect("begun", "1")
	b.keys("1256\r")
	b.count(turns, 1)

	// A newer question does not wait for it.
	b.tap("Left")
	b.see("Still possible: 300")
	b.expect("begun", "1")
	b.value("abort.abort()")
	b.expect("window.ended", "true")
	b.expect(`import("./core/api.js").then(({ post }) => post("solve", { text: "1256 0A0B" })).then((s) => s.candidates)`, "360")
	b.expect("begun", "1")
}

func saysHowToGetRooms(h *host) {
	b := h.open()
	for _, fragment := range []string{"#rooms", "#room=ABCD"} {
		b.visit(fragment)
		b.see("moo serve --public")
	}
}
