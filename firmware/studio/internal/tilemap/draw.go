package tilemap

import (
	"image"
	"maps"
	"math"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// Tick plays the animated tiles.
func (e *Editor) Tick(c *ui.Context) {
	if frames := e.framesAt(c.Ticks); !maps.Equal(frames, e.frames) {
		e.frames = frames
		c.Redraw()
	}
}

// framesAt gives what each animated sprite shows after so many of the studio's frames.
func (e *Editor) framesAt(ticks int) map[int]tiles.Cell {
	built, _ := e.space.Outline()
	if !e.own || built == nil {
		return nil
	}
	animated := ui.Choose(e.imported != nil, built.AnimatedTiles, e.space.Layers().Animated)
	frames := map[int]tiles.Cell{}
	for _, a := range animated {
		length := 0
		for _, f := range a.Frames {
			length += f.Ticks
		}
		left := ticks / ui.Choose(built.Meta.FPS == 30, 2, 1) % length
		for i := 0; left >= 0; i++ {
			frames[a.Sprite], left = a.Frames[i].Cell, left-a.Frames[i].Ticks
		}
	}
	return frames
}

func (e *Editor) draw(c *ui.Context) {
	b, view := e.board, e.levelView()
	objects, _ := defs.Read(e.space)
	c.Clip(b.Rect)
	paint.Hatch(c, b.Rect)
	levels := e.shownLevels(objects)
	e.drawBackground(c, levels)
	e.status(c)
	// Objects go over everything while they are being placed.
	objectsOnTop := b.Tool == paint.None || e.plane != noPlane || !e.own
	e.drawLayers(c, false)
	if !objectsOnTop {
		e.drawPlacements(c, objects)
	}
	e.drawLayers(c, true)
	if e.plane != noPlane {
		e.drawPlane(c)
	}
	if e.grid {
		b.DrawGrid(c, b.Grid.Bounds(), 1, ui.Navy)
		view.DrawGrid(c, e.bounds(), screenTiles, ui.Lavender)
	}
	r := b.OnScreen(ownRows)
	if !e.own {
		paint.DashedOutline(c, ui.Box(r.Min.X, r.Max.Y, r.Dx(), 1), ui.Red)
	} else if r = b.OnScreen(b.Grid.Bounds()); r != view.OnScreen(e.bounds()) && !r.Empty() {
		paint.DashedOutline(c, r.Inset(-1), ui.Blue)
	}
	for _, level := range levels {
		c.Outline(view.OnScreen(area(level)).Inset(-1), ui.Choose(level == e.currentLevel(objects), ui.Orange, ui.Brown))
		e.drawTriggers(c, level)
	}
	if objectsOnTop {
		e.drawPlacements(c, objects)
	}
	b.DrawOverlay(c)
	c.Clip(c.Screen)
}

// drawBackground draws what is behind the tiles. Faint lines and dots show the zoom and scrolling of an empty map.
func (e *Editor) drawBackground(c *ui.Context, levels []*cart.Level) {
	view := e.levelView()
	c.FillArt(view.OnScreen(e.bounds()), 0)
	view.DrawGrid(c, e.bounds(), screenTiles, ui.Navy)
	if view.Scale >= dims.SpriteSize {
		for p := range paint.Points(view.Visible().Intersect(e.bounds())) {
			corner := view.OnScreen(paint.Span(p, p)).Min
			c.Fill(paint.Span(corner, corner), ui.Navy)
		}
	}
	for _, level := range levels {
		if level.Background != 0 {
			c.FillArt(view.OnScreen(area(level).Intersect(e.bounds())), byte(level.Background))
		}
	}
}

// eachTile visits the tiles of a layer that show, with the preview of the tool among them. The layer that
// is being painted moves with the level whatever its scroll factor, so that all of it can be reached.
func (e *Editor) eachTile(c *ui.Context, l *tiles.Layer, visit func(cell tiles.Cell, r image.Rectangle)) {
	view := e.board.View
	part, at, previewed := e.board.Preview(c)
	if l != e.layer {
		scrolled := func(by int, factor float64) int { return int(math.Floor(float64(by) * factor)) }
		view.Scroll, view.Offset = image.Pt(scrolled(view.Scroll.X, l.ScrollX), scrolled(view.Scroll.Y, l.ScrollY)), e.offsetOf(l)
		previewed = false
	}
	for p := range paint.Points(view.Visible()) {
		x, inX := l.WrapX(p.X)
		y, inY := l.WrapY(p.Y)
		if !inX || !inY {
			continue
		}
		cell := l.Row(y)[x]
		if previewed && p.In(e.board.Grid.Bounds()) && p.Sub(at).In(part.Bounds()) {
			cell = part.At(p.Sub(at))
		}
		if cell.Sprite() != 0 {
			visit(cell, view.OnScreen(paint.Span(p, p)))
		}
	}
}

// tilePixel is the colour of a tile, drawn over r, at a point of the screen.
func tilePixel(s sheet.Sheet, cell tiles.Cell, r image.Rectangle, x, y int) byte {
	const half = dims.SpriteSize / 2
	return s.TilePixel(cell, (2*(x-r.Min.X)+1)*half/r.Dx(), (2*(y-r.Min.Y)+1)*half/r.Dy())
}

// drawLayers draws the layers that are in front of the objects, or those behind. An unseen one shows, dithered, while it is being painted.
func (e *Editor) drawLayers(c *ui.Context, front bool) {
	s, blank := sheet.Of(e.space), map[int]bool{}
	for i := range e.tilemap.Layers {
		l := &e.tilemap.Layers[i]
		painted := l == e.layer
		if (l.Front || painted && l.Hidden) != front || !painted && (l.Hidden || e.solo && e.own) {
			continue
		}
		e.eachTile(c, l, func(cell tiles.Cell, r image.Rectangle) {
			if frame, ok := e.frames[cell.Sprite()]; ok {
				cell = frame ^ cell.Flips()
			}
			n := cell.Sprite()
			c.Art(r, func(x, y int) byte {
				colour := tilePixel(s, cell, r, x, y)
				return ui.Choose(n == 0 || int(colour) == l.Transparent || l.Hidden && (x+y)%2 == 0, ui.NoColour, colour)
			})
			if !painted || n == 0 {
				return
			}
			if _, known := blank[n]; !known {
				blank[n] = s.Commonest(n) == 0
			}
			// A tile whose sprite is blank would otherwise look like no tile.
			if blank[n] {
				c.Fill(ui.Box(r.Min.X+r.Dx()/2, r.Min.Y+r.Dy()/2, 1, 1), ui.Blue)
			}
		})
	}
}

func (e *Editor) drawTriggers(c *ui.Context, level *cart.Level) {
	for _, t := range level.Triggers {
		r, name := e.onScreen(defs.Rect(t.Box)), ui.Choose(t.Lua.Name != "", t.Lua.Name, t.Script.Name)
		paint.DashedOutline(c, r, ui.Yellow)
		if min(r.Dx(), r.Dy()) >= dims.SpriteSize {
			c.Label("t", r.Min.X+2, r.Min.Y+2, ui.Yellow)
		}
		if c.Hover(r.Intersect(e.board.Rect)) && e.board.Selection.Empty() {
			c.Status("%s", c.Face.Cut("Trigger: "+name, c.Screen.Dx()-2))
		}
	}
}

func (e *Editor) status(c *ui.Context) {
	b := e.board
	at := b.Cell(c.Mouse)
	switch cell := b.Grid.At(at); {
	case !b.Selection.Empty():
		c.Status("x %d y %d  [%dx%d]", b.Selection.Min.X, b.Selection.Min.Y, b.Selection.Dx(), b.Selection.Dy())
	case e.imported != nil:
		c.Status("From %s", e.source)
	case !c.Hover(b.Rect) || !at.In(b.Grid.Bounds()):
		moving := ui.Choose(c.TouchScreen, "Two fingers pan and zoom", "Hold space to pan; wheel zooms")
		c.Status("%s", ui.Choose(b.Tool == paint.None, "Click to place; del removes", moving))
	case e.own || at.In(ownRows):
		c.Status("x %d y %d  sprite %d%s", at.X, at.Y, cell.Sprite(), flipLetters(cell))
	default:
		c.Status("x %d y %d  over sprites 128+", at.X, at.Y)
	}
}

// flipLetters is a cell's flips as __layers__ writes them.
func flipLetters(cell tiles.Cell) string {
	return ui.Choose(cell&tiles.FlipX != 0, "h", "") + ui.Choose(cell&tiles.FlipY != 0, "v", "")
}
