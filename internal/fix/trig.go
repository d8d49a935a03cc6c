package fix

import (
	"math"

	"github.com/fc/fc/internal/detmath"
)

// The console's tables: a quarter turn of sines, and an eighth of arctangents.
var (
	sines       = table(4097, func(i float64) float64 { return detmath.Sin(i / 16384) })
	arctangents = table(2049, func(i float64) float64 { return detmath.Atan2(i, 2048) })
)

func table(size int, entry func(float64) float64) []Num {
	entries := make([]Num, size)
	for i := range entries {
		entries[i] = Num(math.Round(65536 * entry(float64(i))))
	}
	return entries
}

// Sin takes turns and is inverted, since y grows downwards: a quarter turn gives -1.
func (a Num) Sin() Num {
	within := a & 0x3fff
	if a&0x4000 != 0 {
		within = 0x3fff - within
	}
	if a&0x8000 != 0 {
		return sines[(within+2)>>2]
	}
	return -sines[(within+2)>>2]
}

// Cos takes turns.
func (a Num) Cos() Num { return (a - One/4).Sin() }

// Atan2 is the direction of (dx, dy) on screen, anticlockwise, from 0 up to 1.
func Atan2(dx, dy Num) Num {
	angle := One / 4
	if dx != 0 {
		x, y := int64(dx), int64(dy)
		if slope := max(y, -y) << 16 / max(x, -x); slope <= 1<<16 {
			angle = arctangents[slope>>5]
		} else {
			angle -= arctangents[1<<32/slope>>5]
		}
	}
	if dx < 0 {
		angle = One/2 - angle
	}
	if dy > 0 {
		angle = -angle & fraction
	}
	return angle
}
