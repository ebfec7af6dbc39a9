//go:build unix

package judge

import (
	"os/exec"
	"sync"
	"syscall"
)

// startGroup starts the command in a process group of its own, which kill ends.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may be empty by now
		_ = cmd.Process.Kill()                              // which may have left it
	})
	return kill, cmd.Start()
}
