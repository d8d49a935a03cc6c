package tilemap

import (
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

var tileSize = image.Pt(dims.SpriteSize, dims.SpriteSize)

// placer is the state of the tool that places objects. It holds names rather than
// pointers, because the definitions are read again whenever their text changes.
type placer struct {
	// level is the current level, and definition is what a click places.
	level, definition string
	// sharedMap shows the shared map if there is no current level, even if no level is on it.
	sharedMap bool
	// selected is the placement that keys act on.
	selected placementRef
	drag     *placementDrag
	// paletteRow is the first row of definitions that shows.
	paletteRow int
}

// placementRef identifies a placement. The zero value is none.
type placementRef struct {
	level string
	index int
}

func (s placementRef) path(steps ...any) tomledit.Path {
	return levelEntry(s.level).Path(append([]any{"place", s.index}, steps...)...)
}

func (s placementRef) resolve(objects *cart.Objects) (cart.Placement, bool) {
	for _, level := range objects.Levels {
		if level.Name == s.level && s.index < len(level.Placements) {
			return level.Placements[s.index], true
		}
	}
	return cart.Placement{}, false
}

// placementDrag is a drag of the tool. The text is written once, when it ends.
type placementDrag struct {
	panning bool
	// from is the placement that is being moved, or none for a new one.
	from      placementRef
	placement cart.Placement
	// start is its position at the press.
	start image.Point
	// again says that it was selected before the press.
	again bool
}

func position(p cart.Placement) image.Point { return image.Pt(p.X, p.Y) }

// mapPixel is the pixel of the map under a point of the screen.
func (e *Editor) mapPixel(at image.Point) image.Point {
	b := e.board
	return paint.Snap(at.Sub(b.Rect.Min).Add(b.Scroll).Mul(dims.SpriteSize), image.Pt(b.Scale, b.Scale)).Div(b.Scale)
}

// hovered is the top placement under the pointer.
func (e *Editor) hovered(c *ui.Context, objects *cart.Objects) (found placementRef) {
	if !c.Hover(e.board.Rect) {
		return found
	}
	for _, level := range e.shownLevels(objects) {
		for i, p := range level.Placements {
			if e.mapPixel(c.Mouse).In(appearanceOf(objects, p).pixels) {
				found = placementRef{level.Name, i}
			}
		}
	}
	return found
}

// newPlacement is what a click would place.
func (e *Editor) newPlacement(c *ui.Context, objects *cart.Objects) (cart.Placement, bool) {
	at := e.mapPixel(c.Mouse)
	if c.Mods&device.Ctrl == 0 {
		at = paint.Snap(at, tileSize)
	}
	return cart.Placement{Definition: e.definitionIndex(objects), X: at.X, Y: at.Y}, len(objects.Definitions) > 0
}

func (e *Editor) definitionIndex(objects *cart.Objects) int {
	return max(slices.IndexFunc(objects.Definitions, func(d cart.Definition) bool { return d.Name == e.definition }), 0)
}

func (e *Editor) runPlaceTool(c *ui.Context) {
	if c.Painting {
		return
	}
	d, dragging := c.Drag(e.board.Rect)
	if dragging && d.Began {
		e.beginDrag(c, d)
	}
	switch h := e.drag; {
	case !dragging || h == nil:
		e.drag = nil
		e.placementKeys(c)
	case h.panning:
		e.board.Pan(d)
	default:
		moved := e.mapPixel(d.At).Sub(e.mapPixel(d.From))
		if c.Mods&device.Ctrl == 0 {
			moved = paint.Snap(moved.Add(tileSize.Div(2)), tileSize)
		}
		h.placement.X, h.placement.Y = h.start.X+moved.X, h.start.Y+moved.Y
		if d.Ended {
			e.endDrag(c, h)
		}
	}
	if d.Ended {
		e.drag = nil
	}
}

func (e *Editor) beginDrag(c *ui.Context, d ui.Drag) {
	e.drag = nil
	if paint.StartsPan(c, d) {
		e.drag = &placementDrag{panning: true}
		return
	}
	objects, ok := e.editable(c)
	if !ok || !e.canChange(c) {
		return
	}
	was := e.selected
	e.selected = e.hovered(c, objects)
	p, found := e.selected.resolve(objects)
	switch {
	case d.Button == device.MouseRight:
		if found {
			e.definition = objects.Definitions[p.Definition].Name
		}
	case found && c.Mods&device.Shift == 0:
		e.level, e.drag = e.selected.level, &placementDrag{from: e.selected, placement: p, start: position(p), again: was == e.selected}
	default:
		if p, ok = e.newPlacement(c, objects); ok {
			e.selected, e.drag = placementRef{}, &placementDrag{placement: p, start: position(p)}
		}
	}
}

func (e *Editor) endDrag(c *ui.Context, h *placementDrag) {
	if h.again && position(h.placement) == h.start {
		e.placementMenu(c, h.from)
		return
	}
	e.change(c, func(ch *defs.Change) {
		if _, moved := h.from.resolve(ch.Objects); moved {
			e.move(ch, h.from, position(h.placement))
		} else if h.from == (placementRef{}) && h.placement.Definition < len(ch.Objects.Definitions) {
			e.add(ch, ch.Objects.Definitions[h.placement.Definition].Name, position(h.placement))
		}
	})
}

func (e *Editor) move(ch *defs.Change, s placementRef, to image.Point) {
	p, _ := s.resolve(ch.Objects)
	if to.X != p.X {
		ch.Set(s.path("x"), to.X)
	}
	if to.Y != p.Y {
		ch.Set(s.path("y"), to.Y)
	}
}

// add places an object in the level that shows there, or else in the current one. A cart with no level gets one.
func (e *Editor) add(ch *defs.Change, object string, at image.Point) {
	level := e.currentLevel(ch.Objects)
	for _, shown := range e.shownLevels(ch.Objects) {
		if at.In(sheet.Pixels(area(shown))) {
			level = shown
		}
	}
	if level == nil {
		level = &cart.Level{Name: defs.FreeName(ch.Objects, defs.Level, "level")}
	}
	e.level, e.selected = level.Name, placementRef{level.Name, len(level.Placements)}
	table := tomledit.Table{{Key: "object", Value: object}, {Key: "x", Value: at.X}, {Key: "y", Value: at.Y}}
	ch.Insert(levelEntry(level.Name).Path("place"), -1, table)
}

// placementKeys acts on the placement under the pointer, or else the selected one.
func (e *Editor) placementKeys(c *ui.Context) {
	if c.Event.Kind != device.KeyDown {
		return
	}
	objects, _ := defs.Read(e.space)
	if p, ok := e.selected.resolve(objects); ok {
		if step, ok := paint.Arrow(c, ""); ok {
			e.change(c, func(ch *defs.Change) { e.move(ch, e.selected, position(p).Add(step)) })
		}
	}
	s := e.hovered(c, objects)
	if s == (placementRef{}) {
		s = e.selected
	}
	switch p, ok := s.resolve(objects); {
	case !ok:
	case c.Pressed("enter"):
		e.selected = placementRef{}
	case c.Pressed("del", "backspace"):
		e.change(c, func(ch *defs.Change) { ch.Delete(s.path()) })
		e.selected = placementRef{}
	case c.Pressed("m"):
		e.placementMenu(c, s)
	case c.Pressed("f"):
		e.change(c, func(ch *defs.Change) { ch.SetOrOmit(s.path("flip_x"), true, p.FlipX) })
	case c.Pressed("v"):
		e.change(c, func(ch *defs.Change) { ch.SetOrOmit(s.path("flip_y"), true, p.FlipY) })
	}
}
