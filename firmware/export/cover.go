package export

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/p8scii"
)

// cover is the game's label, or else a card with its initial.
func cover(g *game) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize))
	if g.cart.Label != nil {
		gfx.PaintIn(picture, g.cart.Label, g.cart.Palette)
		return picture
	}
	const navy, pink, white, side = 1, 14, 7, 11
	initial, _, ok := p8scii.Next(strings.ToLower(g.name))
	if !ok || initial > 'z' {
		initial = '?'
	}
	d := gfx.New(new(mem.RAM), font.Builtin())
	d.Cls(navy)
	d.Rect(0, 0, side-1, side-1, pink)
	d.Print(string(rune(initial)), 4, 3, white)
	var card gfx.Picture
	d.Display(&card)
	gfx.Paint(picture, &card)
	return resize(picture, side, dims.ScreenSize)
}

// resize scales the top left square of a picture, of side from, to the side to.
// Pixels stay sharp as they grow, and are averaged as they shrink.
func resize(picture *image.RGBA, from, to int) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, to, to))
	span := max(1, from/to)
	for i := range scaled.Pix {
		channel, x, y := i%4, i/4%to*from/to, i/4/to*from/to
		sum := 0
		for j := range span * span {
			sum += int(picture.Pix[picture.PixOffset(x+j%span, y+j/span)+channel])
		}
		scaled.Pix[i] = byte(sum / (span * span))
	}
	return scaled
}

func encodePNG(picture *image.RGBA) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, withAlpha{picture}) // Writing to a buffer cannot fail.
	return file.Bytes()
}

// withAlpha makes package png write 32 bits a pixel even though the picture is
// opaque, as Windows demands of an icon.
type withAlpha struct{ *image.RGBA }

func (withAlpha) Opaque() bool { return false }

// ColorModel keeps winres from copying the picture to one that reports itself
// opaque. For opaque pixels, the two models are the same.
func (withAlpha) ColorModel() color.Model { return color.NRGBAModel }
