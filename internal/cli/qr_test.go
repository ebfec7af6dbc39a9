package cli

import (
	"image"
	"image/color"
	"io"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
)

func TestTheTerminalsQRCodeCanBeRead(t *testing.T) {
	const url, scale = "http://192.168.1.20:8080", 4
	t.Setenv("CLICOLOR_FORCE", "")
	var rows [][]rune
	for line := range strings.SplitSeq(terminalQR(url, io.Discard), "\n") {
		rows = append(rows, []rune(line))
	}
	screen := image.NewGray(image.Rect(0, 0, len(rows[0])*scale, len(rows[0])*scale))
	for y := range screen.Rect.Dy() {
		lit := []string{"█▀", "█▄"}[y/scale%2]
		for x := range screen.Rect.Dx() {
			if strings.ContainsRune(lit, rows[y/scale/2][x/scale]) {
				screen.Set(x, y, color.White)
			}
		}
	}
	if text, err := qr.Decode(screen); text != url {
		t.Error(text, err)
	}
}
