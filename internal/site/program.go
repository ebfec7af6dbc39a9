package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const (
	module      = "github.com/moo/moo"
	mainPackage = module + "/cmd/wasm"
)

// BuildFlags make a program small, and the same wherever it is built.
// Inlining would add a tenth to the download.
var BuildFlags = []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}

// coachFlags keep inlining where the coach spends its time.
var coachFlags = []string{
	"-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/...=", "-gcflags=sync/...=",
	"-gcflags=" + module + "/game=",
	"-gcflags=" + module + "/internal/engine=",
	"-gcflags=" + module + "/internal/logic=",
}

// goTool runs the go command for js/wasm, and returns its output.
func (b *builder) goTool(args ...string) string {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		b.check(fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes())))
	}
	return string(bytes.TrimSpace(output))
}

// programs returns one for each worker, under its role.
func (b *builder) programs() Files {
	scratch, err := os.MkdirTemp("", "moo-site")
	if err != nil {
		b.check(err)
		return Files{}
	}
	defer os.RemoveAll(scratch)
	link := func(flags ...string) []byte {
		file := filepath.Join(scratch, "program")
		build := []string{"build", "-tags", "moo_site", "-o", file}
		b.goTool(slices.Concat(build, BuildFlags, flags, []string{mainPackage})...)
		program, err := joinSegments(b.read(file))
		b.check(err)
		return program
	}
	return Files{
		"games.wasm": link("-overlay", b.writeOverlay(scratch)),
		"coach.wasm": link(coachFlags...),
	}
}
