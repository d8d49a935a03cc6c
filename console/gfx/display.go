package gfx

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/palette"
)

// A Picture is what the display shows, row by row, in display colours: 0-15
// and 128-143.
type Picture = [Size * Size]byte

// displayBits are the bits of a palette entry that choose a display colour.
const displayBits = 0x8f

// RGBA returns the look of a display colour.
func RGBA(c byte) color.RGBA { return palette.RGBA(c) }

// Paint puts a picture in the top left of dst, which must be at least as large.
func Paint(dst *image.RGBA, picture *Picture) {
	var words [256]uint32
	for i := range words {
		c := RGBA(byte(i))
		words[i] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	for y := range Size {
		from, to := (*[Size]byte)(picture[y*Size:]), (*[4 * Size]byte)(dst.Pix[y*dst.Stride:])
		for x := 0; x < Size-1; x += 2 {
			binary.LittleEndian.PutUint64(to[4*x:], uint64(words[from[x]])|uint64(words[from[x+1]])<<32)
		}
	}
}

// Image returns what the display shows, as a new image.
func (d *Device) Image() *image.RGBA {
	var picture Picture
	d.Display(&picture)
	img := image.NewRGBA(wholePage())
	Paint(img, &picture)
	return img
}

// The values of regLineMode.
const (
	linesAlternate = 0x10
	linesHidden    = 0x20
	linesGradient  = 0x30 // plus a colour
)

// Display gives the screen after the display palette and the screen modes.
func (d *Device) Display(picture *Picture) {
	screen := (*page)(d.ram[mem.Screen:])
	mode := d.ram[regScreenMode]
	if mode == 0 {
		d.colorize(picture, screen)
		return
	}
	var plain Picture
	d.colorize(&plain, screen)
	if mode == 1 && d.ram[regLineMode] == linesHidden {
		d.colorizeByHiddenHalf(&plain, screen)
	}
	rearrange(picture, &plain, mode)
}

func (d *Device) colorize(picture *Picture, screen *page) {
	var (
		current [16]byte
		pairs   [256]uint16
	)
	for y := range Size {
		if p := d.linePalette(y); p != current {
			current = p
			for i := range pairs {
				pairs[i] = uint16(p[i&15]&displayBits) | uint16(p[i>>4]&displayBits)<<8
			}
		}
		from, to := (*[rowBytes]byte)(screen[y*rowBytes:]), (*[Size]byte)(picture[y*Size:])
		for i := range from {
			binary.LittleEndian.PutUint16(to[2*i:], pairs[from[i]])
		}
	}
}

func (d *Device) linePalette(y int) [16]byte {
	colors, secondary := *d.palette(DisplayPalette), d.palette(SecondaryPalette)
	bit := int(d.ram[regLineBits+y/8] >> (y % 8) & 1)
	switch mode := d.ram[regLineMode]; {
	case mode == linesAlternate && bit == 1:
		return *secondary
	case mode&0xf0 == linesGradient:
		colors[mode&15] = secondary[(y/8+bit)%16]
	}
	return colors
}

func (d *Device) colorizeByHiddenHalf(picture *Picture, screen *page) {
	secondary := d.palette(SecondaryPalette)
	for y := range Size {
		for x := range Size / 2 {
			if screen.at(x+Size/2, y) != 0 {
				picture[y*Size+x] = secondary[screen.at(x, y)] & displayBits
			}
		}
	}
}

// rearrange applies a screen mode. Every mode reads a pixel at the sum of a
// part that depends on x and a part that depends on y.
func rearrange(picture, plain *Picture, mode byte) {
	var byX, byY [Size]int
	for i := range Size {
		byX[i], byY[i] = modeOffsets(mode, i)
	}
	for y, base := range byY {
		row := (*[Size]byte)(picture[y*Size:])
		for x := range row {
			row[x] = plain[(base+byX[x])&(Size*Size-1)]
		}
	}
}

func modeOffsets(mode byte, i int) (asX, asY int) {
	back, changed := Size-1-i, i
	switch mode {
	case 1, 2, 3:
		changed = i / 2
	case 5, 6, 7:
		changed = min(i, back)
	case 129, 130, 131:
		changed = back
	case 133:
		return back * Size, i
	case 134:
		return back, back * Size
	case 135:
		return i * Size, back
	}
	asX, asY = i, i
	if mode&1 != 0 {
		asX = changed
	}
	if mode&2 != 0 {
		asY = changed
	}
	return asX, asY * Size
}
