package api

import (
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

// pathUnit is the parts of a pixel, and of a turn, that the world keeps a path's speed and angles in.
const pathUnit = 256

var (
	// pathMembers exist only on a player whose definition has paths = true. On any other object the names are the game's own.
	pathMembers   = []string{"on_path", "path_speed", "path_angle", "path_side", "draw_angle", "attach", "detach"}
	pathSideNames = []string{geom.Right.String(), geom.Left.String(), geom.Bottom.String(), geom.Top.String()}
)

func traceDecls() []vm.Decl {
	steering := func(use string) string { return "function steer(o)\n " + use + "\nend" }
	field := func(name, help, use string) vm.Decl {
		return vm.Decl{Name: "o." + name, Signature: "o." + name, Help: "On a player with paths = true: " + help, Example: steering(use)}
	}
	return extensions([]vm.Decl{
		field("on_path", "whether it is attached to a surface. Writing false detaches it, and true attaches it to a floor that it rests on.",
			"if (not o.on_path) o.vy+=0.11 -- gravity"),
		field("path_speed", "its pixels a frame along the surface. Positive is right on a floor, up a right wall and left on a ceiling.",
			"if (btn(➡️)) o.path_speed+=0.05"),
		field("path_angle", "the direction of positive travel, in turns. It cannot be written, and in the air it keeps its last value.",
			"o.path_speed+=sin(o.path_angle)/16 -- slower uphill"),
		field("path_side", `the side of its box that is on the surface: "bottom", "right", "top" or "left", or nil in the air. It cannot be written.`,
			`if (o.path_side=="top" and abs(o.path_speed)<1) o:detach()`),
		field("draw_angle", "how far its picture is turned, in turns. It follows the surface, unless the definition has turn_step = 0.",
			"o.draw_angle=o.path_angle"),
		method("detach", "[speed]", "Makes a player with paths = true leave its surface, and adds speed at right angles away from that: a jump. It does nothing in the air.",
			steering("if (btnp(🅾️)) o:detach(3.25)"),
			func(c *vm.Call, o *world.Object) { pathPlayer(c, o).Detach(toPathUnits(numberArg(c, 1, "the speed"))) }),
		method("attach", "side", "Makes a player with paths = true cling to a surface that is within its tolerance on that side, and returns whether there is one.",
			steering(`if (btn(❎) and o:attach("right")) o.path_speed=1 -- climb`),
			func(c *vm.Call, o *world.Object) {
				side, err := enumValue("the side", c.Arg(1), pathSideNames)
				c.Check(err)
				c.ReturnBool(pathPlayer(c, o).Attach(geom.Side(side)))
			}),
	})
}

func pathPlayer(c *vm.Call, o *world.Object) *world.Object {
	if !o.Definition().Paths {
		c.Fail("this needs a player whose definition has paths = true")
	}
	return o
}

func toPathUnits(n float64) int32 {
	return int32(min(max(math.Round(n*pathUnit), math.MinInt32), math.MaxInt32))
}

func isPathMember(name string) bool { return slices.Contains(pathMembers, name) }

// getPathField is for a player with paths. ok is false for a name that is not one of its path fields.
func (h *objectHost) getPathField(name string) (value vm.Value, ok bool) {
	o, v := h.object, h.state.vm
	switch name {
	case "on_path":
		return vm.Bool(o.Player.OnPath), true
	case "path_speed":
		return v.Number(float64(o.PathSpeed()) / pathUnit), true
	case "path_angle":
		return v.Number(float64(o.PathAngle()) / pathUnit), true
	case "draw_angle":
		return v.Number(float64(o.DrawAngle()) / pathUnit), true
	case "path_side":
		if side, attached := o.PathSide(); attached {
			return vm.String(side.String()), true
		}
	}
	return vm.Nil, false
}

// setPathField is Set for the path fields.
func (h *objectHost) setPathField(name string, value vm.Value) (ok bool, err error) {
	o := h.object
	if !o.Definition().Paths {
		return false, nil
	}
	switch name {
	case "on_path":
		o.SetOnPath(value.Truth())
	case "path_angle", "path_side":
		return true, fmt.Errorf("%s cannot be written, because the ground decides it; o:attach(side) clings to another surface", name)
	case "path_speed", "draw_angle":
		n, err := numberValue(h.state.vm, name, value)
		switch {
		case err != nil:
			return true, err
		case name == "path_speed":
			o.SetPathSpeed(toPathUnits(n))
		default:
			o.SetDrawAngle(toPathUnits(n))
		}
	default:
		return false, nil
	}
	return true, nil
}
