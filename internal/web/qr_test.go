package web

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	scanner "github.com/piglig/go-qr"
)

// scan reads a QR code with a library other than the one that made it.
func scan(size int, isDark func(x, y int) bool) string {
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, size*scale, size*scale))
	for y := range size * scale {
		for x := range size * scale {
			if !isDark(x/scale, y/scale) {
				picture.Set(x, y, color.White)
			}
		}
	}
	return must(scanner.Decode(picture))
}

func TestTheTerminalsQRCodeCanBeRead(t *testing.T) {
	const url = "http://192.168.1.20:8080"
	lines := TextQR(url)
	darkInHalf := []string{" ▄", " ▀"}
	isDark := func(x, y int) bool { return strings.ContainsRune(darkInHalf[y%2], []rune(lines[y/2])[x]) }
	if got := scan(len([]rune(lines[0])), isDark); got != url {
		t.Error(got)
	}
}

func TestARoomsQRCodeLeadsToIt(t *testing.T) {
	path, host, _ := newSite(t, true).race(0)
	for page, want := range map[string]string{
		"https://moo.example:8443/": "https://moo.example:8443/",
		"javascript:1":              "http://localhost:8080/",
	} {
		svg := host.send(200, "GET "+strings.ToLower(path)+"-/qr.svg?page="+page, "").body
		var size int
		must(fmt.Sscan(regexp.MustCompile(`width="(\d+)`).FindStringSubmatch(svg)[1], &size))
		dark := map[string]bool{}
		for _, square := range regexp.MustCompile(`M\d+ \d+`).FindAllString(svg, -1) {
			dark[square] = true
		}
		got := scan(size, func(x, y int) bool { return dark[fmt.Sprintf("M%d %d", x, y)] })
		if got != want+"#room="+strings.TrimPrefix(path, "/api/rooms/") {
			t.Error(got)
		}
	}
	host.send(414, "GET "+path+"/qr.svg?page=http://"+strings.Repeat("a", 600), "")
}
