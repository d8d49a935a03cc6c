package inspector

import (
	"image"
	"slices"
	"sort"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/internal/dims"
)

// The colours of what is drawn over the game.
const (
	mainColor   = blue
	attackColor = red
	hurtColor   = green
	hitboxColor = yellow
	solidColor  = orange
	switchColor = pink
)

// scene is the part of the world that is on the screen.
type scene struct {
	world  *world.World
	camera geom.Point
	area   geom.Box
}

func newScene(m *console.Machine) scene {
	s := scene{world: m.World, camera: m.World.Camera.DrawnAt()}
	if !m.World.InUse() {
		s.camera.X, s.camera.Y = m.Gfx.CameraAt()
	}
	s.area = geom.Box{X2: dims.ScreenSize - 1, Y2: dims.ScreenSize - 1}.Add(s.camera)
	return s
}

// wrapOffset is the distance from an object to its copy on the screen, in a level that loops.
func (s scene) wrapOffset(o *world.Object) geom.Point {
	return s.world.Seam(o.Origin(), s.area.Centre())
}

func (s scene) covers(o *world.Object, area geom.Box) bool {
	offset := s.wrapOffset(o)
	return o.Reach().Add(offset).Overlaps(area) || o.Bounds().Add(offset).Overlaps(area)
}

// objects lists the objects on the screen. The newest comes first, as that is most often the one on top.
func (s scene) objects() []*world.Object {
	shown := slices.DeleteFunc(s.world.Objects(nil, ""), func(o *world.Object) bool { return !s.covers(o, s.area) })
	slices.Reverse(shown)
	return shown
}

// overlay draws a scene's boxes over the enlarged picture.
type overlay struct {
	scene
	layout layout
	canvas *canvas.Canvas
}

func (v overlay) draw(selected *world.Object) {
	// Thin lines are lost on a bright game.
	v.canvas.Tint(v.layout.game, black, 120)
	plane := 0
	if selected != nil {
		plane = selected.Plane()
	} else if player := v.world.Player(0); player != nil {
		plane = player.Plane()
	}
	v.world.SolidTiles(v.area, plane, func(box geom.Box, oneWay bool) {
		r := v.toCanvas(box)
		v.canvas.Tint(r, solidColor, 90)
		if oneWay {
			r.Max.Y = r.Min.Y + 2
			v.canvas.Tint(r, solidColor, 220)
		}
	})
	for _, o := range v.objects() {
		v.drawObject(o, o == selected)
	}
}

func (v overlay) drawObject(o *world.Object, selected bool) {
	offset := v.wrapOffset(o)
	if selected {
		frame := v.toCanvas(o.Reach().Add(offset))
		v.canvas.Tint(frame, white, 60)
		canvas.Outline(v.canvas, frame, white)
	}
	if line, ok := o.SwitchLine(); ok {
		v.canvas.Tint(v.toCanvas(line.Add(offset)), switchColor, 200)
	}
	// Each kind lies a pixel further in, so that equal boxes all show.
	for inset, kind := range []struct {
		which world.BoxType
		color byte
	}{{world.Main, mainColor}, {world.Hurt, hurtColor}, {world.Attack, attackColor}} {
		var forScript []geom.Shape
		for _, box := range o.Boxes(nil, kind.which, true) {
			canvas.Outline(v.canvas, v.toCanvas(box.Add(offset)).Inset(inset), kind.color)
			forScript = append(forScript, box.Rect().Shape())
		}
		// Lua also counts hitboxes, and turns and scales the boxes with the object.
		for _, shape := range o.ShapesOf(nil, kind.which) {
			if kind.which != world.Main && !slices.ContainsFunc(forScript, func(s geom.Shape) bool { return shape.FillsBounds() && s.Bounds() == shape.Bounds() }) {
				v.drawShape(shape.Add(offset.Vec()), kind.color)
			}
		}
	}
	v.drawPath(o, offset)
	if o.HasHitboxes() || o.Bounds() != o.MainBox() || o.Look() == world.OvalPanel {
		for _, shape := range o.Shapes(nil) {
			v.drawShape(shape.Add(offset.Vec()), hitboxColor)
		}
	}
}

// toCanvas converts a box of the world to the canvas. It clips a little outside
// the screen, so that a huge box is cheap to draw and shows no false edge.
func (v overlay) toCanvas(box geom.Box) image.Rectangle {
	near := image.Rect(box.X1, box.Y1, box.X2+1, box.Y2+1).Sub(image.Point(v.camera)).Intersect(image.Rect(-3, -3, dims.ScreenSize+3, dims.ScreenSize+3))
	return image.Rectangle{Min: near.Min.Mul(v.layout.scale), Max: near.Max.Mul(v.layout.scale)}.Add(v.layout.game.Min)
}

// drawShape finds a shape's outline with the same containment test that collisions use.
func (v overlay) drawShape(shape geom.Shape, color byte) {
	bounds := v.toCanvas(shape.Bounds().Pixels())
	if shape.FillsBounds() {
		canvas.Outline(v.canvas, bounds, color)
		return
	}
	contains := func(x, y int) bool {
		centre := geom.Vec{X: float64(x-v.layout.game.Min.X) + 0.5, Y: float64(y-v.layout.game.Min.Y) + 0.5}
		return shape.Contains(centre.Mul(1 / float64(v.layout.scale)).Add(v.camera.Vec()))
	}
	outlineConvex(v.canvas, bounds, contains, color)
}

// outlineConvex paints the outermost pixels of a convex shape. Each row of it is one span, whose ends
// are found by bisection, since testing every pixel of a large shape takes milliseconds.
func outlineConvex(c *canvas.Canvas, bounds image.Rectangle, contains func(x, y int) bool, color byte) {
	type span struct{ from, to int }
	// There is an empty row above and below.
	rows := make([]span, bounds.Dy()+2)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		row, inside := &rows[y-bounds.Min.Y+1], func(x int) bool { return contains(x, y) }
		above := rows[y-bounds.Min.Y]
		middle := (above.from + above.to) / 2
		if above.from == above.to || !inside(middle) {
			for middle = bounds.Min.X; middle < bounds.Max.X && !inside(middle); {
				middle++
			}
		}
		row.from = bounds.Min.X + sort.Search(middle-bounds.Min.X, func(i int) bool { return inside(bounds.Min.X + i) })
		row.to = middle + sort.Search(bounds.Max.X-middle, func(i int) bool { return !inside(middle + i) })
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		above, row, below := rows[y-bounds.Min.Y], rows[y-bounds.Min.Y+1], rows[y-bounds.Min.Y+2]
		inner := span{max(above.from, row.from+1, below.from), min(above.to, row.to-1, below.to)}
		if inner.from >= inner.to {
			inner = span{row.to, row.to}
		}
		c.Fill(image.Rect(row.from, y, inner.from, y+1), color)
		c.Fill(image.Rect(inner.to, y, row.to, y+1), color)
	}
}
