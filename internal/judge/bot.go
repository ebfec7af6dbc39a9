package judge

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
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

// A bot is one run of the command. Goroutines read its streams, as a pipe has no deadline on Windows.
type bot struct {
	stdin          io.WriteCloser
	stdout, stderr io.ReadCloser
	kill           func() // it and all that it started

	lines  chan string   // closed when stdout ends
	tail   chan string   // the end of stderr
	exited chan struct{} // closed once status is set
	status string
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
	b := &bot{
		stdin: stdin, stdout: stdout, stderr: stderr, kill: kill,
		lines: make(chan string), tail: make(chan string, 1), exited: make(chan struct{}),
	}
	go b.readLines()
	go b.readTail()
	go b.wait(cmd.Process)
	return b, nil
}

// wait does without [exec.Cmd.Wait], which would close the pipes on what is still unread.
func (b *bot) wait(process *os.Process) {
	state, _ := process.Wait() // nobody else waits for it
	b.status = state.String()
	b.kill() // a child that it left would hold the pipes open
	close(b.exited)
}

func (b *bot) readLines() {
	defer close(b.lines)
	reader := bufio.NewReaderSize(b.stdout, longestLine)
	for {
		line, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		if len(bytes.TrimSpace(line)) > 0 {
			b.lines <- string(line)
		}
	}
}

func (b *bot) readTail() {
	var tail []byte
	chunk := make([]byte, longestLine)
	for {
		n, err := b.stderr.Read(chunk)
		tail = append(tail, chunk[:n]...)
		tail = tail[max(0, len(tail)-stderrKept):]
		if err != nil {
			b.tail <- strings.ToValidUTF8(string(tail), "")
			return
		}
	}
}

// read returns the next line that is not blank, or why none came.
func (b *bot) read(ctx context.Context, timeout time.Duration) (string, Reason) {
	select {
	case line, open := <-b.lines:
		if !open {
			return "", Exit
		}
		return line, ""
	case <-time.After(timeout):
	case <-ctx.Done():
	}
	return "", Timeout
}

// write ignores a bot that has gone: the next read finds that out.
func (b *bot) write(line string) { _, _ = io.WriteString(b.stdin, line+"\n") }

// letExit closes the bot's input, and its output too, which ends one that would guess on.
func (b *bot) letExit() {
	b.stdin.Close()
	b.stdout.Close()
	select {
	case <-b.exited:
	case <-time.After(grace):
	}
}

// stop ends the bot, and frees all that it held.
func (b *bot) stop() (status, stderr string) {
	b.kill()
	<-b.exited
	b.stdin.Close()
	b.stdout.Close()
	for range b.lines {
	}
	defer b.stderr.Close()
	// A process that has left the group may hold the pipe for ever.
	defer time.AfterFunc(grace, func() { b.stderr.Close() }).Stop()
	return b.status, <-b.tail
}
