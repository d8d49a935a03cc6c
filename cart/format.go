package cart

import (
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/cartname"
)

// Format is a kind of file that holds a cart. Its value is the end of such a file's name.
type Format string

// The formats.
const (
	FormatFC    Format = cartname.Cart
	FormatP8    Format = cartname.P8
	FormatP8PNG Format = cartname.P8PNG
	FormatP8ROM Format = cartname.P8ROM
	// FormatLua is code alone.
	FormatLua Format = cartname.Lua
)

// What a cart can include besides other carts. Plain text counts as FormatLua.
const (
	formatPicture Format = "picture"
	formatSound   Format = "sound"
)

const (
	fcHeader = "fc cart"
	// fcVersion is the newest format. A cart says firstFCVersion unless it needs more, so that older consoles open it.
	fcVersion      = cartkeys.FormatVersion
	firstFCVersion = 1
	p8Header       = "pico-8 cartridge"
	// p8Version is written where a cart has no version of its own, and newestP8Version is the last that is known.
	p8Version       = 42
	newestP8Version = 43
)

// FormatOf is the format that a file's name asks for, or "".
func FormatOf(path string) Format {
	ending := cartname.Ending(path)
	if ending == cartname.ROM {
		return FormatP8ROM
	}
	return Format(ending)
}

func (f Format) binary() bool { return f == FormatP8PNG || f == FormatP8ROM }

func (f Format) pico8() bool { return f == FormatP8 || f.binary() }
