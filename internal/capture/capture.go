// Package capture turns the console's pictures into PNG and GIF files.
package capture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/palette"
)

const displayColours = 32

// PNG is a picture as a file, with each pixel scale wide.
func PNG(picture *gfx.Picture, scale int) ([]byte, error) {
	indexed := enlarge(picture, image.Rect(0, 0, gfx.Size, gfx.Size), scale)
	// Plain RGB is what other tools expect of a screenshot.
	plain := image.NewRGBA(indexed.Rect)
	draw.Draw(plain, plain.Rect, indexed, image.Point{}, draw.Src)
	var file bytes.Buffer
	err := png.Encode(&file, plain)
	return file.Bytes(), err
}

func enlarge(picture *gfx.Picture, part image.Rectangle, scale int) *image.Paletted {
	large := image.NewPaletted(image.Rectangle{part.Min.Mul(scale), part.Max.Mul(scale)}, palette.Colors(displayColours))
	for y := large.Rect.Min.Y; y < large.Rect.Max.Y; y++ {
		from, to := picture[y/scale*gfx.Size+part.Min.X:], large.Pix[large.PixOffset(large.Rect.Min.X, y):][:large.Stride]
		for x := range to {
			to[x] = byte(palette.Index(from[x/scale]))
		}
	}
	return large
}
