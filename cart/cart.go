package cart

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/numbering"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

// ROMSize is the number of bytes that a cart puts at the start of RAM:
// sprites, map, flags, music and sound effects.
const ROMSize = memmap.ROMSize

const labelSize = dims.ScreenPixels

// Cart is a whole game, with its includes expanded.
type Cart struct {
	// Name is the cart's file, as messages give it.
	Name string
	Meta Meta
	ROM  [ROMSize]byte
	// Sprites are those from 256 on, which the ROM has no room for.
	Sprites tiles.Sheet
	// Maps are the levels' own maps. Each names its level, whose size is the map's.
	Maps []*tiles.Map
	// AnimatedTiles apply to all of the Maps.
	AnimatedTiles []tiles.Animation
	// Palette is the cart's own colours, or nil.
	Palette palette.Own
	// Label is the cover picture, or nil. A pixel is a display colour: 0-15 or 128-143.
	Label *[labelSize]byte
	// Lua and Script are UTF-8.
	Lua, Script source.Text
	Samples     []Sample
	Objects     Objects
	// Files are the paths of the cart and of all that it includes.
	Files []string
	// Warnings are remarks on the files that do not stop the cart.
	Warnings source.Errors

	// These sections are kept as text, because Encode could not rebuild their
	// comments and layout from the fields above.
	metaText, objectsText source.Text
	unknownSections       []*section
	spriteSources         []spriteSource

	numbering numbering.Table
}

// ObjectsText is the lines that Objects was read from, for messages to quote.
func (c *Cart) ObjectsText() source.Text { return c.objectsText }

// Meta is the __meta__ section, with its defaults filled in.
type Meta struct {
	Title, Author string
	// Fixed asks for PICO-8's 16.16 numbers in place of doubles.
	Fixed bool
	// FPS is 30 or 60, or 0 to go by the cart's callbacks.
	FPS int
	// Extensions shows all that PICO-8 lacks.
	Extensions bool
	// Autoload loads the first level before _init.
	Autoload bool
	// Rewind lets the players of an export rewind, and save and load a state.
	Rewind bool
	// PICO8Version is the version number of the PICO-8 file that the cart is or came from, or 0.
	PICO8Version int
}

// Sample is a named sound, as its WAV or Ogg file holds it.
type Sample struct {
	Name string
	Pos  source.Pos
	Data []byte
}
