package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
)

//go:embed page
var page embed.FS

// Go would ask the system, and on Windows the registry often calls a script plain text.
var fileTypes = map[string]string{
	"":      "text/plain; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

type file struct {
	plain, zipped []byte
	tag           string
}

var files = sync.OnceValue(func() map[string]file {
	// Comments and indentation would be a third of what is sent.
	// The page has no text that looks like either.
	forReaders := regexp.MustCompile(`(?m)^ *//.*\n|(?s: */\*.*?\*/)|^ +`)
	all := map[string]file{}
	_ = fs.WalkDir(page, "page", func(embedded string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		name := strings.TrimPrefix(embedded, "page/")
		source, _ := page.ReadFile(embedded)
		if ext := path.Ext(name); ext == ".js" || ext == ".css" {
			source = forReaders.ReplaceAll(source, nil)
		}
		all[name] = newFile(resolveImports(name, string(source)))
		return nil
	})
	return all
})

// resolveImports does what an import map would, which Chrome 86 lacks:
// it turns Preact's names into paths.
func resolveImports(name, source string) string {
	folder := "./" + strings.Repeat("../", strings.Count(name, "/")) + "third_party/"
	return strings.NewReplacer(
		`from "preact"`, `from "`+folder+`preact.module.js"`,
		`from"preact"`, `from"`+folder+`preact.module.js"`,
		`from "preact/hooks"`, `from "`+folder+`hooks.module.js"`,
	).Replace(source)
}

func newFile(content string) file {
	plain := []byte(content)
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	zip.Write(plain)
	zip.Close()
	digest := sha256.Sum256(plain)
	return file{plain, zipped.Bytes(), fmt.Sprintf(`W/"%x"`, digest[:8])}
}

func serveFile(v *visit) error {
	name := cmp.Or(strings.TrimPrefix(v.r.URL.Path, "/"), "index.html")
	if f, found := files()[name]; found {
		f.serve(v.w, v.r, fileTypes[path.Ext(name)])
	} else {
		http.NotFound(v.w, v.r)
	}
	return nil
}

func (f file) serve(w http.ResponseWriter, r *http.Request, mediaType string) {
	header := w.Header()
	header.Set("Content-Type", mediaType)
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", f.tag)
	header.Set("Vary", "Accept-Encoding")
	content := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
