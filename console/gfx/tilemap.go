package gfx

import "github.com/fc/fc/console/mem"

// MapSize returns the size of the map, in cells.
func (d *Device) MapSize() (w, h int) {
	m := d.ram.MapLayout()
	return m.Width, m.Height
}

// Mget returns the sprite in a cell of the map.
func (d *Device) Mget(x, y int) int {
	if i, ok := d.ram.MapLayout().Cell(x, y); ok {
		return int(d.ram[i])
	}
	return d.outOfRange(regTextWide)
}

// Mset puts a sprite in a cell of the map.
func (d *Device) Mset(x, y, n int) {
	if i, ok := d.ram.MapLayout().Cell(x, y); ok {
		d.ram[i] = byte(n)
	}
}

// tileAt returns the sprite that a cell shows, if it shows one.
func (d *Device) tileAt(m *mem.MapLayout, x, y int, layers byte) (n int, shown bool) {
	i, ok := m.Cell(x, y)
	n = int(d.ram[i])
	return n, ok && (n != 0 || d.option(optionSpriteZero)) && (layers == 0 || d.ram[mem.Flags+n]&layers != 0)
}

// Map draws w by h cells, from cell (cellX, cellY), with their top left at
// (x, y). If layers is not 0, only sprites with one of those flags are drawn.
func (d *Device) Map(cellX, cellY, x, y, w, h int, layers byte) {
	var s stamp
	s.load(d)
	m := d.ram.MapLayout()
	x, y = d.toScreen(x, y)
	cellX, cellY = bound(cellX), bound(cellY)
	left, right := max(0, (s.clip.Min.X-x)>>3), min(w, (s.clip.Max.X-x+tile-1)>>3)
	top, bottom := max(0, (s.clip.Min.Y-y)>>3), min(h, (s.clip.Max.Y-y+tile-1)>>3)
	for j := top; j < bottom; j++ {
		for i := left; i < right; i++ {
			d.cycles += 2
			if n, shown := d.tileAt(&m, cellX+i, cellY+j, layers); shown {
				sx, sy := spriteCorner(n)
				d.cycles += s.block(sx, sy, tile, tile, x+i*tile, y+j*tile, false, false) / 2
			}
		}
	}
}
