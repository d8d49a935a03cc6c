package canvas

import (
	"image"
	"iter"
	"math/bits"
)

// Bitmap is a one-colour picture up to 8 pixels wide: a byte for each row, with bit 0 leftmost.
type Bitmap []byte

// NewBitmap reads rows in which '#' is a set pixel.
func NewBitmap(rows ...string) Bitmap {
	b := make(Bitmap, len(rows))
	for y, row := range rows {
		for x := range len(row) {
			if row[x] == '#' {
				b[y] |= 1 << x
			}
		}
	}
	return b
}

// Size counts every row, and the columns up to the last one that has a set pixel.
func (b Bitmap) Size() image.Point {
	var all byte
	for _, row := range b {
		all |= row
	}
	return image.Pt(bits.Len8(all), len(b))
}

// Pixels yields the set pixels.
func (b Bitmap) Pixels() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y, row := range b {
			for ; row != 0; row &= row - 1 {
				if !yield(image.Pt(bits.TrailingZeros8(row), y)) {
					return
				}
			}
		}
	}
}
