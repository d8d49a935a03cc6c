package gfx

import (
	"encoding/binary"
	"image"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

const (
	// rowBytes is the length of a page's row.
	rowBytes    = dims.ScreenSize / 2
	clearCycles = 2048
)

// A page is the screen, or 128 rows of the sheet. Read as a little-endian word, a run of
// its bytes has a pixel in each nibble, leftmost lowest; the fast paths work on
// such words. Its methods take coordinates that are already clipped.
type page [memmap.PageSize]byte

// Either page can stand in for the other, so this compiles only while they are the same size.
var _ [dims.ScreenSize]byte = [dims.SheetSize]byte{}

// eachNibble, multiplied by a colour, gives a word of pixels in that colour.
const eachNibble = 0x1111111111111111

func (d *Device) screen() *page { return (*page)(d.ram[d.ram.ScreenBase():]) }
func (d *Device) sheet() *page  { return (*page)(d.ram[d.ram.SheetBase():]) }

func onScreen(x, y int) bool { return uint(x|y) < dims.ScreenSize }

func screenRect() image.Rectangle {
	return image.Rectangle{Max: image.Pt(dims.ScreenSize, dims.ScreenSize)}
}

// at, like put, takes y modulo the height, so a row of the whole sheet can be given to its page.
func (p *page) at(x, y int) byte {
	return p[(y*rowBytes+x>>1)&(memmap.PageSize-1)] >> (x & 1 * 4) & 15
}

// put replaces the bits of one pixel that are set in mask. The colour must have no other bits set.
func (p *page) put(x, y int, color, mask byte) {
	b, shift := &p[(y*rowBytes+x>>1)&(memmap.PageSize-1)], x&1*4
	*b = *b&^(mask<<shift) | color<<shift
}

// windowAt finds the column of a word that holds the pixels from x to x+7, or
// to the end of the row, and the place of pixel x in that word.
func windowAt(x int) (column int, shift uint) {
	column = min(x>>1, rowBytes-8)
	return column, uint(x-column*2) * 4 & 63
}

func (p *page) word(at int) *[8]byte { return (*[8]byte)(p[at : at+8]) }

// putEight is put for eight pixels from x on.
func (p *page) putEight(x, y int, colors, mask uint32) {
	column, shift := windowAt(x)
	merge(p.word(y*rowBytes+column), uint64(colors)<<shift, uint64(mask)<<shift)
}

// merge replaces the bits of a word that are set in mask.
func merge(word *[8]byte, colors, mask uint64) {
	binary.LittleEndian.PutUint64(word[:], binary.LittleEndian.Uint64(word[:])&^mask|colors&mask)
}

// firstPixels is the mask of a word's first n pixels, or of all eight.
func firstPixels(n int) uint32 { return uint32(1<<(uint(min(n, 8))*4&63) - uint64(1)) }

// planes returns the bits of a pixel that drawing changes, and the bits of a colour that it stores.
func (d *Device) planes() (write, keep byte) {
	p := d.ram[memmap.Bitplanes]
	return p & 15, p & (p >> 4)
}

// outOfBounds is what a read out of bounds gives.
func (d *Device) outOfBounds(register int) int {
	if d.option(optionOutOfBounds) {
		return int(d.ram[register])
	}
	return 0
}

// Cls fills the screen with a colour, ignoring the palette and the clip. It resets the
// clip and the text cursor.
func (d *Device) Cls(c int) {
	d.ram.Fill(memmap.Screen, byte(c&15*0x11), memmap.PageSize)
	d.ResetClip()
	d.Cursor(0, 0)
	d.cycles += clearCycles
}

// Pget returns a pixel of the screen, at coordinates that the camera applies to.
func (d *Device) Pget(x, y int) int {
	x, y = d.toScreen(x, y)
	if !onScreen(x, y) {
		return d.outOfBounds(memmap.PgetOutOfBounds)
	}
	return int(d.screen().at(x, y))
}
