package gfx

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/palette"
)

// A Picture is what the display shows, row by row, in display colours: 0-15
// and 128-143.
type Picture = [dims.ScreenPixels]byte

// displayBits are the bits of a palette entry that choose a display colour.
const displayBits = 0x8f

// RGBA returns the red, green and blue of a display colour, in the console's own palette.
func RGBA(c byte) color.RGBA { return palette.RGBA(c) }

// Paint puts a picture in the top left of dst, which must be at least as large.
func Paint(dst *image.RGBA, picture *Picture) { PaintIn(dst, picture, nil) }

// PaintIn is Paint in a cart's Palette.
func PaintIn(dst *image.RGBA, picture *Picture, colors []color.RGBA) {
	var words [256]uint32
	for i := range words {
		c := palette.Own(colors).RGBA(byte(i))
		words[i] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	for y := range dims.ScreenSize {
		from, to := (*[dims.ScreenSize]byte)(picture[y*dims.ScreenSize:]), (*[4 * dims.ScreenSize]byte)(dst.Pix[y*dst.Stride:])
		for x := 0; x < dims.ScreenSize-1; x += 2 {
			binary.LittleEndian.PutUint64(to[4*x:], uint64(words[from[x]])|uint64(words[from[x+1]])<<32)
		}
	}
}

// Image returns what the display shows, as a new image.
func (d *Device) Image() *image.RGBA {
	var picture Picture
	d.Display(&picture)
	img := image.NewRGBA(screenRect())
	PaintIn(img, &picture, d.colors)
	return img
}

// The values of memmap.ScanlineMode.
const (
	scanlinesAlternate = 0x10
	scanlinesHidden    = 0x20
	scanlinesGradient  = 0x30 // plus a colour
)

// Display gives the screen after the display palette and the screen modes.
func (d *Device) Display(picture *Picture) {
	screen := (*page)(d.ram[memmap.Screen:])
	mode := d.ram[memmap.ScreenMode]
	if mode == 0 {
		d.colorize(picture, screen)
		return
	}
	var plain Picture
	d.colorize(&plain, screen)
	if mode == 1 && d.ram[memmap.ScanlineMode] == scanlinesHidden {
		d.colorizeByHiddenHalf(&plain, screen)
	}
	applyScreenMode(picture, &plain, mode)
}

func (d *Device) colorize(picture *Picture, screen *page) {
	var (
		current [16]byte
		pairs   [256]uint16
	)
	for y := range dims.ScreenSize {
		if p := d.scanlinePalette(y); p != current {
			current = p
			for i := range pairs {
				pairs[i] = uint16(p[i&15]&displayBits) | uint16(p[i>>4]&displayBits)<<8
			}
		}
		from, to := (*[rowBytes]byte)(screen[y*rowBytes:]), (*[dims.ScreenSize]byte)(picture[y*dims.ScreenSize:])
		for i := 0; i <= rowBytes-4; i += 4 {
			word := uint64(pairs[from[i]]) | uint64(pairs[from[i+1]])<<16 | uint64(pairs[from[i+2]])<<32 | uint64(pairs[from[i+3]])<<48
			binary.LittleEndian.PutUint64(to[2*i:], word)
		}
	}
}

func (d *Device) scanlinePalette(y int) [16]byte {
	colors, secondary := *d.palette(DisplayPalette), d.palette(SecondaryPalette)
	bit := int(d.ram[memmap.ScanlineBits+y/8] >> (y % 8) & 1)
	switch mode := d.ram[memmap.ScanlineMode]; {
	case mode == scanlinesAlternate && bit == 1:
		return *secondary
	case mode&0xf0 == scanlinesGradient:
		colors[mode&15] = secondary[(y/8+bit)%16]
	}
	return colors
}

func (d *Device) colorizeByHiddenHalf(picture *Picture, screen *page) {
	secondary := d.palette(SecondaryPalette)
	for y := range dims.ScreenSize {
		for x := range dims.ScreenSize / 2 {
			if screen.at(x+dims.ScreenSize/2, y) != 0 {
				picture[y*dims.ScreenSize+x] = secondary[screen.at(x, y)] & displayBits
			}
		}
	}
}

// applyScreenMode applies a screen mode. Every mode reads a pixel at the sum of a
// part that depends on x and a part that depends on y.
func applyScreenMode(picture, plain *Picture, mode byte) {
	var byX, byY [dims.ScreenSize]int
	for i := range dims.ScreenSize {
		byX[i], byY[i] = modeOffsets(mode, i)
	}
	for y, base := range byY {
		row := (*[dims.ScreenSize]byte)(picture[y*dims.ScreenSize:])
		for x := range row {
			row[x] = plain[(base+byX[x])&(dims.ScreenPixels-1)]
		}
	}
}

func modeOffsets(mode byte, i int) (asX, asY int) {
	back, changed := dims.ScreenSize-1-i, i
	switch mode {
	case 1, 2, 3:
		changed = i / 2
	case 5, 6, 7:
		changed = min(i, back)
	case 129, 130, 131:
		changed = back
	case 133:
		return back * dims.ScreenSize, i
	case 134:
		return back, back * dims.ScreenSize
	case 135:
		return i * dims.ScreenSize, back
	}
	asX, asY = i, i
	if mode&1 != 0 {
		asX = changed
	}
	if mode&2 != 0 {
		asY = changed
	}
	return asX, asY * dims.ScreenSize
}
