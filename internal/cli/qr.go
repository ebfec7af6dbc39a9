package cli

import (
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	qr "github.com/piglig/go-qr"
)

// terminalQR draws a QR code with two modules to a character. It is black on
// white where there are colours. Elsewhere the text is taken to be light on dark.
func terminalQR(text string, out io.Writer) string {
	code, err := qr.EncodeText(text, qr.Low)
	if err != nil {
		return ""
	}
	const margin = 4
	before, after := "", ""
	if colorprofile.Detect(out, os.Environ()) >= colorprofile.ANSI {
		before, after = "\x1b[97;40m", "\x1b[m"
	}
	byDarkHalves := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	var lines []string
	for y := -margin; y < code.Size()+margin; y += 2 {
		var line []rune
		for x := -margin; x < code.Size()+margin; x++ {
			line = append(line, byDarkHalves[[2]bool{code.Module(x, y), code.Module(x, y+1)}])
		}
		lines = append(lines, before+string(line)+after)
	}
	return strings.Join(lines, "\n")
}
