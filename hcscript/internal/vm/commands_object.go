package vm

import (
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/dims"
)

func objectCommands() []*Command {
	return slices.Concat(lifeCommands(), fieldCommands(), groupCommands(), levelCommands(), cameraCommands())
}

// spawn gives the new object's pointer.
func (m *VM) spawn(typeNumber int, x, y float64) int32 {
	o, err := m.world.Spawn(typeNumber, x, y)
	m.fail(err)
	return pointerTo(o)
}

func lifeCommands() []*Command {
	pointer := result("Pointer").or(0)
	return []*Command{{
		Name:    "_Spawn",
		Params:  []Param{{Name: "Definition", Type: KindName}, value("X"), value("Y"), pointer},
		Help:    "Makes an object or a player, and puts a pointer to it in a variable if one is given.",
		Example: "#_Spawn :coin :12 :30 :U0\n~Eval U0._Object_Y += 4\n#_Log :U0._Object_Y ; prints 34",
		Make:    func(m *VM, a *Args) int32 { return m.spawn(int(a[0]), float64(a[1]), float64(a[2])) },
	}, {
		Name: "_Spawn_Object", Origin: Adapted, Needs: NeedsObject,
		Params:  []Param{value("Entry"), value("DX"), value("DY"), pointer},
		Help:    "Makes an entry of the current object's 'objects' list, counted from 0, at an offset from it.",
		Example: "#_Spawn_Object :0 :8 :0 :U0\n#_Log :U0._Object_X ; prints 48",
		Make: func(m *VM, a *Args) int32 {
			o := m.top.object
			list := o.Definition().Objects
			// An object that was destroyed before a hot reload may name a definition that no longer exists.
			if a[0] < 0 || int(a[0]) >= len(list) || list[a[0]] >= len(m.world.Definitions().Definitions) {
				m.failf("bad index: %s has no entry %d in its 'objects' list", describe(o), a[0])
				return 0
			}
			at := o.Origin()
			return m.spawn(list[a[0]], float64(at.X)+float64(a[1]), float64(at.Y)+float64(a[2]))
		},
	}, {
		Name: "_Destroy_CurrObj", Origin: Adapted, Needs: NeedsObject,
		Help:    "Ends the current object. The function goes on, and can still use its variables.",
		Example: "#_Destroy_CurrObj\n~Eval U0 = alive(_Object_Pointer)\n#_Log :U0 ; prints 0",
		Do:      func(m *VM, _ *Args) { m.top.object.Destroy() },
	}, {
		Name: "_Destroy", Params: values("Pointer"),
		Help:    "Ends the object that a pointer names, if it is alive.",
		Example: "#_Destroy :_Curr_Projectile\n~Eval U0 = alive(_Curr_Projectile)\n#_Log :U0 ; prints 0",
		Do: func(m *VM, a *Args) {
			if o := m.world.ByPointer(a[0]); o != nil {
				o.Destroy()
			}
		},
	}, {
		Name: "alive", Params: values("Pointer"),
		Help:    "1 if the pointer names a living object, or else 0.",
		Example: exampleOf("alive(_Player_Pointer)", 1),
		Test:    func(m *VM, a *Args) bool { return m.world.ByPointer(a[0]) != nil },
	}, {
		Name: "constant", Params: values("List", "Entry"), Needs: NeedsObject,
		Help:    "An entry of one of the current object's 'constants' lists. Both count from 0.",
		Example: exampleOf("constant(0, 1)", 20),
		Make: func(m *VM, a *Args) int32 {
			lists := m.constants(m.top.object)
			if a[0] < 0 || int(a[0]) >= len(lists) || a[1] < 0 || int(a[1]) >= len(lists[a[0]]) {
				m.failf("bad index: %s has no constant %d in list %d", describe(m.top.object), a[1], a[0])
				return 0
			}
			return lists[a[0]][a[1]]
		},
	}, {
		Name: "_If(Object_Range)", Older: "_If_Object_Range", ID: 325, Origin: Adapted, Needs: NeedsObject,
		Params:  []Param{choice("Range", rangeGroup, 1), flag("Condition").or(1)},
		Help:    "Is the object on the screen, or within the activity range around it?",
		Example: logIf("_If(Object_Range) :_Range_Screen", "in view"),
		Test: func(m *VM, a *Args) bool {
			return m.world.OnScreen(m.top.object, int(a[0])*m.world.ActivityRange) == (a[1] != 0)
		},
	}}
}

func groupCommands() []*Command {
	group := Param{Name: "Kind", Type: GroupName}
	return []*Command{{
		Name: "_If(Object_Is)", Params: []Param{group}, Needs: NeedsObject,
		Help:    "Has the current object that definition or that tag?",
		Example: logIf("_If(Object_Is) :block", "a block"),
		Test:    func(m *VM, a *Args) bool { return m.top.object.HasTag(m.program.Names[a[0]]) },
	}, {
		Name: "_Count_Objects", Params: []Param{group, result("Destination")},
		Help:    "Counts the living objects that have that definition or tag.",
		Example: "#_Spawn :coin :0 :0\n#_Spawn :coin :8 :0\n#_Count_Objects :coin :U0\n#_Log :U0 ; prints 2",
		Make:    func(m *VM, a *Args) int32 { return int32(m.world.CountOf(m.program.Names[a[0]])) },
	}, {
		Name: "_For_Each", Params: []Param{group, {Name: "Function", Type: FunctionName}}, Passes: true,
		Help:    "Runs a function, which cannot wait, with each object of that definition or tag as the current one, in spawn order.",
		Example: "#_Spawn :coin :0 :0\n#_For_Each :coin :Greet ; prints hello",
		Do:      func(m *VM, a *Args) { m.forEach(m.program.Names[a[0]], m.program.Functions[a[1]]) },
	}}
}

// forEach stacks its list on m.objects, since the function may use _For_Each too.
func (m *VM) forEach(kind string, f *Function) {
	m.pass(m.runningSite(), f)
	// The values are read once, since the function may change what they came from.
	passed := append(make([]int32, 0, MaxLocals), m.passed...)
	m.passed = m.passed[:0]
	first, caller := len(m.objects), m.top
	m.world.Metered(func() { m.objects = m.world.Objects(m.objects, kind) })
	for i, end := first, len(m.objects); i < end && m.err == nil; i++ {
		if o := m.objects[i]; o.Alive() {
			m.passed = append(m.passed, passed...)
			m.fail(m.start(f, o, caller.player, caller.projectile, nil))
		}
	}
	m.objects = slices.Delete(m.objects, first, len(m.objects))
}

func levelCommands() []*Command {
	cell := values("Column", "Row")
	sprite := bounded("Sprite", 0, lastSprite)
	return []*Command{{
		Name: "_Load_Level", Params: []Param{{Name: "Level", Type: LevelName}},
		Help:    "At the end of the frame, replaces every object, players too, with a level's. Registers and started functions stay.",
		Example: "#_Load_Level :cave\n#_Wait :1\n#_Log :_act ; prints 1",
		Do:      func(m *VM, a *Args) { m.loadLevel(a[0]) },
	}, {
		Name: "_Set_Tile", Params: append(slices.Clone(cell), sprite),
		Help:    "Puts a sprite in a cell of the map, as Lua's mset does.",
		Example: "#_Set_Tile :3 :4 :9\n" + exampleOf("tile(3, 4)", 9),
		Do:      func(m *VM, a *Args) { m.machine.Gfx.Mset(int(a[0]), int(a[1]), int(a[2])) },
	}, {
		Name: "tile", Params: cell,
		Help:    "The sprite in a cell of the map; 0 outside it.",
		Example: exampleOf("tile(_Player_X_Pos / 8, _Player_Y_Pos / 8)", 0),
		Make:    func(m *VM, a *Args) int32 { return int32(m.machine.Gfx.Mget(int(a[0]), int(a[1]))) },
	}, {
		Name: "sprite_flags", Params: []Param{sprite},
		Help:    "A sprite's eight flags. Flags 0-5 are the planes on which it is solid.",
		Example: exampleOf("sprite_flags(1) & 1", 1),
		Make:    func(m *VM, a *Args) int32 { return int32(m.machine.Gfx.Fget(int(a[0]))) },
	}, {
		Name: "solid", Params: append(values("X", "Y"), bounded("Plane", 0, world.Planes-1).or(0)),
		Help:    "1 if a pixel of the world is in a solid tile of the plane (0 if left out) or in a solid object, or else 0.",
		Example: "#_Set_Tile :2 :0 :1\n" + exampleOf("solid(16, 7)", 1),
		Test: func(m *VM, a *Args) (solid bool) {
			m.world.Metered(func() { solid = m.world.SolidAt(geom.Point{X: int(a[0]), Y: int(a[1])}, int(a[2])) })
			return solid
		},
	}}
}

func cameraCommands() []*Command {
	const edge = dims.ScreenSize - 1
	return []*Command{{
		Name: "_Camera_Follow", Params: []Param{value("Pointer").or(0)},
		Help:    "Has the camera follow an object within the level's bounds. Without a pointer it follows player 0, as it does at first.",
		Example: "#_Spawn :coin :300 :60 :U0\n#_Camera_Follow :U0\n#_Wait :1\n#_Log :_mainvpx ; prints 240",
		Do: func(m *VM, a *Args) {
			if a[0] == 0 {
				m.world.Camera.Follow(nil)
			} else {
				m.world.Camera.Follow(m.deref(a[0]))
			}
		},
	}, {
		Name:    "_Camera_Window",
		Params:  []Param{bounded("X1", 0, edge), bounded("Y1", 0, edge), bounded("X2", 0, edge), bounded("Y2", 0, edge)},
		Help:    "Sets the part of the screen in which the target's centre can move without the camera following.",
		Example: "#_Camera_Window :40 :40 :100 :90\n~Eval _Player_X_Pos = 110\n#_Wait :1\n#_Log :_mainvpx ; prints 14",
		Do: func(m *VM, a *Args) {
			m.world.Camera.Window = geom.Box{X1: int(min(a[0], a[2])), Y1: int(min(a[1], a[3])), X2: int(max(a[0], a[2])), Y2: int(max(a[1], a[3]))}
		},
	}}
}
