// Package mem is the machine's RAM. It holds the sheet, the map, the sounds,
// the screen and the registers. Drawing and sound read their registers from it
// at each call, so a poke acts at once.
//
// RAM is not all of a game's state: the objects, the languages' variables and
// the progress of each sound are kept by the parts that they belong to.
package mem

import "github.com/fc/fc/internal/memmap"

// Size is the number of bytes of RAM.
const Size = memmap.Size

// RAM is the 64 KiB as stored. Indexing it bypasses the paging of the sheet
// and the screen, which Peek and Poke apply.
type RAM [Size]byte

// Where the regions start.
const (
	Sheet     = memmap.Sheet
	Map       = memmap.Map
	Flags     = memmap.Flags
	Music     = memmap.Music
	Sfx       = memmap.Sfx
	User      = memmap.User // the first byte that a cart's ROM does not fill
	Font      = memmap.Font
	CartData  = memmap.CartData
	Registers = memmap.Registers
	GPIO      = memmap.GPIO
	Screen    = memmap.Screen
	Upper     = memmap.Upper
)
