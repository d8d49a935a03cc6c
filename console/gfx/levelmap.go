package gfx

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

// levelMaps is the levels' own maps. Their cells are the cart's, and the state
// holds a copy of only those rows that the game has written to.
type levelMaps struct {
	cart []*tiles.Map `digest:"-"`
	// animations has an entry for each sprite up to the last that is animated.
	animations []*tileAnimation `digest:"-"`

	// level is the name of the loaded level, and loaded the index of its map plus one, or 0 if it has none.
	level  string
	loaded int
	// ticks counts the frames that its tiles have been animated for.
	ticks int
	// copies is nil until a cell is written, and then has nil for each map that has not been written to.
	copies []*rowCopies
}

// rowCopies has, by layer and then by y, the rows of one map that the game has written to.
type rowCopies [tiles.MaxLayers][][]tiles.Cell

// tileAnimation has the cell of each frame, and the tick at which that frame ends.
type tileAnimation struct {
	cells []tiles.Cell
	ends  []int64
}

// UseCart takes a cart's further sprites, maps and palette, at the start or after
// an edit. What the game has written to them stays, except where the edit differs.
func (d *Device) UseCart(c *cart.Cart) {
	d.colors = c.Palette
	d.further.swap(c.Sprites)
	was := d.levels
	d.levels = levelMaps{cart: c.Maps, animations: indexAnimations(c.AnimatedTiles), ticks: was.ticks}
	for i, copies := range was.copies {
		if copies != nil {
			d.levels.keepWrites(was.cart[i], copies)
		}
	}
	if slices.ContainsFunc(c.Objects.Levels, func(l cart.Level) bool { return l.Name == was.level }) {
		d.levels.level, d.levels.loaded = was.level, d.levels.find(was.level)+1
	}
}

func indexAnimations(animated []tiles.Animation) (bySprite []*tileAnimation) {
	for _, a := range animated {
		bySprite = append(bySprite, make([]*tileAnimation, max(a.Sprite+1-len(bySprite), 0))...)
		t, end := &tileAnimation{}, int64(0)
		for _, f := range a.Frames {
			end += int64(f.Ticks)
			t.cells, t.ends = append(t.cells, f.Cell), append(t.ends, end)
		}
		bySprite[a.Sprite] = t
	}
	return bySprite
}

func (m *levelMaps) find(level string) int {
	return slices.IndexFunc(m.cart, func(own *tiles.Map) bool { return own.Level == level })
}

// keepWrites carries the game's writes over from an earlier version of a map, matching the layers by name.
func (m *levelMaps) keepWrites(was *tiles.Map, copies *rowCopies) {
	index := m.find(was.Level)
	for i := 0; index >= 0 && i < len(was.Layers); i++ {
		layer := m.cart[index].Find(was.Layers[i].Name)
		for y, live := range copies[i] {
			if live != nil && layer >= 0 && y < m.cart[index].Layers[layer].Height {
				keepWrites(m.writableRow(index, layer, y), was.Layers[i].Row(y), live)
			}
		}
	}
}

func (m *levelMaps) writableRow(index, layer, y int) []tiles.Cell {
	if m.copies == nil {
		m.copies = make([]*rowCopies, len(m.cart))
	}
	if m.copies[index] == nil {
		m.copies[index] = &rowCopies{}
	}
	rows, l := &m.copies[index][layer], &m.cart[index].Layers[layer]
	if *rows == nil {
		*rows = make([][]tiles.Cell, l.Height)
	}
	if (*rows)[y] == nil {
		(*rows)[y] = slices.Clone(l.Row(y))
	}
	return (*rows)[y]
}

// UseLevel makes the map calls work on the named level's own map, or on the
// shared map if it has none. Animated tiles go back to their first frames.
func (d *Device) UseLevel(name string) {
	d.levels.level, d.levels.loaded, d.levels.ticks = name, d.levels.find(name)+1, 0
}

// LevelMap is the level's own map that is in use, or nil. Its cells are as the cart has them; see Row.
func (d *Device) LevelMap() *tiles.Map {
	if d.levels.loaded == 0 {
		return nil
	}
	return d.levels.cart[d.levels.loaded-1]
}

// AnimateTiles moves the animated tiles on by a frame.
func (d *Device) AnimateTiles() {
	if d.levels.loaded != 0 {
		d.levels.ticks++
	}
}

// RestoreMaps undoes what the game has written to the levels' own maps.
func (d *Device) RestoreMaps() { d.levels.copies = nil }

// Row is the cells of a layer of LevelMap as they are now, for the caller to read. It
// is nil above and below a layer that does not repeat.
func (d *Device) Row(layer, y int) []tiles.Cell {
	m := &d.levels
	l := &m.cart[m.loaded-1].Layers[layer]
	y, ok := l.WrapY(y)
	if !ok {
		return nil
	}
	if m.copies != nil {
		if copies := m.copies[m.loaded-1]; copies != nil && copies[layer] != nil && copies[layer][y] != nil {
			return copies[layer][y]
		}
	}
	return l.Row(y)
}

// Cell is a cell of a layer of LevelMap. Outside the layer it gives what Mget gives outside the map.
func (d *Device) Cell(layer, x, y int) tiles.Cell {
	if c, ok := d.cell(layer, x, y); ok {
		return c
	}
	return tiles.Cell(d.outOfBounds(memmap.MgetOutOfBounds))
}

func (d *Device) cell(layer, x, y int) (c tiles.Cell, ok bool) {
	if layer < 0 {
		return 0, false
	}
	x, ok = d.LevelMap().Layers[layer].WrapX(x)
	if row := d.Row(layer, y); ok && row != nil {
		return row[x], true
	}
	return 0, false
}

// SetCell puts sprite n, with the given flips, in a cell of a layer of LevelMap.
func (d *Device) SetCell(layer, x, y, n int, flips tiles.Cell) {
	now := tiles.Cell(n & (dims.MaxSprites - 1))
	if now != 0 {
		now |= flips
	}
	if was, ok := d.cell(layer, x, y); ok && was != now {
		l := &d.LevelMap().Layers[layer]
		x, _ = l.WrapX(x)
		y, _ = l.WrapY(y)
		d.levels.writableRow(d.levels.loaded-1, layer, y)[x] = now
	}
}

// shownCell is what a cell draws now. Its sprite is 0 if that is nothing.
func (d *Device) shownCell(c tiles.Cell, flags byte) tiles.Cell {
	n := c.Sprite()
	if flags != 0 && d.Fget(n)&flags == 0 {
		return 0
	}
	if n < len(d.levels.animations) && d.levels.animations[n] != nil {
		a := d.levels.animations[n]
		frame, _ := slices.BinarySearch(a.ends, int64(d.levels.ticks)%a.ends[len(a.ends)-1]+1)
		c = a.cells[frame] ^ c.Flips()
	}
	if c.Sprite() >= d.Sprites() {
		return 0
	}
	return c
}
