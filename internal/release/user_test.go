package release

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// A user does what a transcript says, in a folder of its own.
type user struct {
	t         *testing.T
	folder    string
	variables map[string]string
	url       string // of the newest server
	client    *http.Client
}

func newUser(t *testing.T) *user {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/files")))
	return &user{t: t, folder: folder, variables: map[string]string{"LONG": strings.Repeat("1", 20_000)}}
}

// do takes a step, and returns the answer's lines.
func (u *user) do(s step) []string {
	line := os.Expand(s.source[0], func(name string) string { return u.variables[name] })
	var answer []string
	switch mark, rest := line[0], line[2:]; mark {
	case '$':
		answer = u.run(s, rest)
	case '&':
		answer = u.serve(s, rest)
	case '>':
		answer = u.request(s, rest)
	}
	for _, name := range s.marked("! show") {
		answer = append(answer, output(u.file(name))...)
	}
	for _, name := range s.marked("! keep") {
		var fields map[string]any
		must(u.t, json.Unmarshal([]byte(answer[len(answer)-1]), &fields))
		u.variables[name] = fmt.Sprint(fields[strings.ToLower(name)])
	}
	return answer
}

func (u *user) file(name string) string {
	content, err := os.ReadFile(filepath.Join(u.folder, name))
	must(u.t, err)
	return string(content)
}

func (u *user) input(s step) string {
	var input strings.Builder
	for _, line := range s.marked("<") {
		input.WriteString(line + "\n")
	}
	for _, name := range s.marked("<<") {
		input.WriteString(u.file(name))
	}
	return input.String()
}

var argument = regexp.MustCompile(`'[^']*'|\S+`)

func (u *user) command(s step, line string) *exec.Cmd {
	var args []string
	for _, arg := range argument.FindAllString(line, -1)[1:] {
		args = append(args, strings.Trim(arg, "'"))
	}
	self, err := os.Executable()
	must(u.t, err)
	ctx, cancel := context.WithTimeout(u.t.Context(), 2*time.Minute)
	u.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, cmp.Or(*released, self), args...)
	command.Dir = u.folder
	usual := []string{asMoo + "=1", "MOO_HOME=home", "LANGUAGE=", "LC_ALL=C.UTF-8", "TZ=UTC"}
	command.Env = slices.Concat(os.Environ(), usual, s.marked(":"))
	return command
}

// start returns when the command has written a line, and leaves its input open.
func (u *user) start(command *exec.Cmd) (firstLine string, rest io.Reader) {
	_, err := command.StdinPipe()
	must(u.t, err)
	stdout, err := command.StdoutPipe()
	must(u.t, err)
	must(u.t, command.Start())
	reader := bufio.NewReader(stdout)
	firstLine, err = reader.ReadString('\n')
	must(u.t, err)
	return firstLine, reader
}

func (u *user) run(s step, line string) []string {
	command := u.command(s, line)
	var stdout, stderr strings.Builder
	command.Stderr = &stderr
	if s.has("! interrupt") {
		if runtime.GOOS == "windows" {
			u.t.Skip("Windows can't send a process Ctrl-C")
		}
		firstLine, rest := u.start(command)
		stdout.WriteString(firstLine)
		must(u.t, command.Process.Signal(os.Interrupt))
		_, err := io.Copy(&stdout, rest)
		must(u.t, err)
	} else {
		command.Stdin = strings.NewReader(u.input(s))
		command.Stdout = &stdout
		must(u.t, command.Start())
	}
	status := "exit 0"
	if command.Wait() != nil {
		status = fmt.Sprint("exit ", command.ProcessState.ExitCode())
	}
	if status != "exit 0" && stdout.Len() == 0 && stderr.Len() > 0 {
		status += ", with a message"
	}
	return append([]string{status}, output(stdout.String())...)
}

func (u *user) serve(s step, line string) []string {
	command := u.command(s, line)
	firstLine, _ := u.start(command)
	u.t.Cleanup(func() { _ = command.Wait() }) // the test's context has killed it
	u.url = regexp.MustCompile(`http://[\d.:]+`).FindString(firstLine)
	jar, _ := cookiejar.New(nil)
	u.client = &http.Client{Jar: jar}
	return output(strings.Replace(firstLine, u.url, "URL", 1))
}

func (u *user) request(s step, line string) []string {
	const mostRepeats = 2000
	answer := u.send(s, line)
	if s.has("! until refused") {
		for i := 0; i < mostRepeats && answer[0][0] == '2'; i++ {
			answer = u.send(s, line)
		}
	}
	return answer
}

func (u *user) send(s step, line string) []string {
	method, rest, _ := strings.Cut(line, " ")
	path, body, _ := strings.Cut(rest, " ")
	request, err := http.NewRequest(method, u.url+path, strings.NewReader(body+u.input(s)))
	must(u.t, err)
	for _, header := range s.marked(":") {
		name, value, _ := strings.Cut(header, "=")
		request.Header.Set(name, value)
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	client := u.client
	if request.Header.Get("Cookie") != "" { // another browser
		client = new(http.Client)
	}
	response, err := client.Do(request)
	must(u.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(u.t, err)

	mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	status := fmt.Sprint(response.StatusCode, " ", mediaType)
	if response.Header.Get("Retry-After") != "" {
		status += ", with Retry-After"
	}
	return append([]string{status}, output(string(content))...)
}

// output keeps what programs read: JSON lines, or one word such as an id. The rest is wording.
func output(text string) []string {
	isProse := len(strings.Fields(text)) > 1 && !strings.HasPrefix(text, "{")
	if isProse {
		return []string{"<text>"}
	}
	return lines(text)
}
