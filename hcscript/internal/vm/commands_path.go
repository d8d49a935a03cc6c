package vm

import "github.com/fc/fc/console/geom"

// noSide is _Player_Path_Side in the air.
const noSide = -1

func pathVariables() []*Variable {
	return []*Variable{{
		Name: "_Player_Path_Mode", ID: 12, Origin: Adapted,
		Help: "_Path_Trace for a player that runs on walls and ceilings too, as with paths = true, or else _Path_Plain. A change starts it in the air.",
		get:  func(_ *VM, o *object) int32 { return truth(o.Tracing()) },
		set: func(m *VM, o *object, n int32) {
			if modes := (Range{0, 1}); !modes.Has(n) {
				m.failf("%s", OutOfRange("the path mode", n, modes))
				return
			}
			o.SetTracing(n != 0)
		},
	}, {
		Name: "_Player_Path_Vel", ID: 13, Origin: Adapted,
		Help: "The speed along the surface, in 1/256 pixel a frame. Positive is right on a floor, up a right wall and left on a ceiling.",
		get:  func(_ *VM, o *object) int32 { return o.PathSpeed() },
		set:  func(_ *VM, o *object, n int32) { o.SetPathSpeed(n) },
	}, {
		Name: "_Player_Path_Angle", ID: 14, Origin: Adapted,
		Help: "The direction of positive travel, 0-255, as sin and cos take it. In the air it keeps its last value.",
		get:  func(_ *VM, o *object) int32 { return o.PathAngle() },
	}, {
		Name: "_Player_Path_Side", ID: 15,
		Help: "The side of the Main box that is on the surface, as a _Side_ constant, or -1 in the air.",
		get: func(_ *VM, o *object) int32 {
			if side, ok := o.PathSide(); ok {
				return int32(side)
			}
			return noSide
		},
	}, {
		Name: "_Player_Path_Count", ID: 16,
		Help: "The distance along the surface that is carried to the next frame. It is never negative.",
		get:  func(_ *VM, o *object) int32 { return o.PathCount() },
		set:  func(_ *VM, o *object, n int32) { o.SetPathCount(n) },
	}, {
		Name: "_Player_Draw_Angle", ID: 17,
		Help: "How far the picture is turned about the Main box's centre, 0-255. With paths it follows the surface, unless turn_step is 0.",
		get:  func(_ *VM, o *object) int32 { return o.DrawAngle() },
		set:  func(_ *VM, o *object, n int32) { o.SetDrawAngle(n) },
	}}
}

func pathCommands() []*Command {
	const onFloor = "~Eval _Player_Path_Mode = _Path_Trace\n#_Block_Player\n#_Player_Attach :_Side_Bottom\n"
	return []*Command{{
		Name: "_Player_Attach", Needs: NeedsPlayer,
		Params: []Param{{Name: "Side", Group: sideGroup, Range: Range{0, int32(geom.Top)}}},
		Help: "Makes a player with paths cling to a surface that is within its floor tolerance on that side, as in a wall grab. " +
			"It keeps as much of its velocity as goes along the surface. _Player_Path_Side tells whether there was one.",
		Example: onFloor + "#_Log :_Player_On_Path ; prints 1",
		Do:      func(m *VM, a *Args) { m.top.player.Attach(geom.Side(a[0])) },
	}, {
		Name: "_Player_Detach", Needs: NeedsPlayer,
		Params:  []Param{value("Speed").or(0)},
		Help:    "Makes a player with paths leave its surface, and adds Speed at right angles away from that: a jump. It does nothing in the air.",
		Example: onFloor + "#_Player_Detach :832\n#_Log :_Player_Y_Vel ; prints -832",
		Do:      func(m *VM, a *Args) { m.top.player.Detach(a[0]) },
	}}
}
