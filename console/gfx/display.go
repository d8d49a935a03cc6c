package gfx

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/fc/fc/console/mem"
)

// A Picture is what the display shows, row by row, in display colours: 0-15
// and 128-143.
type Picture = [Size * Size]byte

// displayBits are the bits of a palette entry that choose a display colour.
const displayBits = 0x8f

// rgb holds three bytes for each of the 32 colours.
const rgb = "" +
	"\x00\x00\x00\x1d\x2b\x53\x7e\x25\x53\x00\x87\x51\xab\x52\x36\x5f\x57\x4f\xc2\xc3\xc7\xff\xf1\xe8" +
	"\xff\x00\x4d\xff\xa3\x00\xff\xec\x27\x00\xe4\x36\x29\xad\xff\x83\x76\x9c\xff\x77\xa8\xff\xcc\xaa" +
	"\x29\x18\x14\x11\x1d\x35\x42\x21\x36\x12\x53\x59\x74\x2f\x29\x49\x33\x3b\xa2\x88\x79\xf3\xef\x7d" +
	"\xbe\x12\x50\xff\x6c\x24\xa8\xe7\x2e\x00\xb5\x43\x06\x5a\xb5\x75\x46\x65\xff\x6e\x59\xff\x9d\x81"

// RGBA returns the look of a display colour.
func RGBA(c byte) color.RGBA {
	i := 3 * int(c&15|c>>7<<4)
	return color.RGBA{R: rgb[i], G: rgb[i+1], B: rgb[i+2], A: 0xff}
}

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
		palette [16]byte
		pairs   [256]uint16
	)
	for y := range Size {
		if p := d.linePalette(y); p != palette {
			palette = p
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
	palette, secondary := *d.palette(DisplayPalette), d.palette(SecondaryPalette)
	bit := int(d.ram[regLineBits+y/8] >> (y % 8) & 1)
	switch mode := d.ram[regLineMode]; {
	case mode == linesAlternate && bit == 1:
		return *secondary
	case mode&0xf0 == linesGradient:
		palette[mode&15] = secondary[(y/8+bit)%16]
	}
	return palette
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
