package gfx

import (
	"encoding/binary"

	"github.com/fc/fc/internal/dims"
)

// Texel draws one pixel of the sheet as a sprite would: through transparency,
// palette, camera and clip.
func (d *Device) Texel(sx, sy, x, y int) {
	var b blitter
	b.load(d)
	x, y = d.toScreen(x, y)
	if d.onSheet(sx, sy) && inside(&b.clip, x, y) {
		if sy >= dims.SheetSize {
			b.from = d.sheetPage(sy / dims.SheetSize)
		}
		b.pixel(x, y, b.from.at(sx, sy))
		d.cycles += 2
	}
}

// Spr draws w by h pixels of the sheet, from the corner of sprite n.
func (d *Device) Spr(n, x, y, w, h int, flipX, flipY bool) {
	if uint(n) >= uint(d.Sprites()) {
		return
	}
	var b blitter
	b.load(d)
	sx, sy := dims.SpriteCorner(n)
	x, y = d.toScreen(x, y)
	w, h = clampCoord(w), clampCoord(h)
	if len(d.further.cart) == 0 {
		d.cycles += b.blit(sx, sy, w, h, x, y, flipX, flipY) / 2
		return
	}
	d.cycles += b.blitPages(sx, sy, w, h, x, y, flipX, flipY) / 2
}

// blitPages is blit from the whole sheet. Each page draws the rows that are on it.
func (b *blitter) blitPages(sx, sy, w, h, x, y int, flipX, flipY bool) (drawn int) {
	for n, last := b.pagesUnder(sy, h); n <= last; n++ {
		b.from = b.sheetPage(n)
		drawn += b.blit(sx, sy-n*dims.SheetSize, w, h, x, y, flipX, flipY)
	}
	return drawn
}

// A stretch maps one axis of the screen to the sheet.
type stretch struct {
	first, n int                    // the screen positions that get a pixel
	source   [dims.ScreenSize]uint8 // the sheet position for each
}

// fit stretches size pixels of the sheet, starting at from, over length pixels of
// the screen, starting at to. Each screen pixel takes the sheet pixel under its
// centre. Those outside low..high, or off the page, are left out.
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
		if uint(from+offset) < dims.SheetSize {
			s.source[s.n] = uint8(from + offset)
			s.n++
			s.first = at + 1 - s.n
		}
	}
}

// Sspr draws a rectangle of the sheet, stretched to dw by dh. A negative size
// reaches back from dx or dy, flipped.
func (d *Device) Sspr(sx, sy, sw, sh, dx, dy, dw, dh int, flipX, flipY bool) {
	if sw <= 0 || sh <= 0 || sw > dims.SheetSize || sh > d.further.cart.Rows() {
		return
	}
	var b blitter
	b.load(d)
	sx, sy = clampCoord(sx), clampCoord(sy)
	dx, dy = d.toScreen(dx, dy)
	if dw == sw && dh == sh {
		d.cycles += b.blitPages(sx, sy, sw, sh, dx, dy, flipX, flipY) / 2
		return
	}
	var across stretch
	across.fit(sx, sw, dx, clampCoord(dw), flipX, b.clip.Min.X, b.clip.Max.X)
	for n, last := d.pagesUnder(sy, sh); n <= last && across.n > 0; n++ {
		var down stretch
		down.fit(sy-n*dims.SheetSize, sh, dy, clampCoord(dh), flipY, b.clip.Min.Y, b.clip.Max.Y)
		b.from = d.sheetPage(n)
		b.stretched(&across, &down)
		d.cycles += across.n * down.n
	}
}

func (b *blitter) stretched(across, down *stretch) {
	// A row is sampled once, however many times it repeats.
	var row [dims.ScreenSize / 8]uint32
	sampled := -1
	for j, sy := range down.source[:down.n] {
		if int(sy) != sampled {
			sampled = int(sy)
			b.from.sample(&row, across, sampled)
		}
		for done := 0; done < across.n; done += 8 {
			x, y, pixels := across.first+done, down.first+j, row[done/8]
			if b.patterned {
				b.pixelByPixel(x, y, pixels, across.n-done)
				continue
			}
			colors, mask := b.pairs.mapWord(pixels)
			b.to.putEight(x, y, colors, mask&firstPixels(across.n-done))
		}
	}
}

// sample packs the pixels that a stretch takes from row y into words.
func (p *page) sample(words *[dims.ScreenSize / 8]uint32, across *stretch, y int) {
	// The row is unpacked to a byte for each pixel, in an array that any byte can
	// index, so that reading a pixel needs no shift and no bounds check.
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
