package vm

import (
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// Variable declares a built-in register, object variable or player variable.
// Our own registers and object variables have IDs from 100, clear of HCGE's.
type Variable struct {
	Name string
	// Also has its other names.
	Also  []string
	Space Space
	ID    int32
	// Paired marks a register that HCGE has for each of two screens, as Name[0]
	// and, with the next ID, Name[1]. We have one screen, so both are the same register.
	Paired bool
	Origin Origin
	Help   string

	// The owner of a register is nil. get never fails; a nil set means read-only.
	get func(m *VM, owner *object) int32
	set func(m *VM, owner *object, n int32)
}

// Variables has every built-in variable.
func Variables() []*Variable { return variables }

var (
	variables = slices.Concat(inSpace(Register, registers()), inSpace(ObjectVariable, objectVariables()),
		inSpace(ObjectVariable, pictureVariables()), inSpace(Extra, extraNames()),
		inSpace(PlayerVariable, playerVariables()), inSpace(PlayerVariable, pathVariables()), inSpace(PlayerConstant, playerConstants()))
	builtInVariables = byID(variables)
)

func inSpace(space Space, list []*Variable) []*Variable {
	for _, v := range list {
		v.Space = space
	}
	return list
}

func byID(list []*Variable) (table [spaceCount][]*Variable) {
	for _, v := range list {
		if !v.Space.isBuiltIn() {
			continue
		}
		if table[v.Space] == nil {
			table[v.Space] = make([]*Variable, spaces[v.Space].size)
		}
		table[v.Space][v.ID] = v
		if v.Paired {
			table[v.Space][v.ID+1] = v
		}
	}
	return table
}

// number makes a variable of a field, which is given by its address.
func number[T ~int | ~int32](v Variable, field func(m *VM, owner *object) *T) *Variable {
	v.get = func(m *VM, o *object) int32 { return int32(*field(m, o)) }
	v.set = func(m *VM, o *object, n int32) { *field(m, o) = T(n) }
	return &v
}

// toggle makes a variable of a field that is on or off.
func toggle(v Variable, field func(m *VM, owner *object) *bool) *Variable {
	v.get = func(m *VM, o *object) int32 { return truth(*field(m, o)) }
	v.set = func(m *VM, o *object, n int32) { *field(m, o) = n != 0 }
	return &v
}

func component(v *geom.Vec, axis world.Axis) *float64 {
	if axis == world.XAxis {
		return &v.X
	}
	return &v.Y
}

// floorToInt32 is the floor of x, clamped to the range of a variable.
func floorToInt32(x float64) int32 {
	return int32(math.Floor(min(max(x, math.MinInt32), math.MaxInt32)))
}

func position(v Variable, axis world.Axis) *Variable {
	v.get = func(_ *VM, o *object) int32 {
		at := o.Position()
		return floorToInt32(*component(&at, axis))
	}
	v.set = func(_ *VM, o *object, n int32) {
		at := o.Position()
		*component(&at, axis) = float64(n)
		o.SetPosition(at.X, at.Y)
	}
	return &v
}

// playerPosition is like position, but allows for a player that _Player_SetCollisionArea has chosen.
func playerPosition(v Variable, axis world.Axis) *Variable {
	plain := position(v, axis)
	v.set = plain.set
	v.get = func(m *VM, o *object) int32 {
		n := plain.get(m, o)
		if f := m.top; f != nil && f.nearestLoopCopy && f.player == o && f.object != nil {
			seam := m.world.Seam(o.Origin(), f.object.Origin())
			n += int32([...]int{seam.X, seam.Y}[axis])
		}
		return n
	}
	return &v
}

func velocity(v Variable, axis world.Axis) *Variable {
	v.get = func(_ *VM, o *object) int32 {
		speed := o.Velocity()
		return floorToInt32(*component(&speed, axis) * unit)
	}
	v.set = func(_ *VM, o *object, n int32) {
		speed := o.Velocity()
		*component(&speed, axis) = float64(n) / unit
		o.SetVelocity(speed.X, speed.Y)
	}
	return &v
}

func flags(v Variable) *Variable {
	v.get = func(_ *VM, o *object) int32 { return o.Flags() }
	v.set = func(_ *VM, o *object, n int32) { o.SetFlags(n) }
	return &v
}

func facing(v Variable) *Variable {
	v.Help = "1 or, when mirrored, -1. Writing a negative number mirrors it and a positive one undoes that; 0 changes nothing."
	v.get = func(_ *VM, o *object) int32 { return 1 - 2*truth(o.Flags()&world.FlipX != 0) }
	v.set = func(_ *VM, o *object, n int32) {
		if n != 0 {
			o.SetFlag(world.FlipX, n < 0)
		}
	}
	return &v
}

func plane(v Variable) *Variable {
	v.Help = "The tile plane that stops it: the tiles with that sprite flag. Outside 0-5, none does."
	v.get = func(_ *VM, o *object) int32 { return int32(o.Plane()) }
	v.set = func(_ *VM, o *object, n int32) { o.SetPlane(int(n)) }
	return &v
}

func mode(v Variable) *Variable {
	v.Help = "Its movement function, such as _Swim. _No_Function goes back to the definition's."
	v.get = func(m *VM, o *object) int32 {
		f := o.Mode
		if d := m.definitionOf(o); f == world.NoFunction && d != nil {
			f = d.Move
		}
		if f == world.NoFunction {
			return NoFunction
		}
		return int32(f)
	}
	v.set = func(m *VM, o *object, n int32) {
		switch functions := (Range{0, int32(len(m.program.Functions)) - 1}); {
		case n == NoFunction:
			o.Mode = world.NoFunction
		case functions.Has(n):
			o.Mode = world.Function(n)
		default:
			m.failf("%s", OutOfRange("the function", n, functions))
		}
	}
	return &v
}

func objectVariables() []*Variable {
	return []*Variable{
		{Name: "_Object_Type", ID: 0, Origin: HCGE, Help: "Its definition's number, counted from 0 in written order; -1 if it has none.",
			get: func(_ *VM, o *object) int32 { return int32(o.Type()) }},
		position(Variable{Name: "_Object_X", Also: []string{"_Object_X_Pos"}, ID: 1, Origin: HCGE, Help: "The picture's left, in map pixels."}, world.XAxis),
		position(Variable{Name: "_Object_Y", Also: []string{"_Object_Y_Pos"}, ID: 2, Origin: HCGE, Help: "The picture's top, in map pixels."}, world.YAxis),
		{Name: "_Object_Priority", ID: 3, Origin: HCGE, Help: "A lower one runs and is drawn first.",
			get: func(_ *VM, o *object) int32 { return int32(o.Priority()) },
			set: func(_ *VM, o *object, n int32) { o.SetPriority(int(n)) }},
		number(Variable{Name: "_Object_Tag", ID: 5, Origin: HCGE, Help: "Free for any use. It has nothing to do with a definition's tags."},
			func(_ *VM, o *object) *int32 { return &o.Mark }),
		flags(Variable{Name: "_Object_Flags", ID: 6, Origin: HCGE, Help: "The bits that the _Flag_ constants number."}),
		velocity(Variable{Name: "_Object_X_Vel", ID: 100, Help: "In 1/256 pixel a frame. It is E0 under a built-in that moves; any other object drifts by it."}, world.XAxis),
		velocity(Variable{Name: "_Object_Y_Vel", ID: 101, Help: "In 1/256 pixel a frame, downward. It is E1 under a built-in that moves."}, world.YAxis),
		facing(Variable{Name: "_Object_Facing", ID: 102}),
		toggle(Variable{Name: "_Object_Visible", ID: 103, Help: "0 hides it. It still collides."}, func(_ *VM, o *object) *bool { return &o.Visible }),
		plane(Variable{Name: "_Object_Plane", ID: 104}),
		mode(Variable{Name: "_Object_Movement_Mode", ID: 105}),
		{Name: "_Object_Pointer", ID: 106, Help: "A pointer to it, for a variable to keep.",
			get: func(_ *VM, o *object) int32 { return o.Pointer() }},
	}
}

func playerVariables() []*Variable {
	return []*Variable{
		mode(Variable{Name: "_Player_Movement_Mode", ID: 0, Origin: HCGE}),
		playerPosition(Variable{Name: "_Player_X_Pos", ID: 1, Origin: HCGE, Help: "The picture's left, in map pixels."}, world.XAxis),
		playerPosition(Variable{Name: "_Player_Y_Pos", ID: 2, Origin: Adapted, Help: "The picture's top, in map pixels."}, world.YAxis),
		number(Variable{Name: "_Player_X_Vel", ID: 3, Origin: Adapted, Help: "In 1/256 pixel a frame. A wall sets it to 0."},
			func(_ *VM, o *object) *int32 { return &o.Player.Velocity[world.XAxis] }),
		number(Variable{Name: "_Player_Y_Vel", ID: 4, Origin: Adapted, Help: "In 1/256 pixel a frame, downward. A floor or a ceiling sets it to 0."},
			func(_ *VM, o *object) *int32 { return &o.Player.Velocity[world.YAxis] }),
		number(Variable{Name: "_Player_X_Count", ID: 5, Origin: Adapted, Help: "The fraction of a pixel that is carried to the next frame."},
			func(_ *VM, o *object) *int32 { return &o.Player.Count[world.XAxis] }),
		number(Variable{Name: "_Player_Y_Count", ID: 6, Origin: Adapted, Help: "The fraction of a pixel that is carried downward."},
			func(_ *VM, o *object) *int32 { return &o.Player.Count[world.YAxis] }),
		plane(Variable{Name: "_Player_Solid_Plane", ID: 7, Origin: HCGE}),
		flags(Variable{Name: "_Player_Flags", ID: 8, Origin: Adapted, Help: "The player's _Object_Flags."}),
		{Name: "_Player_On_Path", ID: 9, Origin: Adapted,
			Help: "1 while it stands on a floor or, with paths, is attached to any surface. With paths, writing 0 detaches it, and 1 attaches it to a floor that it rests on.",
			get:  func(_ *VM, o *object) int32 { return truth(o.Player.OnPath) },
			set:  func(_ *VM, o *object, n int32) { o.SetOnPath(n != 0) }},
		facing(Variable{Name: "_Player_Facing", ID: 10}),
		{Name: "_Player_Pointer", ID: 11, Help: "A pointer to it, which also reaches its object variables.",
			get: func(_ *VM, o *object) int32 { return o.Pointer() }},
	}
}

func playerConstants() []*Variable {
	return []*Variable{
		number(Variable{Name: "_Player_SlopeTolerance_Floor", ID: 7, Origin: HCGE,
			Help: "The pixels that it rises or sinks, for one across, to follow a floor. At most 8 count."},
			func(_ *VM, o *object) *int32 { return &o.Player.FloorTolerance }),
		number(Variable{Name: "_Player_SlopeTolerance_Ceiling", ID: 8, Origin: HCGE, Help: "The pixels that it sinks, for one across, to pass under a sloping ceiling. At most 8 count."},
			func(_ *VM, o *object) *int32 { return &o.Player.CeilingTolerance }),
	}
}
