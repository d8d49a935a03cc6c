package code

import (
	"image"

	"github.com/fc/fc/firmware/studio/internal/ui"
)

// smallestWide is the least surface that has room for the wide view's bars and a few lines.
var smallestWide = image.Pt(256, 160)

// appearance is how the user likes the editor to look, whatever the cart.
type appearance struct {
	wide bool
	// zoom is added to the wide view's usual scale.
	zoom int
	// window is the size that the host last had, in real pixels.
	window image.Point
}

// KeepAppearance takes over the view and the zoom of the previous cart's editor, which may be nil.
func (e *Editor) KeepAppearance(previous *Editor) {
	if previous != nil {
		e.appearance = previous.appearance
	}
}

// Size is the console's, or in the wide view the window's at the scale of the zoom.
func (e *Editor) Size(view image.Point) image.Point {
	e.window = view
	if !e.wide {
		return ui.ConsoleSize
	}
	size := view.Div(e.scale())
	return image.Pt(max(size.X, smallestWide.X), max(size.Y, smallestWide.Y))
}

// usualScale gives about 30 lines in a square window of any size, and so letters that grow with the display.
func (a appearance) usualScale() int { return max((min(a.window.X, a.window.Y)+128)/384, 1) }

func (a appearance) scale() int {
	return max(min(a.usualScale()+a.zoom, a.window.X/smallestWide.X, a.window.Y/smallestWide.Y), 1)
}

func (e *Editor) toggleWide() { e.wide, e.follow, e.centre = !e.wide, true, true }

// zoomBy changes the wide view's scale by a step. The console's own screen has one size, so from there it opens the wide view.
func (e *Editor) zoomBy(c *ui.Context, step int) {
	if !e.wide {
		e.toggleWide()
		return
	}
	before := e.scale()
	e.zoom = before + step - e.usualScale()
	e.zoom = e.scale() - e.usualScale()
	if e.scale() == before {
		c.Say("The text is as %s as this window allows", ui.Choose(step > 0, "large", "small"))
	}
}

func (e *Editor) zoomCommand(c *ui.Context, step int) ui.Choice {
	return ui.Choice{Text: ui.Choose(step > 0, "Zoom in", "Zoom out"), Key: ui.Choose(step > 0, "ctrl-=", "ctrl--"), Do: func() { e.zoomBy(c, step) }}
}
