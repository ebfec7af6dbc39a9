package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/moo/moo/internal/locale"
)

// packedName also fits the one program of the first release.
var packedName = regexp.MustCompile(`^moo-([\w-]+-)?[0-9a-f]{12}\.`)

// A download is a packed file, as the scripts know it.
type download struct {
	Address string `json:"address"`
	Size    int    `json:"size"`
}

// addPacked adds files gzipped, as many hosts would send them as they are. An address has its file's
// digest, so that no cache can give an old one, and no .gz, which download managers would capture.
func (files Files) addPacked(plain Files) map[string]download {
	downloads := map[string]download{}
	for name, content := range plain {
		var packed bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a level that exists, and a buffer, can't fail
		zip.Write(content)
		zip.Close()
		extension := path.Ext(name)
		address := fmt.Sprintf("moo-%s-%.6x%s", strings.TrimSuffix(name, extension), sha256.Sum256(packed.Bytes()), extension)
		files[address] = packed.Bytes()
		downloads[name] = download{address, packed.Len()}
	}
	return downloads
}

// addTexts adds what the programs get through package fetched.
func (s source) addTexts(files Files) (err error) {
	for _, language := range locale.Languages {
		files[string(language)+".json"], _ = json.MarshalIndent(locale.Load(language).Messages, "", "") // strings, which can't fail
	}
	for _, list := range []string{"secrets.txt", "guesses.txt"} {
		files[list], err = os.ReadFile(s.path("game/words/" + list))
		if err != nil {
			return err
		}
	}
	return nil
}
