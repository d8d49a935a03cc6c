package api

import (
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/vm"
)

const (
	maxPeeks = 32767
	// copiedPerCycle is how many bytes memcpy and memset move for a cycle.
	copiedPerCycle = 2
)

func memoryDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "peek", Signature: "peek(address,[count])",
		Help:    "Reads a byte of memory, 0-255, or count of them. @address is short for it.",
		Example: "print(peek(0x5f25)) -- the pen",
		Func:    peekFunc(1, func(c *vm.Call, addr int) { c.ReturnInt(int(c.Machine.Mem.Peek(addr))) }),
	}, {
		Name: "poke", Signature: "poke(address,value,...)",
		Help:    "Writes each value as a byte of memory.",
		Example: "poke(0x6000,0x88,0xaa) -- the first four pixels",
		Func:    pokeFunc(1, func(c *vm.Call, addr, i int) { c.Machine.Mem.Poke(addr, byte(c.Int(i))) }),
	}, {
		Name: "peek2", Signature: "peek2(address,[count])",
		Help:    "Reads two bytes as a whole number, -32768 to 32767, or count of them. %address is short for it.",
		Example: "camera(-300,0)\nprint(peek2(0x5f28),-300,0) -- -300",
		Func:    peekFunc(2, func(c *vm.Call, addr int) { c.ReturnInt(int(c.Machine.Mem.Peek2(addr))) }),
	}, {
		Name: "poke2", Signature: "poke2(address,value,...)",
		Help:    "Writes each value as two bytes, the low one first.",
		Example: "poke2(0x4300,1000)\nprint(peek2(0x4300)) -- 1000",
		Func:    pokeFunc(2, func(c *vm.Call, addr, i int) { c.Machine.Mem.Poke2(addr, int16(c.Int(i))) }),
	}, {
		Name: "peek4", Signature: "peek4(address,[count])",
		Help:    "Reads four bytes as a number with 16 bits on each side of the point, or count of them. $address is short for it.",
		Example: "poke(0x4300,0,0x80,1,0)\nprint(peek4(0x4300)) -- 1.5",
		Func:    peekFunc(4, func(c *vm.Call, addr int) { c.ReturnFix(fix.Num(c.Machine.Mem.Peek4(addr))) }),
	}, {
		Name: "poke4", Signature: "poke4(address,value,...)",
		Help:    "Writes each value as four bytes, with 16 bits on each side of the point.",
		Example: "poke4(0x4300,-2.25)\nprint(peek4(0x4300)) -- -2.25",
		Func:    pokeFunc(4, func(c *vm.Call, addr, i int) { c.Machine.Mem.Poke4(addr, int32(c.Fix(i))) }),
	}, {
		Name: "memcpy", Signature: "memcpy(to,from,length)",
		Help:    "Copies bytes of memory. The two ranges may overlap.",
		Example: "memcpy(0x6000,0,0x2000) -- show the sprite sheet",
		Func: func(c *vm.Call) {
			c.Machine.Mem.Copy(c.Int(0), c.Int(1), c.Int(2))
			spendOnBytes(c, c.Int(2))
		},
	}, {
		Name: "memset", Signature: "memset(address,value,length)",
		Help:    "Sets bytes of memory to one value.",
		Example: "memset(0x6000,0xcc,0x1000) -- a blue sky",
		Func: func(c *vm.Call) {
			c.Machine.Mem.Fill(c.Int(0), byte(c.Int(1)), c.Int(2))
			spendOnBytes(c, c.Int(2))
		},
	}}
}

func spendOnBytes(c *vm.Call, n int) { c.Spend(min(max(n, 0), mem.Size) / copiedPerCycle) }

// peekFunc makes a Func that reads values of a size in bytes.
func peekFunc(size int, read func(c *vm.Call, addr int)) vm.Func {
	return func(c *vm.Call) {
		addr, count := c.Int(0), min(c.IntOr(1, 1), maxPeeks)
		for i := range count {
			read(c, addr+i*size)
		}
		if count > 1 {
			c.Spend(count)
		}
	}
}

// pokeFunc makes a Func that writes its arguments, or 0 if there are none.
func pokeFunc(size int, write func(c *vm.Call, addr, arg int)) vm.Func {
	return func(c *vm.Call) {
		addr, count := c.Int(0), max(c.Len()-1, 1)
		for i := range count {
			write(c, addr+i*size, 1+i)
		}
		if count > 1 {
			c.Spend(count)
		}
	}
}
