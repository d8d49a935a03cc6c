package gfx

import (
	"encoding/binary"

	"github.com/fc/fc/console/mem"
)

const (
	tile    = 8 // the side of a sprite and of a map cell, in pixels
	sprites = 256
)

func spriteCorner(n int) (x, y int) { return n & 15 * tile, n >> 4 * tile }

// Fget returns the eight flags of a sprite.
func (d *Device) Fget(n int) byte {
	if uint(n) >= sprites {
		return 0
	}
	return d.ram[mem.Flags+n]
}

// Fset sets the eight flags of a sprite.
func (d *Device) Fset(n int, flags byte) {
	if uint(n) < sprites {
		d.ram[mem.Flags+n] = flags
	}
}

// Texel draws one pixel of the sheet as a sprite would: through transparency,
// palette, camera and clip.
func (d *Device) Texel(sx, sy, x, y int) {
	var s stamp
	s.load(d)
	if x, y = d.toScreen(x, y); onPage(sx, sy) && inside(&s.clip, x, y) {
		s.one(x, y, s.from.at(sx, sy))
		d.cycles += 2
	}
}

// Spr draws w by h pixels of the sheet, from the corner of sprite n.
func (d *Device) Spr(n, x, y, w, h int, flipX, flipY bool) {
	if uint(n) >= sprites {
		return
	}
	var s stamp
	s.load(d)
	sx, sy := spriteCorner(n)
	x, y = d.toScreen(x, y)
	d.cycles += s.block(sx, sy, bound(w), bound(h), x, y, flipX, flipY) / 2
}

// A stretch maps one axis of the screen to the sheet.
type stretch struct {
	first, n int         // the screen positions that get a pixel
	source   [Size]uint8 // the sheet position for each
}

// fit samples the centres of size pixels from from, for length pixels from to,
// keeping those that are in low..high and on the sheet.
func (s *stretch) fit(from, size, to, length int, flip bool, low, high int) {
	if length < 0 {
		to, length, flip = to+length, -length, !flip
	}
	if length == 0 {
		return
	}
	step := int64(size) << 16 / int64(length)
	for at := max(to, low); at < min(to+length, high); at++ {
		offset := int((step/2 + int64(at-to)*step) >> 16)
		if flip {
			offset = size - 1 - offset
		}
		if uint(from+offset) < Size {
			s.source[s.n] = uint8(from + offset)
			s.n++
			s.first = at + 1 - s.n
		}
	}
}

// Sspr draws a rectangle of the sheet, stretched to dw by dh. A negative size
// reaches back from dx or dy, flipped.
func (d *Device) Sspr(sx, sy, sw, sh, dx, dy, dw, dh int, flipX, flipY bool) {
	if sw <= 0 || sh <= 0 || sw > Size || sh > Size {
		return
	}
	var s stamp
	s.load(d)
	sx, sy = bound(sx), bound(sy)
	dx, dy = d.toScreen(dx, dy)
	if dw == sw && dh == sh {
		d.cycles += s.block(sx, sy, sw, sh, dx, dy, flipX, flipY) / 2
		return
	}
	var across, down stretch
	across.fit(sx, sw, dx, bound(dw), flipX, s.clip.Min.X, s.clip.Max.X)
	down.fit(sy, sh, dy, bound(dh), flipY, s.clip.Min.Y, s.clip.Max.Y)
	if across.n > 0 {
		s.stretched(&across, &down)
	}
	d.cycles += across.n * down.n
}

func (s *stamp) stretched(across, down *stretch) {
	// A row is sampled once, however many times it repeats.
	var row [Size / 8]uint32
	sampled := -1
	for j, sy := range down.source[:down.n] {
		if int(sy) != sampled {
			sampled = int(sy)
			s.from.sample(&row, across, sampled)
		}
		for done := 0; done < across.n; done += 8 {
			x, y, pixels := across.first+done, down.first+j, row[done/8]
			if s.patterned {
				s.eachOf(x, y, pixels, across.n-done)
				continue
			}
			colors, mask := s.inks.eight(pixels)
			s.to.putEight(x, y, colors, mask&firstPixels(across.n-done))
		}
	}
}

// sample packs the pixels that a stretch takes from row y into words.
func (p *page) sample(words *[Size / 8]uint32, across *stretch, y int) {
	// With a byte to a pixel, and room for any index, picking needs no shifts or checks.
	var row [256]byte
	first, last := int(across.source[0]), int(across.source[across.n-1])
	for x := min(first, last) &^ 7; x <= max(first, last); x += 8 {
		w := uint64(binary.LittleEndian.Uint32(p[y*rowBytes+x/2:]))
		w = (w | w<<16) & 0x0000ffff0000ffff
		w = (w | w<<8) & 0x00ff00ff00ff00ff
		binary.LittleEndian.PutUint64(row[x:], (w|w<<4)&0x0f0f0f0f0f0f0f0f)
	}
	for i := 0; i*8 < across.n; i++ {
		at := (*[8]uint8)(across.source[i*8:])
		words[i] = uint32(row[at[0]]) | uint32(row[at[1]])<<4 | uint32(row[at[2]])<<8 | uint32(row[at[3]])<<12 |
			uint32(row[at[4]])<<16 | uint32(row[at[5]])<<20 | uint32(row[at[6]])<<24 | uint32(row[at[7]])<<28
	}
}
