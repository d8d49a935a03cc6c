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

// maxPictureSide bounds a picture, unless it is a sheet's width and height.
const maxPictureSide = 2048

func fitsSheet(size image.Point) bool { return size.X <= dims.SheetSize && size.Y <= dims.MaxSheetRows }

// ReadPicture reads a PNG of any kind as sprite colours, 0-15. Each pixel
// gets the nearest colour, and one that is more than half transparent gets 0.
func ReadPicture(data []byte) (*image.Paletted, error) { return new(Cart).ReadPicture(data) }

// ReadPicture is the function of that name, in the cart's own palette.
func (c *Cart) ReadPicture(data []byte) (*image.Paletted, error) {
	img, err := decodePNG(data)
	if err != nil {
		return nil, err
	}
	pixels, _ := c.Palette.Quantize(img, dims.Colors)
	return pixels, nil
}

// Sheet is the sprite sheet as a PNG. It is 128 pixels wide, and 128 high for every 256 sprites.
func (c *Cart) Sheet() []byte {
	sheet := image.NewPaletted(image.Rect(0, 0, dims.SheetSize, c.Sprites.Rows()), c.Palette.Colors(dims.Colors))
	content := (&cartData{rom: c.ROM, sprites: c.Sprites}).bytesOf(hexrows.Gfx)
	for y := range c.Sprites.Rows() {
		copy(sheet.Pix[y*dims.SheetSize:], hexrows.Gfx.Digits(hexrows.Gfx.Row(content, y)))
	}
	return encodePNG(sheet)
}

func decodePNG(data []byte) (img image.Image, err error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(config.Width, config.Height) > maxPictureSide && !fitsSheet(image.Pt(config.Width, config.Height)) {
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

// picture is an included PNG.
type picture struct {
	data []byte
	size image.Point
	// original is nil for a picture too large for any section, which is not worth decoding.
	original image.Image
	// saved is the original in the colours of the section that includes it, and current has the edits too.
	saved, current *image.Paletted
	// palette is the one that they are in, and offPalette the first pixel of the original that is far from all its colours.
	palette    palette.Own
	offPalette *image.Point
}

func newPicture(data []byte) (*picture, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	p := &picture{data: data, size: image.Pt(config.Width, config.Height)}
	if err != nil || fitsSheet(p.size) {
		p.original, err = decodePNG(data)
	}
	return p, err
}

// prepare puts the picture in the colours of a region that has room for so many more rows.
func (p *picture) prepare(line expandedLine, region *hexrows.Region, room int, own palette.Own) *source.Error {
	size := p.size
	if p.current != nil {
		size = p.current.Rect.Size()
	}
	if size.X > dims.SheetSize || size.Y > room {
		return source.Errorf(line.At(0), "cannot include %s: it is %dx%d pixels, and __%s__ has room for %dx%d",
			line.asset.path, size.X, size.Y, region.Name, dims.SheetSize, room)
	}
	if p.saved == nil || !slices.Equal(p.palette, own) {
		p.quantize(own, region.Base)
	}
	if p.offPalette == nil {
		return nil
	}
	return asWarning(source.Errorf(line.At(0), "%s has %s", line.asset.path, p.describeOffPalette()))
}

// quantize reads the original in a palette. Pixels that have been edited keep their colour numbers.
func (p *picture) quantize(own palette.Own, colours int) {
	was, edited := p.saved, p.current
	p.saved, p.offPalette = own.Quantize(p.original, colours)
	p.current, p.palette = p.saved, own
	if edited == was {
		return
	}
	p.current = image.NewPaletted(edited.Rect, p.saved.Palette)
	for i, index := range edited.Pix {
		if at := image.Pt(i%edited.Stride, i/edited.Stride); at.In(was.Rect) && was.ColorIndexAt(at.X, at.Y) == index {
			index = p.saved.ColorIndexAt(at.X, at.Y)
		}
		p.current.Pix[i] = index
	}
}

// digits is row y, as wide as the sheet, for a region with that many colours.
func (p *picture) digits(y, colours int) []byte {
	digits := make([]byte, dims.SheetSize)
	for x := range p.current.Rect.Dx() {
		digits[x] = p.current.ColorIndexAt(x, y) % byte(colours)
	}
	return digits
}

func (p *picture) describeOffPalette() string {
	return fmt.Sprintf("colours that are not in the palette, first at %d,%d; the nearest are used", p.offPalette.X, p.offPalette.Y)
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
