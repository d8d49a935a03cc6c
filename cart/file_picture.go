package cart

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

const (
	maxPictureSide = 2048
	// A channel further than this from the nearest colour's is worth a warning.
	// The palettes of old PICO-8 releases differ from ours by less.
	colourTolerance = 24
)

// ReadPicture reads a PNG of any kind as sprite colours, 0-15. Each pixel
// gets the nearest colour, and one that is more than half transparent gets 0.
func ReadPicture(data []byte) (*image.Paletted, error) {
	img, err := decodePNG(data)
	if err != nil {
		return nil, err
	}
	pixels, _ := quantize(img, palette.Colors(dims.Colors))
	return pixels, nil
}

// Sheet is the sprite sheet as a PNG, 128 pixels square.
func (c *Cart) Sheet() []byte {
	sheet := image.NewPaletted(image.Rect(0, 0, dims.SheetSize, dims.SheetSize), palette.Colors(dims.Colors))
	for y := range dims.SheetSize {
		copy(sheet.Pix[y*dims.SheetSize:], hexrows.Gfx.Digits(hexrows.Gfx.Row(c.ROM[:], y)))
	}
	return encodePNG(sheet)
}

func decodePNG(data []byte) (img image.Image, err error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(config.Width, config.Height) > maxPictureSide {
		return nil, fmt.Errorf("the picture is too large: it is %dx%d, and the limit is %d pixels a side", config.Width, config.Height, maxPictureSide)
	}
	if img, err = png.Decode(bytes.NewReader(data)); err != nil {
		return nil, fmt.Errorf("the PNG is damaged or cut short (%w)", err)
	}
	return img, nil
}

func encodePNG(img image.Image) []byte {
	var b bytes.Buffer
	// Only an empty picture or a failing writer gives an error.
	_ = png.Encode(&b, img)
	return b.Bytes()
}

// quantize gives the nearest colours, and the pixels that are far from any.
func quantize(img image.Image, colours color.Palette) (pixels *image.Paletted, offPalette []image.Point) {
	pixels = image.NewPaletted(img.Bounds(), colours)
	for i := range pixels.Pix {
		at := image.Pt(i%pixels.Stride, i/pixels.Stride)
		c := color.NRGBAModel.Convert(img.At(at.X, at.Y)).(color.NRGBA)
		if c.A < 0x80 {
			continue
		}
		c.A = 0xff
		pixels.Pix[i] = byte(colours.Index(c))
		near := colours[pixels.Pix[i]].(color.RGBA)
		if max(absDiff(c.R, near.R), absDiff(c.G, near.G), absDiff(c.B, near.B)) > colourTolerance {
			// offPalette are the pixels of the original that are far from every colour.
			offPalette = append(offPalette, at)
		}
	}
	return pixels, offPalette
}

func absDiff(a, b byte) byte { return max(a, b) - min(a, b) }

// picture is an included PNG.
type picture struct {
	data []byte
	size image.Point
	// original is nil for a picture too large for any section, which is not worth decoding.
	original image.Image
	// saved is the original in the colours of the section that includes it, and current has the edits too.
	saved, current *image.Paletted
	// offPalette are the pixels of the original that are far from every colour.
	offPalette []image.Point
}

func newPicture(data []byte) (*picture, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	p := &picture{data: data, size: image.Pt(config.Width, config.Height)}
	if err != nil || max(p.size.X, p.size.Y) <= dims.SheetSize {
		p.original, err = decodePNG(data)
	}
	return p, err
}

// read copies the picture to a region, from the given row down.
func (p *picture) read(line expandedLine, region *hexrows.Region, memory []byte, top int) *source.Error {
	size := p.size
	if p.current != nil {
		size = p.current.Rect.Size()
	}
	if size.X > dims.SheetSize || top+size.Y > region.Rows {
		return source.Errorf(line.At(0), "cannot include %s: it is %dx%d pixels, and __%s__ has room for %dx%d",
			line.asset.path, size.X, size.Y, region.Name, dims.SheetSize, region.Rows-top)
	}
	if p.saved == nil {
		p.saved, p.offPalette = quantize(p.original, palette.Colors(region.Base))
		p.current = p.saved
	}
	for y := range size.Y {
		digits := make([]byte, dims.SheetSize)
		for x := range size.X {
			digits[x] = p.current.ColorIndexAt(x, y) % byte(region.Base)
		}
		region.SetDigits(region.Row(memory, top+y), digits)
	}
	if len(p.offPalette) == 0 {
		return nil
	}
	return asWarning(source.Errorf(line.At(0), "%s has %s", line.asset.path, p.describeOffPalette()))
}

func (p *picture) describeOffPalette() string {
	return fmt.Sprintf("colours that are not in the palette, first at %d,%d; the nearest are used", p.offPalette[0].X, p.offPalette[0].Y)
}

// roundUpToSprite rounds a width in pixels up to a whole number of sprites.
func roundUpToSprite(width int) int {
	return (width + dims.SpriteSize - 1) / dims.SpriteSize * dims.SpriteSize
}

// setRow changes a row, and grows the picture to hold it.
func (p *picture) setRow(y int, colours []byte) {
	width := roundUpToSprite(len(bytes.TrimRight(colours, "\x00")))
	bounds := p.current.Rect.Union(image.Rect(0, 0, max(width, 1), y+1))
	if old := p.current; old == p.saved || bounds != old.Rect {
		p.current = image.NewPaletted(bounds, old.Palette)
		for y := range old.Rect.Dy() {
			copy(p.current.Pix[y*p.current.Stride:], old.Pix[y*old.Stride:][:old.Stride])
		}
	}
	copy(p.current.Pix[y*p.current.Stride:], colours[:p.current.Stride])
}

// encode writes the edits over the original, whose other pixels keep their exact values.
func (p *picture) encode() []byte {
	out := image.NewNRGBA(p.current.Rect)
	opaque, ok := p.original.(interface{ Opaque() bool })
	zeroIsTransparent := ok && !opaque.Opaque()
	for i, index := range p.current.Pix {
		switch x, y := i%p.current.Stride, i/p.current.Stride; {
		case image.Pt(x, y).In(p.saved.Rect) && p.saved.ColorIndexAt(x, y) == index:
			out.Set(x, y, p.original.At(x, y))
		case index != 0 || !zeroIsTransparent:
			out.Set(x, y, p.current.At(x, y))
		}
	}
	if indexed, ok := p.original.(*image.Paletted); ok {
		return encodePNG(reindex(out, slices.Clone(indexed.Palette)))
	}
	return encodePNG(out)
}

// reindex keeps an indexed picture indexed, with new colours after its own, if they fit.
func reindex(img *image.NRGBA, colours color.Palette) image.Image {
	out := image.NewPaletted(img.Rect, nil)
	for i := range out.Pix {
		c := img.At(i%out.Stride, i/out.Stride)
		index := slices.IndexFunc(colours, func(known color.Color) bool { return color.NRGBAModel.Convert(known) == c })
		if index < 0 {
			index, colours = len(colours), append(colours, c)
		}
		if index > 255 {
			return img
		}
		out.Pix[i] = byte(index)
	}
	out.Palette = colours
	return out
}
