//go:build linux

package cli

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"github.com/moo/moo/internal/refuse"
)

// A terminal is a real pseudo-terminal with an emulated screen, which answers no queries.
type terminal struct {
	testing.TB
	command  *exec.Cmd
	pty, tty *os.File
	modes    unix.Termios

	mutex  sync.Mutex
	screen *vt.Emulator
}

func openTerminal(t testing.TB, command *exec.Cmd) *terminal {
	term := &terminal{TB: t, command: command, screen: vt.NewEmulator(80, 24)}
	var err error
	term.pty, term.tty, err = pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	term.resize(80, 24)
	term.modes = term.currentModes()
	command.Stdin, command.Stdout, command.Stderr = term.tty, term.tty, term.tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(0, command.Start())
	go io.Copy(io.Discard, term.screen)
	go io.Copy(term, term.pty)
	t.Cleanup(func() {
		command.Process.Kill()
		term.pty.Close()
		term.tty.Close()
	})
	return term
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.screen.Write(p)
}

func (t *terminal) currentModes() unix.Termios {
	return *must(unix.IoctlGetTermios(int(t.tty.Fd()), unix.TCGETS))
}

func (t *terminal) resize(width, height int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.screen.Resize(width, height)
	must(0, pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

func (t *terminal) look() (text string, fullScreen bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.screen.String(), t.screen.IsAltScreen()
}

func (t *terminal) until(what string, done func(text string, fullScreen bool) bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(t.look()); time.Sleep(time.Millisecond) {
		if text, _ := t.look(); time.Now().After(deadline) {
			t.Fatalf("waited for %s, and the screen shows:\n%s", what, text)
		}
	}
}

// send types the keys, and waits to see the text.
func (t *terminal) send(keys, want string) {
	t.Helper()
	must(t.pty.WriteString(keys))
	t.until(want, func(text string, _ bool) bool { return strings.Contains(text, want) })
}

// ends waits for the program to put the terminal back as it was, with the text left on it.
func (t *terminal) ends(status int, want string) {
	t.Helper()
	t.until("the normal screen with "+want, func(text string, fullScreen bool) bool { return !fullScreen && strings.Contains(text, want) })
	_ = t.command.Wait() // its status is checked below
	if t.command.ProcessState.ExitCode() != status || t.currentModes() != t.modes {
		t.Errorf("%v, with modes %+v", t.command.ProcessState, t.currentModes())
	}
}

func TestAWholeGameOnATerminal(t *testing.T) {
	term := openTerminal(t, moo(t.TempDir(), "play", "letters", "--secret", "MOUSE"))
	term.send("", "Find the secret")
	term.send("abcde\rｆｇｈｉｊ\r\x1b[200~k l m n o\n\x1b[201~\r", "3 tries used")
	term.send("\tmm\thint\r", "the best found")
	term.resize(40, 12)
	term.send("mo1", "“1” is not in this game")
	term.send("\x7fuse\r", "You found MOUSE in 4 guesses.")
	term.resize(100, 40)
	term.send("r", "Found in 4 guesses")
	term.send("exit\r", "")
	term.ends(0, "3. KLMNO  present 2, placed 0")
}

func TestTheMenuRemembersItsLanguageAndTheGame(t *testing.T) {
	home := t.TempDir()
	term := openTerminal(t, moo(home))
	term.send("", "With a friend")
	term.send("l1", "还剩 10 次")
	term.send("0123\r", "还剩 9 次")
	term.send("退出\r", "")
	term.ends(0, "moo resume")
	term = openTerminal(t, moo(home))
	term.send("", "继续上一局")
	term.send("\r", "位置对")
}

func TestTheTerminalIsRestored(t *testing.T) {
	for status, leave := range map[int]func(*terminal){
		refuse.Interrupted: func(term *terminal) { term.send("\x03", "") },
		0:                  func(term *terminal) { must(0, term.command.Process.Signal(syscall.SIGTERM)) },
	} {
		term := openTerminal(t, moo(t.TempDir(), "play"))
		term.send("", "10 tries left")
		leave(term)
		term.ends(status, "moo resume")
	}
}

// xterm reports modifiers, and with Caps Lock on it reports capitals.
func TestControlKeysWorkWithCapsLock(t *testing.T) {
	for keys, status := range map[string]int{"\x1b[27;5;67~": refuse.Interrupted, "\x1b[27;5;68~": 0} {
		term := openTerminal(t, moo(t.TempDir(), "play"))
		term.send("", "10 tries left")
		term.send("01234\x1b[27;2;8~\r", "9 tries left") // Shift+Backspace
		term.send(keys, "")
		term.ends(status, "moo resume")
	}
}

func TestATerminalWithWideSignsGetsPlainOnes(t *testing.T) {
	term := openTerminal(t, moo(t.TempDir(), "play", "mastermind", "--secret", "1122"))
	term.send("", "10 tries left")
	term.send("1233\r", "● ○ · ·")
	term.send("\x1b[1;22R", "* o - -") // the answer to where a sign left the cursor
	term.send("", "Mastermind - practice   ")
}

func TestCtrlZGivesTheTerminalBackToTheShell(t *testing.T) {
	shell := exec.Command("sh", "-mc", "moo play; echo stopped; read line; fg")
	shell.Env = moo(t.TempDir()).Env
	term := openTerminal(t, shell)
	term.send("", "10 tries left")
	term.send("0123\r\x1a", "stopped")
	if _, fullScreen := term.look(); fullScreen || term.currentModes() != term.modes {
		t.Error("the shell got a raw terminal")
	}
	term.send("\n", "9 tries left")
	term.send("exit\r", "")
	term.ends(0, "moo resume")
}

func TestCtrlZDoesNothingWithoutAShell(t *testing.T) {
	term := openTerminal(t, moo(t.TempDir(), "play", "--secret", "7408"))
	term.send("", "Find the secret")
	term.send("\x1a1234\r", "9 tries left")
	term.send("exit\r", "")
	term.ends(0, "moo resume")
}

func TestPlainLinesOnATerminalOfferMore(t *testing.T) {
	command := moo(t.TempDir(), "--secret", "7408")
	command.Env = append(command.Env, "TERM=dumb")
	term := openTerminal(t, command)
	term.send("7408\n", "Another game?")
	term.send("r\n", "Found in 1 guess")
	term.send("y\n0123\n", "9 tries left")
	term.send("\x04", "")
	term.ends(0, "moo resume")
}

func TestTheAssistantOnATerminal(t *testing.T) {
	for _, args := range [][]string{{"solve", "digits"}, {"solve", "digits", "--plain"}} {
		term := openTerminal(t, moo(t.TempDir(), args...))
		term.send("", "My guess is 1234")
		term.send("1 0\r5678 4A\r", "No secret fits")
		term.send("fix 2 1A1B\r", "Still possible: 252")
		term.send("2087 0A3B\rundo\r7408 4A\r", "Solved: 7408, in 3 guesses")
	}
}

func TestTheAssistantSaysWhenATurnChangesItsRules(t *testing.T) {
	term := openTerminal(t, moo(t.TempDir(), "solve", "--plain"))
	term.send("ABCDE 1A1B\r", "taken to be 5 different letters")
}

func TestAChallengeHidesItsSecret(t *testing.T) {
	const typed, pasted = "7408\r", "\x1b[200~7408\r\x1b[201~"
	for _, keys := range []string{typed, pasted} {
		term := openTerminal(t, moo(t.TempDir(), "challenge"))
		term.send("", "Your secret")
		term.send(keys, "")
		term.ends(0, "moo play --id ACVPHK4XSHM")
		if text, _ := term.look(); strings.Contains(text, "7408") {
			t.Error(text)
		}
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	home := b.TempDir()
	for b.Loop() {
		term := openTerminal(b, moo(home))
		term.send("", "With a friend")
		b.StopTimer()
		term.send("q", "")
		term.ends(0, "")
		b.StartTimer()
	}
}
