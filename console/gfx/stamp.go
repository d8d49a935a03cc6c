package gfx

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// An inkTable takes a byte of the sheet, two pixels, through the draw palette
// and the bit planes: colours in bits 0-7, and the mask to write in bits 32-39.
// It is rebuilt when the registers that it was made from have changed.
type inkTable struct {
	palette [2]uint64
	planes  byte
	pairs   [256]uint64
}

func (t *inkTable) refresh(d *Device) {
	entries := d.palette(DrawPalette)
	palette := [2]uint64{binary.LittleEndian.Uint64(entries[:8]), binary.LittleEndian.Uint64(entries[8:])}
	if palette == t.palette && d.ram[regPlanes] == t.planes {
		return
	}
	t.palette, t.planes = palette, d.ram[regPlanes]
	write, keep := d.planes()
	var single [16]uint64
	for i, entry := range entries {
		if entry < transparent {
			single[i] = uint64(entry&keep) | uint64(write)<<32
		}
	}
	for i, right := range single {
		row := (*[16]uint64)(t.pairs[i*16:])
		for j := range row {
			row[j] = single[j] | right<<4
		}
	}
}

// eight inks a word of sheet pixels.
func (t *inkTable) eight(pixels uint32) (colors, mask uint32) {
	w := t.pairs[byte(pixels)] | t.pairs[byte(pixels>>8)]<<8 | t.pairs[byte(pixels>>16)]<<16 | t.pairs[pixels>>24]<<24
	return uint32(w), uint32(w >> 32)
}

// mirror reverses the order of eight pixels.
func mirror(pixels uint32) uint32 {
	w := bits.ReverseBytes32(pixels)
	return w&0x0f0f0f0f<<4 | w>>4&0x0f0f0f0f
}

// A stamp copies pixels of the sheet to the screen, in screen coordinates. It
// lasts for one call.
type stamp struct {
	*Device
	from, to  *page
	clip      image.Rectangle
	patterned bool
}

func (s *stamp) load(d *Device) {
	d.inks.refresh(d)
	s.Device, s.from, s.to, s.clip = d, d.sheet(), d.screen(), d.ClipRect()
	s.patterned = d.ram[regPatternFlags]&patternOnSprites != 0
}

// one draws a colour of the sheet at a point inside the clip.
func (s *stamp) one(x, y int, color byte) {
	if s.patterned {
		s.onePatterned(x, y, color)
		return
	}
	ink := s.inks.pairs[color]
	s.to.put(x, y, byte(ink&15), byte(ink>>32&15))
}

func (s *stamp) onePatterned(x, y int, color byte) {
	r := s.ram
	entry := r[regDrawPalette+int(color)]
	if entry >= transparent {
		return
	}
	color = r[regSecondaryPalette+int(entry)]
	if r.Peek2(regPattern)<<(y&3*4+x&3) < 0 {
		if r[regPatternFlags]&patternTransparent != 0 {
			return
		}
		color >>= 4
	}
	write, keep := s.planes()
	s.to.put(x, y, color&keep, write)
}

// eachOf draws the first n pixels of a word one by one.
func (s *stamp) eachOf(x, y int, pixels uint32, n int) {
	for i := range min(n, 8) {
		s.one(x+i, y, byte(pixels>>(i*4)&15))
	}
}

// trim clips one axis of a copy to the sheet and to the range low..high of the
// screen. It returns the first screen position, the sheet position that goes
// there, and the length.
func trim(from, to, length int, flip bool, low, high int) (first, source, n int) {
	if flip {
		last := from + length - 1
		skip := max(0, low-to, last-(Size-1))
		return to + skip, last - skip, min(length, high-to, last+1) - skip
	}
	skip := max(0, low-to, -from)
	return to + skip, from + skip, min(length, high-to, Size-from) - skip
}

// block copies w by h pixels, unscaled, and returns how many were in view.
func (s *stamp) block(sx, sy, w, h, x, y int, flipX, flipY bool) int {
	x, sx, w = trim(sx, x, w, flipX, s.clip.Min.X, s.clip.Max.X)
	y, sy, h = trim(sy, y, h, flipY, s.clip.Min.Y, s.clip.Max.Y)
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
		s.strip(left, sy, down, n, h, x+done, y, flipX)
	}
	return w * h
}

// strip copies a clipped column that is at most eight pixels wide.
func (s *stamp) strip(sx, sy, down, w, h, x, y int, flip bool) {
	fromColumn, fromShift := windowAt(sx)
	toColumn, toShift := windowAt(x)
	from, to, inks, width := s.from, s.to, &s.inks, firstPixels(w)
	for end := y + h; y < end; y, sy = y+1, sy+down {
		pixels := uint32(binary.LittleEndian.Uint64(from.word(sy*rowBytes + fromColumn)[:]) >> fromShift)
		if flip {
			pixels = mirror(pixels) >> ((8 - w) & 7 * 4)
		}
		if s.patterned {
			s.eachOf(x, y, pixels, w)
			continue
		}
		colors, mask := inks.eight(pixels)
		merge(to.word(y*rowBytes+toColumn), uint64(colors)<<toShift, uint64(mask&width)<<toShift)
	}
}
