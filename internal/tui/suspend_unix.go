//go:build unix

package tui

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell could resume moo. One that can has made it a job: a
// process group apart from that of the session's leader. `tmux new moo` and `ssh -t` make none.
func canSuspend() bool {
	session, _ := unix.Getsid(0) // a process can always ask about itself
	group, _ := unix.Getpgid(0)
	return group != session
}
