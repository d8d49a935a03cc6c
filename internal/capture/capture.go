// Package capture turns the console's pictures into PNG and GIF files.
package capture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

// Picture is a screen, row by row, in display colours.
type Picture = [dims.ScreenPixels]byte

// PNG encodes a picture in a cart's palette, enlarged by scale.
func PNG(picture *Picture, own palette.Own, scale int) ([]byte, error) {
	indexed := enlarge(picture, own, image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize), scale)
	// Plain RGB is what other tools expect of a screenshot.
	plain := image.NewRGBA(indexed.Rect)
	draw.Draw(plain, plain.Rect, indexed, image.Point{}, draw.Src)
	var file bytes.Buffer
	err := png.Encode(&file, plain)
	return file.Bytes(), err
}

func enlarge(picture *Picture, own palette.Own, part image.Rectangle, scale int) *image.Paletted {
	large := image.NewPaletted(image.Rectangle{part.Min.Mul(scale), part.Max.Mul(scale)}, own.Colors(palette.Size))
	for y := large.Rect.Min.Y; y < large.Rect.Max.Y; y++ {
		from, to := picture[y/scale*dims.ScreenSize+part.Min.X:], large.Pix[large.PixOffset(large.Rect.Min.X, y):][:large.Stride]
		for x := range to {
			to[x] = byte(palette.Index(from[x/scale]))
		}
	}
	return large
}
