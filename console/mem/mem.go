// Package mem is the machine's memory. RAM is the state: every part reads its
// registers from it at each call, so a poke acts at once.
package mem

// Size is the number of bytes of RAM.
const Size = 0x10000

// RAM is the 64 KiB as stored. Indexing it goes past the paging of the sheet
// and the screen, which Peek and Poke apply.
type RAM [Size]byte

// Where the regions start.
const (
	Sheet     = 0x0000
	Map       = 0x2000
	Flags     = 0x3000
	Music     = 0x3100
	Sfx       = 0x3200
	User      = 0x4300 // the first byte that a cart's ROM does not fill
	Font      = 0x5600
	CartData  = 0x5e00
	Registers = 0x5f00
	GPIO      = 0x5f80
	Screen    = 0x6000
	Upper     = 0x8000
)
