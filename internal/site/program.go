package site

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	module      = "github.com/moo/moo"
	mainPackage = module + "/cmd/wasm"
)

// BuildFlags make a program small, and the same wherever it is built. Inlining would add a tenth to the download.
var BuildFlags = []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}

// coachFlags keep inlining where the coach spends its time.
var coachFlags = []string{
	"-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/...=", "-gcflags=sync/...=",
	"-gcflags=" + module + "/game=", "-gcflags=" + module + "/internal/engine=", "-gcflags=" + module + "/internal/logic=",
}

// goTool runs the go command for js/wasm, and returns its output.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	output, err := command.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("go %s: %s", args[0], bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

func findSource() (s source, err error) {
	s.root, err = goTool("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return s, fmt.Errorf("run this inside moo's source: %w", err)
	}
	s.goRoot, err = goTool("env", "GOROOT")
	return s, err
}

// addPrograms adds one for each worker, under its role.
func (s source) addPrograms(files Files) error {
	scratch, err := os.MkdirTemp("", "moo-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := s.writeOverlay(scratch)
	if err != nil {
		return err
	}
	for name, flags := range map[string][]string{"games.wasm": {"-overlay", overlay}, "coach.wasm": coachFlags} {
		files[name], err = link(filepath.Join(scratch, name), flags)
		if err != nil {
			return err
		}
	}
	return nil
}

func link(file string, flags []string) ([]byte, error) {
	_, err := goTool(slices.Concat([]string{"build", "-tags", "moo_site", "-o", file}, BuildFlags, flags, []string{mainPackage})...)
	if err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}
