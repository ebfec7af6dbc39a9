package notation

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// ReadText reads a record in UTF-8, UTF-16 or GB18030, and stops at [MaxBytes].
func ReadText(r io.Reader) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(raw) > MaxBytes {
		return "", &Error{Reason: TooLarge}
	}
	text, err := encodingOf(raw).NewDecoder().Bytes(raw)
	return string(text), err
}

func encodingOf(raw []byte) encoding.Encoding {
	// UTF-16 without a byte order mark shows by the zero half of each digit and line end.
	var zeros [2]int
	for i, b := range raw {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}), zeros[1] > zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}), zeros[0] > 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw):
		return encoding.Nop
	}
	return simplifiedchinese.GB18030
}

func splitLines(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(text), "\n")
}
