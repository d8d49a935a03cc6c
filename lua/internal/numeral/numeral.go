// Package numeral reads numbers from text, for source code and for conversions.
package numeral

import (
	"math"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/fix"
)

// Prefix returns the base of the numeral that starts s, and the length of its 0x or 0b.
func Prefix(s string) (base, size int) {
	if len(s) >= 2 && s[0] == '0' {
		switch s[1] {
		case 'x', 'X':
			return 16, 2
		case 'b', 'B':
			return 2, 2
		}
	}
	return 10, 0
}

// Digit is c's value as a hexadecimal digit, or 16 if it is not one.
func Digit(c byte) int {
	switch lower := c | 0x20; {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case lower >= 'a' && lower <= 'f':
		return int(lower-'a') + 10
	}
	return 16
}

// Parse reads a numeral with optional spaces, sign and decimal exponent. For
// fixed numbers the whole part wraps and the fraction is cut.
func Parse(s string, fixed bool) (float64, bool) {
	s, negative := cutSign(strings.Trim(s, " \t\n\v\f\r"))
	base, size := Prefix(s)
	whole, rest := cutDigits(s[size:], base)
	fraction := ""
	if strings.HasPrefix(rest, ".") {
		fraction, rest = cutDigits(rest[1:], base)
	}
	if whole == "" && fraction == "" || rest != "" && (base != 10 || !isExponent(rest)) {
		return 0, false
	}
	var n float64
	switch {
	case fixed && rest == "":
		n = fixedValue(whole, fraction, base).Float()
	case base == 10 && (rest != "" || fraction != "" || len(whole) > 15):
		n, _ = strconv.ParseFloat(s, 64) // out of range, it gives infinity
	default:
		n = floatValue(whole, fraction, float64(base))
	}
	if negative {
		n = 0 - n
	}
	if fixed {
		// PICO-8 goes by way of 64 bits, which saturate.
		if n >= 1<<47 {
			n = fix.Num(-1).Float()
		}
		n = fix.FromFloat(n).Float()
	}
	return n, true
}

func cutSign(s string) (rest string, negative bool) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[1:], s[0] == '-'
	}
	return s, false
}

func cutDigits(s string, base int) (digits, rest string) {
	n := 0
	for n < len(s) && Digit(s[n]) < base {
		n++
	}
	return s[:n], s[n:]
}

func isExponent(s string) bool {
	unsigned, _ := cutSign(s[1:])
	digits, rest := cutDigits(unsigned, 10)
	return s[0]|0x20 == 'e' && digits != "" && rest == ""
}

// fixedValue divides from the last digit up, which cuts the fraction exactly.
func fixedValue(whole, fraction string, base int) fix.Num {
	var high, low int
	for i := range len(whole) {
		high = (high*base + Digit(whole[i])) & math.MaxUint16
	}
	for i := len(fraction) - 1; i >= 0; i-- {
		low = (Digit(fraction[i])<<16 + low) / base
	}
	return fix.FromInt(high) + fix.Num(low)
}

func floatValue(whole, fraction string, base float64) float64 {
	var high, low float64
	for i := range len(whole) {
		high = float64(high*base) + float64(Digit(whole[i]))
	}
	for i := len(fraction) - 1; i >= 0; i-- {
		low = (float64(Digit(fraction[i])) + low) / base
	}
	return high + low
}
