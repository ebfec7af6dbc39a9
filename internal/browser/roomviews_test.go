package browser

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A crowd is players with no browser.
type crowd struct {
	api, room string
	clients   []*http.Client
}

func (c *crowd) call(player int, method, path, body string) (key string) {
	request := must(http.NewRequest(method, c.api+path, strings.NewReader(body)))
	response := must(c.clients[player].Do(request))
	defer response.Body.Close()
	var reply struct{ Key string }
	must(0, json.NewDecoder(response.Body).Decode(&reply))
	return reply.Key
}

func (c *crowd) growTo(players int) {
	names := []string{"小明", "Alexandra Constantinople", "Bob", "欧阳娜娜", "=1+1"}
	for i := len(c.clients); i < players; i++ {
		c.clients = append(c.clients, &http.Client{Jar: must(cookiejar.New(nil))})
		c.call(i, "POST", c.room+"/seats", fmt.Sprintf(`{"name":%q}`, names[i%len(names)]))
	}
}

// play has some find 7408, and leaves the rest on their way.
func (c *crowd) play() {
	guesses := []string{"1234", "5678", "9012", "3456", "7408"}
	for i := range c.clients {
		key := c.call(i, "GET", c.room, "")
		for _, guess := range guesses[i%3 : len(guesses)-i%2] {
			c.call(i, "POST", "games/"+key+"/guesses", `{"guess":"`+guess+`"}`)
		}
	}
}

// project checks that a projector shows the code and every seat at once.
func (b tour) project(name string, seats int) {
	b.Helper()
	b.do(chromedp.EmulateViewport(1280, 720))
	b.count(".projector .seats li", seats)
	b.picture("projector", name)
	b.expect(`$$(".seats li, .room-code, .invitation img").filter((e) => !inView(e)).length`, "0")
}

func TestRoomViews(t *testing.T) {
	t.Parallel()
	languages := []string{"zh"}
	if *pictures != "" {
		languages = append(languages, "en")
	}
	for _, language := range languages {
		server := newRoomServer(t)
		b := newTour(server.visitor(language))
		b.visit("#rooms")
		b.look("rooms", "h1")
		b.tap(b.say("web.room_race"))
		code := strings.ReplaceAll(b.roomCode(), " ", "")
		others := &crowd{api: server.address.String() + "/api/", room: "rooms/" + code}
		others.growTo(4)
		b.count(".seats li", 5)
		b.look("room-lobby", ".room-code")

		b.tap(b.say("web.room_start"))
		b.guess("0987") // which is never the secret
		others.play()
		b.look("room-board", ".others, .entry, .key")
		b.value(fmt.Sprintf(`import("./api.js").then(async ({ post }) => {
			await post("%[1]s/end", {});
			await post("%[1]s/rounds", { secret: "7408" });
		})`, others.room))
		others.play()
		b.confirm(b.say("web.room_end"))
		b.count(".totals", 1)
		b.look("room-over", ".outcome")

		b.tap(b.say("web.room_projector"))
		b.project("over", 5)
		b.value(`$("input[type=password]").value = "7408"`)
		b.tap(b.say("web.room_next"))
		b.count(".totals", 0)
		others.growTo(59)
		others.play()
		b.project("full", 60)
	}
}
