package tilemap

import (
	"image"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

// appearance is how a placement is drawn: as sprites, as tiles, or failing both as the first letter of its name in a box.
type appearance struct {
	// pixels is where it lies on the map.
	pixels       image.Rectangle
	block        image.Rectangle
	tiles        paint.Grid
	name         string
	flipX, flipY bool
}

func appearanceOf(objects *cart.Objects, p cart.Placement) appearance {
	const flagMirror, flagUpsideDown = 1, 2
	d := &objects.Definitions[p.Definition]
	l := appearance{name: d.Name, flipX: p.FlipX || d.Flags&flagMirror != 0, flipY: p.FlipY || d.Flags&flagUpsideDown != 0}
	if d.Tiled() {
		if tiles, ok := defs.Tiles(defs.InheritExtra(p.Extra, d.Extra)); ok {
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
	if l.block.Empty() && p.Width > 0 && p.Height > 0 {
		l.pixels = ui.Box(p.X, p.Y, p.Width, p.Height)
	}
	return l
}

func (l appearance) drawInitial(c *ui.Context, r image.Rectangle) {
	_, size := utf8.DecodeRuneInString(l.name)
	if min(r.Dx(), r.Dy()) >= dims.SpriteSize {
		c.CentredLabel(r, l.name[:size], ui.Pink)
	}
	c.Outline(r, ui.Pink)
}

// onScreen is where some pixels of the map are drawn. It is never empty.
func (e *Editor) onScreen(pixels image.Rectangle) image.Rectangle {
	b := e.board
	corner := paint.Snap(pixels.Min.Mul(b.Scale), tileSize).Div(dims.SpriteSize).Add(b.Rect.Min).Sub(b.Scroll)
	size := pixels.Size().Mul(b.Scale).Div(dims.SpriteSize)
	return ui.Box(corner.X, corner.Y, max(size.X, 1), max(size.Y, 1))
}

// drawPlacement draws a placement, and gives its place on the screen.
func (e *Editor) drawPlacement(c *ui.Context, l appearance) image.Rectangle {
	r, view := e.onScreen(l.pixels), *e.levelView()
	switch {
	case !r.Overlaps(view.Rect):
	case l.tiles.Cells != nil:
		view.Scroll = view.Rect.Min.Sub(r.Min)
		sheet.Of(e.space).DrawTiles(c, view, l.tiles)
	case l.block.Empty():
		l.drawInitial(c, r)
	default:
		sheet.Of(e.space).Draw(c, l.block, r, l.flipX, l.flipY)
	}
	return r
}

func (e *Editor) drawPlacements(c *ui.Context, objects *cart.Objects) {
	placing := e.board.Tool == paint.None
	var hovered placementRef
	if placing {
		hovered = e.hovered(c, objects)
	}
	showStatus := func(p cart.Placement) { c.Status("x %d y %d  %s", p.X, p.Y, objects.Definitions[p.Definition].Name) }
	for _, level := range e.shownLevels(objects) {
		for i, p := range level.Placements {
			s := placementRef{level.Name, i}
			if e.drag != nil && e.drag.from == s {
				continue
			}
			switch r := e.drawPlacement(c, appearanceOf(objects, p)); {
			case placing && s == e.selected:
				paint.DashedOutline(c, r.Inset(-1), ui.White)
			case placing:
				c.Outline(r.Inset(-1), ui.Choose(s == hovered, ui.White, ui.Lavender))
			}
		}
	}
	if p, ok := ui.Choose(hovered == placementRef{}, e.selected, hovered).resolve(objects); ok && placing {
		showStatus(p)
		if hovered == e.selected && e.imported == nil {
			c.Status("x %d y %d  click to edit", p.X, p.Y)
		}
	}
	preview, ok := e.newPlacement(c, objects)
	if h := e.drag; h != nil {
		preview, ok = h.placement, !h.panning && h.placement.Definition < len(objects.Definitions)
	} else if hovered != (placementRef{}) || !c.Hover(e.board.Rect) || e.imported != nil {
		ok = false
	}
	if ok && placing {
		c.Outline(e.drawPlacement(c, appearanceOf(objects, preview)).Inset(-1), ui.Silver)
		showStatus(preview)
	}
}
