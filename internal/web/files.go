package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// Go would ask the system, and on Windows the registry often calls a script plain text.
var fileTypes = map[string]string{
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
	all := map[string]file{}
	entries, _ := static.ReadDir("static")
	for _, entry := range entries {
		plain, _ := static.ReadFile("static/" + entry.Name())
		var zipped bytes.Buffer
		zip := gzip.NewWriter(&zipped)
		zip.Write(plain)
		zip.Close()
		digest := sha256.Sum256(plain)
		all[entry.Name()] = file{plain, zipped.Bytes(), fmt.Sprintf(`W/"%x"`, digest[:8])}
	}
	return all
})

func serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	f, found := files()[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", fileTypes[path.Ext(name)])
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", f.tag)
	header.Set("Vary", "Accept-Encoding")
	content := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.zipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
