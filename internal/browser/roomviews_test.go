package browser

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A crowd is players with no browser.
type crowd struct {
	api, room string
	clients   []*http.Client
}

// An answer is what a crowd needs of any route's.
type answer struct {
	Key      string
	Given    json.RawMessage
	Examples []string
}

func (c *crowd) call(player int, method, path, body string) (reply answer) {
	request := must(http.NewRequest(method, c.api+path, strings.NewReader(body)))
	response := must(c.clients[player].Do(request))
	defer response.Body.Close()
	must(0, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}

func (c *crowd) growTo(players int) {
	names := []string{"小明", "Alexandra Constantinople", "Christopher", "欧阳娜娜", "=1+1"}
	for i := len(c.clients); i < players; i++ {
		c.clients = append(c.clients, &http.Client{Jar: must(cookiejar.New(nil))})
		c.call(i, "POST", c.room+"/seats", fmt.Sprintf(`{"name":%q}`, names[i%len(names)]))
	}
}

// play has some find 7408, and leaves the rest on their way.
func (c *crowd) play() {
	guesses := []string{"1234", "5678", "9012", "3456", "7408"}
	for i := range c.clients {
		key := c.call(i, "GET", c.room, "").Key
		for _, guess := range guesses[i%3 : len(guesses)-i%2] {
			c.call(i, "POST", "games/"+key+"/guesses", `{"guess":"`+guess+`"}`)
		}
	}
}

// solve has the first few ask the assistant for the answer to a puzzle of lock.
func (c *crowd) solve() {
	for i := range 3 {
		game := "games/" + c.call(i, "GET", c.room, "").Key
		record := fmt.Sprintf(`{"game":"lock","turns":%s}`, c.call(i, "GET", game, "").Given)
		c.call(i, "POST", game+"/guesses", `{"guess":"`+c.call(i, "POST", "solve", record).Examples[0]+`"}`)
	}
}

// project checks that a projector shows the code, and all that matches the selector, at once.
func (b tour) project(name, inSight string) {
	b.Helper()
	b.expect(fmt.Sprintf("$$(%q).length > 0", inSight), "true")
	for _, screen := range []screen{{"projector", 1280, 720, 100}, {"old-projector", 1024, 768, 100}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		b.run(`$("main").scrollTop = 0`)
		b.picture(screen.name, name)
		b.expect(fmt.Sprintf("$$(%q).filter((e) => !inView(e)).length", inSight+", .room-code, .invitation img"), "0")
	}
}

// act calls a route of a room, as the player of the tab.
func (b tour) act(room, route, body string) {
	b.value(fmt.Sprintf(`import("./core/api.js").then(({ post }) => post("%s/%s", %s))`, room, route, body))
}

func TestRoomViews(t *testing.T) {
	needsTime(t)
	t.Parallel()
	languages := []string{"zh"}
	if *pictures != "" {
		languages = append(languages, "en")
	}
	for _, language := range languages {
		server := newRoomServer(t)
		b := newTour(server.visitor(language))
		b.prefer(map[string]string{"en": "light", "zh": "dark"}[language])
		b.visit("#rooms")
		b.look("rooms", "h1")
		b.tap(b.say("web.room_race"))
		code := strings.ReplaceAll(b.roomCode(), " ", "")
		others := &crowd{api: server.address.String() + "/api/", room: "rooms/" + code}
		others.growTo(4)
		b.count(".seats li", 5)
		b.look("room-lobby", ".room-code")

		b.tap(b.say("web.room_projector"))
		b.project("lobby", ".seats li, .wings .primary")
		b.tap(b.say("web.room_back"), b.say("web.room_start"))
		b.do(chromedp.EmulateViewport(360, 640))
		b.guess("0987") // which is never the secret
		others.play()
		b.look("room-board", ".others, .entry, .key")
		b.act(others.room, "end", "{}")
		b.act(others.room, "rounds", `{ secret: "7408" }`)
		others.play()
		b.confirm(b.say("web.room_end"))
		b.count(".totals", 1)
		b.look("room-over", ".upshot")

		b.tap(b.say("web.room_projector"))
		b.keys(strings.Repeat(kb.ArrowRight, 3))
		b.project("podium", ".podium bdi, .replay .turn:not(.to-come), .stepper button")

		b.act(others.room, "rounds", `{ secret: "7408" }`)
		others.growTo(34)
		others.play()
		b.count(".seats li", 35)
		b.project("class", ".seats li")
		b.expect(`$$(".seats bdi").filter((e) => e.scrollWidth > e.clientWidth && e.textContent.length < 16).length`, "0")
		others.growTo(59)
		b.count(".seats li", 60)
		b.project("full", ".seats li")

		b.act(others.room, "end", "{}")
		b.act(others.room, "rounds", `{ game: "lock", puzzle: true, level: "expert", watch: true }`)
		others.solve()
		b.act(others.room, "end", "{}")
		b.count(".solution", 1)
		b.keys(kb.ArrowRight + kb.ArrowRight)
		b.project("solution", ".podium bdi, .solution .turn, .reasoning p, .stepper button")
	}
}
