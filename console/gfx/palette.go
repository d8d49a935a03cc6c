package gfx

import "github.com/fc/fc/internal/memmap"

// Palette names one of the three palettes.
type Palette int

// The palettes, numbered as pal numbers them.
const (
	DrawPalette      Palette = iota // changes colours as they are drawn
	DisplayPalette                  // changes them as they are shown
	SecondaryPalette                // for patterns on sprites, and per-line colours
)

// transparent is the bit that Palt sets in an entry of the draw palette. Any
// bit of the high nibble has its effect.
const transparent = 0x10

const defaultSecondary = "\x00\x01\x12\x13\x24\x15\xd6\x67\x48\x49\x9a\x3b\xdc\x5d\x8e\xef"

func (d *Device) palette(p Palette) *[16]byte {
	register := [...]int{memmap.DrawPalette, memmap.DisplayPalette, memmap.SecondaryPalette}[p]
	return (*[16]byte)(d.ram[register:])
}

// Pal maps one colour to another in a palette, and returns what it was mapped to.
func (d *Device) Pal(from, to int, p Palette) (old int) {
	entry := &d.palette(p)[from&15]
	old = int(*entry)
	if p == DrawPalette {
		*entry = *entry&transparent | byte(to&15)
		return old & 15
	}
	*entry = byte(to)
	return old
}

// ResetPalette restores one palette; with the draw palette, transparency too.
func (d *Device) ResetPalette(p Palette) {
	entries := d.palette(p)
	if p == SecondaryPalette {
		copy(entries[:], defaultSecondary)
		return
	}
	*entries = [16]byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	if p == DrawPalette {
		entries[0] = transparent
	}
}

// ResetPalettes restores all three palettes, and transparency.
func (d *Device) ResetPalettes() {
	for p := range SecondaryPalette + 1 {
		d.ResetPalette(p)
	}
}

// Transparent reports whether sprites leave out a colour.
func (d *Device) Transparent(c int) bool { return d.ram[memmap.DrawPalette+c&15] > 15 }

// Palt sets whether sprites leave out a colour, and returns whether they did.
func (d *Device) Palt(c int, hide bool) (old bool) {
	old = d.Transparent(c)
	entry := &d.ram[memmap.DrawPalette+c&15]
	*entry &= 15
	if hide {
		*entry |= transparent
	}
	return old
}
