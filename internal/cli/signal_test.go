//go:build linux

package cli

import (
	"bufio"
	"net/http"
	"os"
	"syscall"
	"testing"

	"github.com/moo/moo/internal/view"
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
		term.ends(view.Interrupted, "digits")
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
	if command.ProcessState.ExitCode() != view.Interrupted {
		t.Error(command.ProcessState)
	}
}
