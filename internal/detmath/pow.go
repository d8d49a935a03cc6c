package detmath

import "math"

var (
	ln2 = doubleDouble{0.6931471805599453, 2.3190468138462996e-17}

	logTerms = [...]float64{2. / 25, 2. / 23, 2. / 21, 2. / 19, 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3}
	expTerms = [...]float64{1. / 87178291200, 1. / 6227020800, 1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320, 1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2}
)

// Pow is x to the power y, with the special cases of math.Pow. Results that a
// double can hold exactly, such as 27^(1/3) and 10^15, come out exact.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return float64(x * x)
	case y == 0 || y == 1 || x == 0 || x == 1 || !finite(x) || !finite(y):
		return math.Pow(x, y) // a table of special cases, with nothing computed
	case x < 0 && y != math.Trunc(y):
		return math.NaN()
	case x < 0 && math.Trunc(y/2) != y/2:
		return -Pow(-x, y)
	case x < 0:
		return Pow(-x, y)
	case y == 0.5:
		return math.Sqrt(x)
	}
	logarithm := log(x)
	switch rough := y * logarithm.hi; {
	case rough > 710:
		return math.Inf(1)
	case rough < -746:
		return 0
	}
	return exp(logarithm.mul(y))
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func log(x float64) doubleDouble {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m*2, exponent-1
	}
	// log m = 2 atanh(s), where s = (m-1)/(m+1).
	below := twoSum(m, 1)
	s := (m - 1) / below.hi
	back := below.mul(s)
	rest := (m - 1 - back.hi - back.lo) / below.hi
	square := float64(s * s)
	tail := float64(float64(s*square) * horner(logTerms[:], square))
	return ln2.mul(float64(exponent)).add(twoSum(2*s, tail+float64(2*rest/(1-square))))
}

func exp(x doubleDouble) float64 {
	doublings := math.Round(x.hi / math.Ln2)
	r := x.add(ln2.mul(-doublings))
	tail := float64(float64(r.hi*r.hi)*horner(expTerms[:], r.hi)) + float64(r.lo*(1+r.hi))
	head := twoSum(1, r.hi)
	return math.Ldexp(head.hi+(head.lo+tail), int(doublings))
}

// doubleDouble is a number of about 106 bits, kept as an unevaluated sum.
type doubleDouble struct{ hi, lo float64 }

// twoSum adds exactly: lo is the rounding error of hi.
func twoSum(a, b float64) doubleDouble {
	hi := a + b
	fromB := hi - a
	return doubleDouble{hi, a - (hi - fromB) + (b - fromB)}
}

func (a doubleDouble) add(b doubleDouble) doubleDouble {
	s := twoSum(a.hi, b.hi)
	return twoSum(s.hi, s.lo+a.lo+b.lo)
}

// mul is Dekker's exact product of the high part, plus the low part's share.
func (a doubleDouble) mul(b float64) doubleDouble {
	hi := float64(a.hi * b)
	a1, a2 := split(a.hi)
	b1, b2 := split(b)
	lo := float64(a1*b1) - hi + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)
	return twoSum(hi, lo+float64(a.lo*b))
}

func split(x float64) (hi, lo float64) {
	scaled := float64(x * (1<<27 + 1))
	hi = scaled - (scaled - x)
	return hi, x - hi
}
