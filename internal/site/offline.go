package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
)

const versionTag = `<meta name="moo-version" content=`

// Sealed returns the files with a version that follows from their contents, and their digests in the service worker.
func (files Files) Sealed() Files {
	digests := map[string]string{}
	for name, content := range files {
		if isForPlaying := name != licencesName && path.Ext(name) != ".png"; isForPlaying {
			digests[name] = integrity(content)
		}
	}
	list, _ := json.Marshal(digests) // strings, which can't fail
	version := fmt.Sprintf("%.6x", sha256.Sum256(list))
	delete(digests, serviceWorkerName)
	build, _ := json.Marshal(map[string]any{"version": version, "digests": digests})

	sealed := maps.Clone(files)
	sealed[indexName] = bytes.Replace(files[indexName], []byte(versionTag+`""`), fmt.Appendf(nil, "%s%q", versionTag, version), 1)
	sealed[serviceWorkerName] = fmt.Appendf(nil, "const build = %s;\n%s", build, files[serviceWorkerName])
	return sealed
}
