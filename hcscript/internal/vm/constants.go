package vm

import (
	"math/bits"

	"github.com/fc/fc/console/world"
)

// Constant is a named number.
type Constant struct {
	Name  string
	Value int32
	// Group is the set of constants that one parameter chooses from.
	Group  string
	Origin Origin
}

const (
	truthGroup  = "Conditions"
	boxGroup    = "Boxes"
	sideGroup   = "Sides"
	axisGroup   = "Axes"
	rangeGroup  = "Ranges"
	buttonGroup = "Buttons"
	flagGroup   = "Bit numbers of _Object_Flags, not masks"
)

// sidePosition is _Side_Pos, which follows the four sides.
const sidePosition = 4

// Constants has every built-in constant, group by group.
func Constants() (list []Constant) {
	counted := func(group string, origin Origin, names ...string) {
		for i, name := range names {
			list = append(list, Constant{name, int32(i), group, origin})
		}
	}
	counted(truthGroup, HCGE, "_False", "_True")
	counted(truthGroup, HCGE, "_Out", "_In")
	counted(boxGroup, HCGE, "_Box_Main", "_Box_Attack", "_Box_Hurt")
	counted(sideGroup, HCGE, "_Side_Right", "_Side_Left", "_Side_Bottom", "_Side_Top", "_Side_Pos")
	counted(axisGroup, HCGE, "_XAxis", "_YAxis")
	counted("Path modes", FC, "_Path_Plain", "_Path_Trace")
	counted(rangeGroup, FC, "_Range_Screen", "_Range_Activity")
	counted(buttonGroup, FC, "_Button_Left", "_Button_Right", "_Button_Up", "_Button_Down", "_Button_O", "_Button_X")
	for _, flag := range []struct {
		name string
		mask int32
	}{
		{"Mirror", world.FlipX}, {"Upside_Down", world.FlipY},
		{"Test_Left", world.TestLeft}, {"Test_Right", world.TestRight}, {"Test_Floor", world.TestFloor}, {"Test_Ceiling", world.TestCeiling},
		{"Floor_Wait", world.FloorWait}, {"Wall_Wait", world.WallWait},
		{"Hit_Left", world.HitLeft}, {"Hit_Right", world.HitRight}, {"Hit_Floor", world.HitFloor}, {"Hit_Ceiling", world.HitCeiling},
	} {
		list = append(list, Constant{"_Flag_" + flag.name, int32(bits.TrailingZeros32(uint32(flag.mask))), flagGroup, Adapted})
	}
	return append(list, Constant{"_No_Function", NoFunction, "Functions", Adapted})
}
