package inspector

import (
	"image"
	"slices"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/internal/canvas"
)

// The colours of what is drawn over the game.
const (
	mainInk   = blue
	attackInk = red
	hurtInk   = green
	hitboxInk = yellow
	solidInk  = orange
	switchInk = pink
)

// scene is the part of the world that is on the screen.
type scene struct {
	world  *world.World
	camera geom.Point
	area   geom.Box
}

func newScene(m *console.Machine) scene {
	const cameraRegister = 0x5f28
	s := scene{world: m.World, camera: m.World.Camera.DrawnAt()}
	if !m.World.InUse() {
		s.camera = geom.Point{X: int(m.Mem.Peek2(cameraRegister)), Y: int(m.Mem.Peek2(cameraRegister + 2))}
	}
	s.area = geom.Box{X2: gfx.Size - 1, Y2: gfx.Size - 1}.Add(s.camera)
	return s
}

// seam takes an object to its copy that is on the screen, in a level that loops.
func (s scene) seam(o *world.Object) geom.Point { return s.world.Seam(o.Origin(), s.area.Centre()) }

func (s scene) covers(o *world.Object, area geom.Box) bool {
	seam := s.seam(o)
	return o.Reach().Add(seam).Overlaps(area) || o.Bounds().Add(seam).Overlaps(area)
}

// objects has the newest first, as that is most often the one on top.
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
		r := v.place(box)
		if v.canvas.Tint(r, solidInk, 90); oneWay {
			r.Max.Y = r.Min.Y + 2
			v.canvas.Tint(r, solidInk, 220)
		}
	})
	for _, o := range v.objects() {
		v.drawObject(o, o == selected)
	}
}

func (v overlay) drawObject(o *world.Object, selected bool) {
	seam := v.seam(o)
	if selected {
		frame := v.place(o.Reach().Add(seam))
		v.canvas.Tint(frame, white, 60)
		canvas.Outline(v.canvas, frame, white)
	}
	if line, ok := o.SwitchLine(); ok {
		v.canvas.Tint(v.place(line.Add(seam)), switchInk, 200)
	}
	// Each kind lies a pixel further in, so that equal boxes all show.
	for inset, kind := range []struct {
		which world.BoxType
		ink   byte
	}{{world.Main, mainInk}, {world.Hurt, hurtInk}, {world.Attack, attackInk}} {
		for _, box := range o.Boxes(nil, kind.which, true) {
			canvas.Outline(v.canvas, v.place(box.Add(seam)).Inset(inset), kind.ink)
		}
	}
	if o.HasHitboxes() || o.Bounds() != o.MainBox() || o.Look() == world.OvalPanel {
		for _, shape := range o.Shapes(nil) {
			v.drawShape(shape.Add(seam.Vec()))
		}
	}
}

// place cuts a box to just past the screen, so that a huge one costs no more and shows no false edge.
func (v overlay) place(box geom.Box) image.Rectangle {
	near := image.Rect(box.X1, box.Y1, box.X2+1, box.Y2+1).Sub(image.Point(v.camera)).Intersect(image.Rect(-3, -3, gfx.Size+3, gfx.Size+3))
	return image.Rectangle{Min: near.Min.Mul(v.layout.scale), Max: near.Max.Mul(v.layout.scale)}.Add(v.layout.game.Min)
}

// drawShape marks the edge by the test that the game itself uses.
func (v overlay) drawShape(shape geom.Shape) {
	bounds := v.place(shape.Bounds().Pixels())
	if shape.FillsBounds() {
		canvas.Outline(v.canvas, bounds, hitboxInk)
		return
	}
	inside := func(x, y int) bool {
		pixel := image.Pt(x, y).Sub(v.layout.game.Min)
		centre := geom.Vec{X: float64(pixel.X) + 0.5, Y: float64(pixel.Y) + 0.5}
		return shape.Contains(centre.Mul(1 / float64(v.layout.scale)).Add(v.camera.Vec()))
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if inside(x, y) && (!inside(x-1, y) || !inside(x+1, y) || !inside(x, y-1) || !inside(x, y+1)) {
				v.canvas.Fill(image.Rect(x, y, x+1, y+1), hitboxInk)
			}
		}
	}
}
