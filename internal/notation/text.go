// The browser decodes its own text, and these tables would add much to its download.

//go:build !js

package notation

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf16 "golang.org/x/text/encoding/unicode"
)

// ReadText reads a record in its likeliest encoding, and stops at [MaxBytes].
// Bytes that none explains become U+FFFD, so that an error in their line names the encoding as its cause.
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
	const strayShare = 50 // fewer than one byte in this many is only a stray zero
	isWide := strayShare*max(zeros[0], zeros[1]) > len(raw)
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}), isWide && zeros[1] > zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}), isWide:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	case utf8.Valid(raw):
		return encoding.Nop
	}
	return likeliestEncoding(sampleOf(raw))
}

// sampleOf returns the first and last of the lines that are not ASCII.
func sampleOf(raw []byte) []byte {
	const half = 16 << 10
	var sample []byte
	for line := range bytes.Lines(raw) {
		if bytes.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }) {
			sample = append(sample, line...)
		}
	}
	if len(sample) <= 2*half {
		return sample
	}
	_, last, _ := bytes.Cut(sample[len(sample)-half:], []byte("\n"))
	return append(append(sample[:half:half], '\n'), last...)
}

// likeliestEncoding takes the one in which most of the text is words that the reader knows.
// If it knows none, they are names and titles, and any encoding that has them will do.
func likeliestEncoding(sample []byte) encoding.Encoding {
	var best encoding.Encoding = utf16.UTF8
	bestScore := 0
	for _, e := range []encoding.Encoding{
		utf16.UTF8, simplifiedchinese.GB18030, traditionalchinese.Big5, japanese.ShiftJIS, korean.EUCKR,
		japanese.EUCJP, charmap.Windows1251, charmap.Windows1252,
	} {
		text, _ := e.NewDecoder().Bytes(sample)
		if score := familiarity(string(text)); score > bestScore {
			best = e
			bestScore = score
		}
	}
	return best
}

func familiarity(text string) int {
	score := -4 * strings.Count(text, string(utf8.RuneError))
	for _, r := range text {
		isWideASCII := '！' <= r && r <= '～' || r == '\u3000'
		if isWideASCII || strings.ContainsRune("→—–“”", r) {
			score += 2
		}
	}
	ts := lex(game.Fold(text))
	for i, t := range ts {
		first, _ := utf8.DecodeRuneInString(t.text)
		if first < utf8.RuneSelf || t.is(unknown|doubt|punctuation) || t.role == absent {
			continue
		}
		// Nearly any byte is some Cyrillic letter, so one alone must have its count.
		if !unicode.Is(unicode.Cyrillic, first) || ts.at(i-1).is(numeral) || ts.at(i+1).is(numeral|colon) {
			score += 2 * utf8.RuneCountInString(t.text)
		}
	}
	if score == 0 && strings.ContainsRune(text, '\u00a0') {
		return 1
	}
	return score
}
