//go:build linux

package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/internal/refuse"
)

var testedSignals = []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP}

func TestASignalLeavesAServersFileWhole(t *testing.T) {
	for _, signal := range testedSignals {
		home := t.TempDir()
		server := moo(home, "serve", "--addr", "127.0.0.1:0")
		url := bufio.NewScanner(must(server.StdoutPipe()))
		must(0, server.Start())
		url.Scan()
		must(http.Post(url.Text()+"/api/games", "", nil)).Body.Close()
		must(0, server.Process.Signal(signal))
		_ = server.Wait()
		if files := must(os.ReadDir(home)); len(files) != 1 || output(t, home, "", "history") == "" {
			t.Errorf("%v left %v, with %v", signal, files, server.ProcessState)
		}
	}
}

func TestASignalEndsAChallengeWithEchoOn(t *testing.T) {
	for _, signal := range testedSignals {
		term := openTerminal(t, moo(t.TempDir(), "challenge"))
		term.send("", "digits")
		must(term.pty.WriteString("74"))
		must(0, term.command.Process.Signal(signal))
		term.ends(refuse.Interrupted, "digits")
	}
}

func TestCtrlCEndsAChallengeThatWaitsOnAPipe(t *testing.T) {
	command := moo(t.TempDir(), "challenge")
	input := must(command.StdinPipe())
	must(0, command.Start())
	// More than a pipe holds, so moo is reading by the time that this returns.
	must(input.Write(make([]byte, 128<<10)))
	must(0, command.Process.Signal(os.Interrupt))
	_ = command.Wait()
	if command.ProcessState.ExitCode() != refuse.Interrupted {
		t.Error(command.ProcessState)
	}
}

// The bots hold a named pipe, whose reader sees its end only when all have gone.
func TestRepeatedCtrlCLeavesNoBotBehind(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(0, syscall.Mkfifo(path, 0o600))
	command := moo(t.TempDir(), "judge", "--threads", "32", "--", "sh", "-c", "exec 3>"+path+"; echo >&3; sleep 20")
	must(0, command.Start())
	pipe := must(os.Open(path))
	defer pipe.Close()
	must(pipe.Read(make([]byte, 1)))
	go func() { _ = command.Wait() }()
	for command.Process.Signal(os.Interrupt) == nil {
		time.Sleep(10 * time.Microsecond)
	}
	must(0, pipe.SetReadDeadline(time.Now().Add(10*time.Second)))
	if _, err := io.Copy(io.Discard, pipe); err != nil {
		t.Error("a bot outlives moo:", err)
	}
}
