// Package detmath has the functions of package math whose last bits differ
// between platforms, built from the four basic operations so that they do not.
// Every product that feeds a sum is wrapped in float64(), which forbids fusing.
package detmath

import "math"

const tau = 2 * math.Pi

// Taylor coefficients, highest power first, without the leading term.
var (
	sinTerms  = [...]float64{1. / 355687428096000, -1. / 1307674368000, 1. / 6227020800, -1. / 39916800, 1. / 362880, -1. / 5040, 1. / 120, -1. / 6}
	cosTerms  = [...]float64{1. / 20922789888000, -1. / 87178291200, 1. / 479001600, -1. / 3628800, 1. / 40320, -1. / 720, 1. / 24, -1. / 2}
	atanTerms = [...]float64{1. / 21, -1. / 19, 1. / 17, -1. / 15, 1. / 13, -1. / 11, 1. / 9, -1. / 7, 1. / 5, -1. / 3}
)

func horner(terms []float64, x float64) float64 {
	sum := terms[0]
	for _, term := range terms[1:] {
		sum = float64(sum*x) + term
	}
	return sum
}

// Sin is the ordinary sine (not PICO-8's inverted one) of an angle in turns.
// It is exact at every quarter turn. An angle that is not finite counts as 0.
func Sin(turns float64) float64 { return sine(turns, 0) }

// Cos is the cosine of an angle in turns, on the same terms as Sin.
func Cos(turns float64) float64 { return sine(turns, 1) }

func sine(turns float64, quartersAhead int) float64 {
	turns -= math.Trunc(turns)
	if math.IsNaN(turns) {
		turns = 0
	}
	quarters := math.Round(turns * 4)
	x := float64((turns - float64(quarters*0.25)) * tau)
	square := float64(x * x)
	quadrant := (int(quarters) + quartersAhead) & 3
	var y float64
	if quadrant&1 == 0 {
		y = x + float64(float64(x*square)*horner(sinTerms[:], square))
	} else {
		y = 1 + float64(square*horner(cosTerms[:], square))
	}
	if quadrant >= 2 {
		return 0 - y // not -y, which would give a negative zero
	}
	return y
}

// Atan2 is the angle of the point (x, y) in turns, from -0.5 to 0.5, positive
// for positive y. It is exact at every eighth of a turn, and 0 at the origin and for NaN.
func Atan2(y, x float64) float64 {
	ax, ay := math.Abs(x), math.Abs(y)
	var angle float64
	switch {
	case ay < ax:
		angle = atan(ay / ax)
	case ay > ax:
		angle = 0.25 - atan(ax/ay)
	case ay == ax && ax > 0:
		angle = 0.125
	default:
		return 0
	}
	if x < 0 {
		angle = 0.5 - angle
	}
	if y < 0 {
		return 0 - angle
	}
	return angle
}

// atan takes 0 <= t <= 1, and halves the angle twice so that the series is short.
func atan(t float64) float64 {
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	square := float64(t * t)
	return float64((t + float64(float64(t*square)*horner(atanTerms[:], square))) * (4 / tau))
}
