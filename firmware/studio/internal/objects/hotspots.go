package objects

import (
	"image"
	"slices"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// hotspotBoxes is a frame's hotspots as the stage edits them: boxes of one pixel.
func hotspotBoxes(f cart.Frame) (boxes []cart.Box) {
	for _, p := range f.Hotspots {
		boxes = append(boxes, cart.Box{X1: p.X, Y1: p.Y, X2: p.X, Y2: p.Y})
	}
	return boxes
}

// putHotspot is boxKind.put for a hotspot.
func putHotspot(f cart.Frame, i int, r image.Rectangle) cart.Frame {
	f.Hotspots = replaced(f.Hotspots, i, cart.Point(r.Min), r.Empty())
	return f
}

// replaced is a copy of a list with its entry i replaced or removed. An i past the last adds an entry.
func replaced[T any](list []T, i int, entry T, remove bool) []T {
	i = min(i, len(list))
	return slices.Concat(list[:i], ui.Choose(remove, nil, []T{entry}), list[min(i+1, len(list)):])
}

// drawHotspots marks each hotspot with a cross that leaves its pixel showing. While they are edited, each has its number.
func (e *Editor) drawHotspots(c *ui.Context, f cart.Frame) {
	const arm = 2
	editing := e.kind == hotspot
	for i, p := range f.Hotspots {
		r := e.onScreen(ui.Box(p.X, p.Y, 1, 1))
		colour := ui.Choose(editing && i == e.box, ui.White, boxKinds[hotspot].colour)
		c.Outline(r.Inset(-1), ui.Black)
		c.Outline(r, colour)
		if !editing {
			continue
		}
		middle, thick := r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2)), 2-r.Dx()%2
		for _, line := range []image.Rectangle{
			ui.Box(r.Min.X-arm, middle.Y, arm, thick), ui.Box(r.Max.X, middle.Y, arm, thick),
			ui.Box(middle.X, r.Min.Y-arm, thick, arm), ui.Box(middle.X, r.Max.Y, thick, arm),
		} {
			c.Fill(line, colour)
		}
		number := strconv.Itoa(i)
		label := ui.Box(r.Max.X+1, r.Min.Y-c.Face.Cell.Y-1, c.Face.Width(number)+1, c.Face.Cell.Y+1)
		c.Fill(label, ui.Black)
		c.Label(number, label.Min.X+1, label.Min.Y+1, colour)
	}
}

func (e *Editor) hotspotStatus(c *ui.Context, f cart.Frame) {
	c.Status("%d/%d  click to add a hotspot", e.frame+1, len(e.sequence.Frames))
	if i := min(e.box, len(f.Hotspots)-1); i >= 0 {
		c.Status("%d/%d  Hotspot %d at %d,%d", e.frame+1, len(e.sequence.Frames), i, f.Hotspots[i].X, f.Hotspots[i].Y)
	}
}
