package vm

import (
	"cmp"
	"fmt"
	"math"

	"github.com/fc/fc/internal/detmath"
)

// fullTurn is the angle of a full circle. unit is what sin and cos give for 1,
// which as a velocity is one pixel a frame.
const fullTurn, unit = 256, 256

// exampleOf is an example that logs an expression.
func exampleOf(expression string, want int) string {
	return fmt.Sprintf("~Eval U0 = %s\n#_Log :U0 ; prints %d", expression, want)
}

func rounded(x float64) int32 { return int32(math.Round(x)) }

var sines = func() (table [fullTurn]int32) {
	for angle := range table {
		table[angle] = rounded(unit * detmath.Sin(float64(angle)/fullTurn))
	}
	return table
}()

func expressionFunctions() []*Command {
	return []*Command{{
		Name: "abs", Params: values("N"), Help: "N without its sign.", Example: exampleOf("abs(-5)", 5),
		Make: func(_ *VM, a *Args) int32 { return max(a[0], -a[0]) },
	}, {
		Name: "sgn", Params: values("N"), Help: "-1, 0 or 1, by N's sign.", Example: exampleOf("sgn(-5)", -1),
		Make: func(_ *VM, a *Args) int32 { return int32(cmp.Compare(a[0], 0)) },
	}, {
		Name: "min", Params: values("A", "B"), Help: "The smaller of two.", Example: exampleOf("min(3, 8)", 3),
		Make: func(_ *VM, a *Args) int32 { return min(a[0], a[1]) },
	}, {
		Name: "max", Params: values("A", "B"), Help: "The larger of two.", Example: exampleOf("max(3, 8)", 8),
		Make: func(_ *VM, a *Args) int32 { return max(a[0], a[1]) },
	}, {
		Name: "mid", Params: values("A", "B", "C"), Help: "The middle one of three, which keeps a value between two others.",
		Example: exampleOf("mid(0, 300, 255)", 255),
		Make:    func(_ *VM, a *Args) int32 { return max(min(a[0], a[1]), min(max(a[0], a[1]), a[2])) },
	}, {
		Name: "approach", Params: []Param{value("N"), value("Target"), bounded("Step", 0, math.MaxInt32)},
		Help:    "N moved toward Target by at most Step: acceleration and friction in one.",
		Example: exampleOf("approach(100, 0, 30)", 70),
		Make: func(_ *VM, a *Args) int32 {
			n, step := int64(a[0]), int64(a[2])
			return int32(min(max(int64(a[1]), n-step), n+step))
		},
	}, {
		Name: "sqrt", Params: []Param{bounded("N", 0, math.MaxInt32)}, Help: "The square root, rounded down.", Example: exampleOf("sqrt(50)", 7),
		Make: func(_ *VM, a *Args) int32 { return int32(math.Sqrt(float64(a[0]))) },
	}, {
		Name: "sin", Params: values("Angle"),
		Help:    "The sine times 256, of an angle in 1/256 turn. As in Lua it is inverted, so angles run anticlockwise on the screen.",
		Example: exampleOf("sin(64)", -256),
		Make:    func(_ *VM, a *Args) int32 { return -sines[a[0]&(fullTurn-1)] },
	}, {
		Name: "cos", Params: values("Angle"), Help: "The cosine times 256, of an angle in 1/256 turn.", Example: exampleOf("cos(128)", -256),
		Make: func(_ *VM, a *Args) int32 { return sines[(a[0]+fullTurn/4)&(fullTurn-1)] },
	}, {
		Name: "atan2", Params: values("DX", "DY"), Help: "The angle of a direction, from 0 to 255, as sin and cos take it.",
		Example: exampleOf("atan2(0, -10)", 64),
		Make: func(_ *VM, a *Args) int32 {
			return rounded(fullTurn*detmath.Atan2(-float64(a[1]), float64(a[0]))) & (fullTurn - 1)
		},
	}, {
		Name: "rnd", Params: []Param{bounded("Limit", 1, math.MaxInt32)},
		Help:    "A random number from 0 to Limit-1, from the generator that Lua's rnd uses.",
		Example: exampleOf("rnd(6) < 6", 1),
		Make:    func(m *VM, a *Args) int32 { return int32(uint64(m.machine.RandomBits()) * uint64(a[0]) >> 32) },
	}}
}
