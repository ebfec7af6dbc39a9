package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	module      = "github.com/moo/moo"
	mainPackage = module + "/cmd/wasm"
	programName = "moo-%s.wasm.gz" // by its digest, so that no cache can give an old one
)

// A program is the wasm, and what must go with it. Its JSON is for the scripts.
type program struct {
	Name       string `json:"name"`
	Size       int    `json:"size"`
	PackedSize int    `json:"packedSize"`

	packed, runtime, licences []byte
}

// goTool runs the go command for js/wasm, and returns its output.
func goTool(folder string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = folder
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	output, err := command.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("go %s: %s", args[0], bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

func moduleRoot() (string, error) {
	root, err := goTool("", "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return "", fmt.Errorf("run this inside moo's source: %w", err)
	}
	return root, nil
}

func compile(root string) (p program, err error) {
	wasm, err := link(root)
	if err != nil {
		return p, err
	}
	wasm, err = joinSegments(wasm)
	if err != nil {
		return p, err
	}
	digest := sha256.Sum256(wasm)
	p.Name = fmt.Sprintf(programName, hex.EncodeToString(digest[:6]))
	p.packed = pack(wasm)
	p.Size = len(wasm)
	p.PackedSize = len(p.packed)

	goRoot, err := goTool(root, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	p.runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return p, err
	}
	p.licences, err = licences(root, goRoot)
	return p, err
}

func link(root string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "moo-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	file := filepath.Join(scratch, "moo.wasm")
	_, err = goTool(root, slices.Concat([]string{"build", "-o", file}, BuildFlags, []string{mainPackage})...)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// BuildFlags make the wasm small, and the same wherever it is built.
var BuildFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
	// Inlining adds 5% to the download, so it is kept for the packages that the coach spends its time in.
	"-gcflags=all=-l",
	"-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/...=", "-gcflags=sync/...=",
	"-gcflags=" + module + "/game=", "-gcflags=" + module + "/internal/engine=", "-gcflags=" + module + "/internal/logic=",
}

func pack(content []byte) []byte {
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a level that exists, and a buffer, can't fail
	zip.Write(content)
	zip.Close()
	return packed.Bytes()
}

func unpack(packed []byte) ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(zip)
}

// licences returns those of moo, Go and each module in the wasm, which ask to go with every copy.
func licences(root, goRoot string) ([]byte, error) {
	listed, err := goTool(root, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)
	var all bytes.Buffer
	for _, line := range append(slices.Compact(modules), "Go "+goRoot) {
		name, folder, _ := strings.Cut(line, " ")
		text, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if err != nil && name == "Go" { // Linux distributions move it
			text = []byte("Copyright The Go Authors, under the same terms as golang.org/x/text.\n")
		} else if err != nil {
			return nil, err
		}
		fmt.Fprintf(&all, "==== %s ====\n\n%s\n", name, text)
	}
	return all.Bytes(), nil
}
