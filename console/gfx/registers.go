package gfx

import (
	"image"

	"github.com/fc/fc/console/mem"
)

// The registers of drawing and display.
const (
	regDrawPalette      = 0x5f00
	regDisplayPalette   = 0x5f10
	regClip             = 0x5f20
	regHomeX            = 0x5f24
	regPen              = 0x5f25
	regCursorX          = 0x5f26
	regCursorY          = 0x5f27
	regCamera           = 0x5f28
	regScreenMode       = 0x5f2c
	regPattern          = 0x5f31
	regPatternFlags     = 0x5f33
	regColorMode        = 0x5f34
	regLineInvalid      = 0x5f35
	regOptions          = 0x5f36
	regTlineWrap        = 0x5f38
	regTlineOffset      = 0x5f3a
	regLineEnd          = 0x5f3c
	regTextModes        = 0x5f58
	regTextSize         = 0x5f59 // also what Sget gives outside the sheet
	regTextWide         = 0x5f5a // also what Mget gives outside the map
	regTextOffset       = 0x5f5b // also what Pget gives outside the screen
	regPlanes           = 0x5f5e
	regLineMode         = 0x5f5f
	regSecondaryPalette = 0x5f60
	regLineBits         = 0x5f70
)

// The bits of regPatternFlags.
const (
	patternTransparent = 1 << iota
	patternOnSprites
	patternSecondary
)

// The bits of regColorMode, and the bits of a colour that they bring to life.
const (
	colorsCarryPatterns = 0x01
	colorsMayInvert     = 0x02

	colorHasPattern = 0x1000
	colorInverts    = 0x1800
)

// The bits of regOptions.
const (
	optionEvenCircles = 0x02
	optionNoNewline   = 0x04
	optionSpriteZero  = 0x08
	optionOutOfRange  = 0x10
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
		{regCamera, regScreenMode}, {regPattern, regOptions}, {regTlineWrap, regLineEnd + 3},
		{regTextModes, regTextOffset}, {regLineMode, regLineMode}, {regLineBits, mem.GPIO - 1},
	} {
		clear(r[span[0] : span[1]+1])
	}
	r[regPen], r[regPlanes] = DefaultPen, 0xff
	r.ResetPaging()
	d.ResetPalettes()
	d.ResetClip()
	d.camera, d.lineEnd, d.texelBits = image.Point{}, image.Point{}, defaultTexelBits
}

func (d *Device) option(bit byte) bool { return d.ram[regOptions]&bit != 0 }

// widePoint reads two 16-bit registers. While they agree with the point that
// was last stored in them, that point stands in full, so that a cart with
// float numbers can scroll past 32767.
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
	return image.Pt(bound(x), bound(y))
}

// CameraAt returns the camera's position.
func (d *Device) CameraAt() (x, y int) { return d.widePoint(regCamera, d.camera) }

// Camera sets what is subtracted from all coordinates, and returns what it was.
func (d *Device) Camera(x, y int) (oldX, oldY int) {
	oldX, oldY = d.CameraAt()
	d.camera = d.storePoint(regCamera, x, y)
	return oldX, oldY
}

func (d *Device) toScreen(x, y int) (int, int) {
	camX, camY := d.CameraAt()
	return bound(x - camX), bound(y - camY)
}

// ClipRect returns the clip, in screen coordinates.
func (d *Device) ClipRect() image.Rectangle {
	r := d.ram[regClip : regClip+4]
	return image.Rectangle{
		Min: image.Pt(int(r[0]), int(r[1])),
		Max: image.Pt(min(int(r[2]), Size), min(int(r[3]), Size)),
	}
}

// Visible returns the clip as the camera sees it: the coordinates at which
// drawing shows.
func (d *Device) Visible() image.Rectangle { return d.ClipRect().Add(image.Pt(d.CameraAt())) }

// Clip limits drawing to a box in screen coordinates.
func (d *Device) Clip(x, y, w, h int) {
	x, y, w, h = bound(x), bound(y), bound(max(w, 0)), bound(max(h, 0))
	for i, edge := range [4]int{x, y, x + w, y + h} {
		d.ram[regClip+i] = byte(min(max(edge, 0), Size))
	}
}

// ResetClip lets drawing reach the whole screen.
func (d *Device) ResetClip() { d.Clip(0, 0, Size, Size) }

// Pen returns the colour that a cart draws with when it names none.
func (d *Device) Pen() int { return int(d.ram[regPen]) }

// SetPen takes a cart's colour argument, a 16.16 number, which may carry a
// fill pattern. It returns the colour to draw with.
func (d *Device) SetPen(raw int32) int {
	c := int(raw >> 16)
	d.ram[regPen] = byte(c)
	if c&colorHasPattern != 0 && d.ram[regColorMode]&colorsCarryPatterns != 0 {
		d.ram.Poke2(regPattern, int16(raw))
		d.ram[regPatternFlags] = byte(c>>8) & 7
	}
	return c
}

// Cursor moves the text cursor and its home, and returns where the cursor was.
func (d *Device) Cursor(x, y int) (oldX, oldY int) {
	r := d.ram
	oldX, oldY = int(r[regCursorX]), int(r[regCursorY])
	r[regHomeX], r[regCursorX], r[regCursorY] = byte(x), byte(x), byte(y)
	return oldX, oldY
}

// Fillp sets the fill pattern from a 16.16 number, whose top three fraction
// bits are its flags, and returns the previous one.
func (d *Device) Fillp(raw int32) int32 {
	old := int32(d.ram.Peek2(regPattern))<<16 | int32(reverse3(d.ram[regPatternFlags]))<<13
	d.ram.Poke2(regPattern, int16(raw>>16))
	d.ram[regPatternFlags] = reverse3(byte(raw >> 13))
	return old
}

func reverse3(b byte) byte { return b&1<<2 | b&2 | b&4>>2 }
