package api

import (
	"strings"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

// Locals are the built-ins that PICO-8 also declares as locals ahead of a cart's
// code, so that they can be called under any _ENV.
func Locals() []string {
	return strings.Fields(`time sub chr ord tostr tonum add del deli clip color pal palt fillp pget pset sget sset
		fget fset circ circfill rect rectfill oval ovalfill line spr sspr mget mset tline peek poke peek2 poke2 peek4
		poke4 memcpy memset max min mid flr ceil cos sin atan2 srand band bor bxor bnot shl shr lshr rotl rotr`)
}

// Glyphs yields the globals that are named by one character: the buttons and the fill patterns.
func Glyphs(yield func(name string, value float64) bool) {
	for button, name := range []byte(p8scii.FromUTF8("⬅➡⬆⬇🅾❎")) {
		if !yield(string([]byte{name}), float64(button)) {
			return
		}
	}
	patterns := [...]uint32{
		0, 0x5a5a, 0x511f, 0x7d7d, 0xb81d, 0xf99f, 0x51bf, 0xb5bf, 0x999f, 0xb11f,
		0xa0e0, 0x9b3f, 0xb1bf, 0xf5ff, 0xb15f, 0x1b1f, 0xf5bf, 0x7adf, 0x0f0f, 0x5555,
	}
	const transparent = 0x8000
	for i, name := range []byte(p8scii.FromUTF8("█▒🐱░✽●♥☉웃⌂😐♪◆…★⧗ˇ∧▤▥")) {
		if !yield(string([]byte{name}), fix.Num(patterns[i]<<16|transparent).Float()) {
			return
		}
	}
}

// Predefine gives a new VM what is not a declared function.
func Predefine(v *vm.VM) {
	v.Define(noItems, v.NewFunction(func(*vm.Call) {}))
	defineShell(v)
	for name, value := range Glyphs {
		v.Globals.SetField(name, vm.Exact(value))
	}
	for _, name := range Locals() {
		v.Local(name, 0).Value = v.Builtin(name)
	}
}
