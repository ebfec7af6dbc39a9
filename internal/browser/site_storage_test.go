package browser

import (
	"bytes"
	"flag"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/moo/moo/internal/locale"
	static "github.com/moo/moo/internal/site"
)

var dumpFormat = flag.String("dump-indexeddb", "", "a file for the fixture of a new format of the site's database")

const (
	warning  = "#site .fault"
	exported = `import("./core/api.js").then((api) => api.get("export", { read: (reply) => reply.text() }))`
)

func init() {
	addSiteScenarios(map[string]func(*host){
		"TwoTabsCannotForkAGame":         twoTabsCannotForkAGame,
		"PlaysOnWhenStorageIsDenied":     playsOnWhenStorageIsDenied,
		"PlaysOnWhenStorageIsFull":       playsOnWhenStorageIsFull,
		"HoldsGamesThroughAPassingFault": holdsGamesThroughAPassingFault,
		"OffersAnExportUnlessKept":       offersAnExportUnlessKept,
		"ExportsWhereNoFileIsSaved":      exportsWhereNoFileIsSaved,
		"TradesGamesWithTheTerminal":     tradesGamesWithTheTerminal,
		"OpensEveryStoredFormat":         opensEveryStoredFormat,
		"StorePassesItsOwnTests":         storePassesItsOwnTests,
	})
}

func twoTabsCannotForkAGame(h *host) {
	b := h.open()
	b.play("digits", "7408")
	b.keys("1234\r")
	b.count(turns, 1)
	other := b.another()
	other.visit("")
	other.count(turns, 1)

	// One message sets off both tabs at once.
	key := b.value(stored("games[0].key"))
	for i, tab := range []*tab{b, other} {
		tab.value(fmt.Sprintf(`import("./core/api.js").then(({ post }) => {
			(window.channel = new BroadcastChannel("go")).onmessage = async () => {
				const guess = post("games/%s/guesses", { guess: "567%d", turn: 2 }).then(() => 200, (refusal) => refusal.status);
				const daily = post("games", { game: "letters", daily: true });
				window.outcome = [await guess, (await daily).key];
			};
		})`, key, i))
	}
	b.value(`new BroadcastChannel("go").postMessage("")`)
	b.expect("window.outcome?.length", "2")
	other.expect("window.outcome?.length", "2")
	if statuses := b.value("outcome[0]") + " " + other.value("outcome[0]"); statuses != "200 409" && statuses != "409 200" {
		b.Error("two guesses for one turn got", statuses)
	}
	b.expect("outcome[1]", other.value("outcome[1]"))
	other.expect(stored("games.map((game) => game.turns.length).sort()"), "0,2")
}

// playUnsaved expects one warning, and a coach that knows the game all the same.
func (b *tab) playUnsaved(cause string) {
	b.Helper()
	b.keys("1256\r")
	b.count(turns, 1)
	b.expect(fmt.Sprintf("$(%q)?.textContent.includes(%q)", warning, cause), "true")
	b.tap("Got it", "Left")
	b.see("Still possible: 300")
	b.see("not being saved")
	b.keys("7408\r")
	b.see("in 2 guesses")
	b.count(warning, 0)
}

func playsOnWhenStorageIsDenied(h *host) {
	h.prepend("worker.js", `Object.defineProperty(self, "indexedDB", {
		get() { throw new DOMException("denied", "SecurityError"); },
	});`)
	b := h.open()
	b.play("digits", "7408")
	b.playUnsaved("won't store games")
	b.tap("Review")
	b.count(".verdict", 2)
}

func playsOnWhenStorageIsFull(h *host) {
	b := h.open()
	b.do(chromedp.Navigate(b.base + "licences.txt"))
	quota := storage.OverrideQuotaForOriginParams{Origin: "http://" + must(url.Parse(b.base)).Host, QuotaSize: new(1.0)}
	b.check(chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, quota))
	b.play("digits", "7408")
	b.playUnsaved("storage is full")

	quota.QuotaSize = nil
	b.check(chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, quota))
	other := b.another()
	other.visit("#menu")
	other.expect(stored(guessesStored), "1256 7408")
}

func holdsGamesThroughAPassingFault(h *host) {
	b := h.open()
	b.beforeEachPage(`delete Navigator.prototype.serviceWorker;`) // which would keep the sound worker.js
	b.play("digits", "7408")
	b.keys("7408\r")
	b.count(".ending", 1)

	sound := h.files["worker.js"]
	h.prepend("worker.js", `indexedDB.open = () => { throw new DOMException("connection lost", "UnknownError"); };
		new BroadcastChannel("mend").onmessage = () => delete indexedDB.open;`)
	b.visit("#history")
	b.see("storage isn't answering")
	b.tap("Letters")
	b.count(".entry", 1)
	b.keys("abcde\r")
	b.count(turns, 1)
	b.count(warning, 1)

	b.value(`new BroadcastChannel("mend").postMessage("")`)
	b.expect(stored(guessesStored)+".catch(String)", "ABCDE,7408")
	b.count(warning, 0)
	h.replace("worker.js", sound)
	b.reload()
	b.expect(stored(guessesStored), "ABCDE,7408")
}

func offersAnExportUnlessKept(h *host) {
	const offer = "#site .offer"
	win := func(b *tab, secret string) {
		b.play("digits", secret)
		b.keys("1256\r")
		b.count(turns, 1)
		b.expect("window.askedToPersist", "true")
		b.count(offer, 0)
		b.keys(secret + "\r")
		b.count(".ending", 1)
	}
	const answering = `navigator.storage.persist = async () => (window.askedToPersist = true, %t);`
	kept := h.open()
	kept.beforeEachPage(fmt.Sprintf(answering, true))
	win(kept, "7408")
	kept.count(offer, 0)

	b := h.open()
	b.beforeEachPage(fmt.Sprintf(answering, false))
	win(b, "7408")
	b.tapOn(`$(".offer a")`)
	b.expect(`!!$("main input[type=file]")`, "true")
	b.count(offer, 0)
	win(b, "7409")
	b.count(offer, 0)
}

func exportsWhereNoFileIsSaved(h *host) {
	say := locale.Load(locale.English).T
	b := h.open()
	b.beforeEachPage(`HTMLAnchorElement.prototype.click = () => {}; delete Navigator.prototype.share;`)
	b.play("digits", "7408")
	b.keys("7408\r")
	b.count(".ending", 1)
	b.follow("backup")
	b.tap(say("web.export"), say("web.export_otherwise"))
	b.expect(`$("main pre")?.textContent`, b.value(exported))
}

func tradesGamesWithTheTerminal(h *host) {
	b := h.open()
	b.visit("#stats")
	b.importFixture()
	b.see("Imported 9 games")
	b.value(`import("./core/api.js").then(async ({ post }) => {
		const { key } = await post("games", await post("challenges", { game: "letters", secret: "MOUSE" }));
		await post("games/" + key + "/notes", { symbol: "Z", mark: "out" });
		await post("games/" + key + "/guesses", { guess: "MOUSE" });
	})`)
	b.expect(stored("games.find((game) => game.challenge).id"), idOf(b.T, "letters", "MOUSE"))

	ours := b.value(exported)
	theirs := b.throughTheTerminal(ours)
	if theirs != ours || strings.Count(ours, "\n") != 10 {
		b.Errorf("the site exports\n%s\nand the terminal\n%s", ours, theirs)
	}
}

// throughTheTerminal imports an export there, and exports it again.
func (b *tab) throughTheTerminal(export string) string {
	b.Helper()
	file := filepath.Join(b.TempDir(), "moo.jsonl")
	b.check(nil, os.WriteFile(file, []byte(export), 0o644))
	importing := moo(b.T, "import", file)
	exporting := moo(b.T, "export")
	exporting.Env = importing.Env
	b.check(importing.Output())
	return string(must(exporting.Output()))
}

// These move the database to and from JSON, with no help from the code that is tested.
const (
	result = `const result = (request) => new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});`
	dumpDatabase = `(async () => {` + result + `
		const database = await result(indexedDB.open("moo"));
		const plays = database.transaction("plays").objectStore("plays");
		const indexes = [...plays.indexNames]
			.map((name) => plays.index(name))
			.map(({ name, keyPath, unique }) => ({ name, keyPath, unique }));
		const { keyPath, autoIncrement } = plays;
		const records = await result(plays.getAll());
		return JSON.stringify({ version: database.version, keyPath, autoIncrement, indexes, records }, null, 1);
	})()`
	restoreDatabase = `(async ({ version, keyPath, autoIncrement, indexes, records }) => {` + result + `
		const request = indexedDB.open("moo", version);
		request.onupgradeneeded = () => {
			const plays = request.result.createObjectStore("plays", { keyPath, autoIncrement });
			indexes.forEach(({ name, keyPath, unique }) => plays.createIndex(name, keyPath, { unique }));
			records.forEach((record) => plays.add(record));
		};
		(await result(request)).close();
	})(%s)`
)

// A fixture has the released export's games, and one under way.
func writeFormatFixture(b *tab) {
	b.visit("#stats")
	b.importFixture()
	b.see("Imported 9 games")
	b.play("digits", "7408")
	b.keys("1256\r")
	b.tap("Cross out 1256", "Left")
	b.see("Still possible: 300")
	b.check(nil, os.WriteFile(*dumpFormat, []byte(b.value(dumpDatabase)+"\n"), 0o644))
}

func opensEveryStoredFormat(h *host) {
	if *dumpFormat != "" {
		writeFormatFixture(h.open())
	}
	fixtures := must(filepath.Glob("../store/indexeddb/testdata/v*.json"))
	if len(fixtures) == 0 {
		h.Fatal("there is no fixture")
	}
	for _, fixture := range fixtures {
		b := h.open()
		b.do(chromedp.Navigate(b.base + "licences.txt"))
		b.value(fmt.Sprintf(restoreDatabase, must(os.ReadFile(fixture))))
		b.visit("#history")
		b.tapOn(`$(".history a")`)
		b.see("Still possible: 300")
		b.count(`.key[data-mark="out"]`, 4)
		b.expect(exported, b.throughTheTerminal(string(must(os.ReadFile(exportFixture)))))
		b.keys("7408\r")
		b.see("in 2 guesses")
		b.follow("stats")
		b.see("Daily streak")
	}
}

// storePassesItsOwnTests runs the tests of package indexeddb, the conformance test among them, in Chromium.
func storePassesItsOwnTests(h *host) {
	file := filepath.Join(h.TempDir(), "test.wasm")
	args := append([]string{"test", "-c", "-vet=off", "-o", file}, static.BuildFlags...)
	build := exec.Command("go", append(args, "../store/indexeddb")...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	complaints, err := build.CombinedOutput()
	if err != nil {
		h.Fatalf("%v: %s", err, bytes.TrimSpace(complaints))
	}
	h.files["test.wasm"] = must(os.ReadFile(file))
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	h.files["wasm_exec.js"] = must(os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js")))
	h.files["test.html"] = []byte(`<script src="wasm_exec.js"></script>`)
	b := h.open()
	b.do(chromedp.Navigate(b.base + "test.html"))
	output := b.value(`(async () => {
		const lines = [];
		console.log = (line) => lines.push(line);
		const go = new Go();
		go.argv = ["test", "-test.v", "-test.timeout=1m"];
		const { instance } = await WebAssembly.instantiate(await (await fetch("test.wasm")).arrayBuffer(), go.importObject);
		await go.run(instance);
		return lines.join("\n");
	})()`)
	if !strings.HasSuffix(output, "\nPASS") || !strings.Contains(output, "--- PASS: TestConformance") {
		h.Error(output)
	}
}
