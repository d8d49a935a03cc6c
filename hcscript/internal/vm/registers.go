package vm

import (
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/dims"
)

func registers() []*Variable {
	return slices.Concat(gameRegisters(), viewRegisters(), boundRegisters())
}

func (m *VM) loadLevel(n int32) {
	if levels := (Range{0, int32(len(m.world.Definitions().Levels)) - 1}); !levels.Has(n) {
		m.failf("%s", OutOfRange("the level", n, levels))
		return
	}
	m.fail(m.world.LoadLevel(int(n)))
}

func gameRegisters() []*Variable {
	return []*Variable{
		toggle(Variable{Name: "_FreezeObjects", ID: 2, Origin: HCGE, Help: "While it is 1, objects and players stand still. Update and started functions go on."},
			func(m *VM, _ *object) *bool { return &m.world.Paused }),
		{Name: "_act", Also: []string{"_Level"}, ID: 3, Origin: HCGE,
			Help: "The level's number, counted from 0 in written order; -1 if none is loaded. Writing it is _Load_Level.",
			get:  func(m *VM, _ *object) int32 { return int32(m.world.Level()) },
			set:  func(m *VM, _ *object, n int32) { m.loadLevel(n) }},
		{Name: "_InLevel", ID: 7, Origin: HCGE, Help: "1 if a level is loaded. Writing 0 loads it again.",
			get: func(m *VM, _ *object) int32 { return truth(m.world.Level() >= 0) },
			set: func(m *VM, _ *object, n int32) {
				if n == 0 && m.world.Level() >= 0 {
					m.loadLevel(int32(m.world.Level()))
				}
			}},
		{Name: "_Curr_Player", ID: 9, Origin: HCGE, Help: "The current player's number, or -1.",
			get: func(m *VM, _ *object) int32 { return m.playerNumber() }},
		{Name: "_FrameCounter", ID: 55, Origin: HCGE, Help: "The frames since the cart started.",
			get: func(m *VM, _ *object) int32 { return int32(m.machine.Frames()) }},
		{Name: "_Curr_Projectile", ID: 100, Help: "A pointer to the current projectile, or 0.",
			get: func(m *VM, _ *object) int32 { return pointerTo(m.top.projectile) }},
		number(Variable{Name: "_Activity_Range", ID: 101, Help: "How many pixels beyond the screen an object still counts as near it; 64 at first."},
			func(m *VM, _ *object) *int { return &m.world.ActivityRange }),
	}
}

func viewRegisters() []*Variable {
	size := func(*VM, *object) int32 { return dims.ScreenSize }
	return []*Variable{
		{Name: "_Screen_Active_Width", ID: 13, Origin: HCGE, Help: "The screen's width: 128.", get: size},
		{Name: "_Screen_Active_Height", ID: 14, Origin: HCGE, Help: "The screen's height: 128.", get: size},
		{Name: "_Screen_Actual_Width", ID: 15, Origin: HCGE, Help: "Also 128.", get: size},
		{Name: "_Screen_Actual_Height", ID: 16, Origin: HCGE, Help: "Also 128.", get: size},
		{Name: "_mainvpx", Also: []string{"_Camera_X"}, ID: 17, Origin: HCGE,
			Help: "The screen's left in the world. Writing it stops the camera following, until _Camera_Follow or the next level.",
			get:  func(m *VM, _ *object) int32 { return int32(m.world.Screen().X1) },
			set:  func(m *VM, _ *object, n int32) { m.world.Camera.Place(geom.Point{X: int(n), Y: m.world.Screen().Y1}) }},
		{Name: "_mainvpy", Also: []string{"_Camera_Y"}, ID: 18, Origin: HCGE, Help: "The screen's top in the world. Writing it stops the camera following.",
			get: func(m *VM, _ *object) int32 { return int32(m.world.Screen().Y1) },
			set: func(m *VM, _ *object, n int32) { m.world.Camera.Place(geom.Point{X: m.world.Screen().X1, Y: int(n)}) }},
		number(Variable{Name: "_VPX_Bounce", ID: 56, Paired: true, Origin: HCGE, Help: "Is added to the camera's X when drawing, to shake the screen."},
			func(m *VM, _ *object) *int { return &m.world.Camera.Shake.X }),
		number(Variable{Name: "_VPY_Bounce", ID: 58, Paired: true, Origin: HCGE, Help: "Is added to the camera's Y when drawing, to shake the screen."},
			func(m *VM, _ *object) *int { return &m.world.Camera.Shake.Y }),
	}
}

func boundRegisters() []*Variable {
	// The world's box includes its far edges, which scripts count as one further.
	bound := func(name string, id, beyond int32, help string, edge func(*geom.Box) *int) *Variable {
		return &Variable{
			Name: name, ID: id, Paired: true, Origin: HCGE, Help: help,
			get: func(m *VM, _ *object) int32 { return int32(*edge(&m.world.Bounds)) + beyond },
			set: func(m *VM, _ *object, n int32) { *edge(&m.world.Bounds) = int(n) - int(beyond) },
		}
	}
	return []*Variable{
		bound("_LevelBound_X1", 23, 0, "The level's left, in pixels. The bounds hold the camera and set the loop; they are not walls.",
			func(b *geom.Box) *int { return &b.X1 }),
		bound("_LevelBound_Y1", 25, 0, "The level's top.", func(b *geom.Box) *int { return &b.Y1 }),
		bound("_LevelBound_X2", 27, 1, "The first pixel to the right of the level.", func(b *geom.Box) *int { return &b.X2 }),
		bound("_LevelBound_Y2", 29, 1, "The first pixel below the level.", func(b *geom.Box) *int { return &b.Y2 }),
		toggle(Variable{Name: "_XLoop_Active", ID: 39, Paired: true, Origin: HCGE, Help: "1 joins the level's left and right edges."},
			func(m *VM, _ *object) *bool { return &m.world.LoopX }),
		toggle(Variable{Name: "_YLoop_Active", ID: 41, Paired: true, Origin: HCGE, Help: "1 joins the level's top and bottom."},
			func(m *VM, _ *object) *bool { return &m.world.LoopY }),
		{Name: "_XLoop_Size", ID: 47, Paired: true, Origin: HCGE, Help: "The width of the bounds, which is once round the loop.",
			get: func(m *VM, _ *object) int32 { return int32(m.world.Bounds.X2 + 1 - m.world.Bounds.X1) }},
		{Name: "_YLoop_Size", ID: 49, Paired: true, Origin: HCGE, Help: "The height of the bounds.",
			get: func(m *VM, _ *object) int32 { return int32(m.world.Bounds.Y2 + 1 - m.world.Bounds.Y1) }},
	}
}
