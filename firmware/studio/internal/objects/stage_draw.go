package objects

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

func (e *Editor) drawStage(c *ui.Context) {
	f := e.current()
	if dragged := e.drag; dragged != nil && !dragged.now.Empty() {
		f = e.kind.put(f, e.box, dragged.now)
	}
	r, picture, origin := e.view.Rect, e.onScreen(defs.Rect(f.Picture())), e.view.OnScreen(image.Rectangle{}).Min
	c.Clip(r)
	c.Fill(r, ui.Black)
	paint.Dither(c, ui.Box(r.Min.X, origin.Y-1, r.Dx(), 1), ui.Slate)
	paint.Dither(c, ui.Box(origin.X-1, r.Min.Y, 1, r.Dy()), ui.Slate)
	c.Fill(picture, ui.Navy)
	if block := defs.Block(f); !block.Empty() {
		sheet.Of(e.space).Draw(c, block, picture, false, false)
	}
	for k, kind := range boxKinds[:hotspot] {
		for _, box := range boxKind(k).of(f) {
			// Each kind is inset by a different amount, so that boxes with an edge in common both show.
			if boxKind(k) != e.kind {
				c.Outline(e.onScreen(defs.Rect(box)).Inset(ui.Choose(boxKind(k) == (e.kind+1)%3, -1, 1)), kind.colour)
			}
		}
	}
	e.drawHotspots(c, f)
	if e.kind == hotspot {
		e.hotspotStatus(c, f)
	} else {
		e.drawEditedBoxes(c, f)
	}
	c.Clip(c.Screen)
}

func (e *Editor) drawEditedBoxes(c *ui.Context, f cart.Frame) {
	boxes := e.kind.of(f)
	for _, box := range boxes {
		c.Outline(e.onScreen(defs.Rect(box)), boxKinds[e.kind].colour)
	}
	c.Status("%d/%d  drag to draw a box", e.frame+1, len(e.sequence.Frames))
	if len(boxes) > 0 {
		box := boxes[min(e.box, len(boxes)-1)]
		c.Status("%d/%d  %s %d,%d to %d,%d", e.frame+1, len(e.sequence.Frames), boxKinds[e.kind].name, box.X1, box.Y1, box.X2, box.Y2)
		e.drawHandles(c, e.onScreen(defs.Rect(box)))
	}
}

// drawHandles marks the selected box's corners, and highlights the edges that a press would drag.
func (e *Editor) drawHandles(c *ui.Context, chosen image.Rectangle) {
	if e.playing {
		return
	}
	for p := range paint.Points(image.Rect(0, 0, 2, 2)) {
		c.Fill(ui.Box(chosen.Min.X-1+p.X*(chosen.Dx()-1), chosen.Min.Y-1+p.Y*(chosen.Dy()-1), 3, 3), boxKinds[e.kind].colour)
	}
	i, g, ok := e.boxAt(c.Mouse)
	if !ok || e.drag != nil || !c.Hover(e.view.Rect) {
		return
	}
	r := e.onScreen(defs.Rect(e.kind.of(e.current())[i]))
	if g.X != 0 {
		c.Fill(ui.Box(ui.Choose(g.X < 0, r.Min.X, r.Max.X-1), r.Min.Y, 1, r.Dy()), ui.White)
	}
	if g.Y != 0 {
		c.Fill(ui.Box(r.Min.X, ui.Choose(g.Y < 0, r.Min.Y, r.Max.Y-1), r.Dx(), 1), ui.White)
	}
}
