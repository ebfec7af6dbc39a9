package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// Files are a site's contents, by name. It has no folders.
type Files map[string][]byte

const (
	indexName         = "index.html"
	serviceWorkerName = "sw.js"
	licencesName      = "licences.txt"
)

// packedName also fits the one program of the first release.
var packedName = regexp.MustCompile(`^moo-([\w-]+-)?[0-9a-f]{12}\.`)

// addPacked adds files gzipped, as many hosts would send them as they are, and returns what the
// scripts know of them. An address has its file's digest, so that no cache can give an old one,
// and no .gz, which download managers would capture.
func (files Files) addPacked(plain Files) (downloads map[string]any) {
	downloads = map[string]any{}
	for name, content := range plain {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		zip.Write(content)
		zip.Close()
		stem, extension, _ := strings.Cut(name, ".")
		address := fmt.Sprintf("moo-%s-%.6x.%s", stem, sha256.Sum256(packed.Bytes()), extension)
		files[address] = packed.Bytes()
		downloads[name] = map[string]any{"address": address, "size": packed.Len()}
	}
	return downloads
}

// Sealed returns the files with a version that follows from their contents,
// and their digests in the service worker.
func (files Files) Sealed() Files {
	digests := map[string]string{}
	for name, content := range files {
		if isForPlaying := name != licencesName && path.Ext(name) != ".png"; isForPlaying {
			digests[name] = integrity(content)
		}
	}
	version := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, digests)))
	delete(digests, serviceWorkerName)
	build, _ := json.Marshal(map[string]any{"version": version, "digests": digests})

	sealed := maps.Clone(files)
	sealed[indexName] = bytes.Replace(files[indexName], []byte(versionTag), []byte(versionTag+version), 1)
	sealed[serviceWorkerName] = fmt.Appendf(nil, "const build = %s;\n%s", build, files[serviceWorkerName])
	return sealed
}

// CheckFolder refuses a folder where a site would write over another page.
func CheckFolder(folder string) error {
	index, err := os.ReadFile(filepath.Join(folder, indexName))
	if os.IsNotExist(err) || bytes.Contains(index, []byte(versionTag)) {
		return nil
	}
	return cmp.Or(err, fmt.Errorf("%s has an %s that is not moo's site; name an empty folder", folder, indexName))
}

// Write puts the files in a folder, which it makes if need be.
// Of what is there, it removes only older packed files.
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
