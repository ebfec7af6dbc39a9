package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab is Chromium on a phone-sized screen.
type tab struct {
	*testing.T
	ctx      context.Context
	base     string   // the page's address
	language string   // the browser's
	network  *network // nil where the page has no server
	site     site
	tapped   spot
	scripts  []page.ScriptIdentifier
}

// A spot is the middle of a control on the screen.
type spot struct {
	X, Y  float64
	Rapid bool // it may be tapped twice in quick succession
}

// helpers are for the scripts of the tests.
const helpers = `
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
	addEventListener(kind, (e) => faults.push(kind + ": " + (e.message ?? e.reason ?? e.violatedDirective)));
}
window.$ = (selector) => document.querySelector(selector);
window.$$ = (selector) => [...document.querySelectorAll(selector)];
window.visible = (e) => e.checkVisibility();
window.named = (name) => $$("button, a, summary, label").filter(visible).findLast((e) =>
	[e.textContent, e.ariaLabel, e.title, e.firstChild?.textContent].includes(name));
window.inView = (e) => {
	if (!e) return false;
	const { left, right, top, bottom } = e.getBoundingClientRect();
	const isOnTop = (y) => e.contains(document.elementFromPoint((left + right) / 2, y));
	return left >= 0 && right <= innerWidth && [top + 2, bottom - 2].every(isOnTop);
};
window.spotOf = (e) => {
	if (!e) return null;
	if (!inView(e)) e.scrollIntoView({ block: "center" });
	const { x, y, width, height } = e.getBoundingClientRect();
	const spot = { x: x + width / 2, y: y + height / 2, rapid: !!e.closest("[data-rapid]") };
	window.spotted = e;
	return e.contains(document.elementFromPoint(spot.x, spot.y)) ? spot : null;
};
window.aim = () => {
	const target = window.spotted;
	window.missed = false;
	window.aiming = new AbortController();
	const intercept = (event) => {
		window.missed ||= !event.composedPath().includes(target);
		if (event.type === "click") aiming.abort();
		if (!missed) return;
		event.preventDefault();
		event.stopImmediatePropagation();
	};
	for (const type of ["mousedown", "click"]) addEventListener(type, intercept, { capture: true, signal: aiming.signal });
};`

// A site gives a new player the page's address, and the network to its server if it has one.
type site func() (base string, network *network)

// openTab opens the tab of a new player.
func openTab(t *testing.T, language string, site site) *tab {
	b := &tab{T: t, site: site, language: language}
	b.base, b.network = site()
	b.open(chromium(t), chromedp.WithNewBrowserContext())
	return b
}

// stranger opens the tab of another player.
func (b *tab) stranger() *tab { return openTab(b.T, b.language, b.site) }

// another opens a second tab of the same player.
func (b *tab) another() *tab {
	other := &tab{T: b.T, site: b.site, base: b.base, language: b.language, network: b.network}
	other.open(b.ctx)
	return other
}

func (b *tab) open(parent context.Context, options ...chromedp.ContextOption) {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	b.Cleanup(closeTab)
	b.prepare(ctx)
}

func (b *tab) prepare(ctx context.Context) {
	b.ctx = ctx
	b.do(chromedp.EmulateViewport(360, 640))
	b.prefer("light")
	b.beforeEachPage(helpers + fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: [%q] })`, b.language))
	b.Cleanup(b.expectNoFaults)
}

// prefer sets the colour scheme. Motion is reduced, as each frame is drawn without a GPU.
func (b *tab) prefer(scheme string) {
	b.check(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
}

func (b *tab) expectNoFaults() {
	b.Helper()
	if faults := b.value("window.faults ?? []"); faults != "" {
		b.Error(faults)
	}
}

func (b *tab) check(_ any, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(nil, chromedp.Do(b.ctx, steps...))
}

func (b *tab) beforeEachPage(script string) {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	added, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, params)
	b.check(nil, err)
	b.scripts = append(b.scripts, added.Identifier)
}

// value returns the value of a script as text, once it is settled if it is a promise.
func (b *tab) value(script string) string {
	b.Helper()
	asText := "(async () => String(await (" + script + ")))()"
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](asText, chromedp.EvalAwaitPromise))
	b.check(nil, err)
	return value
}

// run carries out statements.
func (b *tab) run(format string, args ...any) {
	b.Helper()
	b.value("(async () => {" + fmt.Sprintf(format, args...) + "})()")
}

// await returns the first value of a script that is good.
func (b *tab) await(script, want string, good func(string) bool) string {
	b.Helper()
	for begun := time.Now(); ; time.Sleep(5*time.Millisecond + time.Since(begun)/4) {
		value := b.value(script)
		if good(value) {
			return value
		}
		if time.Since(begun) > 20*time.Second {
			b.Fatalf("%s is %q, want %s. The page says:\n%s", script, value, want, b.value("document.body.innerText"))
		}
	}
}

// expect waits for a script to have a value.
func (b *tab) expect(script, want string) {
	b.Helper()
	b.await(script, fmt.Sprintf("%q", want), func(value string) bool { return value == want })
}

func (b *tab) see(text string) {
	b.Helper()
	b.expect(fmt.Sprintf("$('main')?.innerText.includes(%q)", text), "true")
}

func (b *tab) seeNo(text string) {
	b.Helper()
	b.expect(fmt.Sprintf("$('main').innerText.includes(%q)", text), "false")
}

func (b *tab) count(selector string, want int) {
	b.Helper()
	b.expect(fmt.Sprintf("$$(%q).filter(visible).length", selector), fmt.Sprint(want))
}

// visit loads the page anew, and waits for a view.
func (b *tab) visit(fragment string) {
	b.Helper()
	if strings.HasPrefix(b.value("location.href"), b.base) { // a change of fragment alone would load nothing
		b.value(fmt.Sprintf("history.replaceState(null, '', %q)", b.base+fragment))
		b.reload()
		return
	}
	b.do(chromedp.Navigate(b.base + fragment))
	b.loaded()
}

func (b *tab) reload() {
	b.Helper()
	b.expectNoFaults()
	b.do(chromedp.Reload())
	b.loaded()
}

func (b *tab) loaded() {
	b.Helper()
	b.tapped = spot{}
	b.count("main > section", 1)
}

// follow goes to another view, as a link in the page does.
func (b *tab) follow(fragment string) {
	b.Helper()
	b.run("window.before = $('main > section'); location.hash = %q;", fragment)
	b.expect("before.isConnected", "false")
}

// play opens the game that has this secret, by a friend's link.
func (b *tab) play(name, secret string) {
	b.Helper()
	b.visit("#id=" + idOf(b.T, name, secret))
	b.count(".entry", 1)
}

func (b *tab) keys(text string) {
	b.Helper()
	b.do(chromedp.KeyEvent(text))
}

// find waits until the element that a script gives can be tapped, and the tap won't pass for the second of a double tap.
func (b *tab) find(script string) spot {
	b.Helper()
	locate := func() (found spot) {
		b.Helper()
		text := b.await("JSON.stringify(spotOf("+script+"))", "a control", func(value string) bool { return value != "null" })
		b.check(nil, json.Unmarshal([]byte(text), &found))
		return found
	}
	found := locate()
	isNear := math.Hypot(found.X-b.tapped.X, found.Y-b.tapped.Y) < 25
	if isNear && !(found.Rapid && b.tapped.Rapid) {
		time.Sleep(510 * time.Millisecond)
		found = locate()
	}
	b.tapped = found
	return found
}

// tapOn taps again if a reply moved the control from under the tap, which then touches nothing else.
func (b *tab) tapOn(script string) {
	b.Helper()
	for range 5 {
		at := b.find(script)
		b.value("aim()")
		b.do(chromedp.MouseClickXY(at.X, at.Y))
		// This fails if the tap has loaded another page, and then it was no miss.
		missed, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("window.aiming?.abort(), window.missed === true"))
		if !missed {
			return
		}
	}
	b.Fatalf("%s kept moving", script)
}

// tap taps the controls of these names, one after another.
// It waits for the view that a link leads to, as the one that is leaving may have a control of the next name.
func (b *tab) tap(names ...string) {
	b.Helper()
	for _, name := range names {
		b.tapOn(fmt.Sprintf("window.chosen = named(%q)", name))
		b.expect(`!!window.chosen?.matches("main a[href^='#']")`, "false")
	}
}

// confirm taps a control that asks first, and says yes.
func (b *tab) confirm(name string) {
	b.Helper()
	b.tap(name)
	b.tapOn(`$("dialog > .actions > :last-child")`)
}

// doubleTap taps a control, and the same spot again once the script is true.
// The taps carry their times, so that a slow machine doesn't draw them apart.
func (b *tab) doubleTap(name, changed string) {
	b.Helper()
	at := b.find(fmt.Sprintf("named(%q)", name))
	when := input.TimeSinceEpoch(float64(time.Now().UnixMilli()) / 1000)
	timed := func(p *input.DispatchMouseEventParams) { p.Timestamp = when }
	send := func(kind input.DispatchMouseEventType) {
		b.do(chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1), timed))
	}
	tap := func() {
		send(input.DispatchMouseEventTypeMousePressed)
		send(input.DispatchMouseEventTypeMouseReleased)
	}
	tap()
	b.expect(changed, "true")
	when += 0.2
	tap()
}

// fill replaces the text of the field with this label, as typing or pasting does.
func (b *tab) fill(label, text string) {
	b.Helper()
	b.expect(fmt.Sprintf("!!named(%q)", label), "true")
	b.replaceText(fmt.Sprintf("named(%q).control", label), text)
}

// replaceText does the same for the field that a script gives.
func (b *tab) replaceText(script, text string) {
	b.Helper()
	b.run("const field = %s; field.focus(); field.select();", script)
	b.insert(text)
}

// insert puts text at the caret, as an input method does.
func (b *tab) insert(text string) {
	b.Helper()
	b.check(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// valueOf is the script for what is in the field with this label.
func valueOf(label string) string {
	return fmt.Sprintf("(c => c?.type === 'checkbox' ? c.checked : c?.value)(named(%q)?.control)", label)
}

// choose picks an option of the list that a script gives.
func (b *tab) choose(script, value string) {
	b.Helper()
	b.run(`const list = %s;
		list.value = %q;
		for (const kind of ["input", "change"]) list.dispatchEvent(new Event(kind, { bubbles: true }));`, script, value)
}

func (b *tab) switchTo(language string) {
	b.Helper()
	b.choose("$('header select')", language)
	b.expect("document.documentElement.lang", language)
}

// stored returns a script's value for the player's games, newest first, asked for as the page asks.
func stored(script string) string {
	return `import("./core/api.js").then((api) => api.get("history")).then(({ games }) => ` + script + ")"
}

// pick chooses a count of a clue, in the form that is on show.
func (b *tab) pick(label string, count int) {
	b.Helper()
	b.tapOn(fmt.Sprintf(`$$('.choice[aria-label=%q]').find(visible)?.querySelectorAll("label")[%d]`, label, count))
}
