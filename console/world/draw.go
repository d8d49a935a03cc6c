package world

import (
	"errors"
	"math"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

var errDrawInDraw = errors.New("the objects are being drawn already; a drawing function cannot draw them all again")

// Draw clears the screen, follows the camera's target, and draws the map and
// the objects. It leaves the camera set, so that later drawing is in the world too.
func (w *World) Draw() error {
	if w.scratch.drawing {
		return errDrawInDraw
	}
	g := w.wiring.Gfx
	g.Cls(w.Background)
	w.updateCamera()
	w.Camera.drawnWithCartCamera = false
	w.aimCamera()
	if w.Backdrop != nil {
		x, y := g.CameraAt()
		w.scratch.drawing = true
		err := w.Backdrop()
		w.scratch.drawing = false
		if err != nil {
			return err
		}
		g.Camera(x, y)
	}
	w.drawMap()
	x, y := g.CameraAt()
	if err := w.drawAll(); err != nil || g.LevelMap() == nil {
		return err
	}
	// A drawing function may have moved the camera.
	g.Camera(x, y)
	w.drawLayers(true)
	return nil
}

// DrawObjects draws the visible objects by priority, under the cart's own camera.
func (w *World) DrawObjects() error {
	if w.scratch.drawing {
		return errDrawInDraw
	}
	w.Camera.drawnWithCartCamera = true
	return w.drawAll()
}

func (w *World) visible() geom.Box {
	r := w.wiring.Gfx.Visible()
	return geom.Box{X1: r.Min.X, Y1: r.Min.Y, X2: r.Max.X - 1, Y2: r.Max.Y - 1}
}

func (w *World) drawMap() {
	if w.wiring.Gfx.LevelMap() != nil {
		w.drawLayers(false)
		return
	}
	area := w.mapArea()
	cells := cellsOf(area)
	w.eachCopy(area, w.visible(), func(shift geom.Point) {
		at := geom.Point{X: cells.X1 * tileSize, Y: cells.Y1 * tileSize}.Add(shift)
		w.wiring.Gfx.Map(cells.X1, cells.Y1, at.X, at.Y, cells.X2-cells.X1+1, cells.Y2-cells.Y1+1, 0)
	})
}

func (w *World) drawAll() error {
	g := w.wiring.Gfx
	w.Camera.drawnAt.X, w.Camera.drawnAt.Y = g.CameraAt()
	w.scratch.drawn, w.scratch.drawing = append(w.scratch.drawn[:0], w.byPriority()...), true
	defer func() { w.scratch.drawing = false }()
	w.sortByDepth(w.scratch.drawn)
	visible := w.visible()
	for _, o := range w.scratch.drawn {
		if !o.shown() {
			continue
		}
		o.drawIn(visible)
		if f := o.objectType.scripts.Draw; f != NoFunction && !o.frozen {
			if err := w.runDrawFunction(f, o); err != nil {
				return err
			}
			visible = w.visible()
		}
		w.charge(1 + g.Cycles())
		if w.state.cycles > maxUnspentCycles {
			if err := o.locateError("draw", w.spend()); err != nil {
				return err
			}
		}
	}
	w.charge(g.Cycles())
	return nil
}

// runDrawFunction runs a script's drawing function, which draws at the object's
// position. In a looping level the camera is shifted, so that it draws the copy that is in view.
func (w *World) runDrawFunction(f Function, o *Object) error {
	shift := w.shiftToNearest(o.Reach(), w.visible())
	x, y := w.wiring.Gfx.CameraAt()
	w.wiring.Gfx.Camera(x-shift.X, y-shift.Y)
	err := w.wiring.script.Draw(f, o)
	w.wiring.Gfx.Camera(x, y)
	return err
}

// shown is false for an object that is hidden, or whose parent is.
func (o *Object) shown() bool {
	return o.alive && o.Visible && (o.parent == nil || o.parent.shown())
}

// Draw is the object's built-in drawing, now, whether or not it is visible.
func (o *Object) Draw() {
	if o.alive {
		o.drawIn(o.world.visible())
		o.world.charge(o.world.wiring.Gfx.Cycles())
	}
}

func (o *Object) drawIn(visible geom.Box) {
	o.measure()
	switch o.objectType.Draw {
	case cart.DrawTiled:
		o.drawTiles(visible)
	case cart.DrawNormal, cart.DrawOffset:
		o.drawPart(part{o.picture.look, o.picture.sprite, o.picture.area().Add(o.drawnOffset(0))}, visible)
		for slot := 1; slot < len(o.tracks); slot++ {
			if f := o.tracks[slot].frame; f != nil {
				area := frameBox(f, cart.Box{X2: f.Width*tileSize - 1, Y2: f.Height*tileSize - 1})
				o.drawPart(part{Sprite, f.Sprite, area.Add(o.drawnOffset(slot))}, visible)
			}
		}
	}
}

func (o *Object) drawTiles(visible geom.Box) {
	tiles := o.tiles()
	o.world.eachCopy(tiles.area().Add(o.origin), visible, func(shift geom.Point) {
		tiles.each(o.origin.Add(shift), visible, func(sprite int, at geom.Point) {
			if sprite != 0 {
				o.world.wiring.Gfx.Spr(sprite, at.X, at.Y, tileSize, tileSize, false, false)
			}
		})
	})
}

// part is the picture of one of an object's animation slots, with its area in the object's own pixels.
type part struct {
	look   Look
	sprite int
	area   geom.Box
}

func (o *Object) drawPart(p part, visible geom.Box) {
	if p.look == Blank || p.area.Empty() || p.look == Sprite && uint(p.sprite) >= uint(o.world.wiring.Gfx.Sprites()) {
		return
	}
	t, covered := &o.transform, p.area
	unturned := math.Abs(t.U.X) == 1 && math.Abs(t.V.Y) == 1 && t.U.Y == 0 && t.V.X == 0
	if !t.IsShift() || t.Origin != (geom.Vec{}) {
		covered = p.area.Rect().Shape().Under(*t).Bounds().Pixels()
		unturned = unturned && t.Origin == t.Origin.Floor().Vec()
	}
	if covered.Empty() || t.Flat() {
		return
	}
	g := o.world.wiring.Gfx
	o.world.eachCopy(covered.Add(o.origin), visible, func(shift geom.Point) {
		at := o.origin.Add(shift)
		switch box := covered.Add(at); {
		case unturned && p.look == Sprite:
			g.Spr(p.sprite, box.X1, box.Y1, box.X2-box.X1+1, box.Y2-box.Y1+1, t.U.X < 0, t.V.Y < 0)
		case unturned && p.look == Panel:
			box = box.Intersect(visible)
			g.RectFill(box.X1, box.Y1, box.X2, box.Y2, o.picture.color)
		case unturned && p.look == Text && t.IsShift():
			g.Print(o.picture.text, box.X1, box.Y1, o.picture.color)
		default:
			o.drawSampled(p, at, box.Intersect(visible))
		}
	})
}

// drawSampled draws a part that is turned, scaled or oval, for an object whose
// origin is at the given point. It draws each pixel of box whose centre lies in the part.
func (o *Object) drawSampled(p part, at geom.Point, box geom.Box) {
	if box.Empty() {
		return
	}
	g, sheet := o.world.wiring.Gfx, spriteCorner(p.sprite)
	corner := geom.Point{X: p.area.X1, Y: p.area.Y1}
	row := scanline{oval: p.look == OvalPanel, across: o.transform.UndoDirection(geom.Vec{X: 1})}
	row.size = geom.Point{X: p.area.X2 + 1, Y: p.area.Y2 + 1}.Sub(corner).Vec()
	o.world.charge((box.X2 - box.X1 + 1) * (box.Y2 - box.Y1 + 1))
	for y := box.Y1; y <= box.Y2; y++ {
		centre := geom.Point{X: box.X1, Y: y}.Sub(at).Vec().Add(geom.Vec{X: 0.5, Y: 0.5})
		row.start = o.transform.UndoPoint(centre).Sub(corner.Vec())
		first, last := row.span(box.X2 - box.X1)
		if first <= last && (p.look == Panel || p.look == OvalPanel) {
			g.Span(box.X1+first, box.X1+last, y, o.picture.color)
			continue
		}
		for i := first; i <= last; i++ {
			own := row.at(i)
			if p.look == Sprite {
				g.Texel(sheet.X+int(own.X), sheet.Y+int(own.Y), box.X1+i, y)
			} else if color, inked := o.textBitmap().at(int(own.X), int(own.Y)); inked {
				g.Pset(box.X1+i, y, color)
			}
		}
	}
}

// scanline is a row of the screen as it crosses a picture, in the picture's own pixels.
type scanline struct {
	start, across, size geom.Vec
	oval                bool
}

func (s *scanline) at(i int) geom.Vec { return s.start.Add(s.across.Mul(float64(i))) }

func (s *scanline) inside(i int) bool {
	p := s.at(i)
	if s.oval {
		x, y := 2*p.X/s.size.X-1, 2*p.Y/s.size.Y-1
		return float64(x*x)+float64(y*y) < 1
	}
	return p.X >= 0 && p.Y >= 0 && p.X < s.size.X && p.Y < s.size.Y
}

// span is the pixels, from 0 to end, that are inside. The picture is convex, so they are one run.
func (s *scanline) span(end int) (first, last int) {
	for first <= end && !s.inside(first) {
		first++
	}
	for last = end; last > first && !s.inside(last); {
		last--
	}
	return first, last
}
