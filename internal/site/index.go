package site

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"github.com/moo/moo/internal/locale"
)

// intoFolder makes the page's files found where a host serves /moo with no redirect to /moo/.
const intoFolder = `/(\/|\/index|\.html?)$/.test(location.pathname) || ` +
	`history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash)`

// policy is the server's, as far as a page can state it. Older browsers compile
// wasm only under 'unsafe-eval'. No script evaluates text.
var policy = "default-src 'none'; script-src 'self' 'unsafe-eval' '" + integrity([]byte(intoFolder)) + "'; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// integrity returns a digest as browsers take it.
func integrity(content []byte) string {
	digest := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

// cutStyles returns a page without its links to style sheets, and what they name.
func cutStyles(page string) (rest string, styles []string) {
	for line := range strings.Lines(page) {
		if address, isStyle := strings.CutPrefix(line, `<link rel="stylesheet" href="`); isStyle {
			address, _, _ = strings.Cut(address, `"`)
			styles = append(styles, address)
		} else {
			rest += line
		}
	}
	return rest, styles
}

func (files Files) addIndex(index, address string) error {
	const charset, endOfHead = `<meta charset="utf-8">`, "</head>"
	if !strings.Contains(index, charset) || !strings.Contains(index, endOfHead) {
		return fmt.Errorf("%s lacks %s or %s", indexName, charset, endOfHead)
	}
	first := []string{
		charset,
		`<meta http-equiv="Content-Security-Policy" content="` + policy + `">`,
		`<script>` + intoFolder + `</script>`,
		`<meta name="referrer" content="same-origin">`,
		versionTag + `"">`,
	}
	last := append(previewTags(address),
		`<link rel="stylesheet" href="site.css">`,
		`<link rel="manifest" href="manifest.json">`,
		`<link rel="apple-touch-icon" href="icon-192.png">`,
		endOfHead,
	)
	index = strings.Replace(index, charset, strings.Join(first, "\n"), 1)
	files[indexName] = []byte(strings.Replace(index, endOfHead, strings.Join(last, "\n"), 1))
	return nil
}

// previewTags are what a chat app shows for a link. It asks in no language, so they are in two.
func previewTags(address string) []string {
	english := locale.Load(locale.English)
	chinese := locale.Load(locale.Simplified)
	if address != "" {
		address = strings.TrimSuffix(address, "/") + "/"
	}
	tag := func(property, content string) string {
		return `<meta property="og:` + property + `" content="` + html.EscapeString(content) + `">`
	}
	return []string{
		tag("type", "website"),
		tag("title", "moo · "+english.T("site.title")+" · "+chinese.T("site.title")),
		tag("description", english.T("site.description")+" "+chinese.T("site.description")),
		tag("image", address+"preview.png"),
		`<meta name="twitter:card" content="summary_large_image">`,
	}
}
