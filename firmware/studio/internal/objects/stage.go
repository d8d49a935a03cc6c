package objects

import (
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

type boxKind int

const (
	mainBox boxKind = iota
	attackBox
	hurtBox
	hotspot
)

var boxKinds = [...]struct {
	name, help string
	colour     byte
}{
	mainBox:   {"Main", "what touches things", ui.Blue},
	attackBox: {"Attack", "what deals a hit", ui.Red},
	hurtBox:   {"Hurt", "what takes a hit", ui.Green},
	hotspot:   {"Spot", "such as a muzzle", ui.Yellow},
}

// of is a frame's boxes of the kind.
func (k boxKind) of(f cart.Frame) []cart.Box {
	return [...][]cart.Box{mainBox: {f.Main}, attackBox: f.Attack, hurtBox: f.Hurt, hotspot: hotspotBoxes(f)}[k]
}

// put gives the frame with its box i replaced by r, or removed if r is empty. An
// i past the last adds a box. Removing the Main box resets it to the whole picture.
func (k boxKind) put(f cart.Frame, i int, r image.Rectangle) cart.Frame {
	if k == mainBox {
		f.Main = ui.Choose(r.Empty(), f.Picture(), defs.Box(r))
		return f
	}
	if k == hotspot {
		return putHotspot(f, i, r)
	}
	list := ui.Choose(k == attackBox, &f.Attack, &f.Hurt)
	*list = replaced(*list, i, defs.Box(r), r.Empty())
	return f
}

// stage is the area in which a frame is shown enlarged and its boxes are dragged.
// The cells of its view are pixels, counted from the object's position.
type stage struct {
	view paint.View
	// fitted is what the view was last fitted to.
	fitted fitKey
	// kind is the kind of box being edited, and box is the index of the selected one.
	kind boxKind
	box  int
	drag *drag
}

type fitKey struct {
	entry defs.Entry
	rect  image.Rectangle
	size  image.Point
}

// drag is a press on the stage. The text is written once, when it ends.
type drag struct {
	panning bool
	// start is the box at the press, or empty for a new one, and now is what it has become.
	start, now image.Rectangle
	handle     handle
}

// handle says for each axis which edge of a box is dragged: -1 for the left or top, and 1
// for the right or bottom. The zero value drags the whole box.
type handle image.Point

func offset(f cart.Frame) image.Point { return image.Pt(f.OffsetX, f.OffsetY) }

// onScreen is where pixels of the current frame's picture are drawn.
func (e *Editor) onScreen(r image.Rectangle) image.Rectangle {
	return e.view.OnScreen(r.Add(offset(e.current())))
}

// fitView shows all the frames and their boxes, with a margin in which to draw more.
func (e *Editor) fitView(r image.Rectangle) {
	const margin, largest = 2, 6
	var all image.Rectangle
	var size image.Point
	for _, f := range e.sequence.Frames {
		size = image.Pt(max(size.X, f.Width), max(size.Y, f.Height))
		for _, box := range slices.Concat([]cart.Box{f.Picture(), f.Main}, f.Attack, f.Hurt, hotspotBoxes(f)) {
			all = all.Union(defs.Rect(box).Add(offset(f)))
		}
	}
	if wanted := (fitKey{e.entry, r, size}); wanted != e.fitted {
		all = all.Inset(-margin)
		e.fitted, e.view = wanted, paint.View{Rect: r, Scale: min(max(min(r.Dx()/all.Dx(), r.Dy()/all.Dy()), 1), largest)}
		e.view.Centre(all)
	}
}

func (e *Editor) runStage(c *ui.Context, r image.Rectangle) {
	e.fitView(r)
	if e.drag == nil {
		e.view.Zoom(c, 1, 2, 3, 4, 6, 8, 12)
		e.boxKeys(c)
	}
	if d, ok := c.Drag(r); ok && !c.Painting {
		e.dragBox(c, d)
	}
	if c.Painting {
		e.drawStage(c)
	}
}

// boxAt returns the box of the current kind under a point, and the handle that a press there would drag.
func (e *Editor) boxAt(at image.Point) (index int, g handle, ok bool) {
	const reach = 2
	edge := func(at, low, high int) int {
		inner := min(reach, (high-low)/3)
		return ui.Choose(at < low+inner, -1, ui.Choose(at >= high-inner, 1, 0))
	}
	for i, box := range e.kind.of(e.current()) {
		// Where boxes overlap, the selected one wins.
		if r := e.onScreen(defs.Rect(box)); at.In(r.Inset(-reach)) && (!ok || index != e.box) {
			index, g, ok = i, handle{edge(at.X, r.Min.X, r.Max.X), edge(at.Y, r.Min.Y, r.Max.Y)}, true
		}
	}
	return index, g, ok
}

func (e *Editor) beginDrag(c *ui.Context, d ui.Drag) {
	f := e.current()
	i, g, found := e.boxAt(d.From)
	e.playing, e.drag = false, nil
	switch {
	case d.Button == device.MouseRight && found:
		e.setFrame(c, e.kind.put(f, i, image.Rectangle{}))
	case d.Button != device.MouseLeft:
		e.drag = &drag{panning: true}
	// A drag inside a Main box that is still the whole picture draws a new box rather than moving it.
	case found && c.Mods&device.Shift == 0 && (e.kind != mainBox || f.Main != f.Picture() || g != handle{}):
		box := defs.Rect(e.kind.of(f)[i])
		e.box, e.drag = i, &drag{start: box, now: box, handle: ui.Choose(e.kind == hotspot, handle{}, g)}
	default:
		e.box, e.drag = len(e.kind.of(f)), new(drag)
	}
}

func (e *Editor) dragBox(c *ui.Context, d ui.Drag) {
	if d.Began {
		e.beginDrag(c, d)
	}
	dragged, f := e.drag, e.current()
	switch {
	case dragged == nil:
		return
	case dragged.panning:
		e.view.Pan(d)
		e.view.ClampScroll(defs.Rect(f.Picture()).Add(offset(f)), e.view.Rect.Dx())
	case !dragged.start.Empty():
		scale := image.Pt(e.view.Scale, e.view.Scale)
		dragged.now = dragged.handle.resize(dragged.start, paint.Snap(d.At.Sub(d.From).Add(scale.Div(2)), scale).Div(scale.X))
	case e.kind == hotspot:
		cell := e.view.Cell(paint.Clamp(d.At, e.view.Rect))
		dragged.now = paint.Span(cell, cell).Sub(offset(f))
	case d.At != d.From || !dragged.now.Empty():
		dragged.now = paint.Span(e.view.Cell(d.From), e.view.Cell(paint.Clamp(d.At, e.view.Rect))).Sub(offset(f))
	}
	if d.Ended {
		e.drag = nil
		if dragged.now != dragged.start {
			e.setFrame(c, e.kind.put(f, e.box, dragged.now))
		}
	}
}

// resize moves the held edges of r. A box keeps at least one pixel.
func (g handle) resize(r image.Rectangle, by image.Point) image.Rectangle {
	if g == (handle{}) {
		return r.Add(by)
	}
	axis := func(side int, low, high *int, by int) {
		if side < 0 {
			*low = min(*low+by, *high-1)
		} else if side > 0 {
			*high = max(*high+by, *low+1)
		}
	}
	axis(g.X, &r.Min.X, &r.Max.X, by.X)
	axis(g.Y, &r.Min.Y, &r.Max.Y, by.Y)
	return r
}

func (e *Editor) boxKeys(c *ui.Context) {
	f := e.current()
	boxes := e.kind.of(f)
	e.box = max(min(e.box, len(boxes)-1), 0)
	if e.kind != hotspot && c.Pressed("f") {
		e.setFrame(c, e.kind.put(f, e.box, e.pixelBounds(f)))
	}
	if len(boxes) == 0 {
		return
	}
	box := defs.Rect(boxes[e.box])
	if step, ok := paint.Arrow(c, "shift-"); ok {
		e.setFrame(c, e.kind.put(f, e.box, box.Add(step)))
	}
	if c.Pressed("del", "backspace") {
		e.setFrame(c, e.kind.put(f, e.box, image.Rectangle{}))
	}
}

// pixelBounds is the smallest box round what is drawn in a frame's picture, or the whole of a blank one.
func (e *Editor) pixelBounds(f cart.Frame) (r image.Rectangle) {
	picture := sheet.Of(e.space).Read().Part(sheet.Pixels(defs.Block(f)))
	for p := range paint.Points(picture.Bounds()) {
		if picture.At(p) != 0 {
			r = r.Union(paint.Span(p, p))
		}
	}
	return ui.Choose(r.Empty(), defs.Rect(f.Picture()), r)
}
