package tilemap

import (
	"image"
	"slices"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// look is how a placement shows: as sprites, as tiles, or failing both as its initial in a frame.
type look struct {
	// pixels is where it lies on the map.
	pixels       image.Rectangle
	block        image.Rectangle
	tiles        paint.Grid
	name         string
	flipX, flipY bool
}

func lookOf(objects *cart.Objects, p cart.Placement) look {
	d := &objects.Definitions[p.Definition]
	l := look{name: d.Name, flipX: p.FlipX || d.Flags&1 != 0, flipY: p.FlipY || d.Flags&2 != 0}
	if defs.IsTiled(d) {
		extra := slices.Concat(p.Extra, d.Extra[min(len(p.Extra), len(d.Extra)):])
		if tiles, ok := defs.Tiles(extra); ok {
			l.tiles, l.pixels = tiles, sheet.Pixels(tiles.Bounds()).Add(position(p))
			return l
		}
	}
	f := defs.Blank()
	if len(d.Tracks) > 0 {
		f = objects.Animations[d.Tracks[0].Animation].Frames[0]
	}
	l.block = defs.Block(f)
	box := ui.Choose(l.block.Empty(), f.Main, f.Picture())
	l.pixels = defs.Rect(box).Add(position(p)).Add(image.Pt(f.OffsetX, f.OffsetY))
	return l
}

func (l look) drawInitial(c *ui.Context, r image.Rectangle) {
	if _, size := utf8.DecodeRuneInString(l.name); min(r.Dx(), r.Dy()) >= sheet.Side {
		c.Centre(r, l.name[:size], ui.Pink)
	}
	c.Outline(r, ui.Pink)
}

// onScreen is where some pixels of the map are drawn. It is never empty.
func (e *Editor) onScreen(pixels image.Rectangle) image.Rectangle {
	b := e.board
	corner := paint.Snap(pixels.Min.Mul(b.Scale), tileSize).Div(sheet.Side).Add(b.Rect.Min).Sub(b.Scroll)
	size := pixels.Size().Mul(b.Scale).Div(sheet.Side)
	return ui.Box(corner.X, corner.Y, max(size.X, 1), max(size.Y, 1))
}

// drawLook draws a placement, and gives its place on the screen.
func (e *Editor) drawLook(c *ui.Context, l look) image.Rectangle {
	r, view := e.onScreen(l.pixels), e.board.View
	switch {
	case !r.Overlaps(view.Rect):
	case l.tiles.Cells != nil:
		view.Scroll = view.Rect.Min.Sub(r.Min)
		defs.DrawTiles(c, view, l.tiles)
	case l.block.Empty():
		l.drawInitial(c, r)
	default:
		sheet.Draw(c, l.block, r, l.flipX, l.flipY)
	}
	return r
}

func (e *Editor) drawPlacements(c *ui.Context, objects *cart.Objects) {
	placing := e.board.Tool == paint.None
	var pointed spot
	if placing {
		pointed = e.pointed(c, objects)
	}
	tell := func(p cart.Placement) { c.Status("x %d y %d  %s", p.X, p.Y, objects.Definitions[p.Definition].Name) }
	for _, level := range e.shownLevels(objects) {
		for i, p := range level.Placements {
			s := spot{level.Name, i}
			if e.held != nil && e.held.from == s {
				continue
			}
			switch r := e.drawLook(c, lookOf(objects, p)); {
			case placing && s == e.chosen:
				paint.Dashed(c, r.Inset(-1), ui.White)
			case placing:
				c.Outline(r.Inset(-1), ui.Choose(s == pointed, ui.White, ui.Lavender))
			}
		}
	}
	if p, ok := ui.Choose(pointed == spot{}, e.chosen, pointed).in(objects); ok && placing {
		tell(p)
	}
	ghost, ok := e.fresh(c, objects)
	if h := e.held; h != nil {
		ghost, ok = h.placement, !h.panning && h.placement.Definition < len(objects.Definitions)
	} else if pointed != (spot{}) || !c.Hover(e.board.Rect) {
		ok = false
	}
	if ok && placing {
		c.Outline(e.drawLook(c, lookOf(objects, ghost)).Inset(-1), ui.Silver)
		tell(ghost)
	}
}
