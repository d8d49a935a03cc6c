package tilemap

// This file moves sprites on the sheet by cut and paste, and mends all that names them by number.

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// sharedSprites are those whose memory is the lower half of the shared map.
var sharedSprites = sheet.Block(dims.Sprites/2, dims.SpritesPerRow, dims.Sprites/2/dims.SpritesPerRow)

// mover has the sprites that were cut. They stay in place until the paste, so that a move is one step to undo.
type mover struct {
	cut image.Rectangle
	// selectionAtPick is the map's selection when sprites were last picked. Ctrl-X cuts whichever came later.
	selectionAtPick image.Rectangle
}

// cutText is what the clipboard holds for as long as the cut is the latest thing copied.
func (m *mover) cutText() string {
	return fmt.Sprintf("sprite %d, %dx%d", sheet.Number(m.cut.Min), m.cut.Dx(), m.cut.Dy())
}

func (e *Editor) moveKeys(c *ui.Context) {
	if e.board.Selection != e.selectionAtPick {
		e.selectionAtPick = image.Rectangle{}
	}
	switch {
	case e.board.Selection == e.selectionAtPick && c.Pressed("ctrl-x"):
		e.cut = e.picker.Block()
		c.Copy(e.cutText())
		c.Explain("Pick a new place, then ctrl-v")
	case c.Event.Kind == device.Pasted && !e.cut.Empty() && c.Event.Text == e.cutText():
		c.Consume()
		to := e.cut.Sub(e.cut.Min).Add(e.picker.Block().Min)
		e.askToMove(c, sheet.Move{From: e.cut, To: to})
	}
}

// askToMove asks what the lower half of the shared map is, if that matters: mending art as if it were tiles would spoil it.
func (e *Editor) askToMove(c *ui.Context, m sheet.Move) {
	move := func(area image.Rectangle) {
		if err := e.moveSprites(m, area); err != nil {
			c.Fail(err)
			return
		}
		e.cut = image.Rectangle{}
		e.picker.Pick(m.To)
		c.Explain(fmt.Sprintf("Sprite %d is now %d in the maps and objects, but not in the code", sheet.Number(m.From.Min), sheet.Number(m.To.Min)))
	}
	lower := readMap(&e.space.ROM).Cells[ownRows.Dx()*ownRows.Dy():]
	if e.checkMove(m) != nil || m.From.Overlaps(sharedSprites) || m.To.Overlaps(sharedSprites) || !changesAny(m, lower) {
		move(ownRows)
		return
	}
	c.Ask("Map rows 32-63 are also sprites 128-255. Which are they here?",
		ui.Choice{Text: "Sprites: leave them", Do: func() { move(ownRows) }},
		ui.Choice{Text: "Map: mend it too", Do: func() { move(wholeMap) }},
		ui.Choice{Text: "Cancel", Key: "esc"})
}

func changesAny(m sheet.Move, cells []tiles.Cell) bool {
	return slices.ContainsFunc(cells, func(c tiles.Cell) bool { return c != 0 && m.Cell(c) != c })
}

func renumber(m sheet.Move, cells []tiles.Cell) {
	for i, c := range cells {
		cells[i] = m.Cell(c)
	}
}

func (e *Editor) checkMove(m sheet.Move) error {
	s := sheet.Of(e.space)
	switch {
	case m.From == m.To:
		return errors.New("the sprites are here already; pick their new place first")
	case !m.From.In(s.Bounds()) || !m.To.In(s.Bounds()):
		return errors.New("the sprites would run off the sheet there")
	case m.Sprite(0) != 0:
		return errors.New("sprite 0 cannot move, since it is the empty tile")
	}
	return s.ReadOnly(m.From.Union(m.To))
}

// moveSprites mends the given rows of the shared map, and every level's own. With an error it changes nothing.
func (e *Editor) moveSprites(m sheet.Move, area image.Rectangle) error {
	if err := e.checkMove(m); err != nil {
		return err
	}
	shared := readMap(&e.space.ROM).Part(area)
	renumber(m, shared.Cells)
	if slices.Max(shared.Cells) >= dims.Sprites {
		return errors.New("the shared map uses these sprites, and it holds only 0-255")
	}
	if e.space.Text(work.Objects) != nil {
		if err := defs.Edit(e.space, func(ch *defs.Change) { ch.FollowMove(m) }); err != nil {
			return err
		}
		if err := e.renumberLayers(m); err != nil {
			return err
		}
	}
	writeMap(&e.space.ROM, shared)
	defer e.load()
	return sheet.Of(e.space).Move(m)
}

func (e *Editor) renumberLayers(m sheet.Move) error {
	layers := e.space.Layers().Clone()
	for i, a := range layers.Animated {
		a.Sprite, a.Frames = m.Sprite(a.Sprite), slices.Clone(a.Frames)
		for j := range a.Frames {
			a.Frames[j].Cell = m.Cell(a.Frames[j].Cell)
		}
		layers.Animated[i] = a
	}
	for _, level := range layers.Maps {
		for i := range level.Layers {
			if l := &level.Layers[i]; changesAny(m, l.Cells) {
				e.space.WillPaint(l)
				renumber(m, l.Cells)
			}
		}
	}
	return e.space.SetLayers(layers)
}
