// The browser decodes its own text, and these tables would add much to its download.

//go:build !js

package notation

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrUnknownEncoding refuses a name that no encoding has.
var ErrUnknownEncoding = errors.New("unknown encoding")

// A Text is a decoded file.
type Text struct {
	Decoded string
	guessed string // the encoding, if neither the player nor the file has said it
}

// ReadText reads a record in the named encoding, or else in its likeliest, and stops at [MaxBytes].
func ReadText(r io.Reader, name string) (text Text, err error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return text, err
	}
	if len(raw) > MaxBytes {
		return text, &Error{Reason: TooLarge}
	}
	if name == "" && !utf8.Valid(raw) {
		if best, err := chardet.NewTextDetector().DetectBest(raw); err == nil {
			text.guessed = strings.Replace(best.Charset, "GB-", "GB", 1)
		}
	}
	encoding, err := htmlindex.Get(name + text.guessed)
	if err != nil && name != "" {
		return text, ErrUnknownEncoding
	} else if err != nil {
		encoding = unicode.UTF8
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), raw)
	text.Decoded = string(decoded)
	return text, err
}

// Blame names a guessed encoding in the questions about lines that it may have spoiled.
func (t Text) Blame(err error) error {
	if e, ok := errors.AsType[*Error](err); ok && !strings.HasPrefix(t.guessed, "UTF-16") {
		for _, question := range append([]*Error{e}, e.Further...) {
			if question.Reason == NoTurns || len(question.Text) > utf8.RuneCountInString(question.Text) {
				question.Encoding = t.guessed
			}
		}
	}
	return err
}
