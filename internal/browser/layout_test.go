package browser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/moo/moo/internal/locale"
)

var pictures = flag.String("pictures", "", "a folder for screenshots of every view")
var swapSchemes = flag.Bool("swap", false, "tour English in the dark and Chinese in the light")

type screen struct {
	name          string
	width, height int64
	textPercent   int
}

var screens = []screen{
	{"large", 390, 740, 200},
	{"narrow", 320, 568, 100},
	{"short", 568, 320, 100},
	{"wide", 740, 300, 100},
	{"desktop", 1440, 900, 100},
	{"phone", 360, 640, 100},
}

// flaws lists what would make a view hard to read or to tap.
const flaws = `[
	...[document.documentElement, $("main"), ...$$(".table, dialog > *")]
		.filter((e) => e.scrollWidth > e.clientWidth)
		.map((e) => "scrolls sideways: " + e.className),
	...$$(".tile, .key, .tools button, nav a")
		.filter((e) => e.scrollWidth > e.clientWidth + 1)
		.map((e) => "overflows: " + e.outerHTML),
	...$$("a, button, select, summary, textarea, input").filter(visible).filter((e) => {
		const { width, height } = (e.type === "checkbox" ? e.parentNode : e).getBoundingClientRect();
		// Ten in a line can't each be 44 px on a phone. They keep to the 24 px of WCAG.
		return e.matches(".cell") ? Math.min(width, height) < 24 : height < 43.9 || width < (e.matches(".key, .days a") ? 24 : 43.9);
	}).map((e) => "too small: " + e.outerHTML),
	...$("main").innerText.match(/--[a-z]+|JSON|undefined|[{}]/g) ?? [],
].join("\n")`

// A tour looks at views on every screen.
type tour struct {
	*tab
	say func(key string, arguments ...any) string
}

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "ViewsInEnglish", run: everyViewCanBeReadAndTapped, language: "en"},
		{name: "ViewsInChinese", run: everyViewCanBeReadAndTapped, language: "zh"},
	}...)
}

// newTour adds axe, the checker of accessibility, to each page of a tab.
func newTour(b *tab) tour {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(b.T, "axe-core is not installed: run npm ci in .ci")
	}
	b.beforeEachPage(string(axe))
	return tour{b, locale.Load(locale.Language(b.language)).T}
}

// picture saves what is on the screen, if pictures are wanted.
func (b tour) picture(screen, view string) {
	if *pictures == "" {
		return
	}
	file := filepath.Join(*pictures, fmt.Sprintf("%s-%s-%s.png", screen, b.language, view))
	picture := must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
	b.check(nil, os.WriteFile(file, picture, 0o644))
}

// English has the longer words, so other languages try the small screens only for their pictures.
func (b tour) screens() []screen {
	if b.language == "en" || *pictures != "" {
		return screens
	}
	return screens[len(screens)-1:]
}

// look checks the view on show, in which all that matches the selector must be in sight without scrolling.
func (b tour) look(name, inSight string) {
	b.Helper()
	b.expect(fmt.Sprintf("$$(%q).length > 0", inSight), "true")
	for _, screen := range b.screens() {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		b.run(`document.documentElement.style.fontSize = "%d%%";
			await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));`, screen.textPercent)
		b.picture(screen.name, name)
		hidden := b.value(fmt.Sprintf("$$(%q).filter((e) => !inView(e)).map((e) => 'out of sight: ' + e.outerHTML)", inSight))
		if found := b.value(flaws) + hidden; found != "" {
			b.Errorf("%s, on the %s screen: %s", name, screen.name, found)
		}
	}
	// The markup is the same in every language. The Chinese tour is the dark one, so it adds only its colours.
	rules := `{ resultTypes: ["violations"] }`
	if b.language != "en" {
		rules = `{ resultTypes: ["violations"], runOnly: ["color-contrast"] }`
	}
	violations := b.value(`axe.run(` + rules + `).then((r) => r.violations.map((v) => v.id + " " + v.nodes[0].html))`)
	if violations != "" {
		b.Errorf("%s: %s", name, violations)
	}
}

func everyViewCanBeReadAndTapped(tab *tab) {
	b := newTour(tab)
	b.prefer(map[bool]string{true: "dark", false: "light"}[(b.language == "zh") != *swapSchemes])
	b.visit("")
	b.boards()
	b.puzzlesAndDuels()
	b.sheets()
}

func (b tour) boards() {
	const controls = ".controls button, .entry, nav a"
	b.look("first", controls+", .chip")
	b.tap(b.say("ui.how_to_play"))
	b.look("rules", "dialog button")
	b.tap(b.say("web.close"))

	b.follow("id=" + idOf(b.T, "letters", "MOUSE"))
	b.keys("abcde\rklmno\rpqrst\rmonte\rfghij\r")
	b.tap(b.say("web.cross_out", "guess", "FGHIJ"), b.say("web.notes"))
	b.keys("mmooo" + kb.ArrowDown + "mma")
	b.look("notes", ".tools button, .footing button, .entry")
	b.tap(b.say("web.notes"))
	for i, rung := range []string{"nudge", "step", "hint"} {
		b.tapOn(`$$(".tools button")[1]`)
		b.count(answers, i+1)
		b.look(rung, controls)
		b.expect(`inView($(".newest > *"))`, "true")
		b.expect(`inView($(".reasoned") ?? $(".turns li:last-child"))`, "true")
	}
	b.keys("mouse\r")
	b.look("ending", ".ending .next")
	b.tap(b.say("ui.review"))
	b.look("review", ".sheet h1")

	b.follow("id=" + idOf(b.T, "super", "11234"))
	b.keys("12345\r67822\r19")
	b.look("pegs", "body:has(.problem) :is("+controls+", .problem)")

	b.follow("daily=digits")
	b.keys("0123\r0456\r" + b.dailySecret(b.value(`new Date().toLocaleDateString("sv")`)) + "\r")
	b.look("daily", "body:has(.chart) .share button")
}

func (b tour) puzzlesAndDuels() {
	const controls = ".controls button, .entry"
	p := b.printPuzzle("lock", "expert")
	b.follow("id=" + p.ID)
	b.tapOn(`$$(".tools button")[1]`)
	b.look("puzzle", "body:has(.reasoned) :is("+controls+", .goal)")
	b.keys(p.Secret + "\r")
	b.look("solution", ".ending .next")
	b.follow("worksheet=lock&count=2")
	b.look("worksheet", "h1")

	b.follow("duel")
	b.look("duel", "h1")
	b.choose(`$$("main select")[2]`, "head")
	b.tap(b.say("ui.start"))
	b.count(".duel", 1)
	b.keys("0123\r")
	b.look("clue", ".replying, .reply button")

	b.follow("duel")
	b.choose(`$$("main select")[1]`, "letters")
	b.startFriendlyDuel("MOUSE", "WHALE")
	b.keys("mwqrs\rabcde\rfghij\r")
	b.count(rounds, 2)
	b.look("rounds", controls+", .turns li:last-child")
}

// Each of these views opens at its top, though the one before was scrolled to its end.
func (b tour) sheets() {
	open := func(view string) {
		b.value(`$("main").scrollTop = 9999`)
		b.follow(view)
		b.value(`$$("details").map((panel) => panel.open = true)`)
	}
	open("menu")
	b.look("menu", ".menu > .button")
	open("backup")
	b.importFixture()
	b.count(".notice", 1)
	for _, view := range []string{"games", "today", "puzzles", "friends", "assistant", "learn", "stats", "history", "backup"} {
		open(view)
		b.look(view, "h1")
	}
	open("id=AMISTYPED")
	b.look("mistyped", "h1")
}
