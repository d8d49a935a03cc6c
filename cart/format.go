package cart

import (
	"path/filepath"
	"strings"
)

// Format is a kind of file that holds a cart. Its value is the end of such a file's name.
type Format string

// The formats.
const (
	FormatFC    Format = ".cart"
	FormatP8    Format = ".p8"
	FormatP8PNG Format = ".p8.png"
	FormatP8ROM Format = ".p8.rom"
	// FormatLua is code alone.
	FormatLua Format = ".lua"
)

// What a cart can include besides other carts. Plain text counts as FormatLua.
const (
	formatPicture Format = "picture"
	formatSound   Format = "sound"
)

const (
	fcHeader  = "fc cart"
	fcVersion = 1
	p8Header  = "pico-8 cartridge"
	// p8Version is written where a cart has no version of its own, and newestP8Version is the last that is known.
	p8Version       = 42
	newestP8Version = 43
)

// FormatOf is the format that a file's name asks for, or "".
func FormatOf(path string) Format {
	name := strings.ToLower(path)
	if filepath.Ext(name) == ".rom" {
		return FormatP8ROM
	}
	for _, format := range []Format{FormatFC, FormatP8, FormatP8PNG, FormatLua} {
		if strings.HasSuffix(name, string(format)) {
			return format
		}
	}
	return ""
}

func (f Format) binary() bool { return f == FormatP8PNG || f == FormatP8ROM }

func (f Format) pico8() bool { return f == FormatP8 || f.binary() }
