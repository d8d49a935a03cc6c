// Package hexrows is the text form of a cart's data: rows of digits, as in a .p8.
package hexrows

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/palette"
)

const (
	alphabet    = "0123456789abcdefghijklmnopqrstuv"
	flagsPerRow = 128
)

// Region is a run of bytes that one section holds.
type Region struct {
	Name string
	// Start is the region's address in the ROM.
	Start          int
	Rows, RowBytes int
	// Base is the number of different digits.
	Base int

	rowDigits int
	pack      func(row, digits []byte)
	unpack    func(digits, row []byte)
	// maxDigit is the largest value of the i-th digit, where that is less than the base allows.
	maxDigit func(i int) byte
	// blank fills in a row that is not written, where that is not all zeros.
	blank func(row []byte, n int)
}

// The regions. Label is not part of the ROM, and has a byte for each pixel.
var (
	Gfx = &Region{
		Name: "gfx", Start: memmap.Sheet, Rows: dims.SheetSize, RowBytes: dims.SheetSize / 2,
		rowDigits: dims.SheetSize, Base: 16, pack: packPixels, unpack: unpackPixels,
	}
	Map = &Region{
		Name: "map", Start: memmap.Map, Rows: dims.MapOwnHeight, RowBytes: dims.MapWidth,
		rowDigits: 2 * dims.MapWidth, Base: 16, pack: packBytes, unpack: unpackBytes,
	}
	Flags = &Region{
		Name: "gff", Start: memmap.Flags, Rows: memmap.FlagsSize / flagsPerRow, RowBytes: flagsPerRow,
		rowDigits: 2 * flagsPerRow, Base: 16, pack: packBytes, unpack: unpackBytes,
	}
	Music = &Region{
		Name: "music", Start: memmap.Music, Rows: memmap.MusicPatterns, RowBytes: memmap.MusicPatternSize,
		rowDigits: 2 + 2*memmap.MusicPatternSize, Base: 16, pack: packPattern, unpack: unpackPattern,
		maxDigit: maxPatternDigit, blank: blankPattern,
	}
	Sfx = &Region{
		Name: "sfx", Start: memmap.Sfx, Rows: memmap.SfxCount, RowBytes: memmap.SfxSize,
		rowDigits: 8 + 5*notes, Base: 16, pack: packSfx, unpack: unpackSfx,
		maxDigit: maxSfxDigit, blank: blankSfx,
	}
	Label = &Region{
		Name: "label", Rows: dims.ScreenSize, RowBytes: dims.ScreenSize,
		rowDigits: dims.ScreenSize, Base: 32, pack: packLabel, unpack: unpackLabel,
	}
)

// ROM lists the regions of the ROM in the order in which they are written.
func ROM() []*Region { return []*Region{Gfx, Flags, Map, Sfx, Music} }

// Size is the region's length in bytes.
func (r *Region) Size() int { return r.Rows * r.RowBytes }

// Row is the n-th row of a region's bytes.
func (r *Region) Row(content []byte, n int) []byte { return content[n*r.RowBytes:][:r.RowBytes] }

// Blank is the region's bytes when the text has no rows.
func (r *Region) Blank() []byte {
	content := make([]byte, r.Size())
	for n := 0; n < r.Rows && r.blank != nil; n++ {
		r.blank(r.Row(content, n), n)
	}
	return content
}

// Decode reads a line into row, and gives its first error with the column. A
// short line is padded with zeros. Unless strict is set, surplus digits and bits
// are dropped, and the row is read in spite of an error, with 0 for each character that is not a digit.
func (r *Region) Decode(row []byte, line string, strict bool) (col int, err error) {
	digits := make([]byte, 0, r.rowDigits)
	at := 0
	for _, c := range line {
		at++
		value := strings.IndexRune(alphabet[:r.Base], unicode.ToLower(c))
		switch n := len(digits); {
		case unicode.IsSpace(c) || n == r.rowDigits && !strict:
		case value < 0:
			if err == nil {
				col, err = at, fmt.Errorf("%#U is not a digit of __%s__, which takes 0-9 and a-%c", c, r.Name, alphabet[r.Base-1])
			}
			if strict {
				return col, err
			}
			digits = append(digits, 0)
		case n == r.rowDigits:
			return at, fmt.Errorf("the row is too long: a row of __%s__ has %d digits", r.Name, r.rowDigits)
		case r.maxDigit == nil:
			digits = append(digits, byte(value))
		case strict && byte(value) > r.maxDigit(n):
			return at, fmt.Errorf("this digit of a __%s__ row can be at most %d", r.Name, r.maxDigit(n))
		default:
			digits = append(digits, byte(value)&r.maxDigit(n))
		}
	}
	r.pack(row, digits[:r.rowDigits])
	return col, err
}

// Digits gives the value of each digit of a row. In Gfx and Label, that is a pixel's palette index.
func (r *Region) Digits(row []byte) []byte {
	digits := make([]byte, r.rowDigits)
	r.unpack(digits, row)
	return digits
}

// SetDigits is the reverse of Digits.
func (r *Region) SetDigits(row, digits []byte) { r.pack(row, digits) }

// Encode writes a row in full.
func (r *Region) Encode(row []byte) string {
	digits := r.Digits(row)
	for i, d := range digits {
		digits[i] = alphabet[d]
	}
	if r == Music {
		return string(digits[:2]) + " " + string(digits[2:])
	}
	return string(digits)
}

// Lines writes the first rows of a region's bytes.
func (r *Region) Lines(content []byte, rows int) []string {
	lines := make([]string, rows)
	for n := range lines {
		lines[n] = r.Encode(r.Row(content, n))
	}
	return lines
}

func packPixels(row, digits []byte) {
	for i := range row {
		row[i] = digits[2*i] | digits[2*i+1]<<4
	}
}

func unpackPixels(digits, row []byte) {
	for i, b := range row {
		digits[2*i], digits[2*i+1] = b&15, b>>4
	}
}

func packBytes(row, digits []byte) {
	for i := range row {
		row[i] = digits[2*i]<<4 | digits[2*i+1]
	}
}

func unpackBytes(digits, row []byte) {
	for i, b := range row {
		digits[2*i], digits[2*i+1] = b>>4, b&15
	}
}

func packLabel(row, digits []byte) {
	for i, d := range digits {
		row[i] = palette.Display(int(d))
	}
}

func unpackLabel(digits, row []byte) {
	for i, b := range row {
		digits[i] = byte(palette.Index(b))
	}
}

// A pattern is written as a flag byte and four channels. Flag c is stored as the top bit of channel c.
func packPattern(row, digits []byte) {
	packBytes(row, digits[2:])
	for c := range row {
		row[c] |= digits[1] >> c << 7
	}
}

func unpackPattern(digits, row []byte) {
	unpackBytes(digits[2:], row)
	for c, b := range row {
		digits[1] |= b >> 7 << c
		digits[2+2*c] &= 7
	}
}

func maxPatternDigit(i int) byte { return [...]byte{0, 15, 7, 15, 7, 15, 7, 15, 7, 15}[i] }

func blankPattern(row []byte, _ int) { copy(row, "\x41\x42\x43\x44") }

// A sound effect is written as four header bytes and then its notes, but stored notes first.
const notes = 32

func packSfx(row, digits []byte) {
	packBytes(row[2*notes:], digits)
	for k := range notes {
		d := func(i int) uint16 { return uint16(digits[8+5*k+i]) }
		binary.LittleEndian.PutUint16(row[2*k:], d(0)<<4|d(1)|d(2)&7<<6|d(3)<<9|d(4)<<12|d(2)&8<<12)
	}
}

func unpackSfx(digits, row []byte) {
	unpackBytes(digits, row[2*notes:])
	for k := range notes {
		w := binary.LittleEndian.Uint16(row[2*k:])
		for i, d := range [...]uint16{w >> 4 & 3, w & 15, w>>6&7 | w>>12&8, w >> 9 & 7, w >> 12 & 7} {
			digits[8+5*k+i] = byte(d)
		}
	}
}

func maxSfxDigit(i int) byte {
	if i < 8 {
		return 15
	}
	return [...]byte{3, 15, 15, 7, 7}[(i-8)%5]
}

func blankSfx(row []byte, n int) {
	const speed = 2*notes + 1
	row[speed] = 16
	if n == 0 {
		row[speed] = 1
	}
}
