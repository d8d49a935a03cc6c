package gfx

import (
	"image"

	"github.com/fc/fc/internal/memmap"
)

// A brush paints one colour through the palette, pattern, bit planes and clip,
// in screen coordinates. It lasts for one call.
type brush struct {
	screen *page
	clip   image.Rectangle
	// colors and masks hold the 4x4 pattern, four nibbles to a row.
	colors, masks uint64
	// painted counts the pixels that box has painted.
	painted int
}

// load prepares b to paint a colour. It fills b in place, since a call that draws
// one pixel would spend most of its time copying a returned brush.
func (b *brush) load(d *Device, c int) {
	r := d.ram
	flags := r[memmap.FillPatternFlags]
	even, odd := r[memmap.DrawPalette+c&15]&15, r[memmap.DrawPalette+c>>4&15]&15
	if flags&patternSecondary != 0 {
		both := r[memmap.SecondaryPalette+int(even)]
		even, odd = both&15, both>>4
	}
	write, keep := d.planes()
	b.screen, b.clip = d.screen(), d.ClipRect()
	b.colors, b.masks = uint64(even&keep)*eachNibble, uint64(write)*eachNibble
	if r[memmap.FillPattern]|r[memmap.FillPattern+1] == 0 {
		return
	}
	ones := d.patternMask()
	b.colors &^= ones
	if flags&patternTransparent != 0 {
		b.masks &^= ones
	} else {
		b.colors |= uint64(odd&keep) * eachNibble & ones
	}
}

// patternMask has a full nibble for each 1 bit of the pattern, in reading order.
func (d *Device) patternMask() uint64 {
	return uint64(mirror(bitsToNibbles(d.ram[memmap.FillPattern+1]))) | uint64(mirror(bitsToNibbles(d.ram[memmap.FillPattern])))<<32
}

// bitsToNibbles turns each bit into a nibble.
func bitsToNibbles(bits byte) uint32 {
	w := uint32(bits)
	w = (w | w<<12) & 0x000f000f
	w = (w | w<<6) & 0x03030303
	return (w | w<<3) & 0x11111111 * 15
}

func inside(r *image.Rectangle, x, y int) bool {
	return x >= r.Min.X && x < r.Max.X && y >= r.Min.Y && y < r.Max.Y
}

func (b *brush) pixel(x, y int) {
	if inside(&b.clip, x, y) {
		shift := y&3*16 + x&3*4
		b.screen.put(x, y, byte(b.colors>>shift&15), byte(b.masks>>shift&15))
	}
}

// span paints row y from x0 to x1; nothing if x1 is less than x0.
func (b *brush) span(x0, x1, y int) { b.box(x0, y, x1, y) }

// box paints between two corners; nothing if they are out of order.
func (b *brush) box(x0, y0, x1, y1 int) {
	x0, x1 = max(x0, b.clip.Min.X), min(x1, b.clip.Max.X-1)
	y0, y1 = max(y0, b.clip.Min.Y), min(y1, b.clip.Max.Y-1)
	if x0 > x1 || y0 > y1 {
		return
	}
	b.painted += (x1 - x0 + 1) * (y1 - y0 + 1)
	const allPixels, fourTimes = ^uint64(0), 0x0001000100010001
	first, last := x0>>4, x1>>4
	left, right := allPixels<<(x0&15*4), allPixels>>(^x1&15*4)
	for y := y0; y <= y1; y++ {
		colors := b.colors >> (y & 3 * 16) & 0xffff * fourTimes
		mask := b.masks >> (y & 3 * 16) & 0xffff * fourTimes
		row, edge := (*[rowBytes]byte)(b.screen[y*rowBytes:]), left
		for i := first; i < last; i++ {
			merge((*[8]byte)(row[i&7*8:]), colors, mask&edge)
			edge = allPixels
		}
		merge((*[8]byte)(row[last&7*8:]), colors, mask&edge&right)
	}
}
