package p8rom

import (
	"image"
	"image/draw"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/palette"
)

// Cover is the text on a cartridge. Without a font there is none.
type Cover struct {
	Title, Author string
	// Font has eight rows for each P8SCII byte, with bit 0 leftmost.
	Font *[256][8]byte
}

// The colours of the cartridge.
const (
	backdrop = 0
	shell    = 1
	shade    = 129
	light    = 13
	paper    = 7
	gold     = 9
	darkGold = 4
)

// logo is the letters FC.
var logo = [...]string{
	"#####..####",
	"##....##...",
	"####..##...",
	"##....##...",
	"##.....####",
}

// stripes are the colours that mark a cartridge as ours.
var stripes = [...]byte{8, 9, 10, 11, 12}

func fill(picture *image.NRGBA, x, y, w, h int, colour byte) {
	draw.Draw(picture, image.Rect(x, y, x+w, y+h), image.NewUniform(palette.RGBA(colour)), image.Point{}, draw.Src)
}

// fillRounded fills a box without its corner pixels.
func fillRounded(picture *image.NRGBA, x, y, w, h int, colour byte) {
	fill(picture, x+1, y, w-2, h, colour)
	fill(picture, x, y+1, w, h-2, colour)
}

func (c Cover) draw(picture *image.NRGBA) {
	drawShell(picture)
	drawBadge(picture)
	fillRounded(picture, labelLeft-2, labelTop-2, labelSide+4, 165, paper)
	drawLabel(picture, placeholderLabel())
	for i, colour := range stripes {
		fill(picture, labelLeft, labelTop+labelSide+2+i, labelSide, 1, colour)
	}
	c.drawText(picture, c.Title, 166, shell)
	if c.Author != "" {
		c.drawText(picture, "by "+c.Author, 175, light)
	}
}

func drawShell(picture *image.NRGBA) {
	const bottom = 195
	fill(picture, 0, 0, Width, Height, backdrop)
	fillRounded(picture, 22, bottom-2, Width-44, 10, 131)
	for x := 26; x < Width-28; x += 7 {
		fill(picture, x, bottom, 4, 7, gold)
		fill(picture, x, bottom, 4, 2, darkGold)
	}
	fillRounded(picture, 2, 2, Width-4, bottom-2, light)
	fillRounded(picture, 3, 3, Width-5, bottom-3, shade)
	fillRounded(picture, 3, 3, Width-7, bottom-5, shell)
	for y := 26; y < 80; y += 4 {
		fill(picture, 3, y, 7, 2, shade)
		fill(picture, Width-10, y, 7, 2, shade)
	}
}

func drawBadge(picture *image.NRGBA) {
	const top = 7
	for y, row := range logo {
		for x, dot := range row {
			if dot == '#' {
				fill(picture, labelLeft-2+2*x, top+2*y, 2, 2, paper)
			}
		}
	}
	for i, colour := range stripes {
		for y := range 10 {
			fill(picture, 116+5*i+(9-y)/2, top+y, 5, 1, colour)
		}
	}
}

// drawText writes as much of a line as fits.
func (c Cover) drawText(picture *image.NRGBA, text string, top int, colour byte) {
	x := labelLeft + 2
	for _, b := range []byte(p8scii.FromUTF8(text)) {
		if 'A' <= b && b <= 'Z' {
			// The font's full-height capitals are the lower-case bytes.
			b += 'a' - 'A'
		}
		width := 4 + 4*int(b>>7)
		if c.Font == nil || x+width > labelLeft+labelSide {
			return
		}
		for i := range 8 * width {
			if c.Font[b][i/width]>>(i%width)&1 != 0 {
				fill(picture, x+i%width, top+i/width, 1, 1, colour)
			}
		}
		x += width
	}
}

func drawLabel(picture *image.NRGBA, label *[labelSide * labelSide]byte) {
	for i, colour := range label {
		picture.Set(labelLeft+i%labelSide, labelTop+i/labelSide, palette.RGBA(colour))
	}
}

// placeholderLabel is the logo on a chequered ground, which a cart with no label gets.
// A cart that is read with this picture has no label.
func placeholderLabel() *[labelSide * labelSide]byte {
	const scale, left, top = 6, 31, 49
	var label [labelSide * labelSide]byte
	for i := range label {
		x, y := i%labelSide, i/labelSide
		label[i] = [...]byte{shade, shell}[(x/8+y/8)%2]
		if row, col := (y-top)/scale, (x-left)/scale; x >= left && y >= top && row < len(logo) && col < len(logo[0]) && logo[row][col] == '#' {
			label[i] = stripes[row]
		}
	}
	return &label
}
