// Package site builds the static site: the served page, with Go in workers in place of a server.
//
//	site.go      the steps of a build, and writing it
//	program.go   compiling the wasm, and its licences
//	segments.go  rewriting it so that it packs better
//	early.go     the answers that the first board needs before the wasm has come
//	page.go      the page's files, and what index.html gains
//	offline.go   the version, the service worker's list of files, and the manifest
//	icons.go     the page's icon as PNG
//	static       the site's own scripts; one replaces the page's of its name
//	types        what they are given, for the type checker
package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Files are a site's contents by name. It has no folders.
type Files map[string][]byte

const (
	indexName         = "index.html"
	serviceWorkerName = "sw.js"
)

// Build compiles the module that the working folder is in, and returns its site.
func Build() (Files, error) {
	root, err := moduleRoot()
	if err != nil {
		return nil, err
	}
	p, err := compile(root)
	if err != nil {
		return nil, err
	}
	files, err := readPage(root)
	if err != nil {
		return nil, err
	}
	files[p.Name] = p.packed
	files["wasm_exec.js"] = p.runtime
	files["site-built.js"], err = builtModule(p)
	if err != nil {
		return nil, err
	}
	if err := files.addManifest(); err != nil {
		return nil, err
	}
	if err := files.extendIndex(); err != nil {
		return nil, err
	}
	files.dropUnused()
	if err := files.Seal(); err != nil {
		return nil, err
	}
	files["licences.txt"] = p.licences
	return files, nil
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

// Write puts the files in a folder, which it makes if need be. Of what is there, it removes only an older wasm.
func (files Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// A host may be serving the folder, and a browser takes a new service worker to mean that all the rest is there.
	names := slices.Sorted(maps.Keys(files))
	names = slices.DeleteFunc(names, func(name string) bool { return name == serviceWorkerName })
	for _, name := range append(names, serviceWorkerName) {
		if err := os.WriteFile(filepath.Join(folder, name), files[name], 0o644); err != nil {
			return err
		}
	}
	programs, err := fs.Glob(os.DirFS(folder), fmt.Sprintf(programName, "*"))
	for _, name := range programs {
		if files[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}
