package inspector

import (
	"image"
	"slices"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware"
)

const (
	trajectoryColor   = peach
	trajectorySeconds = 2
	// trajectoryBudget cuts the trajectory of a very slow game short.
	trajectoryBudget = time.Second
	// A move of more than longestStride pixels in a frame is drawn as a jump, with no line.
	longestStride = 32
)

// trajectory is where the selected object is going to be, frame by frame.
type trajectory struct {
	of     moment
	points []geom.Vec
	// former is the points from before the last edit, to compare with.
	former []geom.Vec
	// seenIn is the game that gave the points, or nil if that has been edited since.
	seenIn *firmware.Game
}

// moment names an object in a frame.
type moment struct{ serial, frame int }

// updateTrajectory runs the game ahead and puts it back, if the trajectory is wanted and out of date.
func (in *Inspector) updateTrajectory(game *firmware.Game) {
	t, now := &in.trajectory, moment{in.selected, game.Frames()}
	switch {
	case in.player.Seeking():
		// The game is being run again on new code, and will be back at the same moment.
	case !in.runner.Held() || game.Status() != console.Running || game.Machine().Suspended(), in.search != nil, in.dragging:
		*t = trajectory{}
	case t.of != now:
		*t = trajectory{of: now, seenIn: game, points: in.foresee(game)}
	case t.seenIn != game:
		t.seenIn = game
		if points := in.foresee(game); !slices.Equal(points, t.points) {
			t.points, t.former = points, t.points
		}
	}
}

func (in *Inspector) foresee(game *firmware.Game) []geom.Vec {
	o := objectBySerial(game, in.selected)
	if o == nil {
		return nil
	}
	m, last, began := game.Machine(), game.LastFrame(), time.Now()
	points, level := []geom.Vec{centreOf(o)}, m.World.Level()
	err := game.Preview(trajectorySeconds*m.FPS(), func(game *firmware.Game) bool {
		if game.Frames() <= last {
			in.timeline.filmstrip.add(game)
		}
		if game.Machine() != m || !o.Alive() || m.World.Level() != level {
			return false
		}
		points = append(points, centreOf(o))
		return time.Since(began) < trajectoryBudget
	})
	if err != nil {
		return nil
	}
	return slices.Compact(points)
}

// centreOf keeps the fraction of the position, so that an arc is smooth when it is enlarged.
func centreOf(o *world.Object) geom.Vec {
	box := o.Bounds()
	middle := geom.Vec{X: float64(box.X1+box.X2+1) / 2, Y: float64(box.Y1+box.Y2+1) / 2}
	return middle.Add(o.Position()).Sub(o.Origin().Vec())
}

// drawTrajectory draws a line with a dot for each frame, so that the spacing shows the speed.
func (v overlay) drawTrajectory(points []geom.Vec, color byte) {
	var from image.Point
	near := v.layout.game.Inset(-longestStride * v.layout.scale)
	for i, p := range points {
		p = p.Add(v.world.Seam(geom.Point{X: int(p.X), Y: int(p.Y)}, v.area.Centre()).Vec()).Sub(v.camera.Vec()).Mul(float64(v.layout.scale))
		to := image.Pt(int(p.X), int(p.Y)).Add(v.layout.game.Min)
		stride := to.Sub(from)
		if steps := max(stride.X, -stride.X, stride.Y, -stride.Y); i > 0 && to.In(near) && steps <= longestStride*v.layout.scale {
			for n := range steps {
				v.canvas.Fill(image.Rect(0, 0, 1, 1).Add(from.Add(stride.Mul(n).Div(steps))), color)
			}
		}
		v.canvas.Fill(image.Rect(-1, -1, 2, 2).Add(to), color)
		from = to
	}
}
