package web

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// modules returns a QR code by rows, with its margin. True is dark.
func modules(text string, level qr.ErrorCorrectionLevel) ([][]bool, error) {
	const margin = 4
	code, err := qr.Encode(text, level, qr.Auto)
	if err != nil {
		return nil, err
	}
	size := code.Bounds().Dx()
	rows := make([][]bool, size+2*margin)
	for y := range rows {
		rows[y] = make([]bool, len(rows))
	}
	for y := range size {
		for x := range size {
			rows[margin+y][margin+x] = code.At(x, y) == color.Black
		}
	}
	return rows, nil
}

func svgQR(text string) (string, error) {
	rows, err := modules(text, qr.M)
	if err != nil {
		return "", err
	}
	var dark strings.Builder
	for y, row := range rows {
		for x, isDark := range row {
			if isDark {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d">` +
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`
	return fmt.Sprintf(picture, len(rows), &dark), nil
}

// TextQR draws a server's URL as the lines of a QR code, for light text on dark. A character is two modules high.
func TextQR(url string) (lines []string) {
	rows, _ := modules(url, qr.L) // only a text of thousands of bytes has none
	byDarkHalves := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	for y := 0; y < len(rows); y += 2 {
		lower := rows[min(y+1, len(rows)-1)]
		var line []rune
		for x, isDark := range rows[y] {
			line = append(line, byDarkHalves[[2]bool{isDark, lower[x]}])
		}
		lines = append(lines, string(line))
	}
	return lines
}
