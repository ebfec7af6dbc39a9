package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A webKit is a session of WebKitGTK, driven by the WebDriver protocol.
type webKit struct {
	*testing.T
	session string // its address
}

func TestGameInWebKit(t *testing.T) {
	needsTime(t)
	t.Parallel()
	playInWebKit(t, newNetwork(t, serve(t)).base)
}

func playInWebKit(t *testing.T, base string) {
	w := startWebKit(t)
	w.call("POST", "/url", map[string]any{"url": base + "#id=" + idOf(t, "digits", "7408")})
	w.see("10 tries left")
	w.click(`//button[@aria-label="How to play"]`)
	w.click(`//button[.="Close"]`)
	for _, key := range []string{"1", "2", "5", "6", "Guess"} {
		w.click(fmt.Sprintf("//button[@aria-label=%q]", key))
	}
	w.see("9 tries left")
	w.click(`//button[.="Left"]`)
	w.see("Still possible: 300")
	w.call("POST", "/refresh", struct{}{})
	w.see("Still possible: 300")
	const enter = "\uE007"
	w.call("POST", w.element(`//form[contains(@class, "entry")]/input`)+"/value", map[string]any{"text": "7408" + enter})
	w.see("You found 7408 in 2 guesses.")
	w.call("POST", "/refresh", struct{}{})
	w.see("You found 7408 in 2 guesses.")
	w.click(`//a[.="Letters"]`)
	w.see("5 different letters")
	w.call("POST", "/back", struct{}{})
	w.see("You found 7408 in 2 guesses.")
}

func startWebKit(t *testing.T) *webKit {
	for _, program := range []string{"Xvfb", "WebKitWebDriver"} {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, program+" is not installed")
		}
	}
	screen := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
	display := firstLine(t, screen)

	// The driver can't choose a port and name it, so it gets one that was free just now.
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	address := listener.Addr().(*net.TCPAddr)
	listener.Close()
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprintf("--port=%d", address.Port))
	driver.Env = append(os.Environ(), "DISPLAY=:"+display, "HOME="+t.TempDir(), "LANG=C.UTF-8", "LC_ALL=", "LANGUAGE=en",
		"WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	start(t, driver)

	w := &webKit{T: t, session: "http://" + address.String()}
	w.until("the driver listens", func() bool {
		connection, err := net.Dial("tcp", address.String())
		return err == nil && connection.Close() == nil
	})
	var opened struct{ SessionID string }
	capabilities := map[string]any{"alwaysMatch": map[string]any{"timeouts": map[string]int{"implicit": 30_000}}}
	answer := w.call("POST", "/session", map[string]any{"capabilities": capabilities})
	if err := json.Unmarshal(answer, &opened); err != nil {
		t.Fatal(err)
	}
	w.session += "/session/" + opened.SessionID
	t.Cleanup(func() { w.call("DELETE", "", struct{}{}) })
	return w
}

func (w *webKit) call(method, path string, body any) json.RawMessage {
	w.Helper()
	request := must(http.NewRequest(method, w.session+path, bytes.NewReader(must(json.Marshal(body)))))
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		w.Fatal(err)
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		w.Fatalf("%s %s: %s %s %v", method, path, response.Status, answer.Value, err)
	}
	return answer.Value
}

// element waits for an element, and returns its path in the session.
func (w *webKit) element(xpath string) string {
	w.Helper()
	var reference map[string]string
	found := w.call("POST", "/element", map[string]string{"using": "xpath", "value": xpath})
	if err := json.Unmarshal(found, &reference); err != nil {
		w.Fatal(err)
	}
	return "/element/" + reference["element-6066-11e4-a52e-4f735466cecf"]
}

func (w *webKit) click(xpath string) {
	w.Helper()
	w.call("POST", w.element(xpath)+"/click", struct{}{})
}

func (w *webKit) see(text string) {
	w.Helper()
	w.until("the page says "+text, func() bool {
		page := w.call("POST", "/execute/sync", map[string]any{"script": "return document.body.innerText", "args": []any{}})
		return strings.Contains(string(page), text)
	})
}

func (w *webKit) until(what string, done func() bool) {
	w.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatal("waited in vain until", what)
		}
	}
}
