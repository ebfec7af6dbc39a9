package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
)

const (
	manifestName = "manifest.json"
	versionTag   = `<meta name="moo-version" content=`
)

// The service worker gives files these types, whatever the host did.
var fileTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".gz":   "application/gzip",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/manifest+json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
}

func typeOf(name string) string { return fileTypes[path.Ext(name)] }

var (
	writtenVersion = regexp.MustCompile(versionTag + `"\w*"`)
	writtenBuild   = regexp.MustCompile(`^const build = .*\n`)
)

// Seal gives the files a version that follows from their contents, and the service worker their digests.
// It is due after any change.
func (files Files) Seal() error {
	type entry struct {
		Type    string   `json:"type"`
		Digests [][]byte `json:"digests"`
	}
	files.setVersion("")
	script := writtenBuild.ReplaceAll(files[serviceWorkerName], nil)
	whole := sha256.New()
	whole.Write(script)
	entries := map[string]entry{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if name == serviceWorkerName || typeOf(name) == "" {
			continue
		}
		e := entry{typeOf(name), [][]byte{digest(files[name])}}
		if path.Ext(name) == ".gz" { // which a browser unpacks by itself if the host calls it an encoding
			content, err := unpack(files[name])
			if err != nil {
				return err
			}
			e.Digests = append(e.Digests, digest(content))
		}
		entries[name] = e
		fmt.Fprintln(whole, name, e.Digests[0])
	}
	version := fmt.Sprintf("%.6x", whole.Sum(nil))
	files.setVersion(version)
	build, err := json.Marshal(map[string]any{"version": version, "files": entries})
	files[serviceWorkerName] = fmt.Appendf(nil, "const build = %s;\n%s", build, script)
	return err
}

func digest(content []byte) []byte {
	sum := sha256.Sum256(content)
	return sum[:]
}

func (files Files) setVersion(version string) {
	files[indexName] = writtenVersion.ReplaceAll(files[indexName], fmt.Appendf(nil, "%s%q", versionTag, version))
}

// addManifest adds what a home screen needs.
func (files Files) addManifest() error {
	drawing, err := parseIcon(bytes.NewReader(files["icon.svg"]))
	if err != nil {
		return fmt.Errorf("icon.svg: %w", err)
	}
	var icons []map[string]string
	for _, size := range iconSizes {
		files[iconName(size)] = drawing.png(size)
		icons = append(icons, map[string]string{
			"src":     iconName(size),
			"sizes":   fmt.Sprintf("%dx%d", size, size),
			"type":    "image/png",
			"purpose": "any maskable",
		})
	}
	files[manifestName], err = json.Marshal(map[string]any{
		"name":             "moo",
		"short_name":       "moo",
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"theme_color":      drawing.Ground.Fill,
		"background_color": drawing.Ground.Fill,
		"icons":            icons,
	})
	return err
}
