package gfx

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// A textTarget is the screen, clip, camera and palette that text is drawn
// with, read from the registers once.
type textTarget struct {
	screen      *page
	clip        image.Rectangle
	camX, camY  int
	palette     *[16]byte
	write, keep byte
}

func (t *textTarget) load(d *Device) {
	t.screen, t.clip, t.palette = d.screen(), d.ClipRect(), d.palette(DrawPalette)
	t.camX, t.camY = d.CameraAt()
	t.write, t.keep = d.planes()
}

func (t *textTarget) mapColor(c byte) byte { return t.palette[c&15] & t.keep }

// row draws a pixel for each set bit, with bit 0 at x.
func (t *textTarget) row(x, y int, pixels uint32, c byte) {
	if y < t.clip.Min.Y || y >= t.clip.Max.Y {
		return
	}
	if hidden := t.clip.Min.X - x; hidden > 0 {
		pixels, x = pixels>>hidden, t.clip.Min.X
	}
	colors, write := uint32(t.mapColor(c))*0x11111111, uint32(t.write)*0x11111111
	for ; pixels != 0 && x < t.clip.Max.X; x, pixels = x+8, pixels>>8 {
		t.screen.putEight(x, y, colors, bitsToNibbles(byte(pixels))&write&firstPixels(t.clip.Max.X-x))
	}
}

// box fills between two corners, and returns how many pixels that was.
func (t *textTarget) box(x0, y0, x1, y1 int, c byte) int {
	b := brush{screen: t.screen, clip: t.clip, colors: uint64(t.mapColor(c)) * eachNibble, masks: uint64(t.write) * eachNibble}
	b.box(x0, y0, x1, y1)
	return b.painted
}

// glyph draws eight rows of eight pixels, packed in a word, that are all inside the clip.
func (t *textTarget) glyph(x, y int, pixels uint64, c byte) {
	column, shift := windowAt(x)
	colors, write := uint64(t.mapColor(c))*eachNibble, uint32(t.write)*0x11111111
	for at := y*rowBytes + column; pixels != 0; at, pixels = at+rowBytes, pixels>>8 {
		merge(t.screen.word(at), colors, uint64(bitsToNibbles(byte(pixels))&write)<<shift)
	}
}

// pixels packs a glyph's rows in a word, cut to its cell.
func (g *glyph) pixels() uint64 {
	columns := uint64(1)<<uint(min(g.w, 8)) - 1
	return binary.LittleEndian.Uint64(g.rows[:]) & (columns * 0x0101010101010101) & (1<<(8*uint(g.h)) - 1)
}

func (p *printer) draw(g *glyph, x, y int) {
	if p.purpose == measuring {
		return
	}
	const effects = modeWide | modeTall | modeSolid | modeInvert | modeUnderline | modeOutline
	t := &p.target
	x, y = x+g.dx-t.camX, y+g.dy-t.camY
	if p.modes&effects == 0 && inside(&t.clip, x, y) && x+g.w <= t.clip.Max.X && y+g.h <= t.clip.Max.Y {
		t.glyph(x, y, g.pixels(), p.color)
		return
	}
	p.drawWithEffects(g, x, y)
}

// A bitmap is a glyph as it is drawn, with a blank pixel all around it.
type bitmap [2*8 + 2]uint32

func (p *printer) enlarge(g *glyph) (b bitmap) {
	stripey := p.modes&modeStripey != 0
	for y, pixels := 1, g.pixels(); pixels != 0; y, pixels = y+1, pixels>>8 {
		row := uint32(pixels & 0xff)
		if p.modes&modeWide != 0 {
			row = interleaveZeros(row) << 1
			if !stripey {
				row |= row >> 1
			}
		}
		b[y] = row << 1
		if p.modes&modeTall != 0 {
			y++
			if !stripey {
				b[y] = row << 1
			}
		}
	}
	return b
}

// interleaveZeros moves bit n of a byte to bit 2n.
func interleaveZeros(b uint32) uint32 {
	b = (b | b<<4) & 0x0f0f
	b = (b | b<<2) & 0x3333
	return (b | b<<1) & 0x5555
}

func (p *printer) drawWithEffects(g *glyph, x, y int) {
	t, b := &p.target, p.enlarge(g)
	w, h := p.scaled(g.w, g.h)
	cell := box{x, y, x + w - 1, y + h - 1}
	if p.modes&modePadding != 0 && !g.unpadded {
		cell.x0, cell.y0 = x-1, y-1
	}
	if p.modes&modeSolid != 0 {
		p.cost += t.box(cell.x0, cell.y0, cell.x1, cell.y1, p.background) / 8
	}
	if p.modes&modeOutline != 0 {
		outline := b.outline(p.neighbours)
		t.bitmap(x, y, &outline, p.outline)
	}
	switch {
	case p.modes&modeInvert != 0:
		p.cost += t.fillAround(x, y, &b, cell, p.color) / 8
	case p.modes&modeHollow == 0:
		t.bitmap(x, y, &b, p.color)
	}
	if p.modes&modeUnderline != 0 {
		t.box(cell.x0, y+h, cell.x1, y+h, p.color)
	}
}

func (t *textTarget) bitmap(x, y int, b *bitmap, c byte) {
	for i, row := range b {
		if row != 0 {
			t.row(x-1, y-1+i, row, c)
		}
	}
}

// fillAround fills the part of a cell that a bitmap leaves blank, and returns how
// many pixels of the cell lay beyond the bitmap.
func (t *textTarget) fillAround(x, y int, b *bitmap, cell box, c byte) int {
	right, bottom := min(cell.x1, x-2+len(b)), min(cell.y1, y-2+len(b))
	for row := cell.y0; row <= bottom; row++ {
		t.row(cell.x0, row, ^b[row-y+1]>>(cell.x0-x+1)&(1<<(right-cell.x0+1)-1), c)
	}
	return t.box(right+1, cell.y0, cell.x1, bottom, c) + t.box(cell.x0, bottom+1, cell.x1, cell.y1, c)
}

// outline returns the blank pixels next to the set ones. Neighbours has a bit
// for each of the eight directions to look in, in reading order.
func (b *bitmap) outline(neighbours byte) (out bitmap) {
	// A gap for the pixel itself makes a 3x3 grid of the bits.
	for grid := uint(neighbours&15) | uint(neighbours>>4)<<5; grid != 0; grid &= grid - 1 {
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
