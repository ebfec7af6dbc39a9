// Package site builds the static site: the served page, with Go in workers in place of a server.
//
//	site.go      the steps of a build
//	program.go   compiling the two workers' programs
//	leftout.go   what the first of them does without
//	segments.go  rewriting a program so that it packs better
//	early.go     the answers that the first board needs before any program has come
//	bundle.go    the scripts and styles, through esbuild
//	index.go     what index.html gains
//	files.go     packing a site's files, giving them a version, and writing them
//	licences.go  the licences that go with every copy
//	static       the site's own scripts
//	public       files that are copied as they are
package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/moo/moo/internal/locale"
)

const (
	pageFolder   = "internal/web/page/"
	staticFolder = "internal/site/static/"
)

// A builder goes on after an error, and keeps the first.
type builder struct {
	root  string // of moo's source
	files Files
	err   error
}

// Build compiles the module that the working folder is in,
// and returns its site, which is not yet [Files.Sealed].
// The address is where it will be published, or "" if that is not known.
func Build(address string) (Files, error) {
	b := &builder{files: Files{}}
	b.root = b.goTool("list", "-m", "-f", "{{.Dir}}", module)
	if b.err != nil {
		return nil, fmt.Errorf("run this inside moo's source: %w", b.err)
	}
	large := b.programs()
	for _, language := range locale.Languages {
		// Package locale reads a message to a line.
		messages := locale.Load(language).Messages
		large[string(language)+".json"], _ = json.MarshalIndent(messages, "", "")
	}
	b.copy(large, "game/words/secrets.txt")
	b.copy(large, "game/words/guesses.txt")
	b.addScripts(b.files.addPacked(large))
	b.addPage(address)
	b.copy(b.files, "internal/site/public/*")
	b.copy(b.files, pageFolder+"icon.svg")
	b.copy(b.files, pageFolder+"floor.js") // for browsers that esbuild does not aim at
	b.addLicences()
	return b.files, b.err
}

func (b *builder) check(err error) { b.err = cmp.Or(b.err, err) }

func (b *builder) path(name string) string { return filepath.Join(b.root, name) }

func (b *builder) read(file string) []byte {
	content, err := os.ReadFile(file)
	b.check(err)
	return content
}

// glob returns names from the root. A pattern must have some.
func (b *builder) glob(pattern string) []string {
	names, _ := fs.Glob(os.DirFS(b.root), pattern)
	if len(names) == 0 {
		b.check(fmt.Errorf("there is no %s", pattern))
	}
	return names
}

func (b *builder) copy(to Files, pattern string) {
	for _, name := range b.glob(pattern) {
		to[path.Base(name)] = b.read(b.path(name))
	}
}
