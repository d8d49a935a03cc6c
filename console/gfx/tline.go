package gfx

import (
	"encoding/binary"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// A textured line is drawn in two passes. The first reads its colours from the
// map into an array, one map cell at a time, so that the map is looked up once
// for each cell rather than for each pixel. The second draws them.

// Texture says where on the map a textured line starts, and how far it moves
// with each pixel. All four are 16.16 numbers, in cells unless TlineBits says otherwise.
type Texture struct{ X, Y, DX, DY int32 }

// TlineBits sets how many bits of a Texture lie below one pixel of the map:
// 13 for cells, as at first, and 16 for pixels.
func (d *Device) TlineBits(n int) { d.texelBits = min(max(n, 0), cellFractionBits) }

// Tline draws a line whose colours are read from the map. Layers are as in Map.
func (d *Device) Tline(x0, y0, x1, y1 int, t Texture, layers byte) {
	if d.LevelMap() != nil {
		d.TlineLayer(VisibleLayers, x0, y0, x1, y1, t, layers)
	} else {
		d.tline(x0, y0, x1, y1, t, layers, sharedMap)
	}
}

// sharedMap stands for the index of a layer in tline.
const sharedMap = -1

func (d *Device) tline(x0, y0, x1, y1 int, t Texture, flags byte, layer int) {
	var b blitter
	b.load(d)
	x0, y0 = d.toScreen(x0, y0)
	x1, y1 = d.toScreen(x1, y1)
	line := clipLine(x0, y0, x1, y1, b.clip)
	t.X += int32(line.skipped) * t.DX
	t.Y += int32(line.skipped) * t.DY
	var colors texels
	if layer == sharedMap {
		b.readTexture(colors[:line.count], t, flags)
	} else {
		b.readLayer(colors[:line.count], t, flags, layer)
	}
	if line.stepY == 0 && line.stepX > 0 && !b.patterned {
		b.texturedRow(&line, &colors)
	} else {
		b.texturedLine(&line, &colors)
	}
	d.cycles += 2 * line.count
}

// texels are the colours along a textured line, a byte each.
type texels [dims.ScreenSize]byte

// noTile is the texel where the map shows nothing. Its high nibble is a mask that hides the pixel.
const noTile = 0xf0

// A mapCoord is a fixed-point position or step along one axis of the map.
// From the top it has 8 bits of cell, 3 bits of pixel, and then the fraction.
type mapCoord int64

const (
	pixelBits       = 3 // a cell has 1<<3 pixels a side
	mapCellShift    = 64 - 8
	mapFractionBits = mapCellShift - pixelBits
)

// cell is from -128 to 127.
func (c mapCoord) cell() int { return int(c >> mapCellShift) }

// A cellPoint is a position or step within one cell, with x in its low half and
// y in its high half, so that one addition moves both. From the top, each half
// has 2 bits that are not 0 once the position has left the cell, 3 bits of
// pixel, and then the fraction.
type cellPoint uint64

const (
	halfBits         = 32
	cellBits         = halfBits - 2
	cellFractionBits = cellBits - pixelBits
	oneCell          = 1 << cellBits
	outsideCell      = 3*oneCell<<halfBits | 3*oneCell
	// mapToCellShift drops the bits of a mapCoord that a cellPoint has no room for.
	mapToCellShift = mapFractionBits - cellFractionBits
)

// positionInCell is where a point of the map lies in its cell.
func positionInCell(x, y mapCoord) cellPoint {
	return cellPoint(y>>mapToCellShift&(oneCell-1)<<halfBits | x>>mapToCellShift&(oneCell-1))
}

// stepInCell limits a step to one cell each way, which is enough to leave any cell.
func stepInCell(dx, dy mapCoord) cellPoint {
	dx = min(max(dx>>mapToCellShift, -oneCell), oneCell)
	dy = min(max(dy>>mapToCellShift, -oneCell), oneCell)
	return cellPoint(dy<<halfBits + dx)
}

func (p cellPoint) pixel() (x, y uint64) {
	const mask = dims.SpriteSize - 1
	return uint64(p) >> cellFractionBits & mask, uint64(p) >> (halfBits + cellFractionBits) & mask
}

// readTexture fills out with the colours that the texture passes over.
func (b *blitter) readTexture(out []byte, t Texture, layers byte) {
	r, layout := b.ram, b.ram.MapLayout()
	// A wrap is a power of two, and 0 means 256, so subtracting 1 gives its mask.
	maskX, maskY := int(r[memmap.TlineWrap]-1), int(r[memmap.TlineWrap+1]-1)
	offsetX, offsetY := int(r[memmap.TlineOffset]), int(r[memmap.TlineOffset+1])

	shift := mapFractionBits - b.texelBits
	x, y := mapCoord(t.X)<<shift, mapCoord(t.Y)<<shift
	dx, dy := mapCoord(t.DX)<<shift, mapCoord(t.DY)<<shift
	step := stepInCell(dx, dy)
	for done := 0; done < len(out); {
		sprite, shown := b.tileAt(&layout, x.cell()&maskX+offsetX, y.cell()&maskY+offsetY, layers)
		n := b.from.sprite(sprite).readAlong(out[done:], positionInCell(x, y), step)
		if !shown {
			for i := range n {
				out[done+i] = noTile
			}
		}
		done, x, y = done+n, x+mapCoord(n)*dx, y+mapCoord(n)*dy
	}
}

// spriteBytes is the sheet from a sprite's first byte to its last.
type spriteBytes [(dims.SpriteSize-1)*rowBytes + dims.SpriteSize/2]byte

func (p *page) sprite(n int) *spriteBytes {
	x, y := dims.SpriteCorner(n)
	return (*spriteBytes)(p[y*rowBytes+x/2:])
}

// readAlong reads the sprite's pixels, a step apart, until out is full or the
// steps leave the sprite. It returns how many it read.
//
// Inlined, its loop would run short of registers and be slower.
//
//go:noinline
func (s *spriteBytes) readAlong(out []byte, at, step cellPoint) (n int) {
	for ; n < len(out) && at&outsideCell == 0; n, at = n+1, at+step {
		x, y := at.pixel()
		out[n] = byte(binary.LittleEndian.Uint32(s[y*rowBytes:])>>(x*4)) & 15
	}
	return n
}

// texturedRow draws the usual line, which is horizontal and goes from left to
// right, eight pixels at a time.
func (b *blitter) texturedRow(line *clippedLine, colors *texels) {
	x, y := line.next()
	for done := 0; done < line.count; done += 8 {
		eight := binary.LittleEndian.Uint64(colors[done:])
		pixels, hidden := packNibbles(eight), packNibbles(eight>>4)
		mapped, opaque := b.pairs.mapWord(pixels)
		b.to.putEight(x+done, y, mapped, opaque&^hidden&firstPixels(line.count-done))
	}
}

// packNibbles gathers the low nibbles of eight bytes.
func packNibbles(w uint64) uint32 {
	w &= 0x0f0f0f0f0f0f0f0f
	w = (w | w>>4) & 0x00ff00ff00ff00ff
	w = (w | w>>8) & 0x0000ffff0000ffff
	return uint32(w | w>>16)
}

// texturedLine draws any other line, a pixel at a time.
func (b *blitter) texturedLine(line *clippedLine, colors *texels) {
	for _, color := range colors[:line.count] {
		x, y := line.next()
		if color != noTile {
			b.pixel(x, y, color)
		}
	}
}
