package vm

import (
	"math"

	"github.com/fc/fc/internal/fix"
)

// BitOperator returns the bit operator with this metamethod, or nil.
func BitOperator(event string, fixed bool) func(a, b float64) float64 {
	if fixed {
		return fixedBits[event]
	}
	return floatBits[event]
}

var fixedBits = map[string]func(a, b float64) float64{
	"__and":  func(a, b float64) float64 { return (Raw(a) & Raw(b)).Float() },
	"__or":   func(a, b float64) float64 { return (Raw(a) | Raw(b)).Float() },
	"__xor":  func(a, b float64) float64 { return (Raw(a) ^ Raw(b)).Float() },
	"__not":  func(a, _ float64) float64 { return (^Raw(a)).Float() },
	"__shl":  func(a, b float64) float64 { return Raw(a).Shl(Raw(b)).Float() },
	"__shr":  func(a, b float64) float64 { return Raw(a).Shr(Raw(b)).Float() },
	"__lshr": func(a, b float64) float64 { return Raw(a).Lshr(Raw(b)).Float() },
	"__rotl": func(a, b float64) float64 { return Raw(a).Rotl(Raw(b)).Float() },
	"__rotr": func(a, b float64) float64 { return Raw(a).Rotr(Raw(b)).Float() },
}

// floatBits work on 48.16, so they agree with PICO-8 within its range and do
// not wrap at 32767. What depends on a word's width keeps PICO-8's 32 bits.
var floatBits = map[string]func(a, b float64) float64{
	"__and":  func(a, b float64) float64 { return fromWide(wide(a) & wide(b)) },
	"__or":   func(a, b float64) float64 { return fromWide(wide(a) | wide(b)) },
	"__xor":  func(a, b float64) float64 { return fromWide(wide(a) ^ wide(b)) },
	"__not":  func(a, _ float64) float64 { return fromWide(^wide(a)) },
	"__shl":  func(a, b float64) float64 { return shiftLogical(a, Floor(b)) },
	"__shr":  shiftArithmetic,
	"__lshr": func(a, b float64) float64 { return shiftLogical(a, -Floor(b)) },
	"__rotl": func(a, b float64) float64 { return fix.FromFloat(a).Rotl(fix.FromFloat(b)).Float() },
	"__rotr": func(a, b float64) float64 { return fix.FromFloat(a).Rotr(fix.FromFloat(b)).Float() },
}

func wide(n float64) int64 {
	if math.Abs(n) < 1<<47 {
		return int64(n * 65536)
	}
	// This is math.Mod, which would take a step for each bit of the exponent.
	n -= float64(math.Trunc(n/(1<<47)) * (1 << 47))
	if math.IsNaN(n) {
		return 0
	}
	return int64(n * 65536)
}

func fromWide(raw int64) float64 { return float64(raw) / 65536 }

func shiftLogical(a float64, left int) float64 {
	raw := wide(a)
	switch {
	case left >= 0:
		return fromWide(raw << left)
	case raw < 0:
		return fromWide(int64(uint32(raw) >> -left))
	}
	return fromWide(raw >> -left)
}

func shiftArithmetic(a, b float64) float64 {
	if right := Floor(b); right >= 0 {
		return fromWide(wide(a) >> right)
	}
	return shiftLogical(a, -Floor(b))
}
