package judge

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	longestLine = 4096                   // bytes; a longer one is judged by its start
	stderrKept  = 1024                   // bytes
	grace       = 250 * time.Millisecond // for a bot to exit by itself
)

// A StartError says why the bot's command could not be started.
type StartError struct{ Err error }

func (e StartError) Error() string { return e.Err.Error() }

// A bot is one run of the command.
type bot struct {
	stdin          io.WriteCloser
	stdout, stderr io.ReadCloser
	lines          *bufio.Reader
	kill           func()        // it and all that it started
	status         func() string // waits for its exit
	tail           func() string // waits for the end of stderr
}

func startBot(command []string, variable string) (*bot, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), variable)
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	stderr, errErr := cmd.StderrPipe()
	if err := cmp.Or(inErr, outErr, errErr); err != nil {
		return nil, err
	}
	kill, err := startGroup(cmd)
	if err != nil {
		return nil, err
	}
	status := inBackground(func() string {
		state, _ := cmd.Process.Wait() // as cmd.Wait would close the pipes on what is still unread
		kill()                         // a child that it left would hold them open
		return state.String()
	})
	tail := inBackground(func() string { return tailOf(stderr) })
	return &bot{stdin, stdout, stderr, bufio.NewReaderSize(stdout, longestLine), kill, status, tail}, nil
}

// inBackground starts a job, and returns a function that waits for its result.
func inBackground(job func() string) func() string {
	result := sync.OnceValue(job)
	go result()
	return result
}

func tailOf(stream io.Reader) string {
	var tail []byte
	chunk := make([]byte, longestLine)
	for {
		n, err := stream.Read(chunk)
		tail = append(tail, chunk[:n]...)
		tail = tail[max(0, len(tail)-stderrKept):]
		if err != nil {
			return strings.ToValidUTF8(string(tail), "")
		}
	}
}

// read returns the next line that is not blank, or why none came. A late bot is cut off, as a pipe has no deadline on Windows.
func (b *bot) read(timeout time.Duration) (string, Reason) {
	late := time.AfterFunc(timeout, b.cutOff)
	var line []byte
	var err error
	for err == nil && len(bytes.TrimSpace(line)) == 0 {
		line, _, err = b.lines.ReadLine()
	}
	switch inTime := late.Stop(); {
	case !inTime:
		return "", Timeout
	case err != nil:
		return "", Exit
	}
	return string(line), ""
}

// write ignores a bot that has gone: the next read finds that out.
func (b *bot) write(line string) { _, _ = io.WriteString(b.stdin, line+"\n") }

// cutOff ends the bot at once, and any read. A process that has left the group may hold the pipe for ever.
func (b *bot) cutOff() {
	b.kill()
	b.stdout.Close()
}

// stop closes the bot's input, and its output too, which ends one that would guess on. It frees all that the bot held.
func (b *bot) stop() (status, stderr string) {
	b.stdin.Close()
	b.stdout.Close()
	defer b.stderr.Close()
	defer time.AfterFunc(grace, b.kill).Stop()
	status = b.status()
	defer time.AfterFunc(grace, func() { b.stderr.Close() }).Stop()
	return status, b.tail()
}
