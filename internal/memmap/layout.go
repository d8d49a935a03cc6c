package memmap

import "github.com/fc/fc/internal/dims"

// MapLayout says where the map's cells are stored: row after row, a byte each.
// A map that starts below Flags goes on at SharedMap when it reaches them.
type MapLayout struct {
	// Width and Height are in cells.
	Width, Height int
	base          int
}

// DefaultMapLayout is the layout of the map in a cart's ROM, and in RAM until a cart changes it.
func DefaultMapLayout() MapLayout { return NewMapLayout(Map>>8, dims.MapWidth) }

// NewMapLayout is the layout that these values of the registers MapPage and MapWidth select.
func NewMapLayout(page, width byte) MapLayout {
	base, columns := int(page)<<8, int(width-1)+1
	if base >= Flags && base < Flags+MapSize {
		base -= Flags - SharedMap
	}
	var size int
	switch {
	case base >= Upper:
		size = Size - base
	case base >= Map && base < Flags:
		size = Flags - base + Map - SharedMap
	case base >= SharedMap && base < Map:
		size = Map - base
	default:
		base, size = Map, Flags-SharedMap
	}
	return MapLayout{Width: columns, Height: size / columns, base: base}
}

// Cell is the address of a cell, if the map has that cell.
func (m MapLayout) Cell(x, y int) (address uint16, ok bool) {
	at := m.base + y*m.Width + x
	if at >= Flags && m.base < Upper {
		at -= Flags - SharedMap
	}
	return uint16(at), uint(x) < uint(m.Width) && uint(y) < uint(m.Height)
}
