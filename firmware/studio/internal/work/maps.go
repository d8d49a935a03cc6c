package work

import (
	"errors"
	"reflect"
	"slices"

	"github.com/fc/fc/internal/tiles"
)

// Layers is what __layers__ holds. It is replaced whole by SetLayers, and
// only the cells of a layer are changed in place, after WillPaint.
type Layers struct {
	Maps     []*tiles.Map
	Animated []tiles.Animation
}

// Layers gives the cart's own maps and animated tiles.
func (s *Space) Layers() *Layers { return s.layers }

// Clone is a copy to change and give to SetLayers. It shares the cells and the frames.
func (l *Layers) Clone() *Layers {
	out := &Layers{Animated: slices.Clone(l.Animated)}
	for _, m := range l.Maps {
		copied := *m
		copied.Layers = slices.Clone(m.Layers)
		out.Maps = append(out.Maps, &copied)
	}
	return out
}

// SetLayers replaces the maps and animated tiles, unless a cart could not hold them.
func (s *Space) SetLayers(l *Layers) error {
	if s.Text(Objects) == nil {
		return errors.New("a PICO-8 cart has only one map; save it as a .cart first")
	}
	if err := tiles.Check(l.Maps, l.Animated); err != nil {
		return err
	}
	if !l.equal(s.layers) {
		s.layers = l
		s.restructure()
	}
	return nil
}

func (l *Layers) equal(other *Layers) bool {
	sameLayer := func(a, b tiles.Layer) bool {
		first, second := a.Cells, b.Cells
		a.Cells, b.Cells = nil, nil
		return reflect.DeepEqual(a, b) && (sameArray(first, second) || slices.Equal(first, second))
	}
	return slices.EqualFunc(l.Maps, other.Maps, func(a, b *tiles.Map) bool {
		return a.Level == b.Level && a.Width == b.Width && a.Height == b.Height && slices.EqualFunc(a.Layers, b.Layers, sameLayer)
	}) && slices.EqualFunc(l.Animated, other.Animated, func(a, b tiles.Animation) bool {
		return a.Sprite == b.Sprite && slices.Equal(a.Frames, b.Frames)
	})
}

func sameArray(a, b []tiles.Cell) bool { return len(a) > 0 && len(a) == len(b) && &a[0] == &b[0] }

// paintedLayer is the layer that was last painted, with a copy of it as of the last step.
// A cart may have 32 million cells, which is too many to compare at every event.
type paintedLayer struct {
	cells, committed []tiles.Cell
	// touched is set if the two may differ.
	touched bool
}

// cellEdit has the bits that changed in a run of a layer's cells, so applying it again undoes it.
type cellEdit struct {
	cells []tiles.Cell
	start int
	bits  []tiles.Cell
}

// WillPaint must be called before a layer's cells are changed, in each step that changes them.
func (s *Space) WillPaint(l *tiles.Layer) {
	if !sameArray(s.painted.cells, l.Cells) {
		s.collectCellEdits()
		s.painted = paintedLayer{cells: l.Cells, committed: slices.Clone(l.Cells)}
	}
	s.painted.touched = true
}

// collectCellEdits adds what has been painted to the pending step.
func (s *Space) collectCellEdits() {
	const run = 64
	p := &s.painted
	for start := 0; p.touched && start < len(p.cells); start += run {
		end := min(start+run, len(p.cells))
		now, was := p.cells[start:end], p.committed[start:end]
		// Arrays compare several times as fast as slices.
		if len(now) == run && *(*[run]tiles.Cell)(now) == *(*[run]tiles.Cell)(was) || slices.Equal(now, was) {
			continue
		}
		bits := slices.Clone(was)
		xor(bits, now)
		copy(was, now)
		s.pending.cellEdits, s.cellsUnsynced = append(s.pending.cellEdits, cellEdit{p.cells, start, bits}), true
	}
	p.touched = false
}

func xor(cells, bits []tiles.Cell) {
	for i, b := range bits {
		cells[i] ^= b
	}
}

func (s *Space) reverseCellEdits(edits []cellEdit) {
	for _, e := range edits {
		xor(e.cells[e.start:], e.bits)
		if sameArray(e.cells, s.painted.cells) {
			xor(s.painted.committed[e.start:], e.bits)
		}
		s.cellsUnsynced = true
	}
}

// MapPlace is a cell of a level's own map. Layer is -1 for the map as a whole.
type MapPlace struct {
	Level       string
	Layer, X, Y int
}

// place finds the first cell that the edit changes.
func (e cellEdit) place(l *Layers) *MapPlace {
	at := e.start + slices.IndexFunc(e.bits, func(b tiles.Cell) bool { return b != 0 })
	for _, m := range l.Maps {
		for i, layer := range m.Layers {
			if sameArray(layer.Cells, e.cells) {
				return &MapPlace{m.Level, i, at % layer.Width, at / layer.Width}
			}
		}
	}
	return nil
}

// changedMap finds a map that is not as it was, or gives nil.
func (l *Layers) changedMap(was *Layers) *MapPlace {
	for _, m := range l.Maps {
		if old := tiles.MapOf(was.Maps, m.Level); old == nil || !(&Layers{Maps: []*tiles.Map{m}}).equal(&Layers{Maps: []*tiles.Map{old}}) {
			return &MapPlace{Level: m.Level, Layer: -1}
		}
	}
	return nil
}

func (s *Space) readLayers() *Layers {
	maps, animated := s.doc.Maps()
	return &Layers{maps, animated}
}

// sameSizes reports whether the same levels have maps, of the same sizes.
func sameSizes(a, b *Layers) bool {
	return slices.EqualFunc(a.Maps, b.Maps, func(a, b *tiles.Map) bool { return a.Level == b.Level && a.Width == b.Width && a.Height == b.Height })
}
