// Package gfx draws shapes, sprites, maps and text into the machine's memory,
// and turns the screen into the picture that is shown.
//
// Each call reads the camera, clip, palettes and pattern from their registers
// in RAM, so a poke acts at once. Corners are inclusive. A colour is an int whose low
// nibble is drawn, and whose next nibble is drawn where the fill pattern has a
// 1 bit. Drawing leaves the pen alone; only SetPen and a cart's text change it.
// Every call clips before it loops, so any coordinates cost bounded work.
package gfx

import (
	"image"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

// Size is the width and the height of the screen and of a page of the sheet, in pixels.
const Size = dims.ScreenSize

// Device draws into one RAM. It is not safe for concurrent use.
type Device struct {
	// Sound plays what follows "\a" in a cart's text. If nil, it is skipped.
	Sound func(notes string) `digest:"-"`
	// Wait shows the screen for some frames in the middle of a cart's text.
	// Its error ends the printing. If nil, text does not wait.
	Wait func(frames int) error `digest:"-"`

	ram  *mem.RAM
	font *Font `digest:"-"`

	drawState

	// These are what the cart has beside its memory.
	further furtherSprites
	levels  levelMaps
	colors  palette.Own `digest:"-"`

	// pairs is a cache of the draw palette and the bit planes.
	pairs pairTable `digest:"-"`
}

// drawState is the part of the draw state that is not in RAM.
type drawState struct {
	// The registers hold only 16 bits of each of these coordinates. See widePoint.
	camera, lineEnd image.Point
	// texelBits is what TlineBits has set.
	texelBits int
	// cycles is the cost of what has been drawn since the last call of Cycles.
	cycles int
	// totalCycles is the sum of the cycles that have been taken.
	totalCycles int
}

// New returns a device that draws into ram, with its registers reset.
func New(ram *mem.RAM, font *Font) *Device {
	d := &Device{ram: ram, font: font}
	d.Reset()
	d.Cursor(0, 0)
	return d
}

// Cycles returns the rough cost, in CPU cycles of the machine, of what was
// drawn since it was last called.
func (d *Device) Cycles() int {
	n := d.cycles
	d.cycles, d.totalCycles = 0, d.totalCycles+n
	return n
}

// TotalCycles is the sum of all that Cycles has returned.
func (d *Device) TotalCycles() int { return d.totalCycles }

// maxCoordinate bounds coordinates and sizes so that no product of two overflows.
const maxCoordinate = 1<<30 - 1

func clampCoord(v int) int { return min(max(v, -maxCoordinate), maxCoordinate) }

func abs(v int) int { return max(v, -v) }
