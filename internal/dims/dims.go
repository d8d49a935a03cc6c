// Package dims holds the dimensions of the screen, the sprite sheet and the map.
package dims

// The screen is square.
const (
	ScreenSize   = 128
	ScreenPixels = ScreenSize * ScreenSize
	// Colors is the number of colours that a pixel of the screen or the sheet can have.
	Colors = 16
)

// The sprite sheet is a square of square sprites. A map tile is one sprite.
const (
	SpriteSize    = 8
	SheetSize     = 128
	SpritesPerRow = SheetSize / SpriteSize
	Sprites       = SpritesPerRow * SpritesPerRow
)

// A cart may continue the sheet downwards, in pages of that size, up to these limits.
const (
	MaxSheetRows = 8192
	MaxSprites   = MaxSheetRows / SpriteSize * SpritesPerRow
)

// The map's size in tiles. Its rows from MapOwnHeight on share their memory with
// the lower half of the sheet.
const (
	MapWidth     = 128
	MapHeight    = 64
	MapOwnHeight = 32
)

// SpriteCorner is the top left pixel of sprite n on the sheet.
func SpriteCorner(n int) (x, y int) {
	return n % SpritesPerRow * SpriteSize, n / SpritesPerRow * SpriteSize
}
