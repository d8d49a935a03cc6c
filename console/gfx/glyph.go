package gfx

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// A view is what text is drawn through, read from the registers once.
type view struct {
	screen      *page
	clip        image.Rectangle
	camX, camY  int
	palette     *[16]byte
	write, keep byte
}

func (v *view) load(d *Device) {
	v.screen, v.clip, v.palette = d.screen(), d.ClipRect(), d.palette(DrawPalette)
	v.camX, v.camY = d.CameraAt()
	v.write, v.keep = d.planes()
}

func (v *view) ink(c byte) byte { return v.palette[c&15] & v.keep }

// row draws a pixel for each set bit, with bit 0 at x.
func (v *view) row(x, y int, dots uint32, c byte) {
	if y < v.clip.Min.Y || y >= v.clip.Max.Y {
		return
	}
	if hidden := v.clip.Min.X - x; hidden > 0 {
		dots, x = dots>>hidden, v.clip.Min.X
	}
	colors, write := uint32(v.ink(c))*0x11111111, uint32(v.write)*0x11111111
	for ; dots != 0 && x < v.clip.Max.X; x, dots = x+8, dots>>8 {
		v.screen.putEight(x, y, colors, spread(byte(dots))&write&firstPixels(v.clip.Max.X-x))
	}
}

// box fills between two corners, and returns how many pixels that was.
func (v *view) box(x0, y0, x1, y1 int, c byte) int {
	b := brush{screen: v.screen, clip: v.clip, colors: uint64(v.ink(c)) * eachNibble, masks: uint64(v.write) * eachNibble}
	b.box(x0, y0, x1, y1)
	return b.painted
}

// plain draws eight rows of eight dots, packed in a word, that are all inside the clip.
func (v *view) plain(x, y int, dots uint64, c byte) {
	column, shift := windowAt(x)
	colors, write := uint64(v.ink(c))*eachNibble, uint32(v.write)*0x11111111
	for at := y*rowBytes + column; dots != 0; at, dots = at+rowBytes, dots>>8 {
		merge(v.screen.word(at), colors, uint64(spread(byte(dots))&write)<<shift)
	}
}

// dots packs a glyph's rows in a word, cut to its cell.
func (g *glyph) dots() uint64 {
	columns := uint64(1)<<uint(min(g.w, 8)) - 1
	return binary.LittleEndian.Uint64(g.rows[:]) & (columns * 0x0101010101010101) & (1<<(8*uint(g.h)) - 1)
}

func (p *printer) draw(g *glyph, x, y int) {
	if p.purpose == measuring {
		return
	}
	const effects = modeWide | modeTall | modeSolid | modeInvert | modeUnderline | modeOutline
	v := &p.view
	x, y = x+g.dx-v.camX, y+g.dy-v.camY
	if p.modes&effects == 0 && inside(&v.clip, x, y) && x+g.w <= v.clip.Max.X && y+g.h <= v.clip.Max.Y {
		v.plain(x, y, g.dots(), p.color)
		return
	}
	p.drawWithEffects(g, x, y)
}

// A bitmap is a glyph as it is drawn, with a blank pixel all around it.
type bitmap [2*8 + 2]uint32

func (p *printer) enlarge(g *glyph) (b bitmap) {
	stripey := p.modes&modeStripey != 0
	for y, dots := 1, g.dots(); dots != 0; y, dots = y+1, dots>>8 {
		row := uint32(dots & 0xff)
		if p.modes&modeWide != 0 {
			if row = spaceOut(row) << 1; !stripey {
				row |= row >> 1
			}
		}
		b[y] = row << 1
		if p.modes&modeTall != 0 {
			if y++; !stripey {
				b[y] = row << 1
			}
		}
	}
	return b
}

// spaceOut moves bit n of a byte to bit 2n.
func spaceOut(b uint32) uint32 {
	b = (b | b<<4) & 0x0f0f
	b = (b | b<<2) & 0x3333
	return (b | b<<1) & 0x5555
}

func (p *printer) drawWithEffects(g *glyph, x, y int) {
	v, b := &p.view, p.enlarge(g)
	w, h := p.scaled(g.w, g.h)
	cell := box{x, y, x + w - 1, y + h - 1}
	if p.modes&modePadding != 0 && !g.tight {
		cell.x0, cell.y0 = x-1, y-1
	}
	if p.modes&modeSolid != 0 {
		p.spent += v.box(cell.x0, cell.y0, cell.x1, cell.y1, p.background) / 8
	}
	if p.modes&modeOutline != 0 {
		ring := b.outline(p.ring)
		v.bitmap(x, y, &ring, p.outline)
	}
	switch {
	case p.modes&modeInvert != 0:
		p.spent += v.around(x, y, &b, cell, p.color) / 8
	case p.modes&modeHollow == 0:
		v.bitmap(x, y, &b, p.color)
	}
	if p.modes&modeUnderline != 0 {
		v.box(cell.x0, y+h, cell.x1, y+h, p.color)
	}
}

func (v *view) bitmap(x, y int, b *bitmap, c byte) {
	for i, row := range b {
		if row != 0 {
			v.row(x-1, y-1+i, row, c)
		}
	}
}

// around fills the part of a cell that a bitmap leaves blank, and returns how
// many pixels of the cell lay beyond the bitmap.
func (v *view) around(x, y int, b *bitmap, cell box, c byte) int {
	right, bottom := min(cell.x1, x-2+len(b)), min(cell.y1, y-2+len(b))
	for row := cell.y0; row <= bottom; row++ {
		v.row(cell.x0, row, ^b[row-y+1]>>(cell.x0-x+1)&(1<<(right-cell.x0+1)-1), c)
	}
	return v.box(right+1, cell.y0, cell.x1, bottom, c) + v.box(cell.x0, bottom+1, cell.x1, cell.y1, c)
}

// outline returns the blank pixels next to the ink. Ring has a bit for each of
// the eight neighbours, in reading order.
func (b *bitmap) outline(ring byte) (out bitmap) {
	// A gap for the pixel itself makes a 3x3 grid of the bits.
	for grid := uint(ring&15) | uint(ring>>4)<<5; grid != 0; grid &= grid - 1 {
		n := bits.TrailingZeros(grid)
		for y := 1; y < len(b)-1; y++ {
			out[y+n/3-1] |= b[y] >> 1 << (n % 3)
		}
	}
	for y := range out {
		out[y] &^= b[y]
	}
	return out
}
