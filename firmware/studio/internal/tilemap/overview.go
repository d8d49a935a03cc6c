package tilemap

import (
	"image"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

const bandGap = 3

var overviewIcon = canvas.NewBitmap("#######", "#.....#", "#.##..#", "#.....#", "#######")

// overview is a small picture of the whole map. A long one is cut into bands, one under another, and a tall one into bands side by side.
type overview struct {
	// step is how many pixels of the map one of the picture stands for, along each axis.
	step    int
	picture paint.Grid
	// bands has where each part of the picture is on the screen.
	bands []band
	// revision and area are what it was made for.
	revision int
	area     image.Rectangle
}

// band is a part of the picture, and what is added to its points to put them on the screen.
type band struct {
	part  image.Rectangle
	shift image.Point
}

// layOut cuts a picture of a size into bands in the middle of an area. It gives none if they do not fit.
func layOut(size image.Point, area image.Rectangle) (bands []band) {
	part := image.Pt(min(size.X, area.Dx()), min(size.Y, area.Dy()))
	along, across := image.Pt(part.X, 0), image.Pt(0, part.Y+bandGap)
	if size.Y > part.Y {
		along, across = image.Pt(0, part.Y), image.Pt(part.X+bandGap, 0)
	}
	whole := image.Rectangle{Max: size}
	var used image.Rectangle
	for n := 0; along.Mul(n).In(whole); n++ {
		b := band{image.Rectangle{Max: part}.Add(along.Mul(n)).Intersect(whole), across.Sub(along).Mul(n)}
		bands, used = append(bands, b), used.Union(b.part.Add(b.shift))
	}
	if size.X > part.X && size.Y > part.Y || !used.Add(area.Min).In(area) {
		return nil
	}
	for i := range bands {
		bands[i].shift = bands[i].shift.Add(area.Min).Add(area.Size().Sub(used.Size()).Div(2))
	}
	return bands
}

// shrink gives the part of the picture that shows some pixels of the map. It is never empty.
func (o *overview) shrink(pixels image.Rectangle) image.Rectangle {
	step := image.Pt(o.step, o.step)
	return paint.Span(paint.Snap(pixels.Min, step).Div(o.step), paint.Snap(pixels.Max.Sub(image.Pt(1, 1)), step).Div(o.step))
}

// newOverview draws each tile in its sprite's commonest colour. It leaves out the layers that have no one place in the level.
func (e *Editor) newOverview(area image.Rectangle, background int) *overview {
	o := &overview{revision: e.space.Revision(), area: area}
	for o.step = 1; o.bands == nil; {
		o.step += min(o.step, dims.SpriteSize)
		o.picture.Size = o.shrink(sheet.Pixels(e.bounds())).Size()
		o.bands = layOut(o.picture.Size, area)
	}
	o.picture = paint.NewGrid(o.picture.Size)
	for i := range o.picture.Cells {
		o.picture.Cells[i] = paint.Cell(background)
	}
	s := sheet.Of(e.space)
	// colours has one more than each sprite's colour, once that is known.
	colours := make([]paint.Cell, dims.MaxSprites)
	for _, front := range []bool{false, true} {
		for i := range e.tilemap.Layers {
			if l := &e.tilemap.Layers[i]; l.Front == front && l.Fixed() && (!l.Hidden || l == e.layer) {
				o.add(l, s, colours)
			}
		}
	}
	return o
}

func (o *overview) add(l *tiles.Layer, s sheet.Sheet, colours []paint.Cell) {
	side := max(dims.SpriteSize/o.step, 1)
	columns := make([]int, l.Width)
	for x := range columns {
		columns[x] = (l.OffsetX + x*dims.SpriteSize) / o.step
	}
	for y := range l.Height {
		top := (l.OffsetY + y*dims.SpriteSize) / o.step
		for x, cell := range l.Row(y) {
			n := cell.Sprite()
			if n == 0 {
				continue
			}
			if colours[n] == 0 {
				colours[n] = paint.Cell(s.Commonest(n)) + 1
			}
			for dy := 0; dy < side && colours[n] > 1; dy++ {
				for dx := range side {
					o.picture.Set(image.Pt(columns[x]+dx, top+dy), colours[n]-1)
				}
			}
		}
	}
}

func (e *Editor) overviewButton(c *ui.Context) {
	if paint.BarButton(c, ui.Button{Icon: overviewIcon, Name: "Overview", Key: "n", On: e.overview != nil}) {
		e.overview = ui.Choose(e.overview == nil, new(overview), nil)
		e.Leave()
	}
}

// runOverview takes the place of the view and its tools. A click goes to that part of the map.
func (e *Editor) runOverview(c *ui.Context) {
	objects, _ := defs.Read(e.space)
	levels := e.shownLevels(objects)
	if area := c.Area.Inset(3); e.overview.area != area || e.overview.revision != e.space.Revision() {
		background := 0
		if e.own {
			background = levels[0].Background
		}
		e.overview = e.newOverview(area, background)
	}
	o, view := e.overview, e.levelView()
	c.Status("%dx%d tiles; click to go", e.tilemap.Width, e.tilemap.Height)
	for _, b := range o.bands {
		r := b.part.Add(b.shift)
		c.Clip(r.Inset(-1))
		c.Outline(r.Inset(-1), ui.Black)
		c.Art(r, func(x, y int) byte { return byte(o.picture.At(image.Pt(x, y).Sub(b.shift))) })
		for _, level := range levels {
			for _, p := range level.Placements {
				c.Fill(o.shrink(paint.Span(position(p), position(p))).Intersect(b.part).Add(b.shift), ui.Choose(objects.Definitions[p.Definition].Player, ui.White, ui.Pink))
			}
		}
		if seen := o.shrink(sheet.Pixels(view.Visible())).Intersect(o.picture.Bounds()); seen.Overlaps(b.part) {
			c.Outline(seen.Inset(-1).Add(b.shift), ui.Yellow)
		}
		at := c.Mouse.Sub(b.shift).Mul(o.step).Add(image.Pt(o.step, o.step).Div(2)).Div(dims.SpriteSize)
		if c.Hover(r) {
			c.Status("x %d y %d  click to go", at.X, at.Y)
		}
		if c.Click(r) != 0 {
			view.Centre(paint.Span(at, at))
			e.board.Scroll, e.overview = view.Scroll, nil
		}
	}
	c.Clip(c.Screen)
	if c.Pressed("enter") {
		e.overview = nil
	}
}
