package browser

import (
	"bufio"
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

// With this variable set, the test binary is moo.
const beMoo = "MOO_TEST_BE_MOO"

func moo(t *testing.T, args ...string) *exec.Cmd {
	command := exec.Command(must(os.Executable()), args...)
	command.Env = append(os.Environ(), beMoo+"=1", "MOO_HOME="+t.TempDir())
	return command
}

// serve runs moo serve with an empty history, and returns its address.
func serve(t *testing.T) *url.URL {
	return must(url.Parse(firstLine(t, moo(t, "serve", "--addr", "127.0.0.1:0"))))
}

// start runs a program until the test ends.
func start(t *testing.T, command *exec.Cmd) {
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// An interrupt lets it tidy up, where the system has one.
		err := command.Process.Signal(os.Interrupt)
		if err != nil {
			command.Process.Kill()
		}
		command.Wait()
	})
}

// firstLine starts a server that says where it listens.
func firstLine(t *testing.T, command *exec.Cmd) string {
	output := must(command.StdoutPipe())
	start(t, command)
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(command.Path, "gave no address:", err)
	}
	return strings.TrimSpace(line)
}

// A fault is what the network does to a request.
type fault int

const (
	replyLost    fault = iota + 1 // the server acts, and the line breaks
	requestLost                   // the line breaks first
	replyStalled                  // the server acts, and its reply waits until the network is mended
	requestStalled
)

// A network carries requests to a server. It puts the page in a sub-folder, so only relative URLs work.
type network struct {
	base   string
	server http.Handler

	mutex  sync.Mutex
	fault  fault
	route  string
	mended chan struct{}
}

func newNetwork(t *testing.T, server *url.URL) *network {
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // of requests that the page gave up on
	n := &network{server: http.StripPrefix("/moo", proxy)}
	front := httptest.NewServer(n)
	t.Cleanup(front.Close)
	t.Cleanup(n.mend)
	n.base = front.URL + "/moo/"
	return n
}

// fail spoils every request whose path has route in it, until mend.
func (n *network) fail(route string, how fault) {
	n.mend()
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.route = route
	n.fault = how
	n.mended = make(chan struct{})
}

func (n *network) mend() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.fault != 0 {
		close(n.mended)
	}
	n.fault = 0
}

func (n *network) faultFor(r *http.Request) (how fault, mended <-chan struct{}) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if !strings.Contains(r.URL.Path, n.route) {
		return 0, nil
	}
	return n.fault, n.mended
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A server closes a request's body when the reply begins. If the proxy is still reading it then, it breaks off the reply.
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))

	how, mended := n.faultFor(r)
	switch how {
	case requestLost:
		panic(http.ErrAbortHandler)
	case replyLost:
		n.server.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	case requestStalled:
		<-mended
	case replyStalled:
		w = stalledWriter{w, mended}
	}
	n.server.ServeHTTP(w, r)
}

type stalledWriter struct {
	http.ResponseWriter
	mended <-chan struct{}
}

func (w stalledWriter) WriteHeader(status int) {
	<-w.mended
	w.ResponseWriter.WriteHeader(status)
}
