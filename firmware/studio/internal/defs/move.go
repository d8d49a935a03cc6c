package defs

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
)

// FollowMove gives every frame and tiled object the new numbers of sprites that are moved.
func (ch *Change) FollowMove(m sheet.Move) {
	for _, e := range Entries(ch.Objects) {
		// A definition that plays a named animation has no frames of its own.
		if sequence := SequenceOf(ch.Objects, e); sequence.Entry == e {
			ch.renumberFrames(sequence, m)
		}
	}
	for i := range ch.Objects.Definitions {
		if d := &ch.Objects.Definitions[i]; d.Tiled() {
			ch.renumberTiles(Of(d).Path("extra"), d.Extra, nil, m)
		}
	}
	for _, level := range ch.Objects.Levels {
		for n, p := range level.Placements {
			if d := &ch.Objects.Definitions[p.Definition]; d.Tiled() {
				ch.renumberTiles(Entry{Level, level.Name}.Path("place", n, "extra"), p.Extra, d.Extra, m)
			}
		}
	}
}

func (ch *Change) renumberFrames(r Sequence, m sheet.Move) {
	for i, f := range r.Frames {
		switch {
		case f.Sprite == cart.NoSprite:
		case m.Splits(Block(f)):
			ch.fail("that would split the %dx%d picture of '%s' at sprite %d", f.Width, f.Height, r.Entry.Name, f.Sprite)
		case m.Sprite(f.Sprite) != f.Sprite:
			f.Sprite = m.Sprite(f.Sprite)
			ch.SetFrame(r, i, f)
		}
	}
}

// renumberTiles changes the tiles among the Extra variables at path, which replace the first of the inherited ones.
func (ch *Change) renumberTiles(path tomledit.Path, own, inherited []cart.Value, m sheet.Move) {
	extra := InheritExtra(own, inherited)
	tiles, ok := Tiles(extra)
	if !ok {
		return
	}
	var written []any
	first := int(extra[0].Number) + tiledHeader
	for i, tile := range tiles.Cells[:min(len(tiles.Cells), max(len(own)-first, 0))] {
		if m.Cell(tile) == tile {
			continue
		}
		if written == nil {
			written, _ = ch.get(path).([]any)
		}
		if first+i < len(written) {
			written[first+i] = int(own[first+i].Number) + int(m.Cell(tile)) - int(tile)
		}
	}
	if written != nil {
		ch.Set(path, written)
	}
}
