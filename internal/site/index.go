package site

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"strings"

	"github.com/moo/moo/internal/locale"
)

const versionTag = `<meta name="moo-version" content="`

// intoFolder makes the page's files found where a host serves /moo with no redirect to /moo/.
const intoFolder = `/(\/|\/index|\.html?)$/.test(location.pathname) || ` +
	`history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash)`

// policy is the server's, as far as a page can state it. Older browsers compile
// wasm only under 'unsafe-eval'. No script evaluates text.
var policy = "default-src 'none'; script-src 'self' 'unsafe-eval' '" + integrity([]byte(intoFolder)) + "'; " +
	"style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// integrity returns a digest as browsers take it.
func integrity(content []byte) string {
	digest := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

// addPage adds the served page with more in its head, and its style sheets as one.
func (b *builder) addPage(address string) {
	var lines, sheets []string
	for line := range strings.SplitSeq(string(b.read(b.path(pageFolder+indexName))), "\n") {
		rest, isSheet := strings.CutPrefix(line, `<link rel="stylesheet" href="`)
		sheet, _, _ := strings.Cut(rest, `"`)
		switch {
		case strings.HasPrefix(sheet, "rooms/"):
		case isSheet:
			sheets = append(sheets, pageFolder+sheet)
		case strings.HasPrefix(line, "<meta charset"):
			lines = append(lines, line,
				`<meta http-equiv="Content-Security-Policy" content="`+policy+`">`,
				`<script>`+intoFolder+`</script>`,
				`<meta name="referrer" content="same-origin">`,
				versionTag+`">`,
				previewTags(address),
				`<link rel="stylesheet" href="site.css">`,
				`<link rel="manifest" href="manifest.json">`,
				`<link rel="apple-touch-icon" href="icon-192.png">`,
			)
		default:
			lines = append(lines, line)
		}
	}
	b.files[indexName] = []byte(strings.Join(lines, "\n"))
	b.addStyles(sheets)
}

// previewTags are what a chat app shows for a link. It asks in no language, so they are in two.
func previewTags(address string) string {
	english := locale.Load(locale.English)
	chinese := locale.Load(locale.Simplified)
	if address != "" {
		address = strings.TrimSuffix(address, "/") + "/"
	}
	tag := func(property, content string) string {
		return `<meta property="og:` + property + `" content="` + html.EscapeString(content) + "\">\n"
	}
	return tag("type", "website") +
		tag("title", "moo · "+english.T("site.title")+" · "+chinese.T("site.title")) +
		tag("description", english.T("site.description")+" "+chinese.T("site.description")) +
		tag("image", address+"preview.png") +
		`<meta name="twitter:card" content="summary_large_image">`
}
