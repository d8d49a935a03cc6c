package gfx

import (
	"image"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// The bits of memmap.FillPatternFlags.
const (
	patternTransparent = 1 << iota
	patternOnSprites
	patternSecondary
)

// The bits of memmap.ColorMode, and the bits of a colour argument that they enable.
const (
	colorsCarryPatterns = 0x01
	colorsMayInvert     = 0x02

	colorHasPattern = 0x1000
	colorInverts    = 0x1800
)

// The bits of memmap.MiscFlags.
const (
	optionEvenCircles = 0x02
	optionNoNewline   = 0x04
	optionSpriteZero  = 0x08
	optionOutOfBounds = 0x10
	optionNoScroll    = 0x40
	optionWrap        = 0x80
)

// DefaultPen is the pen after a reset: light grey.
const DefaultPen = 6

const defaultTexelBits = 13

// Reset restores every register of drawing, display and paging, but leaves the
// text cursor and its home where they are.
func (d *Device) Reset() {
	r := d.ram
	for _, span := range [][2]int{
		{memmap.Camera, memmap.ScreenMode},
		{memmap.FillPattern, memmap.MiscFlags},
		{memmap.TlineWrap, memmap.LineEnd + 3},
		{memmap.PrintAttributes, memmap.PrintOffset},
		{memmap.ScanlineMode, memmap.ScanlineMode},
		{memmap.ScanlineBits, memmap.GPIO - 1},
	} {
		clear(r[span[0] : span[1]+1])
	}
	r[memmap.Pen], r[memmap.Bitplanes] = DefaultPen, 0xff
	r.ResetPaging()
	d.ResetPalettes()
	d.ResetClip()
	d.camera, d.lineEnd, d.texelBits = image.Point{}, image.Point{}, defaultTexelBits
}

func (d *Device) option(bit byte) bool { return d.ram[memmap.MiscFlags]&bit != 0 }

// widePoint reads two 16-bit registers. As long as they hold the low bits of the
// point that was last stored in them, it returns that whole point, so that a
// cart with float numbers can scroll past 32767.
func (d *Device) widePoint(register uint16, stored image.Point) (x, y int) {
	r := d.ram
	return widen(r[register], r[register+1], stored.X), widen(r[register+2], r[register+3], stored.Y)
}

func widen(low, high byte, stored int) int {
	if v := int16(low) | int16(high)<<8; v != int16(stored) {
		return int(v)
	}
	return stored
}

func (d *Device) storePoint(register, x, y int) image.Point {
	d.ram.Poke2(register, int16(x))
	d.ram.Poke2(register+2, int16(y))
	return image.Pt(clampCoord(x), clampCoord(y))
}

// CameraAt returns the camera's position.
func (d *Device) CameraAt() (x, y int) { return d.widePoint(memmap.Camera, d.camera) }

// Camera sets what is subtracted from all coordinates, and returns what it was.
func (d *Device) Camera(x, y int) (oldX, oldY int) {
	oldX, oldY = d.CameraAt()
	d.camera = d.storePoint(memmap.Camera, x, y)
	return oldX, oldY
}

func (d *Device) toScreen(x, y int) (int, int) {
	camX, camY := d.CameraAt()
	return clampCoord(x - camX), clampCoord(y - camY)
}

// ClipRect returns the clip, in screen coordinates.
func (d *Device) ClipRect() image.Rectangle {
	r := d.ram[memmap.Clip : memmap.Clip+4]
	return image.Rectangle{
		Min: image.Pt(int(r[0]), int(r[1])),
		Max: image.Pt(min(int(r[2]), dims.ScreenSize), min(int(r[3]), dims.ScreenSize)),
	}
}

// Visible returns the clip, moved by the camera: the coordinates at which
// drawing shows.
func (d *Device) Visible() image.Rectangle { return d.ClipRect().Add(image.Pt(d.CameraAt())) }

// Clip limits drawing to a box in screen coordinates.
func (d *Device) Clip(x, y, w, h int) {
	x, y, w, h = clampCoord(x), clampCoord(y), clampCoord(max(w, 0)), clampCoord(max(h, 0))
	for i, edge := range [4]int{x, y, x + w, y + h} {
		d.ram[memmap.Clip+i] = byte(min(max(edge, 0), dims.ScreenSize))
	}
}

// ResetClip lets drawing reach the whole screen.
func (d *Device) ResetClip() { d.Clip(0, 0, dims.ScreenSize, dims.ScreenSize) }

// Pen returns the colour that a cart draws with when it names none.
func (d *Device) Pen() int { return int(d.ram[memmap.Pen]) }

// SetPen takes a cart's colour argument, a 16.16 number, which may carry a
// fill pattern. It returns the colour to draw with.
func (d *Device) SetPen(raw int32) int {
	c := int(raw >> 16)
	d.ram[memmap.Pen] = byte(c)
	if c&colorHasPattern != 0 && d.ram[memmap.ColorMode]&colorsCarryPatterns != 0 {
		d.ram.Poke2(memmap.FillPattern, int16(raw))
		d.ram[memmap.FillPatternFlags] = byte(c>>8) & 7
	}
	return c
}

// Cursor moves the text cursor and its home (the x at which a new line starts),
// and returns where the cursor was.
func (d *Device) Cursor(x, y int) (oldX, oldY int) {
	r := d.ram
	oldX, oldY = int(r[memmap.CursorX]), int(r[memmap.CursorY])
	r[memmap.CursorHomeX], r[memmap.CursorX], r[memmap.CursorY] = byte(x), byte(x), byte(y)
	return oldX, oldY
}

// Fillp sets the fill pattern from a 16.16 number, whose top three fraction
// bits are its flags, and returns the previous one.
func (d *Device) Fillp(raw int32) int32 {
	old := int32(d.ram.Peek2(memmap.FillPattern))<<16 | int32(reverse3(d.ram[memmap.FillPatternFlags]))<<13
	d.ram.Poke2(memmap.FillPattern, int16(raw>>16))
	d.ram[memmap.FillPatternFlags] = reverse3(byte(raw >> 13))
	return old
}

func reverse3(b byte) byte { return b&1<<2 | b&2 | b&4>>2 }
