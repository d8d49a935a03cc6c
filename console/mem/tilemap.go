package mem

// sharedMap is where map rows continue after the low region: the lower half of the sheet.
const sharedMap = 0x1000

// MapLayout says where the map's cells are stored.
type MapLayout struct {
	// Width and Height are in cells.
	Width, Height int
	base          int
}

// MapLayout reads the map's place and size from its registers.
func (r *RAM) MapLayout() MapLayout {
	base, width := int(r[mapPage])<<8, int(r[mapWidth]-1)+1
	if base >= Flags && base < Flags+0x1000 {
		base -= Flags - sharedMap
	}
	var size int
	switch {
	case base >= Upper:
		size = Size - base
	case base >= Map && base < Flags:
		size = Flags - base + Map - sharedMap
	case base >= sharedMap && base < Map:
		size = Map - base
	default:
		base, size = Map, Flags-sharedMap
	}
	return MapLayout{Width: width, Height: size / width, base: base}
}

// Cell is the index in RAM of a cell, if the map has that cell.
func (m MapLayout) Cell(x, y int) (index uint16, ok bool) {
	addr := m.base + y*m.Width + x
	if addr >= Flags && m.base < Upper {
		addr -= Flags - sharedMap
	}
	return uint16(addr), uint(x) < uint(m.Width) && uint(y) < uint(m.Height)
}
