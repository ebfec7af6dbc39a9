// Package site builds the static site: the served page, with Go in workers in place of a server.
//
//	site.go      the steps of a build, and writing it
//	program.go   compiling the two workers' programs
//	leftout.go   what the first of them does without
//	segments.go  rewriting a program so that it packs better
//	packed.go    the large files, which the page unpacks
//	early.go     the answers that the first board needs before any program has come
//	bundle.go    the scripts and styles, through esbuild
//	index.go     what index.html gains
//	offline.go   the version, and the service worker's list of files
//	licences.go  the licences that go with every copy
//	static       the site's own scripts
//	public       files that are copied as they are
package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Files are a site's contents, by name. It has no folders.
type Files map[string][]byte

const (
	indexName         = "index.html"
	serviceWorkerName = "sw.js"
)

// A source is where moo's files are, and Go's.
type source struct{ root, goRoot string }

func (s source) path(name string) string { return filepath.Join(s.root, name) }

// Build compiles the module that the working folder is in, and returns its site, which is not yet [Files.Sealed].
// The address is where it will be published, or "" if that is not known.
func Build(address string) (Files, error) {
	s, err := findSource()
	if err != nil {
		return nil, err
	}
	large := Files{}
	if err := errors.Join(s.addPrograms(large), s.addTexts(large)); err != nil {
		return nil, err
	}
	page, err := os.ReadFile(s.path(pageFolder + "/" + indexName))
	if err != nil {
		return nil, err
	}
	index, styles := cutStyles(string(page))
	files := Files{}
	err = errors.Join(
		s.addScripts(files, files.addPacked(large)),
		s.addStyles(files, styles),
		s.copy(files, "internal/site/public/*"),
		s.copy(files, pageFolder+"/icon.svg"),
		s.copy(files, pageFolder+"/floor.js"), // for browsers that esbuild does not aim at
		files.addIndex(index, address),
		s.addLicences(files),
	)
	return files, err
}

// copy puts the files that a pattern names into the site.
func (s source) copy(files Files, pattern string) error {
	names, err := fs.Glob(os.DirFS(s.root), pattern)
	for _, name := range names {
		content, unread := os.ReadFile(s.path(name))
		files[filepath.Base(name)] = content
		err = errors.Join(err, unread)
	}
	return err
}

// CheckFolder refuses a folder where a site would write over another page.
func CheckFolder(folder string) error {
	index, err := os.ReadFile(filepath.Join(folder, indexName))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !bytes.Contains(index, []byte(versionTag)):
		return fmt.Errorf("%s has an %s that is not moo's site; name an empty folder", folder, indexName)
	}
	return err
}

// Write puts the files in a folder, which it makes if need be. Of what is there, it removes only older packed files.
func (files Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); packedName.MatchString(name) && files[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}
