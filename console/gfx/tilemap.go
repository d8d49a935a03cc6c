package gfx

import (
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// The calls in this file work on the shared map in RAM or, while there is one, on LevelMap.

// MapSize returns the size of the map, in cells.
func (d *Device) MapSize() (w, h int) {
	if own := d.LevelMap(); own != nil {
		return own.Width, own.Height
	}
	m := d.ram.MapLayout()
	return m.Width, m.Height
}

// Mget returns the sprite in a cell of the map.
func (d *Device) Mget(x, y int) int {
	if own := d.LevelMap(); own != nil {
		return d.Cell(own.Main(), x, y).Sprite()
	}
	if i, ok := d.ram.MapLayout().Cell(x, y); ok {
		return int(d.ram[i])
	}
	return d.outOfBounds(memmap.MgetOutOfBounds)
}

// Mset puts a sprite in a cell of the map.
func (d *Device) Mset(x, y, n int) {
	if own := d.LevelMap(); own != nil {
		d.SetCell(own.Main(), x, y, n, 0)
	} else if i, ok := d.ram.MapLayout().Cell(x, y); ok {
		d.ram[i] = byte(n)
	}
}

// tileAt returns the sprite that a cell shows, if it shows one.
func (d *Device) tileAt(m *mem.MapLayout, x, y int, layers byte) (n int, shown bool) {
	i, ok := m.Cell(x, y)
	n = int(d.ram[i])
	if !ok {
		n, ok = d.outOfBounds(memmap.MgetOutOfBounds), d.option(optionOutOfBounds)
	}
	return n, ok && (n != 0 || d.option(optionSpriteZero)) && (layers == 0 || d.ram[memmap.Flags+n]&layers != 0)
}

// Map draws w by h cells, from cell (cellX, cellY), with their top left at
// (x, y). If layers is not 0, only sprites with one of those flags are drawn.
func (d *Device) Map(cellX, cellY, x, y, w, h int, layers byte) {
	const tile = dims.SpriteSize
	if d.LevelMap() != nil {
		d.MapLayer(VisibleLayers, cellX, cellY, x, y, w, h, layers)
		return
	}
	var b blitter
	b.load(d)
	m := d.ram.MapLayout()
	x, y = d.toScreen(x, y)
	cellX, cellY = clampCoord(cellX), clampCoord(cellY)
	left, right := max(0, (b.clip.Min.X-x)>>pixelBits), min(w, (b.clip.Max.X-x+tile-1)>>pixelBits)
	top, bottom := max(0, (b.clip.Min.Y-y)>>pixelBits), min(h, (b.clip.Max.Y-y+tile-1)>>pixelBits)
	for j := top; j < bottom; j++ {
		for i := left; i < right; i++ {
			d.cycles += 2
			if n, shown := d.tileAt(&m, cellX+i, cellY+j, layers); shown {
				sx, sy := dims.SpriteCorner(n)
				d.cycles += b.blit(sx, sy, tile, tile, x+i*tile, y+j*tile, false, false) / 2
			}
		}
	}
}
