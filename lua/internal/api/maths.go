package api

import (
	"math"

	"github.com/fc/fc/internal/detmath"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/vm"
)

func mathsDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "flr", Signature: "flr(x)", Help: "x rounded down.",
		Example: "print(flr(4.7))  --4\nprint(flr(-4.7)) --minus 5",
		Formula: exact(func(x, _, _ float64) float64 { return math.Floor(x) }),
	}, {
		Name: "ceil", Signature: "ceil(x)", Help: "x rounded up.",
		Example: "print(ceil(4.1)) --5",
		Formula: &vm.Formula{
			Float: func(x, _, _ float64) float64 { return math.Ceil(x) },
			Fixed: func(x, _, _ float64) float64 { return vm.Raw(x).Ceil().Float() },
		},
	}, {
		Name: "abs", Signature: "abs(x)", Help: "x without its sign.",
		Example: "print(abs(-3)) --3",
		Formula: &vm.Formula{
			Float: func(x, _, _ float64) float64 { return math.Abs(x) },
			Fixed: func(x, _, _ float64) float64 { return vm.Raw(x).Abs().Float() },
		},
	}, {
		Name: "sgn", Signature: "sgn(x)", Help: "-1 if x is negative, and otherwise 1, for 0 too.",
		Example: "x,goal=10,60\nx+=sgn(goal-x)",
		Formula: exact(sign),
	}, {
		Name: "min", Signature: "min(a,b)", Help: "The lesser of two numbers. A missing one counts as 0.",
		Example: "print(min(3,7)) --3",
		Formula: exact(func(a, b, _ float64) float64 { return lesser(a, b) }),
	}, {
		Name: "max", Signature: "max(a,b)", Help: "The greater of two numbers. A missing one counts as 0.",
		Example: "print(max(3,7)) --7",
		Formula: exact(func(a, b, _ float64) float64 { return greater(a, b) }),
	}, {
		Name: "mid", Signature: "mid(a,b,c)", Help: "The middle one of three numbers, which keeps a value within bounds.",
		Example: "x=140\nx=mid(0,x,120) --120",
		Formula: exact(func(a, b, c float64) float64 { return greater(lesser(a, b), lesser(greater(a, b), c)) }),
	}, {
		Name: "sqrt", Signature: "sqrt(x)", Help: "The square root of x, or 0 if x is negative.",
		Example: "print(sqrt(3*3+4*4)) --5",
		Formula: &vm.Formula{
			Float: func(x, _, _ float64) float64 { return math.Sqrt(greater(x, 0)) },
			Fixed: func(x, _, _ float64) float64 { return vm.Raw(x).Sqrt().Float() },
		},
	}, {
		Name: "sin", Signature: "sin(turns)", Help: "The sine of an angle, of which 1 is a whole turn. It is inverted to suit the screen: sin(0.25) is -1.",
		Example: "for x=0,127 do\n pset(x,64+sin(x/128)*20,7)\nend",
		Formula: &vm.Formula{
			Float: func(x, _, _ float64) float64 { return 0 - detmath.Sin(x) },
			Fixed: func(x, _, _ float64) float64 { return vm.Raw(x).Sin().Float() },
		},
	}, {
		Name: "cos", Signature: "cos(turns)", Help: "The cosine of an angle, of which 1 is a whole turn.",
		Example: "a=0.125\nline(64,64,64+cos(a)*30,64+sin(a)*30,7)",
		Formula: &vm.Formula{
			Float: func(x, _, _ float64) float64 { return detmath.Cos(x) },
			Fixed: func(x, _, _ float64) float64 { return vm.Raw(x).Cos().Float() },
		},
	}, {
		Name: "atan2", Signature: "atan2(dx,dy)", Help: "The direction of dx,dy in turns, from 0 up to 1, as sin and cos take it: 0 is right and 0.25 up.",
		Example: "a=atan2(30,-30) --0.125\nvx,vy=cos(a),sin(a)",
		Formula: &vm.Formula{
			Float: direction,
			Fixed: func(dx, dy, _ float64) float64 { return fix.Atan2(vm.Raw(dx), vm.Raw(dy)).Float() },
		},
	}, {
		Name: "rnd", Signature: "rnd([limit])", Help: "A random number from 0 up to, but not including, limit or 1. Given a list, one of its items.",
		Example: "die=flr(rnd(6))+1\nprint(rnd({\"north\",\"south\"}))",
		Func:    random,
	}, {
		Name: "srand", Signature: "srand(seed)", Help: "Restarts rnd, so that the same seed gives the same numbers.",
		Example: "srand(7)\nprint(rnd(100))",
		Func:    func(c *vm.Call) { c.Machine.Seed(c.Fix(0)) },
	}}
}

func bitDecls() []vm.Decl {
	bits := func(name, params, event, help, example string) vm.Decl {
		of := func(fixed bool) func(a, b, _ float64) float64 {
			apply := vm.BitOperator(event, fixed)
			return func(a, b, _ float64) float64 { return apply(a, b) }
		}
		return vm.Decl{
			Name: name, Signature: name + params, Help: help, Example: example,
			Formula: &vm.Formula{Float: of(false), Fixed: of(true)},
		}
	}
	return []vm.Decl{
		bits("band", "(a,b)", "__and", "The bits that are set in both: a&b.", "print(band(0b110,0b011)) --2"),
		bits("bor", "(a,b)", "__or", "The bits that are set in either: a|b.", "print(bor(0b110,0b011)) --7"),
		bits("bxor", "(a,b)", "__xor", "The bits that are set in just one: a^^b.", "print(bxor(0b110,0b011)) --5"),
		bits("bnot", "(x)", "__not", "x with every bit flipped, the 16 of the fraction too: ~x.", "print(band(7,bnot(2))) --5"),
		bits("shl", "(x,n)", "__shl", "x shifted left by n bits: x<<n.", "print(shl(1,4)) --16"),
		bits("shr", "(x,n)", "__shr", "x shifted right by n bits, keeping its sign and the fraction: x>>n.", "print(shr(5,1)) --2.5"),
		bits("lshr", "(x,n)", "__lshr", "x shifted right by n bits, with zeros coming in: x>>>n.", "print(lshr(-1,8)) --255.9961"),
		bits("rotl", "(x,n)", "__rotl", "The 32 bits of x as 16.16, rotated left: x<<>n.", "print(rotl(8,1)) --16"),
		bits("rotr", "(x,n)", "__rotr", "The 32 bits of x as 16.16, rotated right: x>><n.", "print(rotr(8,1)) --4"),
	}
}

// exact returns a formula that is the same for both kinds of number.
func exact(f func(a, b, c float64) float64) *vm.Formula { return &vm.Formula{Float: f, Fixed: f} }

func sign(x, _, _ float64) float64 {
	if x < 0 {
		return -1
	}
	return 1
}

// lesser and greater are quicker than min and max, which look out for NaN and -0.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func direction(dx, dy, _ float64) float64 {
	if dx == 0 && dy == 0 {
		return 0.25
	}
	turns := detmath.Atan2(0-dy, dx)
	if turns < 0 {
		turns++
	}
	if turns == 1 {
		return 0
	}
	return turns
}

func random(c *vm.Call) {
	if t := c.Table(0); t != nil {
		item := vm.Nil
		if length := t.Len(); length > 0 {
			item = t.At(int(c.Machine.RandomBits()>>8)%length + 1)
		}
		c.Return(item)
		return
	}
	limit := 1.0
	if c.Len() > 0 {
		limit = c.Float(0)
	}
	// Float numbers get PICO-8's sequence wherever it has the range for it.
	if c.Fixed || limit == 0 || limit >= 1./256 && limit < 32768 {
		c.ReturnFix(c.Machine.Random(fix.FromFloat(limit)))
	} else {
		c.ReturnFloat(float64(c.Machine.RandomBits()) / (1 << 32) * limit)
	}
}
