package gfx_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/proptest"
)

var builtin = font.Builtin()

func runProperty(t *testing.T, name string, property func(*rapid.T)) {
	t.Run(name, func(t *testing.T) { proptest.Check(t, property) })
}

func newDevice() (*gfx.Device, *mem.RAM) {
	ram := new(mem.RAM)
	return gfx.New(ram, builtin), ram
}

// noisyDevice has random bytes everywhere but in the registers.
func noisyDevice() (*gfx.Device, *mem.RAM) {
	ram := new(mem.RAM)
	_, _ = rand.NewChaCha8([32]byte{}).Read(ram[:]) // It cannot fail.
	for i := mem.Map; i < mem.Flags; i += 7 {
		ram[i] = 0
	}
	return gfx.New(ram, builtin), ram
}

// args draws the arguments of a call.
type args struct {
	*rapid.T
	// Far calls have no reference to match, so any number will do.
	far bool
}

func (a args) in(low, high int) int {
	if a.far && a.flag() {
		return rapid.SampledFrom([]int{
			math.MinInt32, -1e9, -32768, -1, 0, 1, 32767, 65536, 1e9, math.MaxInt32, math.MinInt, math.MaxInt,
		}).Draw(a.T, "far")
	}
	return a.even(low, high)
}

// even spreads its numbers over the range; rapid favours small ones.
func (a args) even(low, high int) int {
	return low + rand.New(rand.NewPCG(rapid.Uint64().Draw(a.T, "seed"), 0)).IntN(high-low+1)
}

func (a args) flag() bool { return rapid.Bool().Draw(a.T, "flag") }
func (a args) at() int    { return a.in(-30, 160) }
func (a args) size() int  { return a.in(-2, 5<<a.even(0, 5)) }
func (a args) color() int { return a.even(0, 255) | 0x1800*(a.even(0, 7)/7) }
func (a args) layers() byte {
	return byte(a.even(0, 255) * a.even(0, 1))
}

func (a args) box() (x0, y0, x1, y1, c int) {
	x0, y0 = a.at(), a.at()
	if a.flag() {
		return x0, y0, x0 + a.even(-6, 6), y0 + a.even(-40, 40), a.color()
	}
	return x0, y0, a.at(), a.at(), a.color()
}

// scramble sets some of the registers.
func (a args) scramble(ram *mem.RAM) {
	maybe := func(addr, n, low, high int) {
		if a.even(0, 2) == 0 {
			for i := range n {
				ram[addr+i] = byte(a.even(low, high))
			}
		}
	}
	maybe(0x5f00, 16, 0, 19)
	maybe(0x5f00+a.even(0, 15), 1, 0, 255)
	maybe(0x5f20, 2, 0, 70)
	maybe(0x5f22, 2, 50, 140)
	maybe(0x5f31, 4, 0, 255)
	maybe(0x5f34, 1, 2, 2)
	maybe(0x5f36, 1, 8, 8)
	maybe(0x5f38, 4, 0, 16)
	maybe(0x5f57, 1, 0, 255)
	maybe(0x5f58, 1, 0, 127)
	maybe(0x5f5e, 1, 0, 255)
	maybe(0x5f54, 1, 0x80, 0x80)
	maybe(0x5f55, 1, 0xe0, 0xe0)
	if a.flag() {
		ram.Poke2(0x5f28, int16(a.even(-20, 20)))
		ram.Poke2(0x5f2a, int16(a.even(-20, 20)))
	}
}

// calls give, for random arguments, a call to make on each drawer.
var calls = map[string]func(a args) func(drawer){
	"cls":       func(a args) func(drawer) { c := a.color(); return func(d drawer) { d.Cls(c) } },
	"pset":      boxCall(func(d drawer, x, y, _, _, c int) { d.Pset(x, y, c) }),
	"texel":     boxCall(func(d drawer, x, y, sx, sy, _ int) { d.Texel(sx, sy, x, y) }),
	"line":      boxCall(drawer.Line),
	"rect":      boxCall(drawer.Rect),
	"rectfill":  boxCall(drawer.RectFill),
	"oval":      boxCall(drawer.Oval),
	"ovalfill":  boxCall(drawer.OvalFill),
	"circ":      roundCall(func(d drawer, x, y, r, _, _, c int) { d.Circ(x, y, r, c) }),
	"circfill":  roundCall(func(d drawer, x, y, r, _, _, c int) { d.CircFill(x, y, r, c) }),
	"rrect":     roundCall(drawer.RRect),
	"rrectfill": roundCall(drawer.RRectFill),
	"spr": func(a args) func(drawer) {
		n, x, y, w, h, fx, fy := a.in(-1, 256), a.at(), a.at(), a.size(), a.size(), a.flag(), a.flag()
		return func(d drawer) { d.Spr(n, x, y, w, h, fx, fy) }
	},
	"sspr": func(a args) func(drawer) {
		sx, sy, sw, sh, x, y, fx, fy := a.at(), a.at(), a.size(), a.size(), a.at(), a.at(), a.flag(), a.flag()
		w, h := a.in(-60, 150), a.in(-60, 150)
		if a.even(0, 3) == 0 {
			w, h = sw, sh
		}
		return func(d drawer) { d.Sspr(sx, sy, sw, sh, x, y, w, h, fx, fy) }
	},
	"map": func(a args) func(drawer) {
		cx, cy, x, y, w, h, layers := a.in(-5, 130), a.in(-5, 66), a.at(), a.at(), a.in(-1, 20), a.in(-1, 20), a.layers()
		return func(d drawer) { d.Map(cx, cy, x, y, w, h, layers) }
	},
	"tline": func(a args) func(drawer) {
		x0, y0, x1, y1, _ := a.box()
		if a.flag() {
			y1 = y0
		}
		fraction := func(low, high int) int32 { return int32(a.in(low<<16, high<<16)) }
		step := func() int32 { return fraction(-3, 3) >> (a.in(0, 7) & 7) }
		t, layers := gfx.Texture{X: fraction(-4, 130), Y: fraction(-4, 66), DX: step(), DY: step()}, a.layers()
		return func(d drawer) { d.Tline(x0, y0, x1, y1, t, layers) }
	},
	"print": func(a args) func(drawer) {
		text, x, y, c := make([]byte, a.even(0, 24)), a.at(), a.at(), a.color()
		for i := range text {
			text[i] = byte(a.even(0, 255))
			if text[i] < 16 && !a.far {
				text[i] = '\n'
			}
		}
		return func(d drawer) { d.Print(string(text), x, y, c) }
	},
}

func boxCall(draw func(d drawer, x0, y0, x1, y1, c int)) func(args) func(drawer) {
	return func(a args) func(drawer) {
		x0, y0, x1, y1, c := a.box()
		a.Log(x0, y0, x1, y1, c)
		return func(d drawer) { draw(d, x0, y0, x1, y1, c) }
	}
}

func roundCall(draw func(d drawer, x, y, w, h, r, c int)) func(args) func(drawer) {
	return func(a args) func(drawer) {
		x, y, w, h, r, c := a.at(), a.at(), a.size(), a.size(), a.size(), a.color()
		a.Log(x, y, w, h, r, c)
		return func(d drawer) { draw(d, x, y, w, h, r, c) }
	}
}

func difference(got, want *mem.RAM) string {
	if *got == *want {
		return ""
	}
	addr := 0
	for got[addr] == want[addr] {
		addr++
	}
	return fmt.Sprintf("%#04x (x %d, y %d) holds %#02x, want %#02x", addr, addr%64*2, addr/64%128, got[addr], want[addr])
}

func TestDrawingMatchesTheReference(t *testing.T) {
	// One device serves every case, so that a stale cache would show.
	d, ram := noisyDevice()
	start := *ram
	for name, call := range calls {
		runProperty(t, name, func(t *rapid.T) {
			a := args{T: t}
			*ram = start
			a.scramble(ram)
			want, draw := *ram, call(a)
			draw(d)
			draw(reference{&want, builtin})
			if diff := difference(ram, &want); diff != "" {
				t.Fatal(diff)
			}
		})
	}
}

func TestEverySmallRoundShapeMatchesTheReference(t *testing.T) {
	d, ram := newDevice()
	want := *ram
	check := func(name string, size any, draw func(d drawer)) {
		draw(d)
		draw(reference{&want, builtin})
		if diff := difference(ram, &want); diff != "" {
			t.Fatalf("%s %v: %s", name, size, diff)
		}
	}
	for r := range 180 {
		check("circles", r, func(d drawer) { d.CircFill(0, 0, r, r); d.Circ(0, 0, r, r+8) })
	}
	for i := range 14 * 14 * 4 {
		w, h, r := i%14, i/14%14, i/196*2+i%2
		check("ovals", []int{w, h}, func(d drawer) { d.OvalFill(0, 0, w, h, i); d.Oval(20, 0, 20+w, h, i) })
		check("rounded", []int{w, h, r}, func(d drawer) { d.RRectFill(40, 0, w, h, r, i); d.RRect(60, 0, w, h, r, i) })
	}
}

func TestAnyArgumentsCostBoundedWork(t *testing.T) {
	d, ram := noisyDevice()
	start := *ram
	for name, call := range calls {
		runProperty(t, name, func(t *rapid.T) {
			a := args{T: t, far: true}
			*ram = start
			d.Camera(a.in(0, 0), a.in(0, 0))
			call(a)(d)
			if cycles := d.Cycles(); cycles < 0 || cycles > 40_000 {
				t.Fatalf("the call cost %d cycles", cycles)
			}
			copy(ram[mem.Registers:mem.Upper], start[mem.Registers:])
			if diff := difference(ram, &start); diff != "" {
				t.Fatalf("it drew off the screen: %s", diff)
			}
		})
	}
}
