package web

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// modules returns the size of a link's QR code with its margin, and which of its modules are dark.
func modules(link string, level qr.ErrorCorrectionLevel) (size int, isDark func(x, y int) bool) {
	const margin = 4
	code, _ := qr.Encode(link, level, qr.Auto) // only a text of thousands of bytes has none
	return code.Bounds().Dx() + 2*margin, func(x, y int) bool {
		at := image.Pt(x-margin, y-margin)
		return at.In(code.Bounds()) && code.At(at.X, at.Y) == color.Black
	}
}

func svgQR(link string) string {
	size, isDark := modules(link, qr.M)
	var dark strings.Builder
	for y := range size {
		for x := range size {
			if isDark(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d">` +
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`
	return fmt.Sprintf(picture, size, &dark)
}

// TextQR draws a server's URL as the lines of a QR code, for light text on dark.
// A character is two modules high.
func TextQR(url string) (lines []string) {
	size, isDark := modules(url, qr.L)
	byDarkHalves := map[[2]bool]rune{
		{false, false}: '█',
		{false, true}:  '▀',
		{true, false}:  '▄',
		{true, true}:   ' ',
	}
	for y := 0; y < size; y += 2 {
		var line []rune
		for x := range size {
			line = append(line, byDarkHalves[[2]bool{isDark(x, y), isDark(x, y+1)}])
		}
		lines = append(lines, string(line))
	}
	return lines
}
