package sheet

import (
	"image"

	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/internal/tiles"
)

// Move takes a block of sprites to another place on the sheet. The sprites that
// were there take the places that it leaves, so none is lost.
type Move struct{ From, To image.Rectangle }

// Sprite is the number that sprite n has afterwards.
func (m Move) Sprite(n int) int {
	at, step := Block(n, 1, 1).Min, m.To.Min.Sub(m.From.Min)
	if at.In(m.From) {
		return Number(at.Add(step))
	}
	for at.In(m.To) {
		at = at.Sub(step)
	}
	return Number(at)
}

// Cell is Sprite for a tile, which keeps its flips.
func (m Move) Cell(c tiles.Cell) tiles.Cell { return tiles.Cell(m.Sprite(c.Sprite())) | c.Flips() }

// Splits reports whether a picture of several sprites would come apart.
func (m Move) Splits(block image.Rectangle) bool {
	step := m.Sprite(Number(block.Min)) - Number(block.Min)
	for p := range paint.Points(block) {
		if m.Sprite(Number(p)) != Number(p)+step {
			return true
		}
	}
	return false
}

// Move moves the pixels and the flags.
func (s Sheet) Move(m Move) error {
	before, flags := s.Read(), map[int]byte{}
	after := before.Clone()
	for p := range paint.Points(m.From.Union(m.To)) {
		if from, to := Number(p), m.Sprite(Number(p)); to != from {
			after.Put(Pixels(Block(to, 1, 1)).Min, before.Part(Pixels(Block(from, 1, 1))))
			flags[to] = s.Flags(from)
		}
	}
	for n, value := range flags {
		s.SetFlags(n, value)
	}
	return s.Write(after)
}
