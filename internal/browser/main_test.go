package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/moo/moo/internal/cli"
)

// A scenario is something that a player does, in a fresh browser with no history.
type scenario struct {
	name         string
	run          func(*tab)
	language     string // the browser's, if not English
	needsNetwork bool   // it breaks the line to a server
}

// scenarios are for the served page and the static site alike. Each file adds its own.
var scenarios []scenario

var thorough = flag.Bool("thorough", false, "add WebKit, the tours of every view, and all scenarios on the static site, as CI does")

// needsTime leaves a test to a thorough run, which keeps the usual one under two minutes.
func needsTime(t *testing.T) {
	if !*thorough {
		t.Skip("needs -thorough")
	}
}

func TestServedPage(t *testing.T) {
	t.Parallel()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			if strings.HasPrefix(s.name, "Views") {
				needsTime(t)
			}
			t.Parallel()
			s.run(reuseTab(t, cmp.Or(s.language, "en"), func() (string, *network) {
				network := newNetwork(t, serve(t))
				return network.base, network
			}))
		})
	}
}

func TestMain(m *testing.M) {
	if os.Getenv(beMoo) != "" {
		os.Exit(cli.Main())
	}
	defer func() { closeChromium() }()
	m.Run()
}

// With these, each window starts pages for its own toolbar, which cost more than ours.
var costlyFeatures = []string{
	"Translate", "InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
	"SpareRendererForSitePerProcess", "BackForwardCache", "RenderDocument",
}

var closeChromium = func() {}

var startChromium = sync.OnceValues(func() (context.Context, error) {
	var program string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			program = path
		}
	}
	if program == "" {
		return nil, exec.ErrNotFound
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-features", strings.Join(costlyFeatures, ",")),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Getuid() == 0))
	ctx, kill := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, quit := chromedp.NewContext(ctx)
	closeChromium = func() {
		quit()
		kill()
	}
	return ctx, chromedp.Do(ctx)
})

// chromium returns the browser that all scenarios share.
func chromium(t *testing.T) context.Context {
	ctx, err := startChromium()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		lacking(t, "Chromium is not installed")
	case err != nil && strings.Contains(err.Error(), "sandbox"):
		lacking(t, "Chromium has no sandbox for this user")
	case err != nil:
		t.Fatal(err)
	}
	return ctx
}

// lacking skips a test for want of a tool, except where all tools must be there.
func lacking(t *testing.T, why string) {
	if os.Getenv("MOO_REQUIRE_TOOLS") != "" {
		t.Fatal(why)
	}
	// go test shows a passing package's output only with -v, so this goes to the terminal itself.
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintf(terminal, "skipping %s: %s\n", t.Name(), why)
		terminal.Close()
	}
	t.Skip(why)
}

// idOf asks the terminal for the id of a game with this secret.
func idOf(t *testing.T, name, secret string) string {
	command := moo(t, "challenge", name, "--json")
	command.Stdin = strings.NewReader(secret)
	var challenge struct{ ID string }
	if err := json.Unmarshal(must(command.Output()), &challenge); err != nil {
		t.Fatal(err)
	}
	return challenge.ID
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
