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
)

var tileSize = image.Pt(sheet.Side, sheet.Side)

// placer is the state of the tool that places objects. It goes by names, since the text may change under it.
type placer struct {
	// level is the current level, and kind the definition that a click places.
	level, kind string
	// chosen is the placement that keys act on.
	chosen spot
	held   *held
	// shelfRow is the first row of definitions that shows.
	shelfRow int
}

// spot names a placement. The zero spot is none.
type spot struct {
	level string
	index int
}

func (s spot) path(steps ...any) tomledit.Path {
	return levelEntry(s.level).Path(append([]any{"place", s.index}, steps...)...)
}

func (s spot) in(objects *cart.Objects) (cart.Placement, bool) {
	for _, level := range objects.Levels {
		if level.Name == s.level && s.index < len(level.Placements) {
			return level.Placements[s.index], true
		}
	}
	return cart.Placement{}, false
}

// held is a drag of the tool. The text is written once, when it ends.
type held struct {
	panning bool
	// from is the placement that is being moved, or none for a new one.
	from      spot
	placement cart.Placement
	// start is its position at the press.
	start image.Point
}

func position(p cart.Placement) image.Point { return image.Pt(p.X, p.Y) }

// pixel is the pixel of the map under a point of the screen.
func (e *Editor) pixel(at image.Point) image.Point {
	b := e.board
	return paint.Snap(at.Sub(b.Rect.Min).Add(b.Scroll).Mul(sheet.Side), image.Pt(b.Scale, b.Scale)).Div(b.Scale)
}

// pointed is the top placement under the pointer.
func (e *Editor) pointed(c *ui.Context, objects *cart.Objects) (found spot) {
	if !c.Hover(e.board.Rect) {
		return found
	}
	for _, level := range e.shownLevels(objects) {
		for i, p := range level.Placements {
			if e.pixel(c.Mouse).In(lookOf(objects, p).pixels) {
				found = spot{level.Name, i}
			}
		}
	}
	return found
}

// fresh is what a click would place.
func (e *Editor) fresh(c *ui.Context, objects *cart.Objects) (cart.Placement, bool) {
	at := e.pixel(c.Mouse)
	if c.Mods&device.Ctrl == 0 {
		at = paint.Snap(at, tileSize)
	}
	return cart.Placement{Definition: e.kindIndex(objects), X: at.X, Y: at.Y}, len(objects.Definitions) > 0
}

func (e *Editor) kindIndex(objects *cart.Objects) int {
	return max(slices.IndexFunc(objects.Definitions, func(d cart.Definition) bool { return d.Name == e.kind }), 0)
}

func (e *Editor) place(c *ui.Context) {
	if c.Painting {
		return
	}
	d, dragging := c.Drag(e.board.Rect)
	if dragging && d.Began {
		e.grab(c, d)
	}
	switch h := e.held; {
	case !dragging || h == nil:
		e.held = nil
		e.placementKeys(c)
	case h.panning:
		e.board.Pan(d)
	default:
		moved := e.pixel(d.At).Sub(e.pixel(d.From))
		if c.Mods&device.Ctrl == 0 {
			moved = paint.Snap(moved.Add(tileSize.Div(2)), tileSize)
		}
		h.placement.X, h.placement.Y = h.start.X+moved.X, h.start.Y+moved.Y
		if d.Ended {
			e.release(c, h)
		}
	}
	if d.Ended {
		e.held = nil
	}
}

func (e *Editor) grab(c *ui.Context, d ui.Drag) {
	if e.held = nil; paint.Pans(c, d) {
		e.held = &held{panning: true}
		return
	}
	objects, ok := e.editable(c)
	if !ok {
		return
	}
	e.chosen = e.pointed(c, objects)
	p, found := e.chosen.in(objects)
	switch {
	case d.Button == device.MouseRight:
		if found {
			e.kind = objects.Definitions[p.Definition].Name
		}
	case found && c.Mods&device.Shift == 0:
		e.level, e.held = e.chosen.level, &held{from: e.chosen, placement: p, start: position(p)}
	default:
		if p, ok = e.fresh(c, objects); ok {
			e.chosen, e.held = spot{}, &held{placement: p, start: position(p)}
		}
	}
}

func (e *Editor) release(c *ui.Context, h *held) {
	e.change(c, func(ch *defs.Change) {
		if _, moved := h.from.in(ch.Objects); moved {
			e.move(ch, h.from, position(h.placement))
		} else if h.from == (spot{}) && h.placement.Definition < len(ch.Objects.Definitions) {
			e.add(ch, ch.Objects.Definitions[h.placement.Definition].Name, position(h.placement))
		}
	})
}

func (e *Editor) move(ch *defs.Change, s spot, to image.Point) {
	p, _ := s.in(ch.Objects)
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
		level = &cart.Level{Name: "level"}
	}
	e.level, e.chosen = level.Name, spot{level.Name, len(level.Placements)}
	table := tomledit.Table{{Key: "object", Value: object}, {Key: "x", Value: at.X}, {Key: "y", Value: at.Y}}
	ch.Insert(levelEntry(level.Name).Path("place"), -1, table)
}

// placementKeys acts on the placement under the pointer, or else the chosen one.
func (e *Editor) placementKeys(c *ui.Context) {
	if c.Event.Kind != device.KeyDown {
		return
	}
	objects, _ := defs.Read(e.space)
	if p, ok := e.chosen.in(objects); ok {
		if step, ok := paint.Arrow(c, ""); ok {
			e.change(c, func(ch *defs.Change) { e.move(ch, e.chosen, position(p).Add(step)) })
		}
	}
	s := e.pointed(c, objects)
	if s == (spot{}) {
		s = e.chosen
	}
	switch p, ok := s.in(objects); {
	case !ok:
	case c.Pressed("enter"):
		e.chosen = spot{}
	case c.Pressed("del", "backspace"):
		e.change(c, func(ch *defs.Change) { ch.Delete(s.path()) })
		e.chosen = spot{}
	case c.Pressed("f"):
		e.change(c, func(ch *defs.Change) { ch.SetOrOmit(s.path("flip_x"), true, p.FlipX) })
	case c.Pressed("v"):
		e.change(c, func(ch *defs.Change) { ch.SetOrOmit(s.path("flip_y"), true, p.FlipY) })
	}
}
