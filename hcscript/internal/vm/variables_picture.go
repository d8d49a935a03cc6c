package vm

import "github.com/fc/fc/console/world"

// pictureVariables turn and scale an object's picture, as Lua's fields do.
func pictureVariables() []*Variable {
	return []*Variable{
		{Name: "_Object_Angle", ID: 120, Help: "Turns the picture anticlockwise about its centre, in 1/256 turn. The boxes of script and of a player's movement stay upright.",
			get: func(_ *VM, o *object) int32 { return floorToInt32(o.Angle() * fullTurn) },
			set: func(_ *VM, o *object, n int32) { o.SetAngle(float64(n) / fullTurn) }},
		scale(Variable{Name: "_Object_X_Scale", ID: 121, Help: "The picture's width, where 256 is its own. It grows about its centre, and a negative scale mirrors it."}, world.XAxis),
		scale(Variable{Name: "_Object_Y_Scale", ID: 122, Help: "The picture's height, where 256 is its own."}, world.YAxis),
		{Name: "_Object_Scale", ID: 123, Help: "Writing it sets both scales. Reading it gives _Object_X_Scale.",
			get: func(_ *VM, o *object) int32 { return floorToInt32(o.Scale().X * unit) },
			set: func(_ *VM, o *object, n int32) { o.SetScale(float64(n)/unit, float64(n)/unit) }},
	}
}

func scale(v Variable, axis world.Axis) *Variable {
	v.get = func(_ *VM, o *object) int32 {
		size := o.Scale()
		return floorToInt32(*component(&size, axis) * unit)
	}
	v.set = func(_ *VM, o *object, n int32) {
		size := o.Scale()
		*component(&size, axis) = float64(n) / unit
		o.SetScale(size.X, size.Y)
	}
	return &v
}

// extraNames are HCGE's names for Extra variables.
func extraNames() []*Variable {
	return []*Variable{{Name: "_Plat_Start", ID: 0, Origin: HCGE,
		Help: "In a tiled object, the number of the Extra variable that holds its width. Its height, its plane and its tiles follow that one."}}
}
