package browser

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// A roomServer is moo serve --public, behind a network that stays while it restarts.
type roomServer struct {
	*testing.T
	home    string
	address *url.URL
	process *os.Process
	network *network
}

func newRoomServer(t *testing.T) *roomServer {
	s := &roomServer{T: t, home: t.TempDir(), address: new(url.URL)}
	s.start()
	s.network = newNetwork(t, s.address)
	return s
}

func (s *roomServer) start() {
	command := moo(s.T, "serve", "--public", "--addr", "127.0.0.1:0")
	command.Env = append(command.Env, "MOO_HOME="+s.home)
	*s.address = *must(url.Parse(firstLine(s.T, command)))
	s.process = command.Process
}

// visitor opens a browser of its own.
func (s *roomServer) visitor(language string) *tab {
	return openTab(s.T, language, func() (string, *network) { return s.network.base, s.network })
}

// roomCode waits for the host's page to show one.
func (b *tab) roomCode() string {
	b.Helper()
	b.count(".room-code", 1)
	return b.value(`$(".room-code b").textContent`)
}

func (b *tab) joinAs(name string) {
	b.Helper()
	b.fill("Your name", name)
	b.keys("\r")
	b.count(".room form.card", 0)
}

func (b *tab) guess(code string) {
	b.Helper()
	b.count(".entry", 1)
	b.keys(code + "\r")
}

func (b *tab) seatsAre(want string) {
	b.Helper()
	b.expect(`$$(".seats li > div").map((e) => e.innerText.replace(/ · \d+:\d\d/, "").split("\n").join(" "))`, want)
}

func TestARaceOfSeveralBrowsers(t *testing.T) {
	t.Parallel()
	server := newRoomServer(t)
	host := server.visitor("en")
	ann := server.visitor("en")
	bob := server.visitor("en")
	host.visit("#rooms")
	host.tap("Race")
	spoken := host.roomCode()
	host.expect(`$(".invitation img").naturalWidth > 0`, "true")
	ann.visit(strings.TrimPrefix(host.value(`$(".share pre").textContent`), host.base) + "。")
	ann.joinAs("<i>安</i>")
	bob.visit("#rooms")
	bob.fill("Room code", strings.ToLower(spoken))
	bob.keys("\r")
	bob.count(".seats li", 2)
	bob.joinAs("Bob")

	host.tap("Options")
	host.fill("Set the secret, and watch", "7408")
	host.keys("\r")
	ann.guess("1235")
	bob.expect(`$(".others")?.textContent`, "0 of 2 finished<i>安</i>1")
	bob.seeNo("Hint")

	// The server is killed, and a guess is made while it is down.
	server.network.fail("", requestLost)
	must(0, server.process.Kill())
	bob.see("The room will catch up by itself")
	bob.guess("9016")
	server.start()
	server.network.mend()
	ann.reload()
	ann.count(".turn", 1)
	ann.guess("7408")
	ann.see("You found it in 2 guesses")
	host.seatsAre("1 <i>安</i> found in 2,Bob 1 guess,Host you watching")
	bob.expect(`/7408|1235/.test($("main").textContent.replace(/\s/g, ""))`, "false")

	bob.confirm("Give up")
	ann.see("You win! The secret was 7408.")
	bob.see("<i>安</i> wins.")
	bob.count(".boards .turn", 3)
	const secondResult = `fetch($("a[download]").href).then((r) => r.text()).then((csv) => csv.split("\r\n")[2])`
	host.expect(secondResult, "1,2,Bob,lost,1,,0,7 4 0 8,0,0")

	host.tap("Options for Bob", "Remove")
	bob.see("The host has removed you")
	ann.count(".boards .turn", 3)
	host.tap("Projector view", "Next round")
	ann.count(".entry", 1)
	host.confirm("End the round")
	ann.see("Nobody found it.")
	ann.expect(`$(".totals tbody tr").innerText`, "<i>安</i>\t1\t390")
}

func TestADuelOfTwoBrowsers(t *testing.T) {
	t.Parallel()
	const secretField = "Your secret"
	server := newRoomServer(t)
	host := server.visitor("en")
	ann := server.visitor("en")
	host.visit("#rooms")

	// On a slow line, a second tap makes no second room.
	server.network.fail("api/rooms", replyStalled)
	host.run(`const send = fetch;
		window.posts = 0;
		window.fetch = (path, request) => {
			if (request.method === "POST") posts++;
			return send(path, request);
		};`)
	host.tap("Duel", "Duel")
	host.expect("posts", "1")
	server.network.mend()
	ann.visit("#room=" + strings.ReplaceAll(host.roomCode(), " ", ""))
	host.tap("Start")
	host.see("A duel needs two")
	ann.joinAs("Ann")
	host.seeNo("A duel needs two")
	host.see("Ann has set no secret yet")
	ann.fill(secretField, "1357") // and taps nothing
	host.seatsAre("Host you,Ann secret set")
	ann.run("sessionStorage.clear()") // as in a new tab
	ann.reload()
	ann.expect(valueOf(secretField), "1357")
	host.fill(secretField, "7408")
	host.expect(`getComputedStyle(document.activeElement).webkitTextSecurity`, "disc")
	host.keys("\r")

	host.guess("2468")
	host.see("Waiting for Ann")
	host.see("Your secret is 7408.")
	host.guess("1357")
	host.see("Wait for your rival's guess")
	ann.guess("1234")
	host.seeNo("Wait")
	host.keys("\r")
	ann.see("Find theirs now to draw")
	ann.visit("") // a game in a room opens there
	ann.guess("7408")
	for b, sought := range map[*tab]string{host: "1357", ann: "7408"} {
		b.see("It's a draw. The secret was " + sought + ".")
		b.count(".boards .turn", 4)
	}

	// Some proxies let no stream through, and some hold it back.
	for _, how := range []fault{requestLost, replyStalled} {
		server.network.fail("/events", how)
		ann.reload()
		ann.count(".totals", 1)
		host.tap("Next round")
		ann.see("Your turn. Host has made 0 guesses.")
		host.tap("Room")
		host.confirm("End the round")
		ann.see("it counts for nobody")
	}

	third := server.visitor("en")
	third.visit("#rooms")
	third.fill("Room code", host.value("location.href")+"&projector=1")
	third.keys("\r")
	third.see("This room is full")
	third.count("form", 0)
}

func TestARoomLastsAnEvening(t *testing.T) {
	t.Parallel()
	server := newRoomServer(t)
	host := server.visitor("en")
	ann := server.visitor("en")
	host.visit("#rooms")
	host.tap("Race")
	path := "rooms/" + strings.ReplaceAll(host.roomCode(), " ", "")
	ann.visit("#room=" + strings.TrimPrefix(path, "rooms/"))
	ann.joinAs("Ann")
	ann.tap("Change your name, or leave")
	ann.fill("Your name", "Anna")
	ann.keys("\r")

	// A race of another game, and its replay on the wall.
	host.choose(`named("Game").control`, "letters")
	ann.see("Next game: Letters.")
	host.tap("Projector view", "Options")
	host.fill("Set the secret, and watch", "mouse")
	host.keys("\r")
	ann.guess("abcde")
	ann.switchTo("zh")
	ann.see("已猜 1 次")
	ann.switchTo("en")
	ann.value("document.activeElement.blur()")
	ann.guess("mouse")
	host.expect(`$(".podium bdi")?.textContent`, "Anna")
	host.see("1 player")
	host.count(".replay .turn:not(.to-come)", 2)
	host.tap("Back")
	host.count(".replay .turn:not(.to-come)", 1)

	// A puzzle, whose secret is the last step of its solution.
	host.choose(`named("Game").control`, "lock")
	host.choose(`named("Round").control`, "easy")
	host.tap("Next round")
	ann.count(".entry", 1)
	clues := ann.value(`$$(".table .turn").length`)
	host.confirm("End the round")
	host.expect(`$$(".solution .turn").length`, clues)
	host.seeNo("secret is")
	host.keys(kb.ArrowRight)
	host.expect(`!!$(".solution .reasoned")`, "true")
	host.keys(strings.Repeat(kb.PageDown, 20))
	host.expect(`$$(".solution [data-mark='in']").length > 0`, "true")
	host.see("So the secret is " + ann.value(`fetch("api/`+path+`").then((r) => r.json()).then((room) => room.secret)`))

	host.tap("Back to the room", "Options for Anna", "Remove")
	ann.see("The host has removed you")
	host.tap("Removed (1)", "Let back in")
	ann.joinAs("Annie")
	ann.expect(`$(".totals tbody tr")?.innerText.split("\t", 2)`, "Annie,1")
	host.tap("Options for Annie", "Make host")
	host.see("Waiting for the host")
	host.tap("Change your name, or leave")
	host.confirm("Leave the room")
	ann.seatsAre("Annie you Host not found")
	ann.see("Next round")
}

func TestWithoutRoomsThePageSaysHowToGetThem(t *testing.T) {
	t.Parallel()
	b := openTab(t, "en", func() (string, *network) { return serve(t).String() + "/", nil })
	b.visit("#menu")
	b.tapOn(`$("a[href='#rooms']")`)
	b.see("moo serve --public")
}
