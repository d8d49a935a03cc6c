package paint

import (
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

var arrows = []struct {
	key  string
	step image.Point
}{{"left", image.Pt(-1, 0)}, {"right", image.Pt(1, 0)}, {"up", image.Pt(0, -1)}, {"down", image.Pt(0, 1)}}

// Arrow consumes the event if it is an arrow key with the modifiers of a chord's prefix, such as "shift-".
func Arrow(c *ui.Context, prefix string) (step image.Point, ok bool) {
	for _, arrow := range arrows {
		if c.Pressed(prefix + arrow.key) {
			return arrow.step, true
		}
	}
	return image.Point{}, false
}

// View is a window on a grid.
type View struct {
	// Rect is on the screen.
	Rect image.Rectangle
	// Scale is the size of a cell on the screen.
	Scale int
	// Scroll is how far the grid's corner is above and left of the view's, in pixels of the screen.
	Scroll image.Point
	// Offset moves the grid from there, in the same pixels.
	Offset image.Point
}

// Cell is the cell under a point of the screen.
func (v *View) Cell(at image.Point) image.Point {
	return Snap(at.Sub(v.Rect.Min).Add(v.Scroll).Sub(v.Offset), image.Pt(v.Scale, v.Scale)).Div(v.Scale)
}

// OnScreen is where cells are drawn.
func (v *View) OnScreen(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(v.Scale), Max: cells.Max.Mul(v.Scale)}.Add(v.Rect.Min.Sub(v.Scroll).Add(v.Offset))
}

// Visible is the cells that show, wholly or in part.
func (v *View) Visible() image.Rectangle {
	return Span(v.Cell(v.Rect.Min), v.Cell(v.Rect.Max.Sub(image.Pt(1, 1))))
}

// Centre scrolls the middle of the cells to the middle of the view.
func (v *View) Centre(cells image.Rectangle) {
	v.Scroll = cells.Min.Add(cells.Max).Mul(v.Scale).Sub(v.Rect.Size()).Div(2).Add(v.Offset)
}

// ClampScroll scrolls back until the view shows no more than a margin, in pixels of the screen, round the cells.
func (v *View) ClampScroll(cells image.Rectangle, margin int) {
	v.Scroll = v.Scroll.Add(MoveInside(v.Rect, v.OnScreen(cells).Inset(-margin)).Min.Sub(v.Rect.Min))
}

// ZoomStep gives 1 if the user asks to zoom in and -1 to zoom out, by key, wheel or pinch.
func (v *View) ZoomStep(c *ui.Context) int {
	switch wheel := c.Zoom(v.Rect); {
	case wheel > 0 || c.Pressed(".", "shift-."):
		return 1
	case wheel < 0 || c.Pressed(",", "shift-,"):
		return -1
	}
	return 0
}

// Zoom steps through the scales, which ascend. What is under the pointer stays there. Two fingers also move the view.
func (v *View) Zoom(c *ui.Context, scales ...int) {
	v.Scroll = v.Scroll.Sub(c.Pan(v.Rect))
	step := v.ZoomStep(c)
	if step == 0 {
		return
	}
	i, exact := slices.BinarySearch(scales, v.Scale)
	if exact || step < 0 {
		i += step
	}
	scale := scales[min(max(i, 0), len(scales)-1)]
	pivot := ui.Choose(c.Mouse.In(v.Rect), c.Mouse.Sub(v.Rect.Min), v.Rect.Size().Div(2))
	v.Scroll, v.Scale = v.Scroll.Add(pivot).Mul(scale).Div(v.Scale).Sub(pivot), scale
}

// StartsPan reports whether a press pans the view, whichever tool is active.
func StartsPan(c *ui.Context, d ui.Drag) bool {
	return d.Button == device.MouseMiddle || c.Down(device.KeySpace)
}

// Pan makes the grid follow a drag.
func (v *View) Pan(d ui.Drag) { v.Scroll = v.Scroll.Sub(d.At.Sub(d.Last)) }

// DrawGrid draws a line after every step cells of bounds, unless the lines would be too close.
func (v *View) DrawGrid(c *ui.Context, bounds image.Rectangle, step int, colour byte) {
	const minSpacing = 6
	if step*v.Scale < minSpacing {
		return
	}
	cells, all := v.Visible().Intersect(bounds), v.OnScreen(bounds)
	first := Snap(cells.Min, image.Pt(step, step))
	for x := first.X; x < cells.Max.X; x += step {
		c.Fill(ui.Box(all.Min.X+(x-bounds.Min.X)*v.Scale, all.Min.Y, 1, all.Dy()), colour)
	}
	for y := first.Y; y < cells.Max.Y; y += step {
		c.Fill(ui.Box(all.Min.X, all.Min.Y+(y-bounds.Min.Y)*v.Scale, all.Dx(), 1), colour)
	}
}

// Fill patterns, as fillp takes them.
const (
	checkerboard = 0x5a5a << 16
	stripes      = 0x1248 << 16
	dashes       = 0x36c9 << 16
	// transparent leaves alone the pixels of a pattern's second colour.
	transparent = 0x8000
)

func patterned(c *ui.Context, pattern int32, draw func()) {
	old := c.Gfx.Fillp(pattern)
	draw()
	c.Gfx.Fillp(old)
}

// Hatch hatches r, to tell what is outside a grid from what is empty.
func Hatch(c *ui.Context, r image.Rectangle) {
	patterned(c, stripes, func() { c.Fill(r, ui.Navy<<4|ui.Black) })
}

// Dither covers every other pixel of r.
func Dither(c *ui.Context, r image.Rectangle, colour byte) {
	patterned(c, checkerboard|transparent, func() { c.Fill(r, colour) })
}

// DashedOutline outlines r in a colour and black, so that it shows over anything.
func DashedOutline(c *ui.Context, r image.Rectangle, colour byte) {
	patterned(c, dashes, func() { c.Outline(r, colour) })
}
