package fix_test

import (
	"math"
	"testing"

	"github.com/fc/fc/internal/fix"
)

func TestMatchesTheConsole(t *testing.T) {
	n := fix.FromFloat
	for _, c := range []struct {
		name string
		got  fix.Num
		want string
	}{
		{"0.1", n(0.1), "0x0000.1999"},
		{"99999", n(99999), fix.FromInt(-31073).Hex()},
		{"2^50+3", n(1<<50 + 3), "0x0003.0000"},
		{"NaN", n(math.NaN()), "0x0000.0000"},
		{"-infinity", n(math.Inf(-1)), "0x8000.0001"},
		{"1000*1000", n(1000).Mul(n(1000)), n(16960).Hex()},
		{"-1/6", n(-1).Div(n(6)), "0xffff.d556"},
		{"0/0", n(0).Div(0), "0x7fff.ffff"},
		{"-20000/0.5", n(-20000).Div(n(0.5)), "0x8000.0001"},
		{"-32768/1", fix.Min.Div(fix.One), "0x8000.0000"},
		{`-9\2`, n(-9).FloorDiv(n(2)), n(-5).Hex()},
		{`-5\0`, n(-5).FloorDiv(0), "0x8000.0000"},
		{"-1%3", n(-1).Mod(n(3)), n(2).Hex()},
		{"5%-3", n(5).Mod(n(-3)), n(2).Hex()},
		{"-1%-32768", n(-1).Mod(fix.Min), n(32767).Hex()},
		{"5%0", n(5).Mod(0), "0x0000.0000"},
		{"9^0.9", n(9).Pow(n(0.9)), fix.Num(473406).Hex()},
		{"2^15", n(2).Pow(n(15)), "0x8000.0000"},
		{"2^-2", n(2).Pow(n(-2)), "0x0000.4000"},
		{"-8^1.5", n(-8).Pow(n(1.5)), "0x0000.0000"},
		{"-1<<-1", n(-1).Shl(n(-1)), "0x7fff.8000"},
		{"-1>>40", n(-1).Shr(n(40)), "0xffff.ffff"},
		{"-1>>>32", n(-1).Lshr(n(32)), "0x0000.0000"},
		{"1<<>17", n(1).Rotl(n(17)), "0x0000.0002"},
		{"1>><17", n(1).Rotr(n(17)), "0x8000.0000"},
		{"abs(-32768)", fix.Min.Abs(), "0x7fff.ffff"},
		{"ceil(-1.5)", n(-1.5).Ceil(), n(-1).Hex()},
		{"sqrt(2)", n(2).Sqrt(), "0x0001.6a09"},
		{"sin(0.25)", n(0.25).Sin(), n(-1).Hex()},
		{"cos(0.125)", n(0.125).Cos(), "0x0000.b505"},
		{"atan2(0,0)", fix.Atan2(0, 0), n(0.25).Hex()},
		{"atan2(0,1)", fix.Atan2(0, n(1)), n(0.75).Hex()},
		{"atan2(-1,-1)", fix.Atan2(n(-1), n(-1)), n(0.375).Hex()},
	} {
		if got := c.got.Hex(); got != c.want {
			t.Errorf("%s = %s, want %s", c.name, got, c.want)
		}
	}
}

func TestString(t *testing.T) {
	for number, want := range map[fix.Num]string{
		fix.One / 3: "0.3333", fix.Max: "32768", 1: "0", -1: "-0", fix.One / 32: "0.0312", -100 * fix.One: "-100", 10*fix.One + 1: "10",
	} {
		if got := number.String(); got != want {
			t.Errorf("%s prints as %s, want %s", number.Hex(), got, want)
		}
	}
}
