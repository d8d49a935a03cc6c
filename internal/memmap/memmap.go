// Package memmap is the address map of the console's 64 KiB of RAM, which is
// PICO-8's: the regions, the registers, and the layout of the tile map.
package memmap

import "github.com/fc/fc/internal/dims"

// Size is the number of bytes of RAM.
const Size = 0x10000

// Where the regions start.
const (
	Sheet     = 0x0000
	SharedMap = 0x1000 // the lower half of the sheet, which is also the lower half of the map
	Map       = 0x2000
	Flags     = 0x3000 // a byte for each sprite
	Music     = 0x3100
	Sfx       = 0x3200
	User      = 0x4300 // free for the cart's own use
	Font      = 0x5600 // the custom font
	CartData  = 0x5e00 // the numbers that dset saves
	Registers = 0x5f00
	GPIO      = 0x5f80
	Screen    = 0x6000
	Upper     = 0x8000 // free for the cart's own use, or for more maps and sheets
)

// The sizes of the regions, in bytes, and of the records in them.
const (
	// ROMSize is how much of RAM, from address 0, a cart's data fills.
	ROMSize = User
	// PageSize is the size of the sheet and of the screen, which hold two pixels in a byte.
	PageSize = dims.ScreenPixels / 2
	// MapSize leaves out the rows that the map shares with the sheet.
	MapSize   = Flags - Map
	FlagsSize = Music - Flags

	MusicPatterns    = 64
	MusicPatternSize = 4
	SfxCount         = 64
	SfxSize          = 68
)

// The registers of the draw state.
const (
	DrawPalette      = 0x5f00 // 16 bytes
	DisplayPalette   = 0x5f10 // 16 bytes
	Clip             = 0x5f20 // left, top, right and bottom, a byte each
	CursorHomeX      = 0x5f24 // where a new line of text starts
	Pen              = 0x5f25
	CursorX          = 0x5f26
	CursorY          = 0x5f27
	Camera           = 0x5f28 // x and y, 16 bits each
	ScreenMode       = 0x5f2c // stretches, mirrors or rotates the display
	Devkit           = 0x5f2d // turns on the mouse and keyboard
	AudioPause       = 0x5f2f // 1 pauses the sound, and 2 keeps it playing in the pause menu
	SuppressPause    = 0x5f30 // 1 keeps the next press of pause from opening the menu
	FillPattern      = 0x5f31 // 16 bits
	FillPatternFlags = 0x5f33
	ColorMode        = 0x5f34 // lets a colour argument carry a fill pattern, or invert a shape
	LineEndInvalid   = 0x5f35 // 1 when LineEnd holds no point
	MiscFlags        = 0x5f36 // bits that change small points of drawing, printing and sound
	TlineWrap        = 0x5f38 // width and height in tiles, a byte each
	TlineOffset      = 0x5f3a // x and y in tiles, a byte each
	LineEnd          = 0x5f3c // where the last line ended: x and y, 16 bits each
)

// The registers of the hardware state.
const (
	// In the four audio effects, bits c and c+4 are for channel c.
	AudioHalfSpeed = 0x5f40
	AudioReverb    = 0x5f41
	AudioDistort   = 0x5f42
	AudioLowPass   = 0x5f43

	RandomHigh = 0x5f44 // the random generator's two words, 32 bits each
	RandomLow  = 0x5f48
	Buttons    = 0x5f4c // a byte for each of 8 players

	// The first three hold the high byte of the address at which that region is stored.
	SheetPage  = 0x5f54
	ScreenPage = 0x5f55
	MapPage    = 0x5f56
	MapWidth   = 0x5f57 // in tiles; 0 means 256

	// The defaults of print. PrintDefaultsEnd is the address after them.
	PrintAttributes  = 0x5f58
	PrintCharSize    = 0x5f59
	PrintWideChar    = 0x5f5a
	PrintOffset      = 0x5f5b
	PrintDefaultsEnd = 0x5f5c

	// With a bit of MiscFlags, three of those are also what a read out of bounds gives.
	SgetOutOfBounds = PrintCharSize
	MgetOutOfBounds = PrintWideChar
	PgetOutOfBounds = PrintOffset

	RepeatDelay    = 0x5f5c // btnp's key repeat, in thirtieths of a second
	RepeatInterval = 0x5f5d

	Bitplanes        = 0x5f5e // which bits of a colour are written and read
	ScanlineMode     = 0x5f5f // how the display uses the secondary palette
	SecondaryPalette = 0x5f60 // 16 bytes
	ScanlineBits     = 0x5f70 // a bit for each row of the screen
)
