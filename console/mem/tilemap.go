package mem

import "github.com/fc/fc/internal/memmap"

// MapLayout says where the map's cells are stored. Its Width and Height are in cells.
type MapLayout memmap.MapLayout

// MapLayout reads the map's place and size from its registers.
func (r *RAM) MapLayout() MapLayout {
	return MapLayout(memmap.NewMapLayout(r[memmap.MapPage], r[memmap.MapWidth]))
}

// Cell is the index in RAM of a cell, if the map has that cell.
func (m MapLayout) Cell(x, y int) (index uint16, ok bool) { return memmap.MapLayout(m).Cell(x, y) }
