package palette

import (
	"image"
	"image/color"
	"slices"

	"github.com/fc/fc/internal/dims"
)

// tolerance is how far a channel may be from the nearest colour's without a warning.
// The palettes of old PICO-8 releases differ from ours by less.
const tolerance = 24

// Own is a cart's own palette: up to 16 opaque colours, which replace the first
// of the console's. Nil is the console's palette.
type Own []color.RGBA

// RGBA is how a display colour looks.
func (p Own) RGBA(display byte) color.RGBA {
	if i := Index(display); i < len(p) {
		return p[i]
	}
	return RGBA(display)
}

// Colors lists the first n colours by index: 16 for sprites, 32 for the display.
func (p Own) Colors(n int) color.Palette {
	colors := make(color.Palette, n)
	for i := range colors {
		colors[i] = p.RGBA(Display(i))
	}
	return colors
}

// Quantize gives each pixel the nearest of the first n colours, or 0 if it is more than half
// transparent. An indexed picture that has this palette keeps its indices. Far is the first pixel that is far from every colour, or nil.
func (p Own) Quantize(img image.Image, n int) (pixels *image.Paletted, far *image.Point) {
	pixels = image.NewPaletted(img.Bounds(), p.Colors(n))
	choices := pixels.Palette
	if len(p) > 0 && n == dims.Colors {
		choices = choices[:len(p)]
	}
	indexed, _ := img.(*image.Paletted)
	known := map[color.RGBA]byte{}
	eachOpaque(img, func(at image.Point, c color.RGBA) {
		if indexed != nil {
			if i := indexed.ColorIndexAt(at.X, at.Y); int(i) < len(choices) && choices[i] == c {
				pixels.SetColorIndex(at.X, at.Y, i)
				return
			}
		}
		i, ok := known[c]
		if !ok {
			i = nearest(choices, c)
			known[c] = i
			if far == nil && distance(c, choices[i].(color.RGBA)) > tolerance {
				far = &image.Point{X: at.X, Y: at.Y}
			}
		}
		pixels.SetColorIndex(at.X, at.Y, i)
	})
	return pixels, far
}

// nearest prefers a later copy of colour 0, because sprites do not draw that one.
func nearest(choices color.Palette, c color.RGBA) byte {
	i := choices.Index(c)
	if i == 0 {
		i = slices.Index(choices[1:], choices[0]) + 1
	}
	return byte(i)
}

func distance(a, b color.RGBA) byte {
	return max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B))
}

// eachOpaque visits the pixels that are at most half transparent, and gives each its full colour.
func eachOpaque(img image.Image, visit func(at image.Point, c color.RGBA)) {
	colorAt := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA) }
	if direct, ok := img.(*image.NRGBA); ok {
		colorAt = direct.NRGBAAt
	}
	bounds := img.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if c := colorAt(x, y); c.A >= 0x80 {
				visit(image.Pt(x, y), color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xff})
			}
		}
	}
}
