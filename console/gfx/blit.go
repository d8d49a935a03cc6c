package gfx

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// A pairTable maps a byte of the sheet, two pixels, through the draw palette
// and the bit planes: colours in bits 0-7, and the mask to write in bits 32-39.
// It is rebuilt when the registers that it was made from have changed.
type pairTable struct {
	palette [2]uint64
	planes  byte
	entries [256]uint64
}

func (t *pairTable) refresh(d *Device) {
	colors := d.palette(DrawPalette)
	palette := [2]uint64{binary.LittleEndian.Uint64(colors[:8]), binary.LittleEndian.Uint64(colors[8:])}
	if palette == t.palette && d.ram[memmap.Bitplanes] == t.planes {
		return
	}
	t.palette, t.planes = palette, d.ram[memmap.Bitplanes]
	write, keep := d.planes()
	var single [16]uint64
	for i, entry := range colors {
		if entry < transparent {
			single[i] = uint64(entry&keep) | uint64(write)<<32
		}
	}
	for i, right := range single {
		row := (*[16]uint64)(t.entries[i*16:])
		for j := range row {
			row[j] = single[j] | right<<4
		}
	}
}

// mapWord maps eight pixels of the sheet to the colours to draw, and the mask of the bits to write.
func (t *pairTable) mapWord(pixels uint32) (colors, mask uint32) {
	w := t.entries[byte(pixels)] | t.entries[byte(pixels>>8)]<<8 | t.entries[byte(pixels>>16)]<<16 | t.entries[pixels>>24]<<24
	return uint32(w), uint32(w >> 32)
}

// mirror reverses the order of eight pixels.
func mirror(pixels uint32) uint32 {
	w := bits.ReverseBytes32(pixels)
	return w&0x0f0f0f0f<<4 | w>>4&0x0f0f0f0f
}

// A blitter copies pixels of the sheet to the screen, in screen coordinates. It
// lasts for one call.
type blitter struct {
	*Device
	from, to  *page
	clip      image.Rectangle
	patterned bool
}

func (b *blitter) load(d *Device) {
	d.pairs.refresh(d)
	b.Device, b.from, b.to, b.clip = d, d.sheet(), d.screen(), d.ClipRect()
	b.patterned = d.ram[memmap.FillPatternFlags]&patternOnSprites != 0
}

// pixel draws a colour of the sheet at a point inside the clip.
func (b *blitter) pixel(x, y int, color byte) {
	if b.patterned {
		b.patternedPixel(x, y, color)
		return
	}
	entry := b.pairs.entries[color]
	b.to.put(x, y, byte(entry&15), byte(entry>>32&15))
}

func (b *blitter) patternedPixel(x, y int, color byte) {
	r := b.ram
	entry := r[memmap.DrawPalette+int(color)]
	if entry >= transparent {
		return
	}
	color = r[memmap.SecondaryPalette+int(entry)]
	if r.Peek2(memmap.FillPattern)<<(y&3*4+x&3) < 0 {
		if r[memmap.FillPatternFlags]&patternTransparent != 0 {
			return
		}
		color >>= 4
	}
	write, keep := b.planes()
	b.to.put(x, y, color&keep, write)
}

// pixelByPixel draws the first n pixels of a word one by one.
func (b *blitter) pixelByPixel(x, y int, pixels uint32, n int) {
	for i := range min(n, 8) {
		b.pixel(x+i, y, byte(pixels>>(i*4)&15))
	}
}

// clipAxis clips one axis of a copy to the sheet and to the range low..high of the
// screen. It returns the first screen position, the sheet position that goes
// there, and the length.
func clipAxis(from, to, length int, flip bool, low, high int) (first, source, n int) {
	if flip {
		last := from + length - 1
		skip := max(0, low-to, last-(dims.SheetSize-1))
		return to + skip, last - skip, min(length, high-to, last+1) - skip
	}
	skip := max(0, low-to, -from)
	return to + skip, from + skip, min(length, high-to, dims.SheetSize-from) - skip
}

// blit copies w by h pixels of the sheet, unscaled, and returns how many were in view.
func (b *blitter) blit(sx, sy, w, h, x, y int, flipX, flipY bool) int {
	x, sx, w = clipAxis(sx, x, w, flipX, b.clip.Min.X, b.clip.Max.X)
	y, sy, h = clipAxis(sy, y, h, flipY, b.clip.Min.Y, b.clip.Max.Y)
	if w <= 0 || h <= 0 {
		return 0
	}
	down := 1
	if flipY {
		down = -1
	}
	for done := 0; done < w; done += 8 {
		n := min(w-done, 8)
		left := sx + done
		if flipX {
			left = sx - done - n + 1
		}
		b.blitColumn(left, sy, down, n, h, x+done, y, flipX)
	}
	return w * h
}

// blitColumn copies a clipped column that is at most eight pixels wide.
func (b *blitter) blitColumn(sx, sy, down, w, h, x, y int, flip bool) {
	fromColumn, fromShift := windowAt(sx)
	toColumn, toShift := windowAt(x)
	from, to, pairs, width := b.from, b.to, &b.pairs, firstPixels(w)
	for end := y + h; y < end; y, sy = y+1, sy+down {
		pixels := uint32(binary.LittleEndian.Uint64(from.word(sy*rowBytes + fromColumn)[:]) >> fromShift)
		if flip {
			pixels = mirror(pixels) >> ((8 - w) & 7 * 4)
		}
		if b.patterned {
			b.pixelByPixel(x, y, pixels, w)
			continue
		}
		colors, mask := pairs.mapWord(pixels)
		merge(to.word(y*rowBytes+toColumn), uint64(colors)<<toShift, uint64(mask&width)<<toShift)
	}
}
