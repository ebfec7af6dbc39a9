package browser

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "DailyIsTheEventOfTheFirstScreen", run: dailyIsTheEventOfTheFirstScreen},
		{name: "CalendarOpensAMissedDay", run: calendarOpensAMissedDay},
		{name: "MidnightBringsANewDailyAndSparesAnOpenOne", run: midnightBringsANewDailyAndSparesAnOpenOne},
	}...)
}

// dailySecret asks the terminal, which gives the daily up in a history of its own.
func (b *tab) dailySecret(date string) string {
	command := moo(b.T, "daily", "digits", "--date", date, "--json")
	command.Stdin = strings.NewReader("giveup\n")
	_, rest, _ := strings.Cut(string(must(command.Output())), `"secret":"`)
	return rest[:4]
}

// livesIn puts the browser so many hours east of UTC, and returns its date.
func (b *tab) livesIn(hours int) string {
	zone := emulation.SetTimezoneOverrideParams{TimezoneID: fmt.Sprintf("Etc/GMT%+d", -hours)}
	b.check(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, zone))
	return time.Now().UTC().Add(time.Duration(hours) * time.Hour).Format(time.DateOnly)
}

func dailyIsTheEventOfTheFirstScreen(b *tab) {
	date := b.livesIn(-12)
	secret := b.dailySecret(date)
	b.visit("")
	b.expect(`/^Daily #\d+$/.test($(".chip span").firstChild.textContent)`, "true")
	b.expect(`$(".chip .streak")?.textContent`, "0")
	b.tapOn(`$(".chip")`)
	b.see("daily " + date)
	b.keys(secret + "\r")
	b.expect(`$$(".figures dd").map((figure) => figure.textContent)`, "1,5.1,−4.1,1")
	b.expect(`$(".chart .own th")?.textContent`, "1")
	b.expect(`/^\d\d:\d\d:\d\d$/.test($("[role=timer]").textContent)`, "true")

	b.run(`navigator.share = async ({ text }) => window.shared = text`)
	b.tap("Share")
	b.expect(`window.shared?.split("\n").slice(1)`, "🟢🟢🟢🟢,"+b.base+"#daily=digits&date="+date)

	b.tap("Digits")
	b.expect(`$(".chip.done .streak")?.textContent`, "1")
}

func calendarOpensAMissedDay(b *tab) {
	b.visit("#today")
	b.count(".offers", 0)
	b.tap("The month before")
	b.expect(`$(".days [aria-current]")`, "null")
	missed := b.value(`$(".days a").hash.split("date=")[1]`)
	b.tapOn(`$(".days a")`)
	b.see("past daily " + missed)
	b.keys(b.dailySecret(missed) + "\r")
	b.tap("Today's daily, and the calendar", "The month before")
	b.expect(`$$(".days .won").map((day) => day.textContent)`, "1✓")
}

// From the far west to the east, the browser's date moves on as it does at midnight.
func midnightBringsANewDailyAndSparesAnOpenOne(b *tab) {
	date := b.livesIn(-12)
	b.visit("#daily=digits")
	b.count(".entry", 1)
	next := b.livesIn(12)
	b.keys(b.dailySecret(date) + "\r")
	b.see("Your daily streak is 1 day")

	b.livesIn(-12)
	b.visit("#today")
	b.see("Solved!")
	b.livesIn(12)
	b.see("Play today's")
	b.expect(`$(".days [aria-current]").hash.endsWith("`+next+`")`, "true")
}
