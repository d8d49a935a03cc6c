// Package font holds the console's built-in font.
package font

import (
	_ "embed" // for the glyphs
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/gfx"
)

// art draws the glyphs in order, in blocks of a caption and five rows.
//
//go:embed glyphs.txt
var art string

// firstGlyph is the first byte that is not a control code.
const firstGlyph = 16

// Builtin returns the font: 3x5 glyphs for bytes 16-127, and 7x5 for the rest.
func Builtin() *gfx.Font {
	var font gfx.Font
	first := firstGlyph
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(art, "\r", "")), "\n\n") {
		rows := strings.Split(block, "\n")[1:]
		for y, row := range rows {
			for i, dots := range strings.Fields(row) {
				font[first+i][y] = bits(dots)
			}
		}
		first += len(strings.Fields(rows[0]))
	}
	return &font
}

func bits(dots string) (row byte) {
	for x, dot := range dots {
		if dot == '#' {
			row |= 1 << x
		}
	}
	return row
}

// ForCover returns the built-in font as package cart takes it, for the text on the picture of a .p8.png.
func ForCover() *cart.Font { return (*cart.Font)(Builtin()) }
