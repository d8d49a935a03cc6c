// Package fix is PICO-8's number, signed 16.16, bit for bit. Adding,
// subtracting, negating, comparing and the bit operators are Go's own.
package fix

import (
	"math"
	"math/bits"
)

// Num is a number times 65536.
type Num int32

// Some numbers.
const (
	One Num = 1 << 16
	Max Num = math.MaxInt32
	Min Num = math.MinInt32

	fraction = One - 1
)

// FromInt wraps n into range.
func FromInt(n int) Num { return Num(n << 16) }

// FromFloat truncates x towards zero and wraps it into range. An infinity
// saturates, and NaN is 0.
func FromFloat(x float64) Num {
	if math.Abs(x) < 1<<46 {
		return Num(int64(x * 65536))
	}
	return fromHuge(x)
}

// fromHuge avoids conversions whose result depends on the platform.
func fromHuge(x float64) Num {
	switch {
	case math.IsNaN(x):
		return 0
	case math.IsInf(x, 1):
		return Max
	case math.IsInf(x, -1):
		return -Max
	}
	// This is math.Mod, which would take a step for each bit of the exponent.
	x -= float64(math.Trunc(x/65536) * 65536)
	return Num(int64(x * 65536))
}

// Float is a's exact value.
func (a Num) Float() float64 { return float64(float64(a) * (1. / 65536)) }

// Int is the floor of a.
func (a Num) Int() int { return int(a >> 16) }

// Floor clears the fraction.
func (a Num) Floor() Num { return a &^ fraction }

// Ceil wraps above 32767.
func (a Num) Ceil() Num { return -(-a).Floor() }

// Abs saturates for Min.
func (a Num) Abs() Num {
	if a == Min {
		return Max
	}
	return max(a, -a)
}

// Mul rounds down and wraps.
func (a Num) Mul(b Num) Num { return Num(int64(a) * int64(b) >> 16) }

// Div truncates towards zero, and saturates when out of range or dividing by zero.
func (a Num) Div(b Num) Num {
	if b != 0 {
		if q := int64(a) << 16 / int64(b); q == int64(Num(q)) {
			return Num(q)
		}
	}
	if a^b < 0 {
		return -Max
	}
	return Max
}

// FloorDiv is the \ operator.
func (a Num) FloorDiv(b Num) Num { return a.Div(b).Floor() }

// Mod is never negative, and 0 for a divisor of 0.
func (a Num) Mod(b Num) Num {
	if b == 0 {
		return 0
	}
	r := a % b
	if r < 0 {
		r += max(b, -b) // for Min this wraps to the right answer
	}
	return r
}

// Pow is built from Mul, Div and Sqrt, as on the console.
func (a Num) Pow(b Num) Num {
	power := uint32(b)
	if b < 0 {
		a, power = One.Div(a), -power
	}
	result := One
	for whole, square := power>>16, a; whole != 0; whole, square = whole>>1, square.Mul(square) {
		if whole&1 != 0 {
			result = result.Mul(square)
		}
	}
	for part, root := uint16(power), a; part != 0; part <<= 1 {
		root = root.Sqrt()
		if part&0x8000 != 0 {
			result = result.Mul(root)
		}
	}
	return result
}

// Sqrt rounds down, and is 0 for a negative number.
func (a Num) Sqrt() Num {
	if a <= 0 {
		return 0
	}
	return Num(math.Sqrt(float64(int64(a) << 16)))
}

// Shl is <<. A negative count shifts right, filling with zeros.
func (a Num) Shl(count Num) Num {
	if n := count.Int(); n < 0 {
		return Num(uint32(a) >> -n)
	}
	return a << count.Int()
}

// Shr is >>, which keeps the sign. A negative count shifts left.
func (a Num) Shr(count Num) Num {
	if n := count.Int(); n < 0 {
		return a << -n
	}
	return a >> count.Int()
}

// Lshr is >>>, which fills with zeros. A negative count shifts left.
func (a Num) Lshr(count Num) Num {
	if n := count.Int(); n < 0 {
		return a << -n
	}
	return Num(uint32(a) >> count.Int())
}

// Rotl is <<>.
func (a Num) Rotl(count Num) Num { return Num(bits.RotateLeft32(uint32(a), count.Int())) }

// Rotr is >><.
func (a Num) Rotr(count Num) Num { return Num(bits.RotateLeft32(uint32(a), -count.Int())) }
