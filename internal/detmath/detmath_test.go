package detmath_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/internal/detmath"
)

func TestAgreesWithPackageMath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	near := func(name string, got, want, a, b float64) {
		t.Helper()
		if math.Abs(got-want) > 1e-14*max(1, math.Abs(want)) {
			t.Fatalf("%s(%v, %v) = %v, want %v", name, a, b, got, want)
		}
	}
	for range 20000 {
		a, b := random.Float64()*8-4, random.Float64()*8-4
		near("Sin", detmath.Sin(a), math.Sin(2*math.Pi*a), a, 0)
		near("Cos", detmath.Cos(a), math.Cos(2*math.Pi*a), a, 0)
		near("Atan2", detmath.Atan2(a, b), math.Atan2(a, b)/(2*math.Pi), a, b)
		near("Pow", detmath.Pow(a*a, b), math.Pow(a*a, b), a*a, b)
	}
}

func TestExactResults(t *testing.T) {
	inf := math.Inf(1)
	for i, c := range [][2]float64{
		{detmath.Sin(0.5), 0}, {detmath.Sin(-0.25), -1}, {detmath.Cos(0.25), 0}, {detmath.Cos(7.5), -1},
		{detmath.Sin(inf), 0}, {detmath.Cos(math.NaN()), 1},
		{detmath.Atan2(3, 3), 0.125}, {detmath.Atan2(-1, 0), -0.25}, {detmath.Atan2(0, -1), 0.5}, {detmath.Atan2(0, 0), 0},
		{detmath.Pow(27, 1./3), 3}, {detmath.Pow(2, -3), 0.125}, {detmath.Pow(-3, 3), -27}, {detmath.Pow(-1, 1e300), 1},
		{detmath.Pow(10, 400), inf}, {detmath.Pow(10, -400), 0}, {detmath.Pow(0, -1), inf}, {detmath.Pow(2, 1023), 0x1p1023},
	} {
		if math.Float64bits(c[0]) != math.Float64bits(c[1]) {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	for base := 2.; base < 300; base++ {
		for power, want := 1., base; want < 1<<53; power, want = power+1, want*base {
			if got := detmath.Pow(base, power); got != want {
				t.Errorf("%v^%v = %v, want %v", base, power, got, want)
			}
		}
	}
}
