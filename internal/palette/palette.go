// Package palette holds the console's 32 colours.
package palette

import "image/color"

// Size is the number of display colours.
const Size = 32

var rgb = [Size]uint32{
	0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
	0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa,
	0x291814, 0x111d35, 0x422136, 0x125359, 0x742f29, 0x49333b, 0xa28879, 0xf3ef7d,
	0xbe1250, 0xff6c24, 0xa8e72e, 0x00b543, 0x065ab5, 0x754665, 0xff6e59, 0xff9d81,
}

// Index numbers the display colours, 0-15 and 128-143, from 0 to 31.
func Index(display byte) int { return int(display&15 | display>>7<<4) }

// Display is the display colour with the given index.
func Display(index int) byte { return byte(index&15 | index&16<<3) }

// RGBA is how a display colour looks.
func RGBA(display byte) color.RGBA {
	c := rgb[Index(display)]
	return color.RGBA{R: byte(c >> 16), G: byte(c >> 8), B: byte(c), A: 0xff}
}

// Colors lists the first n colours by index: 16 for sprites, 32 for the display.
func Colors(n int) color.Palette { return Own(nil).Colors(n) }
