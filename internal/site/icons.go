package site

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
)

var iconSizes = []int{192, 512}

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

// An icon is the page's SVG, of which this knows only white discs and rings on a square ground.
type icon struct {
	Ground struct {
		Width float64 `xml:"width,attr"`
		Fill  string  `xml:"fill,attr"`
	} `xml:"rect"`
	Circles []circle   `xml:"circle"`
	Others  []struct{} `xml:",any"`

	ground color.RGBA
}

type circle struct {
	X      float64 `xml:"cx,attr"`
	Y      float64 `xml:"cy,attr"`
	Radius float64 `xml:"r,attr"`
	Stroke float64 `xml:"stroke-width,attr"` // 0 for a disc
}

func parseIcon(svg io.Reader) (i icon, err error) {
	if err := xml.NewDecoder(svg).Decode(&i); err != nil {
		return i, err
	}
	if len(i.Others) > 0 || len(i.Circles) == 0 {
		return i, errors.New("only a rect and circles can be drawn")
	}
	_, err = fmt.Sscanf(i.Ground.Fill, "#%02x%02x%02x", &i.ground.R, &i.ground.G, &i.ground.B)
	return i, err
}

// depth returns how far a point is inside the shape, or less than 0 outside it.
func (c circle) depth(x, y float64) float64 {
	inside := c.Radius - math.Hypot(x-c.X, y-c.Y)
	if c.Stroke == 0 {
		return inside
	}
	return c.Stroke/2 - math.Abs(inside)
}

// png fills the whole square, as each home screen cuts its own corners.
func (i icon) png(size int) []byte {
	const white = 15 // the last of the shades, which smooth the edges
	var shades color.Palette
	for shade := range white + 1 {
		mix := func(ground uint8) uint8 { return ground + uint8(int(255-ground)*shade/white) }
		shades = append(shades, color.RGBA{mix(i.ground.R), mix(i.ground.G), mix(i.ground.B), 255})
	}
	picture := image.NewPaletted(image.Rect(0, 0, size, size), shades)
	pixel := i.Ground.Width / float64(size)
	for y := range size {
		for x := range size {
			centreX := (float64(x) + 0.5) * pixel
			centreY := (float64(y) + 0.5) * pixel
			covered := 0.0
			for _, c := range i.Circles {
				covered = max(covered, 0.5+c.depth(centreX, centreY)/pixel)
			}
			picture.SetColorIndex(x, y, uint8(math.Round(min(covered, 1)*white)))
		}
	}
	var file bytes.Buffer
	png.Encode(&file, picture) // into a buffer, which can't fail
	return file.Bytes()
}
