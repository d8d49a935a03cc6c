package inspector

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/p8scii"
)

func nameOf(o *world.Object) string {
	name := "object"
	if tags := o.Tags(); len(tags) > 0 {
		name = tags[0]
	}
	return fmt.Sprintf("%s #%d", cmp.Or(o.Definition().Name, name), o.Serial())
}

func rounded(n float64) float64 { return math.Round(n*1000) / 1000 }

func pair(v geom.Vec) string { return fmt.Sprintf("%v, %v", rounded(v.X), rounded(v.Y)) }

// builtinFields lists the world's own fields of an object, except those at their defaults.
func builtinFields(w *world.World, o *world.Object) []node {
	var fields []node
	add := func(shown bool, name string, value any) {
		if shown {
			fields = append(fields, node{name: name, value: fmt.Sprint(value)})
		}
	}
	add(true, "x", rounded(o.Position().X))
	add(true, "y", rounded(o.Position().Y))
	add(true, "vx", rounded(o.Velocity().X))
	add(true, "vy", rounded(o.Velocity().Y))
	add(!o.Visible, "visible", false)
	add(o.ID() != "", "id", p8scii.ToUTF8(o.ID()))
	add(o.OnceKey() != "", "once", p8scii.ToUTF8(o.OnceKey()))
	add(o.Definition().Keep, "keep", true)
	add(len(o.Tags()) > 0, "tags", strings.Join(o.Tags(), " "))
	add(o.Look() == world.Sprite, "sprite", o.Sprite())
	if track := o.Track(0); track.Animation != world.NoAnimation {
		name := w.Definitions().Animations[track.Animation].Name
		add(name != "", "animation", fmt.Sprintf("%s, frame %d", name, track.Frame))
	}
	add(o.Flags()&world.FlipX != 0, "flip_x", true)
	add(o.Flags()&world.FlipY != 0, "flip_y", true)
	add(o.Angle() != 0, "angle", rounded(o.Angle()))
	add(o.Scale() != geom.Vec{X: 1, Y: 1}, "scale", pair(o.Scale()))
	add(o.Priority() != 0, "priority", o.Priority())
	add(o.Plane() != 0 || o.Player != nil, "plane", o.Plane())
	if o.Player != nil {
		add(true, "on path", o.Player.OnPath)
	}
	side, attached := o.PathSide()
	add(o.Tracing() && attached, "path side", side)
	add(o.Tracing(), "path angle", fmt.Sprintf("%d/256", o.PathAngle()))
	add(o.Tracing() && attached, "path speed", rounded(float64(o.PathSpeed())/256))
	if o.Parent() != nil {
		add(true, "parent", nameOf(o.Parent()))
	}
	return fields
}
