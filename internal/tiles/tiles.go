// Package tiles holds what a cart has beside PICO-8's memory: further sprites,
// the layered maps of levels, and animated tiles. Once a cart is loaded nothing
// changes these values, so games and snapshots share them.
package tiles

import (
	"fmt"
	"slices"

	"github.com/fc/fc/internal/dims"
)

// Limits of maps.
const (
	MaxLayers = 8
	// MaxSide and MaxArea bound the size of a map or a layer, in tiles.
	MaxSide = 4096
	MaxArea = 4 << 20
	// MaxTotal bounds the areas of all the layers of a cart, added up.
	MaxTotal = MaxLayers * MaxArea
	// MaxScroll bounds a scroll factor either side of 0.
	MaxScroll = 64
	// MaxOffset bounds a layer's offset likewise, in pixels.
	MaxOffset = 1 << 24
	// MaxFrames bounds the frames of an animated tile, and MaxTicks the length of each.
	MaxFrames = 4096
	MaxTicks  = 1 << 24
	// Planes is the number of planes that a tile can be solid on.
	Planes = 6
)

// The bits of a sprite's flags when it is a tile. Bit n, below Planes, makes it solid on plane n.
const (
	// ShapedFlag makes it solid only where its sprite has pixels, as a slope is.
	ShapedFlag = 1 << (Planes + iota)
	// OneWayFlag makes it stop only what comes from above.
	OneWayFlag
)

// A Cell is a sprite number, and above it the bits that mirror the sprite. Sprite 0 is an empty cell.
type Cell uint16

// The bits of a Cell.
const (
	FlipX Cell = dims.MaxSprites << iota
	FlipY
)

// Sprite is the cell's sprite number.
func (c Cell) Sprite() int { return int(c % dims.MaxSprites) }

// Flips is the cell's FlipX and FlipY bits.
func (c Cell) Flips() Cell { return c & (FlipX | FlipY) }

// Map is a level's own map. Its top left is at 0,0.
type Map struct {
	// Level is the name of the level that it belongs to.
	Level string
	// Width and Height are the level's size in tiles.
	Width, Height int
	// Layers are in drawing order.
	Layers []Layer
}

// Layer is a grid of tiles, with the way in which it is drawn and collided with.
type Layer struct {
	// Name is not empty, and is unique in its map.
	Name string
	// Width and Height are in tiles, and need not be the map's.
	Width, Height int
	// Cells has Width times Height entries, row by row.
	Cells []Cell

	// Front draws it over the objects, and Hidden not at all.
	Front, Hidden bool
	// Its top left is drawn at Offset less the camera's position times Scroll, in pixels.
	// A Scroll of 1 moves with the level, and one of 0 stays on the screen.
	ScrollX, ScrollY float64
	OffsetX, OffsetY int
	RepeatX, RepeatY bool
	// Transparent is the colour that is not drawn, or Opaque.
	Transparent int

	// A layer that is not Fixed must not be SolidAll, and its flags make nothing solid.
	Solid Solidity
	// Plane and OneWay apply to the tiles of a SolidAll layer.
	Plane  int
	OneWay bool
}

// Opaque is the Transparent colour of a layer whose tiles draw all 16.
const Opaque = -1

// Solidity says which tiles of a layer are solid.
type Solidity int

// The values of Layer.Solid.
const (
	// SolidByFlags leaves it to each sprite's flags, as on the cart's shared map.
	SolidByFlags Solidity = iota
	// SolidAll is every tile that is not empty. A sprite's flags still count too.
	SolidAll
	SolidNone
)

// NewLayer is an empty layer that moves with the level. Its size must pass CheckSize.
func NewLayer(name string, width, height int) Layer {
	return Layer{Name: name, Width: width, Height: height, Cells: make([]Cell, width*height), ScrollX: 1, ScrollY: 1}
}

// CheckSize says why a map or a layer cannot have a size, if it cannot.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide || width*height > MaxArea {
		return fmt.Errorf("%dx%d tiles is out of range: a map has 1 to %d tiles a side and at most %d in all", width, height, MaxSide, MaxArea)
	}
	return nil
}

// Row is the cells of row y.
func (l *Layer) Row(y int) []Cell { return l.Cells[y*l.Width:][:l.Width] }

// WrapX is the column that shows at x, if any does.
func (l *Layer) WrapX(x int) (column int, ok bool) { return wrap(x, l.Width, l.RepeatX) }

// WrapY is the row that shows at y, if any does.
func (l *Layer) WrapY(y int) (row int, ok bool) { return wrap(y, l.Height, l.RepeatY) }

func wrap(i, size int, repeats bool) (int, bool) {
	if uint(i) < uint(size) {
		return i, true
	}
	if !repeats {
		return 0, false
	}
	i %= size
	if i < 0 {
		i += size
	}
	return i, true
}

// Fixed reports whether the layer moves with the level.
func (l *Layer) Fixed() bool { return l.ScrollX == 1 && l.ScrollY == 1 }

// Find is the index of the layer with that name, or -1.
func (m *Map) Find(name string) int {
	return slices.IndexFunc(m.Layers, func(l Layer) bool { return l.Name == name })
}

// Main is the index of the layer that mget and mset use unless they are given one. That is the first that is all solid, or
// else the first whose flags can make it solid, or else the first that moves with the level. It is -1 if there are no layers.
func (m *Map) Main() int {
	main, best := -1, -1
	for i := range m.Layers {
		rank := 0
		if l := &m.Layers[i]; l.Fixed() {
			rank = [...]int{SolidNone: 1, SolidByFlags: 2, SolidAll: 3}[l.Solid]
		}
		if rank > best {
			main, best = i, rank
		}
	}
	return main
}

// Animation makes every cell that holds one sprite show a run of others, over and over.
// The cell keeps its own number, flags and shape.
type Animation struct {
	Sprite int
	// Frames is not empty.
	Frames []Frame
}

// Frame is one picture of an animated tile. Its flips are combined with those of the cell.
type Frame struct {
	Cell Cell
	// Ticks is how many game frames it lasts: at least 1.
	Ticks int
}

// MapOf is the map of the named level, or nil.
func MapOf(maps []*Map, level string) *Map {
	if i := slices.IndexFunc(maps, func(m *Map) bool { return m.Level == level }); i >= 0 {
		return maps[i]
	}
	return nil
}
